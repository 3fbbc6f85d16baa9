"""The table's buttons, set in a line that ends at the right."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from game.ui.shell import text
from game.ui.shell.scene import Scene
from game.ui.shell.theme import Colour
from game.ui.shell.widgets import Button


class Tool(NamedTuple):
    label: str
    action: Callable[[], object]
    enabled: bool = True
    lit: bool = False
    keys: tuple[int, ...] = ()


def add_buttons(scene: Scene, tools: Sequence[Tool], band: Rect, height: float) -> list[Button]:
    gap = scene.px(5)
    widths = [scene.px(text.measure(tool.label, 14, True) + 22) for tool in tools]
    x, buttons = band.right - sum(widths) - gap * len(tools), []
    for tool, width in zip(tools, widths, strict=True):
        rect = Rect(x, band.centery - scene.px(height) // 2, width, scene.px(height))
        buttons.append(
            Button(
                scene,
                rect,
                tool.label,
                tool.action,
                primary=tool.lit,
                enabled=tool.enabled,
                size=14,
            )
        )
        x += width + gap
    return buttons


def write_prompt(
    scene: Scene,
    surface: Surface,
    message: str,
    colour: Colour,
    bar: Rect,
    buttons: Sequence[Button],
) -> None:
    """In the part of the bar that the buttons leave, as large as fits."""
    left = bar.x + scene.px(12)
    beside = [button.area.left for button in buttons if bar.colliderect(button.area)]
    width = min(beside, default=bar.right) - left - scene.px(8)
    for size in map(scene.px, (17, 16, 15, 14, 13)):
        lines = max(bar.height // text.line_height(size), 1)
        if len(text.wrap(message, size, width)) <= lines:
            break
    text.draw(surface, message, size, colour, width=width, lines=lines, midleft=(left, bar.centery))
