"""The strip above the table: what is being played, and pegs on their way to the target."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from game.seat.state import Heading
from game.ui.art.cache import cached
from game.ui.avatars import Likeness, avatar
from game.ui.chart import apart
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.table.draw.plates import fitted
from game.ui.table.layout.regions import Regions
from game.words import joined, number

_WOOD, _HOLE = (56, 32, 18), (16, 9, 6)
_HOLES = 40
_PEG = 26


def draw_header(
    canvas: Canvas,
    regions: Regions,
    right: int,
    heading: Heading,
    pegs: Sequence[tuple[Likeness, float]],
    zoom: float,
) -> None:
    """It ends at `right`, where the buttons start. Each peg has its total so far."""
    px, header = regions.px, regions.header
    title = joined(" · ", (heading.title, heading.round))
    room = right - header.x - px(200 if heading.round else 20)
    line, size = fitted(title, px(14 * zoom), px(10), room, bold=True)
    left = text.draw(
        canvas, line, size, theme.GOLD, bold=True, midleft=(header.x + px(12), header.centery)
    ).right
    if not heading.round:
        return
    goal = max(heading.length, *(total for _, total in pegs))
    end = number(heading.length) if heading.goal else ""
    right = text.draw(
        canvas, end, size, theme.GOLD, bold=True, midright=(right - px(14), header.centery)
    ).left
    track = Rect(0, header.centery - px(6), min(right - left - px(40), px(560)), px(12))
    track.right = right - px(_PEG / 2)
    canvas.blit(_track(track.size), track)
    run = track.inflate(-px(_PEG), 0)
    ranked = sorted(pegs, key=lambda peg: peg[1])
    xs = [run.x + run.width * min(max(total / goal, 0), 1) for _, total in ranked]
    for (face, _), x in zip(ranked, apart(xs, px(_PEG * 0.6), run.right), strict=True):
        peg = avatar(face, px(_PEG))
        canvas.blit(peg, peg.get_rect(center=(x, header.centery)))


@cached(mebibytes=1)
def _track(size: tuple[int, int]) -> Surface:
    width, height = size
    track = theme.plate(size, height // 2, _WOOD, (150, 112, 56), max(height // 12, 1))
    for hole in range(_HOLES + 1):
        x = height * 1.08 + (width - height * 2.16) * hole / _HOLES
        colour = _HOLE if hole % (_HOLES // 5) else theme.BRASS
        pygame.draw.aacircle(track, colour, (x, height / 2 - 0.5), height / 7)
    return track
