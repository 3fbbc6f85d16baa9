"""The computer player: the network's judgement, with a level's limits and a temperament."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import NamedTuple

from game.ai import options
from game.ai.appraisal import Appraiser
from game.ai.leanings import hands_over_a_call, leaning
from game.ai.lookahead import corrected
from game.ai.memory import glance, luck, recall
from game.ai.plays import Candidate, anything
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.view import View
from game.model.characters import Temperament

_USUAL_DEALS = range(5, 12)
_CLEAR_LEAD = 50
_DROWNING = 12  # points of impatience, at which a temperament must be twice as strong to show
_SHAME = 5  # points. Throwing a card that can be called often gains one or two, but looks careless.


class Skill(NamedTuple):
    """As it stands, a player with no limits, but that doesn't look ahead."""

    blur: float = 0  # the most, in points, by which it underrates a course
    crowd_blur: float = 0  # the same with three or more seats, where less hangs on a choice
    prompt: bool = False  # it plays all that it can, at once
    impatience: float = 0  # points by which it overrates taking now
    remembers: bool = True  # the cards that others took, and how they have played
    wary: bool = True  # of who could use its discard
    reach: int | None = None  # how far down the row it looks
    lay_offs_seen: float = 1  # the share of its turns on which it looks at others' melds
    calls_seen: float = 1
    to_the_score: bool = True  # it plays and deals to win the match, and knows the house's scoring
    foresight: int = 0  # the work that it may spend on looking ahead


@dataclass(frozen=True)
class Computer:
    skill: Skill
    temperament: Temperament

    def move(self, view: View) -> Move:
        if not view.position.drawn:
            return self._best(
                view, options.draws(view, self.skill.reach), self.skill.foresight
            ).moves[0]
        is_watchful = luck(view.position.discards, view.seat) < self.skill.lay_offs_seen
        stops = options.stops(view, self.skill.prompt, anything if is_watchful else _on_own_melds)
        if self.skill.prompt and self.skill.to_the_score and self._would_lose(view, stops[0]):
            stops = options.stops(view, prompt=False)
        first, *others = {stop.moves[:1] for stop in stops}
        if first and not others:
            return first[0]
        appraiser = self._appraiser(view)
        values = options.endings(view, stops, partial(self._felt, appraiser))
        return _looking_ahead(appraiser, values, self.skill.foresight).moves[0]

    def call(self, view: View) -> Move | None:
        if luck(view.position.discards, sorted(view.hand)) >= self.skill.calls_seen:
            return None
        return next(iter(self._best(view, options.call_options(view), 0).moves), None)

    def deal_size(self, rules: Rules, totals: Sequence[int], seat: int, chance: Random) -> int:
        """Where the dealer picks: few cards guard a lead, and many may catch up."""
        seats = len(totals)
        sizes, team = rules.deal_sizes(seats), rules.team(seat, seats)
        rivals = [total for other, total in enumerate(totals) if rules.team(other, seats) != team]
        lead = totals[seat] - max(rivals)
        if self.skill.to_the_score and abs(lead) >= _CLEAR_LEAD:
            third = len(sizes) // 3 + 1
            return chance.choice(sizes[:third] if lead > 0 else sizes[-third:])
        return chance.choice([size for size in sizes if size in _USUAL_DEALS] or sizes[-1:])

    def _best(self, view: View, candidates: list[Candidate], work: int) -> Candidate:
        if len(candidates) == 1:
            return candidates[0]
        appraiser = self._appraiser(view)
        values = {candidate: self._felt(appraiser, candidate) for candidate in candidates}
        return _looking_ahead(appraiser, values, work)

    def _would_lose(self, view: View, stop: Candidate) -> bool:
        """Whether playing so far means going out, with another seat the winner of the match."""
        if len(stop.position.hands[view.seat]) > 1:
            return False
        appraiser = self._appraiser(view)
        return any(map(appraiser.loses, options.ended(stop, None)))

    def _appraiser(self, view: View) -> Appraiser:
        return Appraiser(
            view,
            recall(view) if self.skill.remembers else glance(view),
            self.skill.wary,
            self.skill.to_the_score,
        )

    def _felt(self, appraiser: Appraiser, candidate: Candidate) -> float:
        """What the course is worth in this player's eyes."""
        skill, position, seat = self.skill, candidate.position, appraiser.view.seat
        sway = 1 + skill.impatience / _DROWNING
        value = appraiser.value(candidate) + leaning(self.temperament, seat, candidate, sway)
        if candidate.taken and candidate.played:
            value += skill.impatience
        if position.went_out == seat:
            return value
        blur = skill.blur if position.seats == 2 else skill.crowd_blur
        if (
            skill.wary
            and candidate.discard
            and hands_over_a_call(appraiser.view.position, position)
        ):
            return value - blur - _SHAME
        # By the outcome alone, so that it doesn't change its mind half-way through a turn.
        return value - blur * luck(sorted(position.hands[seat]), position.discards)


def _looking_ahead(appraiser: Appraiser, values: dict[Candidate, float], work: int) -> Candidate:
    for candidate, points in corrected(appraiser, values, work).items():
        values[candidate] += appraiser.value(candidate, points) - appraiser.value(candidate)
    return appraiser.best(values)


def _on_own_melds(position: Position, move: Move) -> bool:
    return move.verb == "meld" or position.melds[move.number].owner == move.seat
