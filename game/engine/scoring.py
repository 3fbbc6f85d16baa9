"""What cards are worth, what a round scores, and who has won.

A round's score is a list of line items, and they are made only here. Plates, score sheets and
computer players add them up, and know no scoring rule themselves.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from game.engine.cards import HIDDEN, JOKER, Card, card_of, face_of
from game.engine.melds import Meld, TableCards, is_run, missing_from_set
from game.engine.position import Position
from game.engine.rules import Rules
from game.words import _

Kind = Literal["table", "hand", "bonus"]

LAST_ROUND = 50  # totals can sink for ever under some rules

_WENT_OUT = _("Went out")


class LineItem(NamedTuple):
    """A seat's share of one meld, the cards in its hand, or one bonus."""

    seat: int
    kind: Kind
    points: int  # negative for a hand
    cards: TableCards = ()
    name: str = ""  # of a bonus


class Tally(NamedTuple):
    """The line items of one seat."""

    items: tuple[LineItem, ...]

    def of(self, kind: Kind) -> list[LineItem]:
        return [item for item in self.items if item.kind == kind]

    def points(self, kind: Kind) -> int:
        return sum(item.points for item in self.of(kind))

    @property
    def table_points(self) -> int:
        return self.points("table")

    @property
    def hand_points(self) -> int:
        """What the cards in hand cost, as a positive number."""
        return -self.points("hand")

    @property
    def score(self) -> int:
        return sum(item.points for item in self.items)


def points(card: Card, rules: Rules) -> int:
    """A card's worth anywhere but as an ace at the low end of a run."""
    if card == JOKER:
        return rules.joker_points
    if card[0] == "A":
        return rules.ace_points
    if card[0] in "TJQK":
        return 10
    return 5 if rules.fives else int(card[0])


def meld_points(meld: Meld, rules: Rules) -> list[int]:
    """The worth of each of its cards."""
    cards = _stood_for(meld) if rules.joker_as_card else list(map(card_of, meld.table_cards))
    values = [points(card, rules) for card in cards]
    if cards[0][0] == "A" and is_run(meld.table_cards):
        values[0] = rules.low_ace
    return values


def _stood_for(meld: Meld) -> list[Card]:
    """In a set a joker has no suit, so any that is missing serves."""
    cards = meld.table_cards
    return [missing_from_set(cards)[0] if card == JOKER else face_of(card) for card in cards]


def line_items(position: Position) -> Iterator[LineItem]:
    """As if the round ended now. In a seat's view, the cards that it can't see are left out."""
    for meld in position.melds:
        yield from _meld_items(meld, position.rules)
    yield from _hand_items(position)
    yield from _bonus_items(position)


@lru_cache(maxsize=1024)
def _meld_items(meld: Meld, rules: Rules) -> tuple[LineItem, ...]:
    shares: dict[int, LineItem] = {}
    worths = meld_points(meld, rules)
    for seat, card, worth in zip(meld.seats, meld.table_cards, worths, strict=True):
        had = shares.get(seat) or LineItem(seat, "table", 0)
        shares[seat] = LineItem(seat, "table", had.points + worth, (*had.cards, card))
    return tuple(shares.values())


def _hand_items(position: Position) -> Iterator[LineItem]:
    """The dearest card comes first."""
    for seat, hand in enumerate(position.hands):
        if held := sorted((-points(card, position.rules), card) for card in hand if card != HIDDEN):
            costs, cards = zip(*held, strict=True)
            yield LineItem(seat, "hand", sum(costs), cards)


def _bonus_items(position: Position) -> Iterator[LineItem]:
    rules, out = position.rules, position.went_out
    if out is not None and rules.out_bonus:
        yield LineItem(out, "bonus", rules.out_bonus, name=_WENT_OUT)


def tally(position: Position, seat: int) -> Tally:
    return Tally(tuple(item for item in line_items(position) if item.seat == seat))


def round_scores(position: Position) -> tuple[int, ...]:
    """Each seat's line items, added up."""
    scores = [0] * position.seats
    for item in line_items(position):
        scores[item.seat] += item.points
    return tuple(scores)


def table_scores(position: Position) -> tuple[int, ...]:
    """Of the "table" items alone. Computer players ask for these at every step."""
    return _table_scores(position.melds, position.rules, position.seats)


@lru_cache(maxsize=256)
def _table_scores(melds: tuple[Meld, ...], rules: Rules, seats: int) -> tuple[int, ...]:
    scores = [0] * seats
    for meld in melds:
        for item in _meld_items(meld, rules):
            scores[item.seat] += item.points
    return tuple(scores)


def table_points(position: Position, seat: int) -> int:
    return table_scores(position)[seat]


@lru_cache(maxsize=1)  # between rounds, every seat asks who has won
def totals_after(totals: tuple[int, ...], position: Position) -> tuple[int, ...]:
    """Partners each hold their team's sum."""
    gains = [0] * position.seats
    for seat, score in enumerate(round_scores(position)):
        gains[position.team(seat)] += score
    return tuple(total + gains[position.team(seat)] for seat, total in enumerate(totals))


def last_round(rules: Rules) -> int:
    """From this round on, the leader wins at any total."""
    return max(LAST_ROUND, rules.rounds or 0)


def winner(totals: Sequence[int], rounds_played: int, last: Position) -> int | None:
    """Who has won the match, given the totals after a round that ended in `last`."""
    rules, best, out = last.rules, max(totals), last.went_out
    if (
        rules.out_wins
        and not rules.rounds
        and out is not None
        and totals[out] >= rules.winning_total
    ):
        return last.team(out)
    leader, *tied = {last.team(seat) for seat, total in enumerate(totals) if total == best}
    if tied:
        return None
    if rounds_played >= last_round(rules):
        return leader
    if rules.must_go_out and (out is None or last.team(out) != leader):
        return None
    if rules.rounds:
        return leader if rounds_played >= rules.rounds else None
    return leader if best >= rules.winning_total else None
