"""The hint that has been asked for, and the last one that each seat was given."""

from game.ai.coach.hints import Hint
from game.engine.view import View
from game.host.messages.snapshots import Advice, CardDanger
from game.host.thinker import Thinker, Thought


class Hints:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._given: dict[int, Hint] = {}
        self._seat: int | None = None
        self._thought: Thought[Hint] | None = None
        self._advice: Advice | None = None

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None and self._advice is None

    def ask(self, view: View) -> None:
        if self._seat != view.seat:
            self.forget()
            self._seat = view.seat
            self._thought = self._thinker.hint(view, self._given.get(view.seat))

    def poll(self) -> bool:
        """Whether the answer has just come."""
        if not (self._thought and self.is_thinking and (hint := self._thought.result())):
            return False
        dangers = tuple(
            CardDanger(
                card,
                100 if each.certain else round(100 * each.chance),
                each.certain,
                tuple(each.punishers.items()),
                each.pair,
            )
            for card, each in (hint.dangers or {}).items()
        )
        self._given[hint.view.seat] = hint
        self._advice = Advice(hint.message, hint.move, dangers)
        return True

    def advice_for(self, seat: int | None) -> Advice | None:
        return self._advice if seat == self._seat else None

    def forget(self) -> None:
        """When the moment that it was asked about has passed."""
        if self._thought:
            self._thought.cancel()
        self._seat = self._thought = self._advice = None
