"""The inputs that describe a rival: how it stands, and what has come within its reach."""

from game.ai.value.masks import JOKER_BIT, SUITED, fitting, near, playable, size, wanted, worth
from game.ai.value.row_inputs import deepest, diggable
from game.ai.value.sketch import Inputs, Rival, Row, Setting, Sketch


def standing(setting: Setting, sketch: Sketch, row: Row, lying: int, rival: Rival) -> Inputs:
    if not rival.size:
        return 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    pack, ends, conduct = setting.house.pack, sketch.ends, rival.conduct
    shown = rival.shown & SUITED
    ready = playable(pack, ends, shown, rival.opened)
    depth, taken = deepest(row, diggable(pack, ends, rival.shown, lying, rival.opened))
    after = playable(pack, ends, (shown | taken) & SUITED, rival.opened)
    stuck, stuck_after = rival.size - ready.bit_count(), rival.size + depth - after.bit_count()
    return (
        rival.points,
        1 - rival.opened,
        rival.size,
        int(rival.size == 1),
        int(rival.size == 2),
        max(0, 6 - stuck),
        rival.hidden,
        max(0, 4 - rival.hidden),
        worth(pack, ready),
        worth(pack, shown & ~ready),
        min(4, (shown & ~ready).bit_count()),
        int(rival.shown >= JOKER_BIT),
        depth,
        worth(pack, after & ~ready),
        worth(pack, taken & ~after),
        max(0, 5 - stuck_after),
        int(stuck_after <= 1),
        10 * worth(pack, conduct.thrown) // max(1, conduct.thrown.bit_count()),
        min(conduct.held, 3),
        min(conduct.eager, 3),
        min(conduct.takes, 4),
        min(conduct.quiet, 8),
        int(conduct.eager > 0 and not conduct.held),
    )


def openings(setting: Setting, sketch: Sketch, row: Row, lying: int, rival: Rival) -> Inputs:
    """What one hidden card would let it play now, though it couldn't on its last turn."""
    if not rival.size:
        return 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    pack, ends, unseen, hand = setting.house.pack, sketch.ends, setting.unseen, sketch.hand.cards
    possible = unseen.cards & ~rival.conduct.spurned
    likely = possible & ~near(pack, rival.conduct.thrown)
    odds = min(1.0, rival.hidden / max(1, size(unseen) - (unseen.cards & ~possible).bit_count()))
    exposed, shown = (lying | rival.shown) & SUITED, rival.shown & SUITED
    fits = fitting(pack, ends) & possible
    keys = wanted(pack, exposed) & possible | fits
    before = playable(pack, ends, shown, rival.opened)
    points = likely_points = cards = idle = digs = exits = 0
    while keys:
        key, keys = keys & -keys, keys & keys - 1
        down = playable(pack, ends, exposed | key, 1)
        depth, taken = deepest(row, down)
        gain = worth(pack, down & ~before)
        points, likely_points = points + gain, likely_points + (gain if key & likely else 0)
        cards, digs = cards + depth, digs + int(depth > 0)
        idle += worth(pack, (shown | taken) & ~down)
        exits += int(rival.size + depth - down.bit_count() <= 1)
    return (
        int(100 * odds * fits.bit_count()),
        int(10 * odds * worth(pack, fits)),
        int(3 * odds * points),
        int(3 * odds * likely_points),
        int(10 * odds * cards),
        int(3 * odds * idle),
        int(100 * odds * digs),
        int(100 * odds * exits),
        int(25 * odds * (near(pack, hand) & likely).bit_count()),
        int(100 * odds * (wanted(pack, hand) & likely).bit_count()),
    )
