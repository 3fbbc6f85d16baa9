"""What the page sends for a seat."""

from typing import Annotated, Literal

import msgspec

from game.seat.hand.targets import Kind

_Number = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Gesture(msgspec.Struct, tag_field="type", tag="gesture"):
    """What a finger did on the page, with the cards that it had chosen."""

    version: int
    do: Literal["choose", "tap", "drop", "press", "answer", "deal"]
    cards: Annotated[tuple[str, ...], msgspec.Meta(max_length=120)] = ()
    on: Kind = "area"
    number: _Number = 0  # of the target or the answer, or the size of the deal
    button: str = ""
    serial: _Number | None = None
