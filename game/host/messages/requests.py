"""What a seat may ask of the host."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from game.engine.cards import Cards
from game.engine.moves import Move
from game.words import (
    _,
)


@dataclass(frozen=True)
class Play:
    """All of the moves, or none."""

    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Undo:
    """The seat's own last move, if it showed no new card."""


@dataclass(frozen=True)
class Redo:
    """The move that this seat undid last."""


@dataclass(frozen=True)
class TakeBack:
    """The seat's whole latest turn, though cards were seen since. It counts as assistance."""


@dataclass(frozen=True)
class Ready:
    """For the next round, which is dealt when every person is."""


@dataclass(frozen=True)
class PickDeal:
    """The dealer's choice of hand size. It also says `Ready`."""

    size: int


@dataclass(frozen=True)
class Claim:
    """Stops play while the seat picks a card to call."""


@dataclass(frozen=True)
class LetGo:
    """Ends a claim, and plays on past the cards that could be called."""


@dataclass(frozen=True)
class Hurry:
    """Skips the computers' pauses until a person is needed."""


@dataclass(frozen=True)
class Pause:
    """Says that the seat has turned from the table, or back. The host decides whether to wait."""

    away: bool


@dataclass(frozen=True)
class Arrange:
    """The order in which the seat holds its cards, for the save."""

    order: Cards


@dataclass(frozen=True)
class AskHint:
    """The answer comes in a later snapshot. It counts as assistance."""


Request = (
    Play
    | Undo
    | Redo
    | TakeBack
    | Ready
    | PickDeal
    | Claim
    | LetGo
    | Hurry
    | Pause
    | Arrange
    | AskHint
)


class Refusal(NamedTuple):
    request: Request
    reason: str


def called_first(name: str) -> str:
    return _("{name} called “Rummy!” first.", name=name)


def too_late(seat: int | None, moves: Sequence[Move], names: Sequence[str]) -> str:
    """For a request that was meant for the table as it stood earlier in this round."""
    turn = takewhile(lambda move: move.verb != "discard", reversed(moves))
    if call := next((move for move in turn if move.verb == "rummy" and move.seat != seat), None):
        return called_first(names[call.seat])
    return _("The table has just changed. Look again.")
