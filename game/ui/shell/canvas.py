"""A frame as a list of pictures, so that only what differs from the last frame is repainted."""

from collections.abc import Iterable, Iterator

from pygame import Rect, Surface
from pygame.typing import Point

from game.ui.art.rail import ROOM

Stroke = tuple[Surface, tuple[int, int]]  # a picture, and its top left corner


class Canvas:
    """Pictures are told apart by identity: share those that stay, and never draw on one again.

    The first is the ground, and must be opaque.
    """

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = self.width, self.height = size
        self.strokes: list[Stroke] = []

    def blit(self, picture: Surface, place: Point | Rect = (0, 0)) -> None:
        self.strokes.append((picture, (int(place[0]), int(place[1]))))

    def picture(self) -> Surface:
        surface = Surface(self.size)
        self.paint(surface)
        return surface

    def paint(self, surface: Surface, showing: "Canvas | None" = None) -> None:
        """`showing` is what was last painted on that surface, if it is still there."""
        areas = [surface.get_rect()]
        if showing and showing.size == self.size:
            areas = _merged(map(_rect_of, _changes(showing.strokes, self.strokes)))
        rects = [*map(_rect_of, self.strokes)]
        for area in areas:
            surface.set_clip(area)
            if not rects[0].contains(surface.get_clip()):
                surface.fill(ROOM)
            surface.fblits([self.strokes[at] for at in area.collidelistall(rects)])
        surface.set_clip(None)


def _rect_of(stroke: Stroke) -> Rect:
    return Rect(stroke[1], stroke[0].size)


def _changes(before: list[Stroke], now: list[Stroke]) -> Iterator[Stroke]:
    """What has come or gone, or lies under something that it used to cover."""
    heights = {stroke: at for at, stroke in enumerate(before)}
    gone, lowest = dict(enumerate(before)), len(before)
    for stroke in reversed(now):
        if (height := heights.get(stroke, lowest)) < lowest:
            lowest = height
            del gone[height]
        else:
            yield stroke
    yield from gone.values()


def _merged(rects: Iterable[Rect]) -> list[Rect]:
    """So that no pixel is painted twice."""
    areas: list[Rect] = []
    for rect in rects:
        while (at := rect.collidelist(areas)) >= 0:
            rect.union_ip(areas.pop(at))
        areas.append(rect)
    return areas
