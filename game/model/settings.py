"""A player's choices. Storage follows these fields, so a new one needs nothing there."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

import msgspec

from game.engine.rules import Rules
from game.model.seats import Seat, usual_seats

Sort = Literal["suit", "rank", "melds"]
BASIC_LESSONS = 5  # with so many done, one can play
RANGES = {
    "pace": (0.0, 5.0),
    "animation_speed": (0.25, 10.0),
    "volume": (0.0, 1.0),
    "call_window": (0.5, 30.0),
}
_Place = Annotated[int, msgspec.Meta(ge=-(2**16), le=2**16)]
_Length = Annotated[int, msgspec.Meta(ge=1, le=2**14)]


@dataclass(frozen=True, slots=True)
class Geometry:
    x: _Place
    y: _Place
    width: _Length
    height: _Length
    full_screen: bool = False
    maximised: bool = False


@dataclass(frozen=True, slots=True)
class Settings:
    language: str | None = None  # such as "de"; the system's if there is none
    pace: float = 1.0  # multiplies the opponents' pauses
    animation_speed: float = 1.0
    reduced_motion: bool = False
    volume: float = 0.7
    four_colour: bool = False
    large_indices: bool = False
    large_text: bool = False
    felt: str = "green"
    back: str = "crimson"
    warn_discard: bool = True
    call_assist: bool = True
    call_window: float = 1.5  # seconds
    show_taken: bool = False
    auto_sort: Sort | None = None
    mark_melds: bool = True
    talk: bool = True
    reactions: bool = True  # of the other people at a table with guests
    default_rule_set: str | None = None
    lessons_done: tuple[str, ...] = ()
    lessons_offered: tuple[str, ...] = ()
    face: str | None = None  # one of characters.FACES
    introduced: bool = False  # whether a name and a face have been offered
    shared_names: tuple[str, ...] = ()  # of the others who last shared the screen
    rules: Rules = field(default_factory=Rules)  # with `seats`, the last set-up
    seats: tuple[Seat, ...] = usual_seats(3)
