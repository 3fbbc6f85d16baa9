"""The inputs that describe the discard row: what it offers to the seat, and to its rivals."""

from game.ai.value.hand_inputs import second_in_line, stuck_cards
from game.ai.value.masks import (
    JOKER_BIT,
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
    Row,
    Setting,
    Sketch,
    could_play,
)


def diggable(pack: Pack, ends: Ends, held: int, lying: int, opened: int) -> int:
    """The cards of hand and row that could go down, the jokers among them helping."""
    cards = held | lying
    found = playable(pack, ends, cards & SUITED, opened)
    return found | cards & (near(pack, cards) | JOKER_BIT) if cards >= JOKER_BIT else found


def deepest(row: Row, targets: int) -> tuple[int, int]:
    """How far down the deepest of some cards lies, and all that would come with it."""
    depth, taken = 0, 0
    for card in row:
        if depth or card & targets:
            depth, taken = depth + 1, taken | card
    return depth, taken


def own_takes(setting: Setting, sketch: Sketch, row: Row, ready: int, lying: int) -> Inputs:
    pack, hand, ends = setting.house.pack, sketch.hand, sketch.own_ends
    held = hand.cards | (JOKER_BIT if hand.jokers else 0)
    targets = diggable(pack, ends, held, lying, sketch.opened)
    if sketch.to_open and not could_play(pack, sketch, (hand.cards | lying) & SUITED):
        targets = 0
    depth, taken = deepest(row, targets)
    after = could_play(pack, sketch, (hand.cards | taken) & SUITED)
    gain = worth(pack, after & ~ready)
    fewest, best, above = 9, 0, 0
    for index in range(len(row) - 1, len(row) - 1 - depth, -1):
        above |= row[index]
        if row[index] & targets:
            cards = (hand.cards | above) & SUITED
            down = could_play(pack, sketch, cards)
            if down & row[index] or hand.jokers:
                fewest = min(fewest, stuck_cards(pack, cards & ~down, hand.jokers))
                best = max(best, worth(pack, down & ~ready) - worth(pack, above & ~down))
    return (
        int(depth > 0),
        depth,
        gain,
        worth(pack, taken & ~after),
        (taken & ~after).bit_count(),
        (targets & lying).bit_count(),
        best,
        9 - fewest,
        int(fewest <= 1),
        deepest(row, wanted(pack, hand.cards))[0],
    )


def open_row(setting: Setting, sketch: Sketch, row: Row, lying: int) -> Inputs:
    """What is there for anyone to call, and for a partner."""
    pack = setting.house.pack
    free = diggable(pack, sketch.ends, 0, lying, 1)
    return (
        len(row),
        worth(pack, lying),
        int(free != 0),
        worth(pack, free),
        deepest(row, free)[0],
        worth(pack, wanted(pack, setting.partner) & lying),
    )


def pairs_for(pack: Pack, card: int, among: int) -> int:
    """How many pairs among some cards make a meld with one card."""
    alike = (same_rank(card) & among & ~card).bit_count()
    place, line = spread(pack, card), spread(pack, among)
    touching = line & line >> 1
    runs = touching & (place >> 2 | place << 1) | line & line >> 2 & place >> 1
    return alike * (alike - 1) // 2 + runs.bit_count()


def top_card(setting: Setting, sketch: Sketch, row: Row) -> Inputs:
    """The one card of the row that no rival has passed over."""
    if not len(row):
        return 0, 0, 0, 0, 0
    pack, top, unseen = setting.house.pack, row[len(row) - 1], setting.unseen.cards
    return (
        worth(pack, top),
        int(top & (fitting(pack, sketch.ends) | sketch.buys_mine) != 0),
        int(top & wanted(pack, sketch.hand.cards) != 0),
        (joining(pack, top, sketch.hand.cards) & unseen).bit_count(),
        int(top & second_in_line(pack, sketch.ends, unseen) != 0),
    )


def top_card_for(setting: Setting, sketch: Sketch, row: Row, lying: int, rival: Rival) -> Inputs:
    """A rival's chances of using it. What it threw, and what it left lying, hint at its hand."""
    if not len(row) or not rival.size:
        return 0, 0, 0, 0, 0, 0, 0, 0
    pack, top, unseen = setting.house.pack, row[len(row) - 1], setting.unseen.cards
    in_sight = lying & ~top | rival.shown
    possible = unseen & ~fitting(pack, sketch.ends) & ~wanted(pack, in_sight)
    likely = possible & ~near(pack, rival.conduct.thrown)
    thirds, odds = joining(pack, top, in_sight), rival.hidden / max(1, size(setting.unseen))
    return (
        int(top & wanted(pack, rival.shown) != 0),
        int(top & joining(pack, rival.shown, lying) != 0),
        int(100 * odds * (thirds & unseen).bit_count()),
        int(100 * odds * (thirds & possible).bit_count()),
        int(100 * odds * (thirds & likely).bit_count()),
        int(100 * odds * odds * pairs_for(pack, top, unseen)),
        int(100 * odds * odds * pairs_for(pack, top, possible)),
        int(100 * odds * odds * pairs_for(pack, top, likely)),
    )


def danger(setting: Setting, sketch: Sketch, row: Row, ready: int, lying: int) -> Inputs:
    """From the bottom of the row up: the chance that a rival digs just so far, and the stakes."""
    pack, unseen, hand = setting.house.pack, setting.unseen.cards, sketch.hand.cards
    follower, others, count = setting.follower, setting.others, max(1, size(setting.unseen))
    one = (follower.hidden + others.hidden) / count
    two = (follower.hidden**2 + others.hidden**2 / max(1, setting.house.seats - 2)) / count**2
    exposed = (lying | follower.shown | others.shown) & SUITED
    certain = playable(pack, sketch.ends, exposed, follower.opened | others.opened)
    mine = could_play(pack, sketch, (hand | lying) & SUITED) & ~ready
    fresh = joining(pack, row[len(row) - 1], exposed) if len(row) else 0
    at_stake, points = worth(pack, mine), worth(pack, lying)
    their_outs = my_outs = unseen
    untouched, cards, gift, loss = 1.0, 0.0, 0.0, 0.0
    by_one = by_fresh = by_two = hope = deep_hope = 0
    for index, card in enumerate(row):
        depth, value = len(row) - index, worth(pack, card)
        outs = joining(pack, card, exposed) & their_outs
        pairs = pairs_for(pack, card, unseen)
        their_outs &= ~outs
        safe = 0.0 if card & certain else (1 - one) ** outs.bit_count() * (1 - two) ** pairs
        chance, untouched = untouched * (1 - safe), untouched * safe
        cards += chance * depth
        gift += chance * points
        loss += chance * at_stake if mine & lying else 0.0
        by_one += depth * outs.bit_count()
        by_fresh += depth * (outs & fresh).bit_count()
        by_two += depth * pairs
        outs = joining(pack, card, hand | lying) & my_outs
        my_outs &= ~outs
        hope += depth * outs.bit_count()
        deep_hope += (depth - 1) * outs.bit_count() if mine & lying == mine & ~hand else 0
        points, lying = points - value, lying & ~card
        at_stake -= value if card & mine else 0
    draw = 10 / count if setting.stock else 0.0
    return (
        int(100 * untouched),
        int(10 * cards),
        int(gift),
        int(loss),
        int(one * by_one),
        int(one * by_fresh),
        int(two * by_two),
        int(draw * by_one),
        int(draw * hope),
        int(draw * deep_hope),
    )
