"""A table seen from above, with a face at each seat that can be clicked."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.rules import Rules
from game.model.seats import Seat
from game.ui.art import vector
from game.ui.art.felt import felt
from game.ui.avatars import avatar, likenesses
from game.ui.scenes.page import Place
from game.ui.shell import theme
from game.ui.shell.scene import Scene
from game.ui.shell.widgets import Label, Panel, Picture, Tile

_RAIL = (("#3a1a0a", 14), ("#7c3c18", 11), ("#9a5428", 5))  # shades, and how wide each is


class SeatTile(Tile):
    """It shows only when it is pointed at."""

    def paint(self) -> pygame.Surface:
        return super().paint() if self.lit else self.blank()


def add_small_table(
    scene: Scene,
    place: Place,
    seats: Sequence[Seat],
    rules: Rules,
    notes: Sequence[str],
    on_pick: Callable[[int], object],
) -> None:
    """The first seat is at the foot, and the rest follow clockwise. Each has a short note."""
    x, y, width, height = place
    Panel(scene, scene.box(*place))
    x, y, width, height = x + 4, y + 6, width - 8, height - 12
    across, down = width - 130, height - 150
    rect = scene.box(x + 65, y + 62, across, down)
    top = theme.plate(rect.size, rect.height // 2, (255, 255, 255))
    top.blit(
        felt(rect.size, scene.settings.felt).convert_alpha(), special_flags=pygame.BLEND_RGBA_MIN
    )
    line = f'x="7" y="7" width="{across - 14}" height="{down - 14}" rx="{down / 2 - 7}" fill="none"'
    shape = "".join(f'<rect {line} stroke="{ink}" stroke-width="{wide}"/>' for ink, wide in _RAIL)
    top.blit(vector.render(shape, rect.size, f"0 0 {across} {down}"))
    Picture(scene, rect, top)
    side = 76 if len(seats) <= 6 else 54
    for at, (seat, face, note) in enumerate(zip(seats, likenesses(seats), notes, strict=True)):
        turn = math.tau * at / len(seats)
        # A squarer curve than an ellipse keeps the seats of a crowded table apart.
        bend = [math.copysign(abs(each) ** 0.8, each) for each in (-math.sin(turn), math.cos(turn))]
        left = x + width / 2 + bend[0] * (width / 2 - 70) - 62
        head = y + (height - side - 58) * (1 + bend[1]) / 2
        lines = note.count("\n") + 1
        whole = scene.box(left, head, 124, side + 24 + 16 * lines)
        SeatTile(scene, whole, f"Seat {at + 1}", partial(on_pick, at)).key = at
        Picture(scene, scene.box(left, head + 3, 124, side), avatar(face, scene.px(side)))
        name = (
            f"{seat.name} · {'ABCD'[rules.team(at, len(seats))]}"
            if rules.has_teams(len(seats))
            else seat.name
        )
        Panel(
            scene,
            scene.box(left, head + side + 2, 124, 22 + 16 * lines),
            theme.DIALOG,
            theme.EDGE,
            8,
        )
        Label(
            scene,
            scene.box(left + 3, head + side + 2, 118, 21),
            name,
            14,
            face.colour,
            bold=True,
            align="centre",
        )
        Label(
            scene,
            scene.box(left + 3, head + side + 20, 118, 17 * lines),
            note,
            12,
            theme.MUTED,
            align="centre",
        )
