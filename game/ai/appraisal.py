"""What a course of action is worth to a seat: the lead that it can expect when the round ends."""

from collections.abc import Sequence
from functools import lru_cache

from game.ai.memory import Memory
from game.ai.plays import Candidate
from game.ai.value.features import features
from game.ai.value.network import network_for
from game.ai.value.reading import (
    heap_of,
    house_of,
    mask_of,
    points_of,
    row_of,
    sketch_of,
)
from game.ai.value.row_inputs import row_at_risk
from game.ai.value.sketch import (
    DRAWING,
    FAR,
    MATCH_POINTS,
    NOBODY,
    PLAYING,
    WAITING,
    Rival,
    Row,
    Setting,
    Sketch,
    together,
)
from game.engine.cards import HIDDEN
from game.engine.position import Position
from game.engine.scoring import points, round_scores, table_scores, winner
from game.engine.view import View


class Appraiser:
    """`wary` is whether it looks at the row that a discard joins."""

    def __init__(self, view: View, memory: Memory, wary: bool = True) -> None:
        self.view, self.memory, self._wary = view, memory, wary
        self.setting = setting_of(view, memory)

    def value(self, candidate: Candidate) -> float:
        """A course that begins with a draw stops short of it, since the card is not known."""
        position = candidate.position
        if position.over:
            return self._final_value(position)
        sketch = self.sketch(candidate)
        row = row_of(position) if self._wary or sketch.moment != WAITING else []
        setting = self.setting._replace(stock=len(position.stock))
        on_table = lead(position, self.view.seat, table_scores(position))
        return on_table + _remainder(setting, sketch, tuple(row))

    def sketch(self, candidate: Candidate) -> Sketch:
        seat, row = self.view.seat, self.view.position.discards
        taken = row[len(row) - candidate.taken :]
        draws = any(move.verb == "draw" for move in candidate.moves)
        moment = DRAWING if draws else PLAYING if candidate.goes_on else WAITING
        return sketch_of(candidate.position, seat, moment, mask_of(self.memory.shown[seat] + taken))

    def risk(self, candidate: Candidate) -> int:
        """The points of the row that the rivals can be expected to take after it."""
        return row_at_risk(self.setting, self.sketch(candidate), row_of(candidate.position))

    def best(self, values: dict[Candidate, float]) -> Candidate:
        """A sure win of the match comes before any number of points."""
        return max(values, key=lambda candidate: (self.clinches(candidate), values[candidate]))

    def loses(self, candidate: Candidate) -> bool:
        """Whether it probably ends the match with another seat the winner."""
        position = candidate.position
        won = self._winner(position, self._likely_scores(position)) if position.over else None
        return won not in (None, position.team(self.view.seat))

    def clinches(self, candidate: Candidate) -> bool:
        """Whether it wins the match, however little the hidden cards may count."""
        position = candidate.position
        if not position.over:
            return False
        worths = [points(card, position.rules) for card in self.memory.unseen] or [0]
        team = position.team(self.view.seat)
        guesses = [
            (max if position.team(s) == team else min)(worths) for s in range(position.seats)
        ]
        return self._winner(position, self._scores(position, guesses)) == team

    def _final_value(self, position: Position) -> float:
        scores = self._likely_scores(position)
        if (won := self._winner(position, scores)) is not None:
            scores[won] += MATCH_POINTS
        return lead(position, self.view.seat, scores)

    def _likely_scores(self, position: Position) -> list[float]:
        unseen = self.memory.unseen
        usual = sum(points(card, position.rules) for card in unseen) / max(1, len(unseen))
        return self._scores(position, [usual] * position.seats)

    def _scores(self, position: Position, a_hidden_card: Sequence[float]) -> list[float]:
        """The engine scores all that this seat knows of, which leaves the hidden cards to guess."""
        hands = tuple(
            hand if seat == self.view.seat else shown + hand[len(shown) :]
            for seat, (hand, shown) in enumerate(
                zip(position.hands, self.memory.shown, strict=True)
            )
        )
        return [
            score - a_hidden_card[seat] * hands[seat].count(HIDDEN)
            for seat, score in enumerate(round_scores(position._replace(hands=hands)))
        ]

    def _winner(self, position: Position, scores: Sequence[float]) -> int | None:
        gains = _by_team(position, scores)
        totals = [round(had + gains[position.team(s)]) for s, had in enumerate(self.view.totals)]
        return winner(totals, self.view.round_number, position)


@lru_cache(maxsize=1024)  # each move of a turn weighs many of the same endings again
def _remainder(setting: Setting, sketch: Sketch, row: Row) -> float:
    return network_for(setting.house).remainder(features(setting, sketch, row))


def lead(position: Position, seat: int, scores: Sequence[float]) -> float:
    """The score of the seat's team, less the mean of the other teams'."""
    teams = _by_team(position, scores)
    own = teams.pop(position.team(seat))
    return own - sum(teams.values()) / len(teams)


def _by_team(position: Position, scores: Sequence[float]) -> dict[int, float]:
    teams: dict[int, float] = {}
    for seat, score in enumerate(scores):
        team = position.team(seat)
        teams[team] = teams.get(team, 0) + score
    return teams


def setting_of(view: View, memory: Memory) -> Setting:
    position, rules, seats = view.position, view.position.rules, view.position.seats
    to_win = [FAR if rules.rounds else min(FAR, rules.winning_total - each) for each in view.totals]
    follower, others, partner = NOBODY, NOBODY, 0
    for step in range(1, seats):
        seat = (view.seat + step) % seats
        shown, size = memory.shown[seat], len(position.hands[seat])
        rival = Rival(
            mask_of(shown),
            size,
            size - len(shown),
            points_of(position, seat),
            int(position.has_opened(seat)),
            to_win[seat],
            memory.conduct[seat],
        )
        if seat == rules.partner(view.seat, seats):
            partner = rival.shown
        elif step == 1:
            follower = rival
        else:
            others = together(others, rival)
    house, unseen = house_of(rules, seats), heap_of(memory.unseen)
    return Setting(house, len(position.stock), unseen, to_win[view.seat], follower, others, partner)
