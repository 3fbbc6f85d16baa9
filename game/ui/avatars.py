"""The players' faces: a character's portrait, or a person's initial, on the seat's colour."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.model.casting import with_faces
from game.model.characters import CHARACTERS, Mood
from game.model.seats import Seat, told_apart
from game.ui.art.cache import cached
from game.ui.art.portraits import portrait
from game.ui.shell import text, theme

_LEAST_LETTER = 64  # pixels


class Likeness(NamedTuple):
    court: str | None
    initial: str
    colour: tuple[int, int, int]


def likenesses(players: Sequence[Seat]) -> tuple[Likeness, ...]:
    return tuple(map(likeness_of, with_faces(told_apart(tuple(players))), theme.SEATS))


def likeness_of(player: Seat, colour: tuple[int, int, int]) -> Likeness:
    character = CHARACTERS.get(player.character or "")
    initial = text.say(player.name)[:1].upper()
    return Likeness(character.court if character else None, initial, colour)


def avatar(likeness: Likeness, side: int, mood: Mood = "calm") -> Surface:
    if likeness.court:
        return portrait(likeness.court, side, likeness.colour, mood)
    return _initial(likeness, side)


@cached(mebibytes=1)
def _initial(likeness: Likeness, side: int) -> Surface:
    rim = pygame.Color(likeness.colour).lerp("black", 0.35)
    disc = theme.plate(
        (side, side), side // 2, likeness.colour, (rim.r, rim.g, rim.b), max(side // 30, 1)
    )
    # A font takes milliseconds to open at each new size, so small letters are shrunk from one.
    size = max(round(side * 0.6), _LEAST_LETTER)
    large = text.render(likeness.initial, size, theme.INK, bold=True)
    letter = pygame.transform.smoothscale_by(large, side * 0.6 / size)
    ink = letter.get_bounding_rect()
    disc.blit(letter, ink.move_to(center=disc.get_rect().center), ink)
    return disc
