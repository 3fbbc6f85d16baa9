"""What the host tells a seat, and the link that it comes by."""

from typing import Literal, NamedTuple, Protocol

from game.engine.cards import Card, Cards
from game.engine.effects import put_down
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.scoring import table_points
from game.engine.view import View
from game.host.messages.requests import Reaction, Refusal, Request
from game.model.seats import Seat
from game.words import _, pgettext


class MoveEvent(NamedTuple):
    """A move as the whole table saw it."""

    move: Move
    taken: Cards = ()  # from the row, the deepest first
    whose: int | None = None  # the seat whose meld took a lay-off, or whose joker was stolen
    points: int = 0  # what it added to the mover's cards on the table
    is_stand_ins: bool = False  # made by a computer in a person's seat


def event_of(before: Position, move: Move) -> MoveEvent:
    if move.verb in ("take", "rummy"):
        return MoveEvent(move, taken=before.discards[-move.number :])
    if move.verb in ("draw", "discard", "pass"):
        return MoveEvent(move)
    after, whose = put_down(before, move), None
    if move.verb == "layoff":
        whose = before.melds[move.number].owner
    elif move.verb == "swap":
        meld = after.melds[move.number]
        whose = meld.seats[meld.table_cards.index(move.table_cards[0])]
    points = table_points(after, move.seat) - table_points(before, move.seat)
    return MoveEvent(move, whose=whose, points=points)


class Signal(NamedTuple):
    """A reaction or a nudge, while it shows."""

    number: int
    seat: int
    kind: Reaction | Literal["nudge"]
    to: int | None = None


class Attendance(NamedTuple):
    """Each set holds seats. With no guests, the match is played at one screen."""

    guests: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()  # not connected, or not yet come
    stand_ins: frozenset[int] = frozenset()  # played by a computer for now
    allows_help: bool = True  # hints, and taking a turn back
    free: frozenset[int] = frozenset()  # nobody's yet
    resting: frozenset[int] = frozenset()  # whose stand-ins stay until the seat is taken back
    slow: frozenset[int] = frozenset()  # may be nudged
    overdue: frozenset[int] = frozenset()  # may be given a stand-in
    starting: bool = False  # without the free seats
    again: frozenset[int] = frozenset()  # have asked for another match
    signals: tuple[Signal, ...] = ()
    played: int = 0  # the evening's earlier matches
    wins: tuple[int, ...] = ()  # in those, by seat
    is_open: bool = False  # to the network, whether or not any seat is a guest's
    rules_name: str = ""  # of a rule set that the host has kept

    def remark_on(self, seat: int) -> str:
        if seat in self.stand_ins:
            return _("computer standing in")
        if seat in self.free:
            return _("waiting for a guest")
        return pgettext("of a guest", "away") if seat in self.away else ""


class FinishedRound(NamedTuple):
    position: Position  # with every hand face up, and the stock still hidden
    totals: tuple[int, ...]


class Dig(NamedTuple):
    """A call, or a take of several cards, with what the seat put down in that same turn."""

    round: int  # from 1
    seat: int
    taken: Cards
    points: int
    is_call: bool


class Scoreboard(NamedTuple):
    rules: Rules
    players: tuple[Seat, ...]
    carried: tuple[int, ...]
    rounds: tuple[FinishedRound, ...]
    winner: int | None
    conceded: int | None = None  # the seat that gave up
    digs: tuple[Dig, ...] = ()  # once the match is won: each seat's best of each round
    shared: frozenset[int] = frozenset()  # then too: the seats in which a stand-in has played

    @property
    def seats(self) -> int:
        return len(self.players)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rounds[-1].totals if self.rounds else self.carried


class Awaited(NamedTuple):
    """`call` is the assist holding play for a call, and `claim` a seat picking its card."""

    what: Literal["move", "call", "claim", "ready", "deal size", "again", "nothing"]
    seats: tuple[int, ...] = ()


class CardDanger(NamedTuple):
    """Of the takes that one discard would open to the rivals."""

    card: Card
    percent: int  # the chance that a rival can make one
    certain: int  # how many cards can be taken with no card that is hidden
    punishers: tuple[tuple[Card, int], ...]  # unseen cards that each take more, and how many
    pair: Cards = ()  # of unseen cards that make a meld with it


class Advice(NamedTuple):
    """A hint, or what a script says now."""

    message: str
    move: Move | None = None  # to point at
    dangers: tuple[CardDanger, ...] = ()  # of each card in the hand, when it is to discard


class Snapshot(NamedTuple):
    version: int  # rises with each deal, move and undo
    seat: int | None  # None for an onlooker, who sees no hand
    scoreboard: Scoreboard
    next_dealer: int
    view: View | None  # None before the first deal; once a round is over, every hand shows
    events: tuple[MoveEvent, ...]  # of this round
    seen_in_hands: tuple[Cards, ...]
    awaited: Awaited
    may: frozenset[type[Request]]
    order: Cards  # how the seat last said that it holds its cards
    assisted: bool
    hint: Advice | None
    cue: Advice | None  # from a script
    script_done: bool
    attendance: Attendance
    window: float  # while a call window for guests is open, its whole length in seconds
    groups: tuple[int, ...] = ()  # the sizes of those that `order` falls into


class Link(Protocol):
    """One seat's way to the host. A request carries the version of the last snapshot polled."""

    def send(self, request: Request) -> None: ...
    def poll(self) -> list[Snapshot | Refusal]: ...
