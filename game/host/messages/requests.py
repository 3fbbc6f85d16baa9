"""What a seat may ask of the host."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

import msgspec

from game.engine.cards import Cards
from game.engine.moves import Move
from game.words import _

NOT_TAUGHT = _("Nothing wrong with that in a match, but try it my way first.")


class Request(msgspec.Struct, frozen=True):
    pass


class Play(Request, frozen=True):
    """All of the moves, or none."""

    moves: tuple[Move, ...]


class Undo(Request, frozen=True):
    """The seat's own last move, if it showed no new card."""


class Redo(Request, frozen=True):
    """The move that this seat undid last."""


class TakeBack(Request, frozen=True):
    """The seat's whole latest turn, though cards were seen since. It counts as assistance."""


class Ready(Request, frozen=True):
    """For the next round, which is dealt when every person is."""


class PickDeal(Request, frozen=True):
    """The dealer's choice of hand size. It also says `Ready`."""

    size: int


class Claim(Request, frozen=True):
    """Stops play while the seat picks a card to call."""


class LetGo(Request, frozen=True):
    """Ends a claim, and plays on past the cards that could be called."""


class Hurry(Request, frozen=True):
    """Skips the computers' pauses until a person is needed."""


class Pause(Request, frozen=True):
    """Says that the seat has turned from the table, or back. The host decides whether to wait."""

    away: bool


class Arrange(Request, frozen=True):
    """The order in which the seat holds its cards, for the save."""

    order: Cards
    groups: tuple[int, ...] = ()  # their sizes, if the person has arranged the hand


class AskHint(Request, frozen=True):
    """The answer comes in a later snapshot. It counts as assistance."""


Reaction = Literal["well played", "thanks", "oh no", "wow", "thinking", "cough"]


class React(Request, frozen=True):
    kind: Reaction


class Nudge(Request, frozen=True):
    """Reminds a slow player that the table waits."""

    seat: int


class StandIn(Request, frozen=True):
    """A computer is to play one's own seat, or one that has kept the table waiting."""

    seat: int


class TakeSeat(Request, frozen=True):
    """Back from its stand-in."""


class Start(Request, frozen=True):
    """Without the guests who never came."""


class Again(Request, frozen=True):
    """For another match, which is dealt when every person present has asked."""


# These are about the people and not the cards, so they hold however the table has changed.
Social = React | Nudge | StandIn | TakeSeat | Start | Again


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
