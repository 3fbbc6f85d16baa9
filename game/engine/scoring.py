"""What cards are worth, what a round scores, and who has won."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.engine.cards import JOKER, Card, card_of, face_of
from game.engine.melds import Meld, is_run, missing_from_set
from game.engine.position import Position
from game.engine.rules import Rules

LAST_ROUND = 50  # totals can sink for ever under some rules


class Tally(NamedTuple):
    """One seat's part in a round: each card with its points."""

    table: tuple[tuple[str, int], ...]
    hand: tuple[tuple[Card, int], ...]
    bonus: int

    @property
    def table_points(self) -> int:
        return sum(value for _, value in self.table)

    @property
    def hand_points(self) -> int:
        return sum(value for _, value in self.hand)

    @property
    def score(self) -> int:
        return self.table_points + self.bonus - self.hand_points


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
    return [
        missing_from_set(meld.table_cards)[0] if w == JOKER else face_of(w)
        for w in meld.table_cards
    ]


def on_table(position: Position, seat: int) -> tuple[tuple[str, int], ...]:
    """The cards that score for a seat, with their points. Everybody can see these."""
    return tuple(
        (card, value)
        for meld in position.melds
        if seat in meld.seats
        for card, scorer, value in zip(
            meld.table_cards, meld.seats, meld_points(meld, position.rules), strict=True
        )
        if scorer == seat
    )


def table_scores(position: Position) -> tuple[int, ...]:
    return _table_scores(position.melds, position.rules, position.seats)


@lru_cache(maxsize=256)
def _table_scores(melds: tuple[Meld, ...], rules: Rules, seats: int) -> tuple[int, ...]:
    scores = [0] * seats
    for meld in melds:
        for seat, value in zip(meld.seats, meld_points(meld, rules), strict=True):
            scores[seat] += value
    return tuple(scores)


def table_points(position: Position, seat: int) -> int:
    return table_scores(position)[seat]


def tally(position: Position, seat: int) -> Tally:
    rules = position.rules
    hand = tuple((card, points(card, rules)) for card in position.hands[seat])
    return Tally(on_table(position, seat), hand, rules.out_bonus * (seat == position.went_out))


def round_scores(position: Position) -> tuple[int, ...]:
    """What the round would score if it ended now."""
    return tuple(tally(position, seat).score for seat in range(position.seats))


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
