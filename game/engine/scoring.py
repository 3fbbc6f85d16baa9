"""What cards are worth, what a round scores, and who has won.

A round's score is a list of line items, and they are made only here. Plates, score sheets and
computer players add them up, and know no scoring rule themselves.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from game.engine.cards import HIDDEN, JOKER, Card, card_of, face_of
from game.engine.melds import Meld, TableCards, is_run, rank_of_set
from game.engine.position import Position
from game.engine.rules import Rules
from game.words import _

Kind = Literal["table", "hand", "bonus"]

LAST_ROUND = 50  # totals can sink for ever under some rules

_WENT_OUT, _COLLECTED, _DOUBLED = _("Went out"), _("Collected"), _("Four doubled")
_HAND_NAMES = {-1: "", 0: _("Hand forgiven"), 1: _("Hand collected")}


class LineItem(NamedTuple):
    """A seat's share of one meld, the cards in its hand, or one bonus."""

    seat: int
    kind: Kind
    points: int  # negative for a hand
    cards: TableCards = ()
    name: str = ""  # of a bonus, or of why cards don't score as usual


class Tally(NamedTuple):
    """The line items of one seat."""

    items: tuple[LineItem, ...]

    def of(self, kind: Kind) -> list[LineItem]:
        return [item for item in self.items if item.kind == kind]

    def points(self, kind: Kind) -> int:
        return sum(item.points for item in self.of(kind))

    @property
    def remarks(self) -> list[str]:
        """Why some of the cards don't score as usual."""
        return list(dict.fromkeys(item.name for item in self.items if item.name and item.cards))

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
    """A card's worth on the table, but for an ace at the low end of a run and a doubled set."""
    if card == JOKER:
        return rules.joker_points
    if card == "QS" and rules.spade_queen is not None:
        return rules.spade_queen
    return rank_points(card[0], rules)


def rank_points(rank: str, rules: Rules) -> int:
    if rank == "A":
        return rules.ace_points
    if rank in "TJQK":
        return 10
    return 5 if rules.fives else int(rank)


def cost(card: Card, rules: Rules) -> int:
    """A card's worth in the hand."""
    if card[0] == "A" and rules.ace_in_hand is not None:
        return rules.ace_in_hand
    return points(card, rules)


def meld_points(meld: Meld, rules: Rules) -> list[int]:
    """The worth of each of its cards."""
    cards, as_card = meld.table_cards, rules.joker_as_card and rules.jokers_wild
    values = [
        rank_points(rank_of_set(cards) if card == JOKER else face_of(card)[0], rules)
        if as_card and card_of(card) == JOKER
        else points(card_of(card), rules)
        for card in cards
    ]
    if (face_of(cards[0]) if as_card else cards[0])[0] == "A" and is_run(cards):
        values[0] = rules.low_ace
    return [2 * value for value in values] if meld.doubled else values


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
        had = shares.get(seat) or LineItem(seat, "table", 0, (), _DOUBLED if meld.doubled else "")
        shares[seat] = LineItem(seat, "table", had.points + worth, (*had.cards, card), had.name)
    return tuple(shares.values())


def hand_counts(position: Position, seat: int) -> tuple[int, int]:
    """For whom a seat's hand counts, and how: -1 against, 1 for, or 0 not at all."""
    rules, out = position.rules, position.went_out
    if rules.out_collects and out is not None and position.team(out) != position.team(seat):
        return out, 1
    return seat, 0 if rules.forgive_hands and position.over and out is None else -1


def _hand_items(position: Position) -> Iterator[LineItem]:
    """The dearest card comes first."""
    collected = 0
    for seat, hand in enumerate(position.hands):
        if held := sorted((-cost(card, position.rules), card) for card in hand if card != HIDDEN):
            costs, cards = zip(*held, strict=True)
            sign = hand_counts(position, seat)[1]
            collected -= sum(costs) * (sign > 0)
            yield LineItem(seat, "hand", sum(costs) * (sign < 0), cards, _HAND_NAMES[sign])
    if collected:
        yield LineItem(position.turn, "bonus", collected, name=_COLLECTED)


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


def points_short(position: Position) -> int:
    """Of `opening_points`, if the seat on turn has begun to play or owes a card."""
    seat = position.turn
    if not ((position.opener == seat or position.owed) and position.needs_points(seat)):
        return 0
    return max(0, position.rules.opening_points - table_points(position, seat))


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
