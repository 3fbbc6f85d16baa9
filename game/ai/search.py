"""The expert: plays each option out on the same sampled deals, dropping those that fall behind."""

import time
from collections.abc import Iterable
from math import inf, sqrt
from operator import sub
from statistics import fmean

from game.ai import styles
from game.ai.beliefs import Beliefs
from game.ai.memory import chance_of, recall
from game.ai.options import Candidate, options
from game.ai.quick.rollout import COMPILED, TENTHS, shuffle, try_all
from game.ai.quick.table import Table
from game.ai.sketch import mask_of, sketch
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.view import View

# Rollouts for one decision. A count and not a time, so that the same view gets the same move.
COMPILED_WORK, PLAIN_WORK = 10_000, 1_000
WORK = COMPILED_WORK if COMPILED else PLAIN_WORK

_PROMPT, _IN_A_DUEL, _IN_A_CROWD = map(styles.style_of, (styles.SHARP, styles.DUEL, styles.CROWD))
_STAGES = 10
_STOCKS_A_GUESS = 3  # guessing hands costs more than shuffling
_FEWEST_SAMPLES = 24
_CLEARLY_BEHIND = 2.2  # standard errors
_POINTS_A_DOUBT = 25  # off an option's sum, so the rules of thumb decide while samples are few


class Search:
    def __init__(self, view: View, seconds: float | None = None) -> None:
        self.view = view
        self._deadline = inf if seconds is None else time.monotonic() + seconds
        self._memory = recall(view)
        self._beliefs = Beliefs(view, self._memory)
        self._chance = chance_of(view)
        self._samples = 0
        seats = range(view.position.seats)
        patient = _IN_A_DUEL if len(seats) == 2 else _IN_A_CROWD
        self._styles = [patient if self._beliefs.is_patient(seat) else _PROMPT for seat in seats]
        self._table = self.look(view.position)
        for seat, total in zip(self._table.seats, view.totals, strict=True):
            seat.total = total

    def move(self) -> Move | None:
        """None if time ran out before there was enough to go on."""
        best = self.best(self.options())
        return None if self._samples < _FEWEST_SAMPLES and self._is_late() else best.moves[0]

    def look(self, position: Position) -> Table:
        return sketch(position, self._styles, self._memory.shown)

    def options(self) -> list[Candidate]:
        found = []
        for option in options(self.view, self.look):
            found.append(option)
            if self._is_late():
                break
        return found

    def best(
        self, racing: list[Candidate], effort: float = 1, whole_plan: bool = False
    ) -> Candidate:
        """Spends a share of the usual work, or less once the first move or the plan is settled."""
        leads: dict[Candidate, list[int]] = {option: [] for option in racing}
        starts = {option: self._start(option) for option in racing}
        for stage in range(_STAGES):
            if len({each.moves[: None if whole_plan else 1] for each in racing}) == 1:
                break
            samples = int(effort * WORK / _STAGES / len(racing))
            rows = self._sample([starts[option] for option in racing], samples)
            for option, column in zip(racing, zip(*rows, strict=True), strict=False):
                leads[option] += column
            racing.sort(key=lambda each: TENTHS * _POINTS_A_DOUBT * each.doubt - sum(leads[each]))
            if self._is_late() or sum(map(len, leads.values())) >= effort * WORK:
                break
            # The field shrinks by a third each stage, down to a final of a few.
            room = max(2, len(leads) * 2**stage // 3**stage, 5 - stage // 2)
            first, *rest = racing[:room]
            racing = [first, *(o for o in rest if not _is_behind(leads[o], leads[first]))]
        return racing[0]

    def margin(self, better: Candidate, worse: Candidate, effort: float) -> tuple[float, float]:
        """The points between two options, and its standard error, on fresh samples."""
        rows = self._sample([self._start(better), self._start(worse)], int(effort * WORK / 2))
        return _mean_and_error(first - second for first, second in rows)

    def _start(self, option: Candidate) -> Table:
        position, first = option.position, option.moves[0]
        if position.turned_over != self.view.position.turned_over:
            # Rollouts never turn the row over, so they have no cards for the new stock.
            position = position._replace(discards=position.stock + position.discards, stock=())
        table = self.look(position)
        table.must_draw = first.verb == "draw"
        if first.verb in ("take", "rummy"):
            seat = table.seats[first.seat]
            seat.shown |= seat.hand & mask_of(self.view.position.discards[-first.number :])
        return table

    def _sample(self, starts: list[Table], samples: int) -> list[list[int]]:
        rows: list[list[int]] = []
        for _ in range(samples // _STOCKS_A_GUESS + 1):
            hands, stock = self._beliefs.sample(self._chance)
            state = self._chance.randrange(1, 1 << 30)
            for _ in range(_STOCKS_A_GUESS):
                if self._is_late():
                    return rows
                state = shuffle(stock, state)
                rows.append(try_all(starts, self._table, self.view.seat, hands, stock))
                self._samples += 1
        return rows

    def _is_late(self) -> bool:
        return time.monotonic() >= self._deadline


def _is_behind(leads: list[int], best: list[int]) -> bool:
    mean, error = _mean_and_error(map(sub, best, leads))
    return len(best) >= _FEWEST_SAMPLES and mean >= _CLEARLY_BEHIND * error


def _mean_and_error(tenths: Iterable[int]) -> tuple[float, float]:
    """In points. Samples that share a guess at the hands count as one."""
    groups = list(map(sum, zip(*[iter(tenths)] * _STOCKS_A_GUESS, strict=False)))
    mean = fmean(groups)
    spread = sum((each - mean) ** 2 for each in groups) / max(1, len(groups) - 1)
    scale = TENTHS * _STOCKS_A_GUESS
    return mean / scale, sqrt(spread / len(groups)) / scale
