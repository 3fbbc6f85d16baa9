"""What every result is made of: a headline, a podium with faces, and a row of tiles."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Self

import pygame
from pygame import Rect, Surface

from game.model.settings import Settings
from game.seat.match_end import Finisher, Standing, Tile
from game.seat.text.narration import side_name
from game.ui import card_pictures
from game.ui.avatars import Likeness, avatar
from game.ui.shell import text, theme
from game.ui.shell.layout import Column, Part, Row, Ruler, Space, aligned
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, number

_MOST_STEPS = 4  # with more sides, those after the third are listed
_STEP, _PARTNERS_STEP, _GAP = 196, 232, 8  # widths
_RISE = 20  # from one place to the next
_LARGEST_FACE, _SMALLEST_FACE = 164, 56
_BUBBLE, _TAIL = 330, 9
_TILE, _TILE_CARDS = 488, 58
_GOLDEN, _DARK = ((255, 224, 146), (206, 148, 52)), ((44, 62, 57), (16, 25, 24))


def headline(small_print: str, title: str, line: str, rating: str) -> Part:
    lines = (
        Label(small_print, 14, theme.MUTED, align="centre"),
        Label(
            title, 40 if len(text.say(title)) < 32 else 26, theme.GOLD, bold=True, align="centre"
        ),
        Label(line, 18, align="centre"),
        Label(rating, 15, theme.GOLD, align="centre"),
    )
    return Column(*(each for each in lines if each.label), gap=0)


def tiles(facts: Sequence[Tile], settings: Settings) -> Part | None:
    """Side by side and of one size, in the middle if they don't fill the row."""
    if not facts:
        return None
    row = Row(*(_tile(each, settings).sized(width=0).grow() for each in facts), gap=12)
    return row.sized(width=_TILE * len(facts))


def _tile(fact: Tile, settings: Settings) -> Part:
    lines = (
        Label(fact.title, 13, theme.MUTED),
        Label(fact.text, 16, bold=True),
        Label(fact.detail, 14),
    )
    words = Column(Space(), *(each for each in lines if each.label), Space(), gap=0)
    cards = None
    if fact.cards:
        width = min(_TILE_CARDS * (0.3 + 0.44 * len(fact.cards)), 150)
        draw = partial(card_pictures.spread, [fact.cards], tallest=10_000, settings=settings)
        cards = Picture(draw).sized(width, _TILE_CARDS)
    ground = Panel(theme.DIALOG)
    return Row(cards, words.sized(width=0).grow(), gap=12, pad=(14, 10), on=ground)


def standings(sides: Sequence[Standing], faces: Sequence[Likeness]) -> Part:
    """`faces` has one for each seat."""
    if len(sides) <= _MOST_STEPS:
        return _Podium(sides, faces)
    rest = Column(Space(), *aligned(_listed(side, faces) for side in sides[3:]), gap=4)
    return Row(_Podium(sides[:3], faces).grow(), rest.sized(width=330), gap=20)


def _face(player: Finisher, faces: Sequence[Likeness]) -> Picture:
    return Picture(lambda room: avatar(faces[player.seat], min(room), player.mood))


def _listed(side: Standing, faces: Sequence[Likeness]) -> Row:
    (player,) = side.players
    said = _("“{line}”", line=player.line) if player.line else side.note
    name = Label(player.name, 15, faces[player.seat].colour, bold=True)
    words = Column(Space(), name, Label(said, 13, theme.MUTED) if said else None, Space(), gap=0)
    return Row(
        Label(number(side.place), 15, theme.MUTED),
        _face(player, faces).sized(36, 36),
        words.sized(width=0).grow(),
        Label(number(side.total), 18, bold=True, align="right"),
        gap=8,
        pad=(12, 3),
        on=Panel(theme.DIALOG, theme.GOLD if side.is_yours else None, 9),
    )


class _Podium(Part):
    """The winner stands between the second and the third. The faces take what room is left."""

    def __init__(self, sides: Sequence[Standing], faces: Sequence[Likeness]) -> None:
        self._sides, self._faces = [sides[1], sides[0], *sides[2:]], faces
        self._words = [self._lettering(side) for side in self._sides]
        self._lowest = max(side.place for side in sides)

    def _lettering(self, side: Standing) -> Part:
        has_won = side.place == 1
        label = partial(Label, bold=True, align="centre")
        ink, colour = theme.IVORY, self._faces[side.players[0].seat].colour
        if has_won:
            ink = colour = theme.INK
        name = side_name(each.name for each in side.players)
        return Column(
            label(name, 18 if len(text.say(name)) < 20 else 15, colour),
            label(number(side.total), 34 if has_won else 24, ink),
            Label(side.note, 13, theme.MUTED, align="centre") if side.note else None,
            Space(),
            gap=0,
            pad=(8, 5),
        )

    def _step_width(self, ruler: Ruler, room: int) -> int:
        count, has_teams = len(self._sides), len(self._sides[0].players) > 1
        most = (room - ruler.px(_GAP) * (count - 1)) // count
        return min(ruler.px(_PARTNERS_STEP if has_teams else _STEP), most)

    def _heights(self, ruler: Ruler, width: int) -> list[int]:
        rises = [ruler.px(_RISE) * (self._lowest - side.place) for side in self._sides]
        needs = [words.tall(ruler, width) for words in self._words]
        base = max(need - rise for need, rise in zip(needs, rises, strict=True))
        return [base + rise for rise in rises]

    def tall(self, ruler: Ruler, width: int) -> int:
        heights = self._heights(ruler, self._step_width(ruler, width))
        return max(heights) + ruler.px(_SMALLEST_FACE)

    def place(self, scene: Any, rect: Rect) -> Self:
        ruler = Ruler.of(scene)
        width, gap = self._step_width(ruler, rect.width), ruler.px(_GAP)
        heights = self._heights(ruler, width)
        largest = min(rect.height - max(heights), ruler.px(_LARGEST_FACE))
        spare = min((rect.height - max(heights) - largest) // 2, ruler.px(_RISE))
        left = rect.centerx - ((width + gap) * len(heights) - gap) // 2
        speaker, taken = None, []
        for side, words, height in zip(self._sides, self._words, heights, strict=True):
            step = Rect(left, rect.bottom - spare - height, width, height + spare)
            left += width + gap
            Picture(_step(step.size, scene.px(12), side.place == 1)).place(scene, step)
            words.place(scene, step.move(0, spare // 3).clip(step))
            count = len(side.players)
            across = min(round(largest * (1 if side.place == 1 else 0.66)), width // count - 2)
            heads = Rect(0, 0, across * count, across).move_to(midbottom=step.midtop)
            for at, player in enumerate(side.players):
                head = Rect(heads.left + at * across, heads.top, across, across)
                _face(player, self._faces).place(scene, head)
                speaker = (player.line, head) if player.line else speaker
            taken += [step, heads]
        if speaker:
            _speak(scene, *speaker, rect, taken)
        return self


def _step(size: tuple[int, int], radius: int, is_golden: bool) -> Surface:
    ends = Surface((1, 2), pygame.SRCALPHA)
    for y, colour in enumerate(_GOLDEN if is_golden else _DARK):
        ends.set_at((0, y), colour)
    step = pygame.transform.smoothscale(ends, size)
    outline = theme.plate((size[0], size[1] + radius), radius, (255, 255, 255))
    step.blit(outline, special_flags=pygame.BLEND_RGBA_MIN)
    return step


def _speak(scene: Any, line: str, head: Rect, room: Rect, taken: list[Rect]) -> None:
    """Beside the speaker or over them, wherever that covers nobody. A full podium has no room."""
    ruler, tail = Ruler.of(scene), scene.px(_TAIL)
    words = Label(line, 15, theme.INK, align="centre").grow()
    bubble = Row(words, pad=(13, 6), on=Panel(theme.IVORY, None, 12))
    for most in (_BUBBLE, _BUBBLE * 0.6):
        width = min(bubble.wide(ruler) + 2, ruler.px(most))
        size = Rect(0, 0, width, bubble.tall(ruler, width))
        right = size.move_to(topleft=(head.right + tail, head.top))
        left = size.move_to(topright=(head.left - tail, head.top))
        over = size.move_to(midbottom=(head.centerx, head.top - tail))
        aside = (
            over.move_to(right=head.centerx + 3 * tail),
            over.move_to(left=head.centerx - 3 * tail),
        )
        for place in (over, right, left, *aside):
            if room.contains(place) and place.collidelist(taken) < 0:
                bubble.place(scene, place)
                point = pygame.transform.rotate(
                    _tail(tail), 90 * ((place is left) - (place is right))
                )
                if place.top < head.top:
                    spot = point.get_rect(midbottom=head.midtop)
                else:
                    spot = point.get_rect(left=min(head.right, place.right), centery=place.centery)
                Picture(point).place(scene, spot)
                return


def _tail(length: int) -> Surface:
    """Pointing down."""
    large = Surface((8 * length, 4 * length), pygame.SRCALPHA)
    large.fill((*theme.IVORY, 0))
    pygame.draw.polygon(large, theme.IVORY, [(0, 0), (8 * length, 0), (4 * length, 4 * length)])
    return pygame.transform.smoothscale(large, (2 * length, length))
