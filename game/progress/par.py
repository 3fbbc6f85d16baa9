"""Par for a daily deal: the mean score of good players from the first seat."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean, quantiles
from typing import Any, NamedTuple, Protocol

from game.ai.arena.rounds import play_round
from game.ai.computer import Computer, Skill
from game.ai.levels import computer
from game.engine.match import Match, Round
from game.engine.moves import DRAWS, Move
from game.engine.scoring import round_scores
from game.engine.view import View
from game.model.characters import CHARACTERS
from game.model.record import Record
from game.model.results import DayResult
from game.model.seats import LEVELS

PLAYOUTS = 24
_MOST_BLUR = 14  # points, which is less than an expert's
_CAST = [each.temperament for each in CHARACTERS.values() if each.level in LEVELS[-2:]]
_STEP, _LEAST_MARGIN = 5, 15

_played_out: dict[tuple[object, ...], list[Match]] = {}  # kept while the game runs


@dataclass(frozen=True)
class _Varied:
    """A good player, with another temperament in each turn."""

    playout: int

    def _as_now(self, view: View) -> Computer:
        turn = sum(move.verb == "discard" for move in view.moves)
        chance = Random(self.playout * 10_000 + turn)
        skill = Skill(crowd_blur=int(chance.random() * _MOST_BLUR))
        return Computer(skill, _CAST[int(chance.random() * len(_CAST))])

    def move(self, view: View) -> Move:
        return self._as_now(view).move(view)

    def call(self, view: View) -> Move | None:
        return self._as_now(view).call(view)


def playouts(deal: Record, numbers: range) -> Iterator[Match]:
    """The rivals are those of the deal."""
    rivals = [computer(seat.player, seat.character, looks_ahead=False) for seat in deal.seats[1:]]
    for playout in numbers:
        match = deal.match
        while match.winner is None:
            match = match.deal()
            match = match.with_round(play_round(match.rounds[-1], [_Varied(playout), *rivals])[0])
        yield match


def scores_of(match: Match) -> tuple[int, ...]:
    """The first seat's, in each round."""
    return tuple(round_scores(played.position)[0] for played in match.rounds)


class Par(NamedTuple):
    rounds: tuple[int, ...]
    margin: int  # half of the playouts come within about this of par
    typical: Match  # the playout that comes nearest to it

    @classmethod
    def of(cls, played: Sequence[Match]) -> "Par":
        """A further round that breaks a tie is left out."""
        scores = [scores_of(match)[: match.rules.rounds] for match in played]
        rounds = tuple(round(fmean(each)) for each in zip(*scores, strict=True))
        low, _middle, high = quantiles(map(sum, scores), method="inclusive")
        margin = max(_LEAST_MARGIN, _STEP * round((high - low) / 2 / _STEP))
        return cls(rounds, margin, min(played, key=lambda each: abs(each.totals[0] - sum(rounds))))

    def beside(self, result: DayResult) -> DayResult:
        return DayResult(result.score, sum(self.rounds), self.margin, result.rounds, self.rounds)


def parting(own: Round, other: Round) -> int | None:
    """The first move that differs, in the first turn that two plays of one deal end differently."""
    first = 0
    for mine, theirs in zip(_turns(own), _turns(other), strict=False):
        if mine[0] != theirs[0] or _cards(mine) != _cards(theirs):
            pairs = enumerate(zip(mine, theirs, strict=False))
            return first + next((at for at, (a, b) in pairs if a != b), 0)
        first += len(theirs)
    return None


def _turns(played: Round) -> list[list[Move]]:
    turns: list[list[Move]] = []
    for move in played.moves:
        if move.verb in (*DRAWS, "pass"):
            turns.append([])
        turns[-1].append(move)
    return turns


def _cards(turn: list[Move]) -> list[tuple[str, bool]]:
    """The order of the plays makes no difference."""
    return sorted((card, move.verb == "discard") for move in turn for card in move.cards)


class Helper(Protocol):
    """Another process, or in a browser another worker."""

    @property
    def failed(self) -> bool: ...
    def submit(self, task: Callable[..., Iterable[Any]], *arguments: Any) -> None: ...
    def answers(self) -> list[Any]: ...
    def close(self) -> None: ...


class ParWork:
    """Has par worked out elsewhere. Call `poll` each frame."""

    def __init__(self, deal: Record, start_helper: Callable[[], Helper]) -> None:
        self._deal = deal
        self._worker: Helper | None = None
        self._played = _played_out.setdefault((deal.match, PLAYOUTS), [])
        self.par = None if self._left else Par.of(self._played)
        if self._left:
            self._worker = start_helper()
            self._worker.submit(playouts, deal, self._left)
        self._next = len(self._played)

    @property
    def _left(self) -> range:
        return range(len(self._played), PLAYOUTS)

    def poll(self, may_stall: bool = False) -> bool:
        """Whether par has just come. If the process is lost, it is made here, where that may be."""
        if not self._worker:
            return False
        is_lost = self._worker.failed
        for match in self._worker.answers():
            if self._next == len(self._played):  # or another screen has brought it already
                self._played.append(match)
            self._next += 1
        if is_lost and may_stall:
            self._played += playouts(self._deal, self._left[:1])
        if not self._left:
            self.par = Par.of(self._played)
            self.close()
        return self.par is not None

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None
