"""The league's scripted players: a greedy one, one that waits and one that races.

They are modelled on the bots in tools/bots, but with a `Quirks` drawn afresh for each round, so
that the network meets a range of each kind.
"""

from typing import NamedTuple

from game.ai.search.melding import Layout, ends_of, lowest, promise, trios
from game.ai.search.table import Table, Take, discards
from game.ai.value.masks import (
    JOKER_BIT,
    NATURALS,
    Pack,
    all_of,
    fitting,
    folded,
    near,
    playable,
    size,
    worth,
)
from game.ai.value.sketch import Setting

GREEDY, PATIENT, RACER = 0, 1, 2


class Quirks(NamedTuple):
    kind: int
    alarm: int  # it holds melds back only while every rival has more loose cards than this
    appetite: float  # added to the worth of a take
    caution: float  # scales its fear of a discard
    hoarding: float  # scales its liking for high cards


def _fewest_cards(setting: Setting) -> int:
    return min(setting.follower.size, setting.others.size or setting.follower.size)


def _is_calm(table: Table, setting: Setting, quirks: Quirks) -> bool:
    pack, rival = setting.house.pack, setting.follower
    ready = playable(pack, ends_of(pack, table.melds), rival.shown & NATURALS, 1)
    loose = rival.size - (ready.bit_count() if quirks.kind == PATIENT else 0)
    is_duel = setting.house.seats == 2 and quirks.kind != GREEDY
    return is_duel and loose > quirks.alarm and setting.stock >= 2


def _chance(setting: Setting, hand: int, exposed: int, pair: int) -> float:
    """That a rival holds both cards, or can reach them in the row."""
    if pair & hand or pair & ~exposed & ~setting.unseen.cards:
        return 0.0
    return (1 - setting.stock / max(1, size(setting.unseen))) ** (pair & ~exposed).bit_count()


def _pairs(pack: Pack, card: int) -> list[int]:
    return [folded(pack, faces) & ~card for faces in trios(pack, card)]


def take_for(table: Table, setting: Setting, quirks: Quirks, hand: int, takes: list[Take]) -> int:
    """The index of a take, or -1 for none."""
    pack, stock, best, most = setting.house.pack, setting.stock, -1, 0.0
    ends, is_calm = ends_of(pack, table.melds), _is_calm(table, setting, quirks)
    exposed = (
        all_of(table.row) & NATURALS | setting.follower.shown | setting.others.shown
    ) & NATURALS
    held, theirs = playable(pack, ends, hand, 1), playable(pack, ends, exposed, 1)
    for index, take in enumerate(takes):
        deepest = table.row[-take.depth]
        down = playable(pack, ends, (hand | take.taken) & NATURALS, 1) | take.taken & JOKER_BIT
        if not take.layout.gained and not down & deepest:
            continue
        gain, idle = worth(pack, (down | deepest) & ~held), take.taken & ~down & ~deepest
        value = gain - 0.5 * worth(pack, idle) * (_fewest_cards(setting) <= 3)
        if quirks.kind == RACER:
            value = 10 * ((hand & ~held).bit_count() - (hand & ~down | idle).bit_count())
            value += 1 + gain / 100
        elif quirks.kind == PATIENT and setting.house.seats == 2:
            value = gain + 1.3 * worth(pack, theirs & take.taken)
            if stock < 2:
                value -= worth(pack, idle)
            elif is_calm:
                value += idle.bit_count() * stock + worth(pack, idle) + 3.5 * take.depth
                value += 60 * _exposure(table, setting, hand, exposed, take) - 64 - 5.2 * stock
            else:
                value += idle.bit_count() * stock - 0.5 * worth(pack, idle) - 13
        value += quirks.appetite + promise(pack, take.layout) / 10_000
        if value > most:
            best, most = index, value
    return best


def _exposure(table: Table, setting: Setting, hand: int, exposed: int, take: Take) -> float:
    """How many ways a rival can be expected to have of playing one of a take's cards."""
    pack, cards = setting.house.pack, take.taken & NATURALS
    ways = 1.0 * (cards & fitting(pack, ends_of(pack, table.melds))).bit_count()
    while cards:
        for pair in _pairs(pack, lowest(cards)):
            ways += _chance(setting, hand, exposed, pair)
        cards &= cards - 1
    return ways


def ending_for(
    table: Table, setting: Setting, quirks: Quirks, stages: list[Layout], barred: int
) -> tuple[int, int]:
    """How far to play on, and the discard."""
    is_calm, stage = _is_calm(table, setting, quirks), len(stages) - 1
    if is_calm and size(stages[-1].hand) > 1:
        stage = 0 if stages[0].opened else min(1, stage)
    best, least = JOKER_BIT, 1e9
    for card in discards(stages[stage].hand, barred):
        cost = _cost(table, setting, quirks, stages[stage], card, is_calm)
        if cost < least:
            best, least = card, cost
    return stage, best


def _cost(
    table: Table, setting: Setting, quirks: Quirks, layout: Layout, card: int, is_calm: bool
) -> float:
    pack, hand, row = setting.house.pack, layout.hand.cards, all_of(table.row) & NATURALS
    ends, points = ends_of(pack, layout.melds), worth(pack, card)
    fits = quirks.caution * (card & fitting(pack, ends) != 0)
    if quirks.kind == GREEDY:
        gift = playable(pack, ends, row | card & NATURALS, 1) & ~playable(pack, ends, row, 1)
        fear = worth(pack, gift) + 2 * (near(pack, card) & row).bit_count()
        own = (near(pack, card) & hand).bit_count() + 0.6 * points * quirks.hoarding
        return own + quirks.caution * fear
    known = setting.follower.shown | setting.others.shown
    cost, exposed = 0.0, (row | known) & NATURALS
    for pair in _pairs(pack, card):
        if pair & ~(hand | exposed | setting.unseen.cards):
            continue
        mine, lying = (pair & hand).bit_count(), (pair & row & ~hand).bit_count()
        stake = worth(pack, pair | card)
        if quirks.kind == RACER:
            alone = quirks.caution * (-11, 6, 110)[lying]
            cost += 80 if mine == 2 else 19 + 7 * lying if mine else alone
        elif mine == 2:
            cost -= 1.1 * stake
        elif mine:
            hope = 0 if setting.house.seats == 2 else 1.5
            cost += stake * (0.8 if lying else 0.2 if pair & known else hope)
        else:
            depth = 0
            for index, other in enumerate(table.row):
                depth = max(depth, len(table.row) - index if other & pair else 0)
            gift_worth = stake * (5.4 if pair & exposed else 7.8) + 31 * depth
            cost += quirks.caution * _chance(setting, hand, exposed, pair) * gift_worth
    if quirks.kind == RACER:
        return cost + points * (1.25 * quirks.hoarding + 14 * fits)
    keep = 4.8 if is_calm else 7.5 if setting.house.seats == 2 else 0
    is_bait = card & playable(pack, ends, hand, 1) != 0
    return cost + points * (keep * quirks.hoarding + 9 * fits - 5.2 * is_bait)
