"""A seat's requests and snapshots, to and from the messages that carry them."""

from functools import partial
from typing import Any

import msgspec

from game.engine.moves import parse_move
from game.host.messages import requests as ask
from game.host.messages.requests import Request
from game.host.messages.snapshots import Snapshot
from game.net.protocol.guest_messages import (
    Ask,
    Asking,
    AskStandIn,
    PlayMoves,
    SayAgain,
    SayReady,
    SendNudge,
    SendReaction,
)
from game.net.protocol.host_messages import Dismissed, GameSnapshot, HostMessage, Refused
from game.words.message import ENGLISH, Catalogue, translate

_ASKED: dict[Any, Request] = {
    "undo": ask.Undo(),
    "redo": ask.Redo(),
    "take back": ask.TakeBack(),
    "claim": ask.Claim(),
    "let go": ask.LetGo(),
    "hint": ask.AskHint(),
    "take seat": ask.TakeSeat(),
    "start": ask.Start(),
}
_KINDS = {kind.__name__: kind for kind in Request.__subclasses__()}


def message_for(request: Request, version: int, serial: int) -> Asking | SayReady | None:
    """None for what means nothing among guests, such as a pause."""
    match request:
        case ask.Play(moves):
            return PlayMoves(version, tuple(map(str, moves)), serial=serial)
        case ask.Ready():
            return SayReady(serial=serial)
        case ask.PickDeal(size):
            return SayReady(size, serial=serial)
        case ask.Arrange(order, groups):
            return Ask(version, "arrange", order, groups, serial=serial)
        case ask.StandIn(seat):
            return AskStandIn(seat, serial=serial)
        case ask.Nudge(seat):
            return SendNudge(seat, serial=serial)
        case ask.React(kind):
            return SendReaction(kind, serial=serial)
        case ask.Again():
            return SayAgain(serial=serial)
    whats = (what for what, asked in _ASKED.items() if asked == request)
    return next((Ask(version, what, serial=serial) for what in whats), None)


def request_in(message: Asking) -> Request:
    """Raises NotationError."""
    match message:
        case PlayMoves():
            return ask.Play(tuple(map(parse_move, message.moves)))
        case AskStandIn():
            return ask.StandIn(message.seat)
        case SendNudge():
            return ask.Nudge(message.seat)
        case SendReaction():
            return ask.React(message.kind)
        case SayAgain():
            return ask.Again()
    if message.what == "arrange":
        return ask.Arrange(message.order, message.groups)
    return _ASKED[message.what]


def encoded(message: HostMessage, catalogue: Catalogue = ENGLISH) -> bytes:
    if isinstance(message, Refused | Dismissed):
        english = translate(message.reason, ENGLISH)
        message = msgspec.structs.replace(message, reason=english, message=message.reason)
    say = str.__str__ if catalogue is ENGLISH else partial(translate, catalogue=catalogue)
    return msgspec.json.encode(message, enc_hook=say)  # a table holds a hundred messages


def packed(snapshot: Snapshot) -> GameSnapshot:
    may = sorted(kind.__name__ for kind in snapshot.may)
    return GameSnapshot(snapshot._replace(may=frozenset()), tuple(may))


def unpacked(report: GameSnapshot) -> Snapshot:
    """Raises msgspec.ValidationError if it is from a version of the game with other snapshots."""
    may = frozenset(_KINDS[name] for name in report.may if name in _KINDS)
    return msgspec.convert(report.snapshot, Snapshot)._replace(may=may)
