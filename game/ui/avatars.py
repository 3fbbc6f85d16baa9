"""The players' portraits, each on its seat's colour."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from game.engine.rules import Rules
from game.model.casting import face_of, with_faces
from game.model.characters import Mood
from game.model.seats import Seat
from game.ui.art.portraits import portrait
from game.ui.shell import theme


class Likeness(NamedTuple):
    face: str
    colour: tuple[int, int, int]


def likenesses(players: Sequence[Seat]) -> tuple[Likeness, ...]:
    return tuple(map(likeness_of, with_faces(players), theme.SEATS))


def team_likenesses(players: Sequence[Seat], rules: Rules) -> tuple[Likeness, ...]:
    """Partners share a colour."""
    return tuple(
        face._replace(colour=theme.SEATS[rules.team(seat, len(players))])
        for seat, face in enumerate(likenesses(players))
    )


def likeness_of(player: Seat, colour: tuple[int, int, int]) -> Likeness:
    return Likeness(face_of(player), colour)


def avatar(likeness: Likeness, side: int, mood: Mood = "calm") -> Surface:
    return portrait(likeness.face, side, likeness.colour, mood)
