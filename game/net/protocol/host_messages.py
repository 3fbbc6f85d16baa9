"""The messages that a host sends. Every card in them comes from a seat's own snapshot."""

from typing import Any, Protocol

import msgspec

from game.ai.arena.bots import bot_view
from game.engine.rules import Rules
from game.host.messages.snapshots import Snapshot
from game.memo import keep_last
from game.seat.state import TableState
from game.seat.text.rule_book import Chapter, chapters, summary


class HostMessage(msgspec.Struct, tag_field="type", omit_defaults=True):
    pass


class Welcome(HostMessage, tag="welcome"):
    """It comes again if the seat's number changes, or when a watcher sits down."""

    seat: int | None  # None for a watcher
    token: str  # empty for one who wants no seat


class State(HostMessage, tag="state"):
    version: int
    turn: int | None
    round_over: bool
    winner: int | None
    view: dict[str, Any] | None
    totals: tuple[int, ...]  # counting a round that has just ended, as the view's don't


class Absentee(msgspec.Struct, frozen=True):
    seat: int
    name: str


class Refused(HostMessage, tag="refused"):
    reason: str  # sent in English, for scripts
    serial: int | None = None
    away: tuple[Absentee, ...] = ()  # after a join: the seats that may be asked for
    message: str = ""  # the reason in the guest's language; `codec.encoded` fills it in


class Pong(HostMessage, tag="pong"):
    pass


class Knocking(HostMessage, tag="knocking"):
    """The seat has been asked for, and somebody at the table must agree."""

    message: str


class Notice(HostMessage, tag="notice"):
    """Something that a guest must not miss, such as that a seat has changed hands."""

    message: str


class Dismissed(HostMessage, tag="dismissed"):
    """The connection is about to close, and is not to be opened again unasked."""

    reason: str
    keeps_seat: bool
    message: str = ""  # as in a refusal


class Closing(HostMessage, tag="closing"):
    """The host stops on purpose. Guests keep trying, as the table may open again."""

    message: str


class Presence(HostMessage, tag="presence"):
    invitation: str
    asked_for: tuple[int, ...]  # the seats that a guest may agree to give now
    questions: tuple[str, ...]  # about each of those
    prospect: str = ""  # for a watcher who wants a seat: when there will be one


class Codes(HostMessage, tag="codes"):
    """For the page: QR codes, as rows of "0" and "1"."""

    link: str
    to_join: tuple[str, ...]
    to_move: tuple[str, ...]  # this guest's own seat to another browser


class GameSnapshot(HostMessage, tag="snapshot"):
    """For another copy of the game."""

    snapshot: Any
    may: tuple[str, ...]


class FinishedMatch(HostMessage, tag="record"):
    record: str


class PageTable(HostMessage, tag="table"):
    table: TableState
    heard: int  # the serial of the last gesture
    warns: bool  # before a discard that could score


class RuleBook(HostMessage, tag="rules"):
    """For the page."""

    summary: list[str]
    chapters: list[Chapter]


@keep_last
def rule_book_of(rules: Rules, seats: int) -> RuleBook:
    return RuleBook(summary(rules, seats), chapters(rules, seats))


class Connection(Protocol):
    """One guest's connection. Nothing here ever waits."""

    address: str
    is_open: bool

    def send(self, report: HostMessage) -> None: ...
    def close(self) -> None: ...
    def seat(self) -> None:
        """It is a stranger no more."""

    def refund(self) -> None:
        """Its last message moved the match on, so doesn't count against its rate."""


def state_of(snapshot: Snapshot) -> State:
    view, scores = snapshot.view, snapshot.scoreboard
    is_over = bool(view and view.position.over) or scores.winner is not None
    return State(
        version=snapshot.version,
        turn=view.position.turn if view and not is_over else None,
        round_over=is_over,
        winner=scores.winner,
        view=view and bot_view(view),
        totals=scores.totals,
    )
