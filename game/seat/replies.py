"""What handling gives back for the table to show."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Remark:
    """Takes the place of the usual prompt until something happens."""

    message: str
    is_refusal: bool = False


@dataclass(frozen=True)
class Answer:
    label: str
    choose: Callable[[], "Reply"]
    stops_warnings: bool = False


@dataclass(frozen=True)
class Question:
    title: str
    message: str
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Done:
    """Something was done, so that any earlier remark is stale."""

    set_down: bool = False  # cards were put down with no move made


Reply = Remark | Question | Done | None


def refused(reason: str) -> Remark:
    return Remark(reason, is_refusal=True)
