"""pygame-gui elements in the card room's style.

pygame-gui layers and draws them, tracks the pointer over them and edits text. They paint their
own faces, because its text is translated, parsed as HTML and limited to one font.

Each takes its scene and a rectangle in pixels. Text sizes are for the smallest window, and grow
with the scene's scale. Change an attribute, and the widget repaints at the next redraw.
"""

from game.ui.shell.widgets.base import Control, Widget
from game.ui.shell.widgets.controls import Button, Slider, Stepper, Tile, Toggle
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.ui.shell.widgets.text_field import TextField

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
