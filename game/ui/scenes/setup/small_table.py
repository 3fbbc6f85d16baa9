"""A table seen from above, with a face at each seat that can be clicked."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

import pygame

from game.engine.rules import Rules
from game.model.seats import Seat
from game.ui.art import vector
from game.ui.art.felt import felt
from game.ui.avatars import Likeness, team_likenesses
from game.ui.scenes.page import portrait
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Ruler
from game.ui.shell.scene import Scene
from game.ui.shell.widgets.controls import QuietTile
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, joined

_RAIL = (("#3a1a0a", 14), ("#7c3c18", 11), ("#9a5428", 5))  # shades, and how wide each is
_SEAT_WIDTH = 146
_ROOMY = 6  # seats, from which on each is drawn smaller


class SmallTable(Part):
    """The first seat is at the foot, and the rest follow clockwise. Each has a short note."""

    def __init__(
        self,
        seats: Sequence[Seat],
        rules: Rules,
        notes: Sequence[str],
        on_pick: Callable[[int], object],
        middle: Part,
    ) -> None:
        self._seats, self._rules, self._notes = seats, rules, notes
        self._on_pick, self._middle = on_pick, middle

    def place(self, scene: Scene, rect: pygame.Rect) -> Self:
        px, ruler = scene.px, Ruler.of(scene)
        Panel().place(scene, rect)
        Picture(partial(_top, scene)).place(
            scene, rect.inflate(-px(138), -px(162)).move(0, -px(13))
        )
        seats = [
            self._seat(at, face)
            for at, face in enumerate(team_likenesses(self._seats, self._rules))
        ]
        width = px(_SEAT_WIDTH)
        for at, seat in enumerate(seats):
            whole = pygame.Rect(0, 0, width, seat.tall(ruler, width))
            turn = math.tau * at / len(seats)
            # A squarer curve than an ellipse keeps the seats of a crowded table apart.
            x, y = (math.copysign(abs(v) ** 0.8, v) for v in (-math.sin(turn), math.cos(turn)))
            across, down = rect.width - whole.width - px(14), rect.height - whole.height - px(14)
            centre = rect.centerx + x * across / 2, rect.centery + y * down / 2
            seat.place(scene, whole.move_to(center=centre))
        self._middle.place(scene, rect.inflate(-px(320), -px(250)))
        return self

    def _seat(self, at: int, face: Likeness) -> Part:
        count, name = len(self._seats), self._seats[at].name
        if self._rules.has_teams(count):
            name = joined(" · ", (name, "ABCD"[self._rules.team(at, count)]))
        plate = Column(
            Label(name, 14, face.colour, bold=True, align="centre", lines=2),
            Label(self._notes[at], 13 if count < _ROOMY else 12, theme.MUTED, align="centre"),
            gap=-2,
            pad=(3, 2),
            on=Panel(theme.DIALOG, theme.EDGE, 8),
        )
        tile = QuietTile(_("Seat {number}", number=at + 1), partial(self._on_pick, at), key=at)
        return Column(portrait(face, 76 if count < _ROOMY else 54), plate, gap=0, on=tile)


def _top(scene: Scene, size: tuple[int, int]) -> pygame.Surface:
    across, down = size[0] / scene.scale, size[1] / scene.scale
    top = theme.plate(size, size[1] // 2, (255, 255, 255))
    top.blit(felt(size, scene.settings.felt).convert_alpha(), special_flags=pygame.BLEND_RGBA_MIN)
    line = f'x="7" y="7" width="{across - 14}" height="{down - 14}" rx="{down / 2 - 7}" fill="none"'
    shape = "".join(f'<rect {line} stroke="{ink}" stroke-width="{wide}"/>' for ink, wide in _RAIL)
    top.blit(vector.render(shape, size, f"0 0 {across} {down}"))
    return top
