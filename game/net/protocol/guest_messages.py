"""The messages that a guest sends, and their parser. docs/protocol.md has the public ones."""

from typing import Annotated, Literal

import msgspec

from game.host.messages.requests import Reaction
from game.net.addresses import NetworkError
from game.web.page_seat import PageGesture
from game.words import _

PROTOCOL = 1

_Number = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
_Texts = Annotated[tuple[str, ...], msgspec.Meta(max_length=120)]


class GuestMessage(msgspec.Struct, tag_field="type", kw_only=True, omit_defaults=True):
    serial: _Number | None = None  # repeated in a refusal


class Join(GuestMessage, tag="join"):
    protocol: int
    invite: str | None = None
    token: str | None = None
    name: str = ""
    table: Literal["game", "page"] | None = None  # whose messages take the place of `state`
    seat: _Number | None = None  # asked for by a guest who has lost its token
    face: str | None = None  # one of characters.FACES; any other is ignored
    watch: Literal["only", "meanwhile"] | None = None  # "meanwhile" is until there is a seat
    address: Annotated[str, msgspec.Meta(max_length=200)] = ""  # of the page, for its QR codes


class Ping(GuestMessage, tag="ping"):
    pass


class SayReady(GuestMessage, tag="ready"):
    deal: int | None = None


class PlayMoves(GuestMessage, tag="play"):
    version: int
    moves: _Texts


class Ask(GuestMessage, tag="ask"):
    version: int
    what: Literal[
        "undo", "redo", "take back", "claim", "let go", "hint", "arrange", "take seat", "start"
    ]
    order: _Texts = ()
    groups: Annotated[tuple[_Number, ...], msgspec.Meta(max_length=120)] = ()


class Vouch(GuestMessage, tag="vouch"):
    """Answers somebody who asks for a seat back."""

    seat: _Number
    yes: bool


class AskStandIn(GuestMessage, tag="stand in"):
    seat: _Number


class SendNudge(GuestMessage, tag="nudge"):
    seat: _Number


class SendReaction(GuestMessage, tag="react"):
    kind: Reaction


class SayAgain(GuestMessage, tag="again"):
    pass


class Leave(GuestMessage, tag="leave"):
    pass


class Rename(GuestMessage, tag="rename"):
    name: str
    face: str | None = None


Asking = PlayMoves | Ask | AskStandIn | SendNudge | SendReaction | SayAgain  # each is one request
FromGuest = Join | Ping | SayReady | Asking | Vouch | Leave | Rename | PageGesture

_DECODER: msgspec.json.Decoder[FromGuest] = msgspec.json.Decoder(FromGuest)


def parse(data: str | bytes) -> FromGuest:
    try:
        return _DECODER.decode(data)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        fault = ascii(str(error))[1:-1][:200]
        raise NetworkError(_("That message can't be read: {fault}.", fault=fault)) from None
