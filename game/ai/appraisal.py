"""What a course of action is worth to a seat, in points and in the chance of winning the match."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from statistics import fmean, pstdev

from game.ai.memory import Memory
from game.ai.plays import Candidate
from game.ai.value.features import features
from game.ai.value.masks import all_of, worth
from game.ai.value.network import named, network_for
from game.ai.value.prospects import fate_inputs, round_inputs
from game.ai.value.reading import (
    bits_of,
    house_of,
    mask_of,
    pack_of,
    pile_of,
    points_of,
    row_of,
    sketch_of,
)
from game.ai.value.sketch import (
    DRAWING,
    NOBODY,
    PLAYING,
    WAITING,
    Inputs,
    Rival,
    Row,
    Setting,
    Sketch,
    together,
)
from game.ai.winning import bonus_for_going_out, chance_going_on, chance_in_round, rounds_left
from game.engine.cards import DECK, HIDDEN, JOKER
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.scoring import (
    cost,
    hand_counts,
    points,
    round_scores,
    table_scores,
    winner,
)
from game.engine.view import View

_STAKE = 600  # points that the match is worth, near its end
_MOST_GEARING = 3  # so that winning it is never worth less than a third of that
_NEAR_THE_END = 2.5  # rounds, this one among them
_DEVIATIONS = (-1.47, -0.79, -0.37, 0, 0.37, 0.79, 1.47)  # seven that are equally likely
_LEAST_DOUBT = 4.0


class Appraiser:
    """`wary` is whether it looks at the row that a discard joins, and `to_the_score` whether it
    weighs the match and the house rules' scoring.

    A course that begins with a draw stops short of it, since the card is not known. Wherever
    there is a `correction`, it is points of lead that looking ahead has added.
    """

    def __init__(
        self, view: View, memory: Memory, wary: bool = True, to_the_score: bool = True
    ) -> None:
        self.view, self.memory, self._wary = view, memory, wary
        self.setting = setting_of(view, memory)
        position = view.position
        self._team = position.team(view.seat)
        self._totals = view.totals[: len(_by_team(position, view.totals))]
        self._weighs_house = to_the_score and _scores_oddly(position.rules, position.seats)
        left = rounds_left(position.rules, position.seats, self._totals, view.round_number - 1)
        self._plays_to_win = to_the_score and left <= _NEAR_THE_END - bool(position.rules.rounds)
        self.is_last_round = left <= 1  # probably

    def value(self, candidate: Candidate, correction: float = 0) -> float:
        """The one scale on which choices are ranked. Far from the match's end, it is the `lead`.

        Near the end, a change in the chance of winning counts as the points that would change it
        as much. So a gap of five still means what it does in any other round.
        """
        lead = self.lead(candidate) + correction
        if not self._plays_to_win:
            return lead
        lead_now, chance_now, gearing = self._as_it_stands
        gained = _STAKE * (self.win_chance(candidate, correction) - chance_now)
        return lead_now + (lead - lead_now + gained) / gearing

    def lead(self, candidate: Candidate) -> float:
        """The points by which the seat's team can expect to beat the others in this round."""
        position = candidate.position
        if position.over:
            return lead(position, self.view.seat, self._likely_scores(position))
        return self.plain_lead(candidate) + (self._weighs_house and self._house_points(candidate))

    def plain_lead(self, candidate: Candidate) -> float:
        """By the scoring that the networks know."""
        position, seat = candidate.position, self.view.seat
        if position.over:
            return lead(position, seat, self._likely_scores(position._replace(ending=None)))
        return lead(position, seat, table_scores(position)) + _remainder(*self.seen(candidate))

    def win_chance(self, candidate: Candidate, correction: float = 0) -> float:
        position, view = candidate.position, self.view
        if position.over:
            return fmean(self._final_chance(position, each, correction) for each in _DEVIATIONS)
        on_table, inputs = table_scores(position), self.round_inputs(candidate)
        to_come = self.lead(candidate) + correction - lead(position, view.seat, on_table)
        teams, for_all = _by_team(position, on_table), named("gain").output(inputs)
        totals = [
            had + teams[team] + for_all + to_come * ((team == self._team) - 1 / len(teams))
            for team, had in enumerate(self._totals)
        ]
        doubt = max(_LEAST_DOUBT, named("doubt").output(inputs))
        rules, number = position.rules, view.round_number
        return chance_in_round(rules, position.seats, totals, number, self._team, doubt)

    def seen(self, candidate: Candidate) -> tuple[Setting, Sketch, Row]:
        position, sketch = candidate.position, self.sketch(candidate)
        row = row_of(position) if self._wary or sketch.moment != WAITING else []
        return self.setting._replace(stock=len(position.stock)), sketch, tuple(row)

    def round_inputs(self, candidate: Candidate) -> Inputs:
        seen = self.seen(candidate)
        return round_inputs(*seen, _remainder(*seen))

    def sketch(self, candidate: Candidate) -> Sketch:
        seat, row = self.view.seat, self.view.position.discards
        taken = row[len(row) - candidate.taken :]
        draws = any(move.verb == "draw" for move in candidate.moves)
        plays = candidate.goes_on and candidate.position.turn == seat
        moment = DRAWING if draws else PLAYING if plays else WAITING
        return sketch_of(candidate.position, seat, moment, mask_of(self.memory.shown[seat] + taken))

    def best(self, values: dict[Candidate, float]) -> Candidate:
        """A sure win of the match comes before any number of points."""
        return max(values, key=lambda candidate: (self.clinches(candidate), values[candidate]))

    def loses(self, candidate: Candidate) -> bool:
        """Whether it probably ends the match with another seat the winner."""
        position = candidate.position
        won = self._winner(position, self._likely_scores(position)) if position.over else None
        return won not in (None, self._team)

    def clinches(self, candidate: Candidate) -> bool:
        """Whether it wins the match, however little the hidden cards may count."""
        position = candidate.position
        if not position.over:
            return False
        guesses = [
            (max if position.team(seat) == self._team else min)(self._unseen_points)
            for seat in range(position.seats)
        ]
        return self._winner(position, self._scores(position, guesses)) == self._team

    @cached_property
    def _unseen_points(self) -> list[int]:
        return [cost(card, self.view.position.rules) for card in self.memory.unseen] or [0]

    @cached_property
    def _unseen_spread(self) -> float:
        return pstdev(self._unseen_points)

    @cached_property
    def _as_it_stands(self) -> tuple[float, float, float]:
        """The lead, the chance, and how many points of value a point of lead would come to."""
        now = no_choice(self.view)
        slope = (self.win_chance(now, 10) - self.win_chance(now, -10)) / 20
        return self.lead(now), self.win_chance(now), min(1 + _STAKE * max(0, slope), _MOST_GEARING)

    def _house_points(self, candidate: Candidate) -> float:
        """What the scoring adds to any that the large networks have met."""
        position, seat, rules = candidate.position, self.view.seat, candidate.position.rules
        inputs, seen = self.round_inputs(candidate), self.seen(candidate)
        bonus = bonus_for_going_out(rules, position.seats).lead
        hundredths, hand = bonus * named("out").output(inputs), position.hands[seat]
        cards = position.discards + hand
        for at, (card, bit) in enumerate(zip(cards, bits_of(cards, rules), strict=True)):
            extra = points(card, rules) - worth(seen[0].house.pack, bit)
            if_caught = (cost(card, rules) - points(card, rules)) * (at >= len(position.discards))
            if extra or if_caught:  # A held card's fate runs from -100 if caught to 100 if played.
                fate = named("fate").output(inputs + fate_inputs(*seen, bit))
                hundredths += extra * fate - if_caught * (100 - fate) / 2
        return hundredths / 100

    def _final_chance(self, position: Position, deviations: float, correction: float) -> float:
        """If the rivals' hidden cards count so much more than is usual."""
        scores, spread = self._likely_scores(position), self._unseen_spread
        for other, hand in enumerate(position.hands):
            if position.team(other) != self._team:
                hidden = len(hand) - len(self.memory.shown[other])
                seat, sign = hand_counts(position, other)
                scores[seat] += sign * (correction + deviations * spread * hidden**0.5)
        if (won := self._winner(position, scores)) is not None:
            return won == self._team
        gains = _by_team(position, scores)
        totals = [had + gains[team] for team, had in enumerate(self._totals)]
        rules, number = position.rules, self.view.round_number
        return chance_going_on(rules, position.seats, totals, number, self._team)

    def _likely_scores(self, position: Position) -> list[float]:
        return self._scores(position, [fmean(self._unseen_points)] * position.seats)

    def _scores(self, position: Position, a_hidden_card: Sequence[float]) -> list[float]:
        """The engine scores all that this seat knows of, which leaves the hidden cards to guess."""
        hands = tuple(
            hand if seat == self.view.seat else shown + hand[len(shown) :]
            for seat, (hand, shown) in enumerate(
                zip(position.hands, self.memory.shown, strict=True)
            )
        )
        scores: list[float] = [*round_scores(position._replace(hands=hands))]
        for holder, hand in enumerate(hands):
            seat, sign = hand_counts(position, holder)
            scores[seat] += sign * a_hidden_card[holder] * hand.count(HIDDEN)
        return scores

    def _winner(self, position: Position, scores: Sequence[float]) -> int | None:
        gains = _by_team(position, scores)
        totals = [round(had + gains[position.team(s)]) for s, had in enumerate(self.view.totals)]
        return winner(totals, self.view.round_number, position)


def no_choice(view: View) -> Candidate:
    """The position as it stands. A seat that is to draw is taken to draw from the stock."""
    position = view.position
    draws = position.turn == view.seat and position.stock and not (position.drawn or position.over)
    return Candidate((Move(view.seat, "draw"),) if draws else (), position)


@lru_cache(maxsize=32)
def _scores_oddly(rules: Rules, seats: int) -> bool:
    """Whether there is a bonus, or a card that counts otherwise than the networks can be told."""
    cards = (*DECK, JOKER)
    told = [worth(pack_of(rules), bit) for bit in bits_of(cards, rules)]
    return bonus_for_going_out(rules, seats).lead != 0 or any(
        [each(card, rules) for card in cards] != told for each in (points, cost)
    )


@lru_cache(maxsize=1024)  # each move of a turn weighs many of the same endings again
def _remainder(setting: Setting, sketch: Sketch, row: Row) -> float:
    return network_for(setting.house).output(features(setting, sketch, row))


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
    follower, others, partner = NOBODY, NOBODY, 0
    jokers = memory.unseen.count(JOKER)  # if not wild, these take the last suits
    house, unseen = house_of(rules, seats), pile_of(memory.unseen, rules, -jokers)
    for step in range(1, seats):
        seat = (view.seat + step) % seats
        shown, size = memory.shown[seat], len(position.hands[seat])
        jokers += shown.count(JOKER)
        rival = Rival(
            all_of(bits_of(shown, rules, -jokers)),
            size,
            size - len(shown),
            points_of(position, seat),
            int(position.has_opened(seat)),
            memory.conduct[seat],
        )
        if seat == rules.partner(view.seat, seats):
            partner = rival.shown
        elif step == 1:
            follower = rival
        else:
            others = together(others, rival)
    return Setting(house, len(position.stock), unseen, follower, others, partner)
