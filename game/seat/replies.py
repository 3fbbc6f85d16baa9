"""What handling gives back for the table to show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from game.engine.debts import Plan
from game.seat.hand.arrangement import Held


@dataclass(frozen=True)
class Remark:
    """Takes the place of the usual prompt until something happens."""

    message: str
    is_refusal: bool = False


@dataclass(frozen=True)
class Done:
    """Something was done, so that any earlier remark is stale."""

    message: str = ""
    set_down: bool = False  # cards were put down with no move made
    settings: Mapping[str, Any] = field(default_factory=dict)  # that the player has just chosen


@dataclass(frozen=True)
class Answer:
    label: str
    choose: Callable[[], "Reply"]
    plan: Plan = ()  # to show on the table while it is considered


@dataclass(frozen=True)
class Question:
    message: str
    answers: tuple[Answer, ...]
    pieces: tuple[Held, ...] = ()  # that it is about


Reply = Remark | Question | Done | None


def refused(reason: str) -> Remark:
    return Remark(reason, is_refusal=True)
