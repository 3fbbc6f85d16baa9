"""The simulator's melds, lay-offs and steals, on masks.

It knows the presets' rules less their rarest corners, such as a steal made to pay a debt. The tests
hold what it does against the engine.
"""

from typing import NamedTuple

from game.ai.value.masks import (
    ACES,
    JOKER_BIT,
    NATURALS,
    Ends,
    Heap,
    Pack,
    added,
    folded,
    near,
    playable,
    removed,
    same_rank,
    size,
    spread,
    wanted,
    worth,
)


class Spread(NamedTuple):
    """A meld."""

    faces: int  # a run's, spread and with those of its jokers; a set's without
    is_run: int
    size: int
    wild: int  # the faces that would buy a joker
    owner: int  # of its jokers


class Layout(NamedTuple):
    """A seat's hand and the table, part of the way through a turn."""

    seat: int
    hand: Heap
    melds: list[Spread]
    opened: int
    gained: int
    victim: int  # of this turn's steal
    victim_gained: int


class Limits(NamedTuple):
    pack: Pack
    low_ace: int
    to_keep: int  # for a discard
    swaps: int


def lowest(cards: int) -> int:
    return cards & -cards


def ends_of(pack: Pack, melds: list[Spread]) -> Ends:
    sets = up = down = 0
    for meld in melds:
        room = _room(pack, meld)
        if meld.is_run:
            up, down = up | room & meld.faces << 1, down | room & meld.faces >> 1
        else:
            sets |= room
    return Ends(sets, up, down)


def _room(pack: Pack, meld: Spread) -> int:
    """The faces that a meld takes next."""
    if not meld.is_run:
        return same_rank(meld.faces) & ~meld.faces if meld.size < 4 else 0
    ends = (meld.faces << 1 | meld.faces >> 1) & ~meld.faces & spread(pack, NATURALS)
    return ends if meld.size < 13 else 0


def _played(limits: Limits, layout: Layout, index: int, meld: Spread, faces: int) -> Layout:
    """With the meld at that index grown by some faces; jokers stand for those not in the hand."""
    pack, melds = limits.pack, layout.melds.copy()
    naturals = faces & spread(pack, layout.hand.cards)
    jokers = (faces & ~naturals).bit_count()
    hand = removed(layout.hand, folded(pack, naturals))
    points = worth(pack, folded(pack, naturals)) + jokers * pack.joker_points
    if meld.is_run and naturals & ACES:
        points += limits.low_ace - worth(pack, naturals & ACES)
    covered = meld.faces | (faces if meld.is_run else naturals)
    wild = meld.wild | faces & ~naturals
    if wild and not meld.is_run:
        wild = same_rank(covered) & ~covered
    owner = layout.seat if jokers else meld.owner
    grown = Spread(covered, meld.is_run, meld.size + faces.bit_count(), wild, owner)
    if index < len(melds):
        melds[index] = grown
    else:
        melds.append(grown)
    hand = Heap(hand.cards, hand.twins, hand.jokers - jokers)
    gained = layout.gained + points
    return Layout(layout.seat, hand, melds, 1, gained, layout.victim, layout.victim_gained)


def trios(pack: Pack, card: int) -> list[int]:
    """Every three faces that make a meld with a card among them, the runs spread."""
    alike, line, places = same_rank(card), spread(pack, NATURALS), spread(pack, card)
    spare = alike & ~card
    found = []
    while spare:
        found.append(alike & ~lowest(spare))
        spare &= spare - 1
    starts = (places | places >> 1 | places >> 2) & line & line >> 1 & line >> 2
    while starts:
        found.append(7 * lowest(starts))
        starts &= starts - 1
    return found


def _melds_with(limits: Limits, layout: Layout, card: int, jokers: int) -> list[Layout]:
    """The three-card melds of a card that need just so many jokers."""
    held = spread(limits.pack, layout.hand.cards)
    found = []
    if jokers <= layout.hand.jokers and size(layout.hand) - 3 >= limits.to_keep:
        for faces in trios(limits.pack, card):
            if (faces & ~held).bit_count() == jokers:
                empty = Spread(0, int(faces & faces >> 1 != 0), 0, 0, -1)
                found.append(_played(limits, layout, len(layout.melds), empty, faces))
    return found


def _lay_offs(limits: Limits, layout: Layout, cards: int) -> list[Layout]:
    """Each way to lay off one of the cards, with any that must go on before it."""
    pack = limits.pack
    found = []
    held, targets = spread(pack, layout.hand.cards), spread(pack, cards)
    for index, meld in enumerate(layout.melds):
        steps = _room(pack, meld) & held if layout.opened else 0
        while steps:
            faces = step = lowest(steps)
            steps &= steps - 1
            while meld.is_run and step and not step & targets:
                step = (step << 1 if step > meld.faces else step >> 1) & held
                faces |= step
            if step & targets and size(layout.hand) - faces.bit_count() >= limits.to_keep:
                found.append(_played(limits, layout, index, meld, faces))
    return found


def _joker_plays(limits: Limits, layout: Layout) -> list[Layout]:
    pack, hand, found = limits.pack, layout.hand, [layout][:0]
    if not hand.jokers:
        return found
    paired = hand.cards & near(pack, hand.cards)
    while paired:
        found += _melds_with(limits, layout, lowest(paired), 1)
        paired &= paired - 1
    if layout.opened and size(hand) > limits.to_keep:
        for index, meld in enumerate(layout.melds):
            faces = _room(pack, meld) & ~spread(pack, hand.cards)
            if faces:
                found.append(_played(limits, layout, index, meld, lowest(faces)))
    return found


def _steals(limits: Limits, layout: Layout) -> list[Layout]:
    """Each with the joker played again. There is one victim a turn."""
    pack, found = limits.pack, [layout][:0]
    held = spread(pack, layout.hand.cards)
    for index, meld in enumerate(layout.melds):
        price = lowest(meld.wild & held) if meld.is_run else meld.wild
        is_for_sale = meld.owner != layout.seat and layout.victim in (-1, meld.owner)
        if price and not price & ~held and is_for_sale:
            melds, paid = layout.melds.copy(), folded(pack, price)
            faces = meld.faces | price
            melds[index] = Spread(
                faces, meld.is_run, faces.bit_count(), meld.wild & ~price, meld.owner
            )
            hand = added(removed(layout.hand, paid), JOKER_BIT)
            change = layout.victim_gained + worth(pack, paid) - pack.joker_points
            robbed = Layout(
                layout.seat, hand, melds, layout.opened, layout.gained, meld.owner, change
            )
            found += _joker_plays(limits, robbed)
    return found


def payments(limits: Limits, layout: Layout, card: int) -> list[Layout]:
    """The shortest ways to get a card of the hand down, with no more jokers than it needs."""
    if card == JOKER_BIT:
        return _joker_plays(limits, layout)[:4]
    found = _lay_offs(limits, layout, card) + _melds_with(limits, layout, card, 0)
    for jokers in (1, 2):
        if not len(found):
            found = _melds_with(limits, layout, card, jokers)
    if not len(found) and not layout.opened:
        melded = wanted(limits.pack, layout.hand.cards) & layout.hand.cards
        if melded:
            for opening in _melds_with(limits, layout, lowest(melded), 0):
                found += _lay_offs(limits, opening, card)
    return found


def promise(pack: Pack, layout: Layout) -> int:
    """The points played, and those that could follow."""
    rest = playable(pack, ends_of(pack, layout.melds), layout.hand.cards, layout.opened)
    return layout.gained + worth(pack, rest)


def best_of(pack: Pack, layouts: list[Layout]) -> Layout:
    best, most = 0, -1
    for index, layout in enumerate(layouts):
        merit = 100 * promise(pack, layout) + layout.gained
        if merit > most:
            best, most = index, merit
    return layouts[best]


def play_by_play(limits: Limits, layout: Layout) -> list[Layout]:
    """From playing nothing to playing everything: steals first, and jokers last."""
    pack, stages = limits.pack, [layout]
    while True:
        steps = _steals(limits, layout) if limits.swaps else stages[:0]
        if not len(steps):
            steps = _lay_offs(limits, layout, layout.hand.cards)
            melded = wanted(pack, layout.hand.cards) & layout.hand.cards
            while melded.bit_count() > 2:
                steps += _melds_with(limits, layout, lowest(melded), 0)
                melded &= melded - 1
        if not len(steps):
            steps = _joker_plays(limits, layout)
        if not len(steps):
            return stages
        layout = best_of(pack, steps)
        stages.append(layout)
