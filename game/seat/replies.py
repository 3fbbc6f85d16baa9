"""What an action gives back, for the presenter to show."""

from collections.abc import Callable
from dataclasses import dataclass

from game.engine.cards import Cards
from game.engine.moves import Plan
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


@dataclass(frozen=True)
class Option:
    label: str
    choose: Callable[[], "Reply"]
    plan: Plan = ()  # to show on the table while it is considered


@dataclass(frozen=True)
class Question:
    message: str
    options: tuple[Option, ...]
    pieces: tuple[Held, ...] = ()  # that it is about
    coming: Cards = ()  # from the row


Reply = Remark | Question | Done | None


def refused(reason: str) -> Remark:
    return Remark(reason, is_refusal=True)
