"""pygame-gui elements in the card room's style.

pygame-gui layers and draws them, tracks the pointer over them and edits text. They paint their
own faces, because its text is translated, parsed as HTML and limited to one font.

Text sizes are for the smallest window, and grow with the scene's scale. Change an attribute, and
the widget repaints at the next redraw.

Import widgets from `controls`, `display` and `text_field`. The classes here take a scene and a
fixed box first, and are only for scenes that don't yet use `shell/layout.py`.
"""

from abc import ABCMeta
from typing import Any

import pygame

from game.ui.shell.widgets import controls, display, text_field
from game.ui.shell.widgets.base import Control, Owner, Widget

__all__ = [
    "Button",
    "Control",
    "Label",
    "Panel",
    "Picture",
    "Slider",
    "Stepper",
    "TextField",
    "Tile",
    "Toggle",
    "Widget",
]


class _Boxed(ABCMeta):
    def __instancecheck__(cls, instance: object) -> bool:
        return cls.__mro__[1] in type(instance).__mro__


class Button(controls.Button, metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)


class Slider(controls.Slider, metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)


class Stepper(controls.Stepper[Any], metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)


class Tile(controls.Tile, metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)


class Toggle(controls.Toggle, metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)


class Label(display.Label, metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)


class Panel(display.Panel, metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)


class Picture(display.Picture, metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)


class TextField(text_field.TextField, metaclass=_Boxed):
    def __init__(self, scene: Owner, rect: pygame.Rect, *others: Any, **options: Any) -> None:
        super().__init__(*others, **options)
        self.place(scene, rect)
