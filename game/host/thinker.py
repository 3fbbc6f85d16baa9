"""Asks for a computer's move or a hint. This one answers at once, in the caller's process."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from game.ai.coach.hints import Hint, hint
from game.ai.lookahead import FORESIGHT
from game.ai.players import Player
from game.engine.moves import Move
from game.engine.view import View

T = TypeVar("T")
Query = Callable[[], T]


class Thought(Generic[T]):
    """One question. `result` is None until the answer is in, and for good once cancelled."""

    def __init__(self, poll: Callable[[], T | None]) -> None:
        self._poll: Callable[[], T | None] | None = poll
        self._answer: T | None = None

    def result(self) -> T | None:
        if self._answer is None and self._poll:
            self._answer = self._poll()
        return self._answer

    def cancel(self) -> None:
        self._poll = self._answer = None


class Thinker:
    def __init__(self, foresight: int = FORESIGHT) -> None:
        self.foresight = foresight  # the most work that a computer may spend on looking ahead
        self._thought: Thought[Any] | None = None

    def move(self, player: Player, view: View) -> Thought[Move]:
        return self._ask(partial(player.move, view))

    def hint(self, view: View, earlier: Hint | None = None) -> Thought[Hint]:
        return self._ask(partial(hint, view, earlier))

    def warm_up(self) -> None:
        """Gets ready ahead of the first question."""

    def close(self) -> None:
        if self._thought:
            self._thought.cancel()

    def _ask(self, question: Query[T]) -> Thought[T]:
        if self._thought:
            self._thought.cancel()
        thought = self._thought = Thought(self._start(question))
        return thought

    def _start(self, question: Query[T]) -> Callable[[], T | None]:
        return question
