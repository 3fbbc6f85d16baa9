"""The inputs that describe a hand: what it holds, what would help it, and what it may cost."""

from game.ai.value.masks import (
    ACES,
    NATURALS,
    SUITED,
    Ends,
    Pack,
    fitting,
    joining,
    near,
    playable,
    same_rank,
    size,
    spread,
    wanted,
    worth,
)
from game.ai.value.sketch import (
    Inputs,
    Rival,
    Setting,
    Sketch,
    could_play,
)


def holding(setting: Setting, sketch: Sketch, ready: int) -> Inputs:
    pack, hand, unseen = setting.house.pack, sketch.hand, setting.unseen.cards
    loose = hand.cards & ~ready
    paired = loose & joining(pack, loose, unseen)
    attached = loose & ~paired & joining(pack, ready, unseen)
    melded = wanted(pack, hand.cards) & hand.cards
    stuck = stuck_cards(pack, loose, hand.jokers) + hand.twins.bit_count()
    return (
        sketch.points,
        1 - sketch.opened,
        size(hand),
        int(size(hand) == 1),
        int(size(hand) == 2),
        ready.bit_count(),
        worth(pack, ready),
        worth(pack, melded),
        worth(pack, _contested(pack, melded)),
        loose.bit_count(),
        worth(pack, loose),
        paired.bit_count(),
        worth(pack, paired),
        worth(pack, attached),
        worth(pack, loose & fitting(pack, sketch.own_ends)),
        worth(pack, loose & ~joining(pack, unseen | hand.cards, unseen)),
        worth(pack, loose & second_in_line(pack, sketch.own_ends, unseen)),
        int(stuck == 0),
        int(stuck == 1),
        int(stuck == 2),
        min(stuck, 6),
        hand.jokers,
        worth(pack, paired) if hand.jokers else 0,
        worth(pack, hand.twins),
        (sketch.shown & hand.cards).bit_count(),
        (sketch.shown & ready).bit_count(),
        (sketch.buys_theirs & hand.cards).bit_count(),
        (sketch.buys_theirs & unseen).bit_count(),
        (sketch.buys_mine & ~hand.cards).bit_count(),
    )


def loose_ends(setting: Setting, sketch: Sketch, ready: int, lying: int) -> Inputs:
    """The cards that can't go down yet, and the aces, whose worth hangs on where they go."""
    pack, hand, unseen = setting.house.pack, sketch.hand.cards, setting.unseen.cards
    loose, theirs = hand & ~ready, setting.follower.shown | setting.others.shown
    alone = loose & ~joining(pack, hand, unseen)
    aces_go_in_runs = (hand & ACES).bit_count() < 3 and not hand & ACES & sketch.own_ends.sets
    dearest, rest = 0, alone
    while rest:
        dearest, rest = max(dearest, worth(pack, rest & -rest)), rest & rest - 1
    return (
        alone.bit_count(),
        worth(pack, alone),
        dearest,
        (loose & ACES).bit_count(),
        (ready & ACES).bit_count() if aces_go_in_runs else 0,
        (loose & pack.eights).bit_count(),
        (joining(pack, loose, unseen) & unseen).bit_count(),
        (joining(pack, loose, lying) & unseen).bit_count(),
        worth(pack, loose & joining(pack, lying, unseen)),
        worth(pack, loose & joining(pack, theirs, unseen)),
        (loose & wanted(pack, unseen)).bit_count(),
    )


def _contested(pack: Pack, melded: int) -> int:
    """The cards of runs that would be stranded if the sets went down first."""
    a, b, c, d = melded, melded >> 16, melded >> 32, melded >> 48
    rest = melded & ~same_rank((a & b & (c | d) | c & d & (a | b)) & 0x1FFF)
    return rest & ~wanted(pack, rest)


def stuck_cards(pack: Pack, loose: int, jokers: int) -> int:
    """How many loose cards are left once each joker has made a meld of a pair."""
    if not jokers:
        return loose.bit_count()
    return loose.bit_count() - min(2 * jokers, (loose & near(pack, loose)).bit_count())


def second_in_line(pack: Pack, ends: Ends, unseen: int) -> int:
    """The cards that would fit a run after one unseen card."""
    line = spread(pack, unseen)
    return ((ends.up & line) << 1 | (ends.down & line) >> 1) & NATURALS


def outs_for(setting: Setting, sketch: Sketch, ready: int, lying: int) -> Inputs:
    """The unseen cards that would help, most of them weighed by the chance of drawing one."""
    pack, hand, unseen = setting.house.pack, sketch.hand.cards, setting.unseen.cards
    theirs = setting.follower.shown | setting.others.shown
    chance = 100 / max(1, size(setting.unseen)) if setting.stock else 0.0
    loose = hand & ~ready
    for_loose, for_hand = wanted(pack, loose) & unseen, wanted(pack, hand) & unseen
    with_row = joining(pack, hand, lying) & unseen & ~for_hand
    fits = fitting(pack, sketch.own_ends) & unseen
    return (
        for_loose.bit_count(),
        worth(pack, for_loose),
        int(chance * for_loose.bit_count()),
        int(chance * (for_loose | for_hand | fits).bit_count()) if loose.bit_count() < 4 else 0,
        int(chance * worth(pack, for_hand)),
        int(chance * worth(pack, with_row)),
        int(chance * worth(pack, fits)),
        int(chance * fits.bit_count()),
        int(chance * worth(pack, wanted(pack, theirs) & unseen)),
        int(chance * worth(pack, joining(pack, theirs, lying) & unseen)),
        worth(pack, wanted(pack, theirs) & loose),
        worth(pack, wanted(pack, theirs) & ready),
        worth(pack, wanted(pack, hand) & theirs),
        (loose & ~_unsafe(setting, sketch, lying)).bit_count(),
    )


def next_card(setting: Setting, sketch: Sketch, ready: int) -> Inputs:
    """What one more card would do for the hand, summed over the unseen ones."""
    pack, hand, ends = setting.house.pack, sketch.hand, sketch.own_ends
    unseen, fits = setting.unseen.cards, fitting(pack, ends) if sketch.opened else 0
    outs = (wanted(pack, hand.cards) | fits) & unseen
    follower, others = setting.follower.conduct, setting.others.conduct
    unwanted = near(pack, follower.thrown | others.thrown)
    # A rival that plays at once holds nothing that it spurned, so those are in the stock.
    stocked = unseen & follower.spurned & (others.spurned if setting.others.size else SUITED)
    count, sure = max(1, size(setting.unseen)), stocked.bit_count()
    each_sure = 1 / max(setting.stock, sure) if setting.stock else 0.0
    each_other = each_sure * max(0, setting.stock - sure) / max(1, count - sure)
    points = freed = exits = thrown = 0
    hope = hits = hope_of_exit = hope_of_two = 0.0
    while outs:
        card, outs = outs & -outs, outs & outs - 1
        down = could_play(pack, sketch, hand.cards | card)
        gain, chance = worth(pack, down & ~ready), each_sure if card & stocked else each_other
        stuck = stuck_cards(pack, hand.cards & ~down, hand.jokers) + hand.twins.bit_count()
        points, freed = points + gain, freed + (down & ~ready).bit_count()
        exits, thrown = exits + int(stuck <= 1), thrown + (gain if card & unwanted else 0)
        hope, hits = hope + chance * gain, hits + chance
        hope_of_exit += chance * (stuck <= 1)
        hope_of_two += chance * (stuck == 2)
    return (
        10 * points // count,
        100 * freed // count,
        100 * exits // count,
        10 * thrown // count,
        int(10 * hope),
        int(100 * hits),
        int(100 * hope_of_exit),
        int(100 * hope_of_two),
    )


def _going_out(setting: Setting, sketch: Sketch, rival: Rival) -> int:
    """A rough chance, in a hundred, that a rival goes out with its next card."""
    pack, shown, unseen = setting.house.pack, rival.shown & SUITED, setting.unseen
    loose = shown & ~playable(pack, sketch.ends, shown, rival.opened)
    stuck = loose.bit_count() + min(rival.hidden, rival.size - shown.bit_count())
    if not rival.size or stuck > 3:
        return 0
    outs = fitting(pack, sketch.ends) if stuck <= 1 else wanted(pack, loose)
    guessed = min(rival.hidden, 2) if stuck > 1 else 0
    ways = (outs & unseen.cards).bit_count() + unseen.jokers + guessed
    return min(100, 100 * ways // max(1, size(unseen))) if stuck else 100


def threat(setting: Setting, sketch: Sketch, ready: int) -> Inputs:
    """How near the rivals are to ending the round, and what the hand would then cost."""
    pack, hand = setting.house.pack, sketch.hand.cards
    follower = _going_out(setting, sketch, setting.follower)
    others = _going_out(setting, sketch, setting.others)
    end = 100 if setting.stock < setting.house.seats - 1 else min(100, follower + others)
    loose = hand & ~ready
    dearest = loose & pack.eights or loose & pack.fours or loose
    return (
        follower,
        others,
        end * worth(pack, ready) // 100,
        end * worth(pack, loose) // 100,
        worth(pack, dearest & -dearest),
        setting.others.hidden + setting.others.shown.bit_count() - setting.others.size,
    )


def _unsafe(setting: Setting, sketch: Sketch, lying: int) -> int:
    """The discards that a rival could play with at most one hidden card."""
    pack = setting.house.pack
    exposed = lying | setting.follower.shown | setting.others.shown
    return fitting(pack, sketch.ends) | joining(pack, exposed, exposed | setting.unseen.cards)
