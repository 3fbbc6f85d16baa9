"""Where the unseen cards probably are, from all that a seat has seen of the round."""

from collections.abc import Iterator
from math import exp, log
from typing import NamedTuple

from game.ai.memory import Memory, Turn
from game.ai.search.dealing import Clues, Odds, deal
from game.ai.value.masks import (
    ACES,
    JOKER_BIT,
    NATURALS,
    Pack,
    all_of,
    fitting,
    folded,
    joining,
    near,
    playable,
    same_rank,
    spread,
    wanted,
    worth,
)
from game.ai.value.network import named
from game.ai.value.reading import BITS, CARDS, ends_of, mask_of, pack_of
from game.ai.value.row_inputs import pairs_for
from game.ai.value.sketch import Inputs
from game.engine.cards import Card
from game.engine.position import Position
from game.engine.view import View

_BALANCINGS = 12
_SUREST = 8.0  # in log odds


class Holdings(NamedTuple):
    """Cards that a seat was seen to take are in `Memory.shown`, and are not counted here."""

    view: View
    memory: Memory
    odds: Odds

    def chances(self, seat: int) -> dict[Card, float]:
        """That the seat holds each unseen card; of a card with twins, any one copy."""
        return dict(zip(self.memory.unseen, self.odds.chances[seat], strict=True))

    def dealt(self, seed: int) -> Position:
        """The position with every card filled in. Over many seeds, it keeps to the chances."""
        position = self.view.position
        cards = [CARDS[card] for card in deal(named("hand"), self.odds, seed)]
        hands = [
            self.view.hand
            if seat == self.view.seat
            else self.memory.shown[seat] + tuple(cards.pop() for _ in range(clues.hidden))
            for seat, clues in enumerate(self.odds.clues)
        ]
        return position._replace(hands=tuple(hands), stock=tuple(cards))


def holdings(view: View, memory: Memory) -> Holdings:
    position, unseen = view.position, memory.unseen
    clues = [clues_to(view, memory, seat) for seat in range(position.seats)]
    network, weights = named("card"), []
    for seat, each in enumerate(clues):
        outputs = map(network.output, card_inputs(view, memory, seat, each))
        weights.append(
            [exp(max(-_SUREST, min(_SUREST, output))) for output in outputs]
            if each.hidden
            else [0.0] * len(unseen)
        )
    chances = _balanced(weights, [each.hidden for each in clues])
    ends, cards = ends_of(position.melds, position.rules), [BITS[card] for card in unseen]
    odds = Odds(pack_of(position.rules), ends, len(position.stock), cards, clues, chances)
    return Holdings(view, memory, odds)


def _balanced(weights: list[list[float]], sizes: list[int]) -> list[list[float]]:
    """Scales odds until each card is in one place, and each hand has the cards that it should."""
    rest = len(weights[0]) - sum(sizes)
    places = [*weights, [1.0] * len(weights[0])]
    for _ in range(_BALANCINGS):
        sums = [sum(card) or 1 for card in zip(*places, strict=True)]
        places = [[a / b for a, b in zip(place, sums, strict=True)] for place in places]
        scales = [
            size / (sum(place) or 1) for place, size in zip(places, [*sizes, rest], strict=True)
        ]
        places = [
            [each * scale for each in place] for place, scale in zip(places, scales, strict=True)
        ]
    return [[min(1.0, each) for each in place] for place in places[:-1]]


def clues_to(view: View, memory: Memory, seat: int) -> Clues:
    position, conduct = view.position, memory.conduct[seat]
    turns = [turn for turn in memory.turns if turn.seat == seat]
    last = turns[-1] if turns else Turn(seat, 0, 0, 0, 0)
    size = len(position.hands[seat])
    return Clues(
        0 if seat == view.seat else size - len(memory.shown[seat]),
        size,
        mask_of(memory.shown[seat]),
        int(position.has_opened(seat)),
        conduct,
        len(turns),
        last.passed,
        last.discard,
        position.seats,
        int(position.rules.top_card != "play"),
    )


def card_inputs(view: View, memory: Memory, seat: int, clues: Clues) -> Iterator[Inputs]:
    """For each unseen card, what the "card" network is told of it and of one seat."""
    position, conduct = view.position, clues.conduct
    pack, ends = pack_of(position.rules), ends_of(position.melds, position.rules)
    turns = [turn for turn in memory.turns if turn.seat == seat]
    unseen, lying = mask_of(memory.unseen) & NATURALS, mask_of(position.discards) & NATURALS
    shown, thrown = clues.shown & NATURALS, [turn.discard for turn in turns]
    kept = all_of([turn.taken for turn in turns if not turn.played]) & shown
    fits = fitting(pack, ends)
    marks = (
        *_neighbours(pack, all_of(thrown[-1:])),
        *_neighbours(pack, all_of(thrown[-3:-1])),
        *_neighbours(pack, all_of(thrown[:-3])),
        *_neighbours(pack, shown),
        *_neighbours(pack, kept),
        *_neighbours(pack, clues.passed & ~conduct.thrown),
        conduct.thrown,
        wanted(pack, conduct.thrown),
        wanted(pack, shown),
        joining(pack, shown, clues.passed),
        joining(pack, clues.discard, clues.passed | shown),
        joining(pack, conduct.thrown & lying, unseen),
        near(pack, all_of([turn.played for turn in turns])),
        fits,
        fits & conduct.spurned,
        JOKER_BIT,
        ACES,
    )
    passed_over = [wanted(pack, turn.passed) for turn in turns[-4:]]
    others = max(1, len(memory.unseen) - clues.hidden)
    about_seat = (
        round(10 * log(max(1, clues.hidden) / others)),
        min(clues.hidden, 13),
        min(clues.size, 20),
        min(len(turns), 12),
        min(len(position.stock), 40),
        1 - clues.opened,
        min(conduct.held, 3),
        min(conduct.eager, 3),
        min(conduct.takes, 3),
        min(conduct.quiet, 6),
        int(playable(pack, ends, shown, clues.opened) != 0),
        min(clues.seats - 2, 3),
        clues.free_top,
        worth(pack, clues.discard),
        worth(pack, conduct.thrown) // max(1, conduct.thrown.bit_count()),
    )
    for card in map(BITS.__getitem__, memory.unseen):
        yield (
            *about_seat,
            *[int(card & mark != 0) for mark in marks],
            sum(card & each != 0 for each in passed_over),
            worth(pack, card),
            pairs_for(pack, card, unseen | shown),
            pairs_for(pack, card, unseen | shown | lying),
        )


def _neighbours(pack: Pack, cards: int) -> tuple[int, int, int]:
    """Of the same rank, next in suit, and next but one."""
    line = spread(pack, cards)
    return (
        same_rank(cards & NATURALS),
        folded(pack, line << 1 | line >> 1),
        folded(pack, (line & NATURALS) << 2 | line >> 2),
    )
