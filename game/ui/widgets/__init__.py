"""pygame-gui elements in the card room's style.

pygame-gui layers and draws them, tracks the pointer over them and edits text. They paint their
own faces, because its text is translated, parsed as HTML and limited to one font.

Each takes its scene and a rectangle in pixels. Text sizes are for the smallest window, and grow
with the scene's scale. Change an attribute, and the widget repaints at the next redraw.
"""

from game.ui.widgets.base import Control, Widget
from game.ui.widgets.controls import Button, Slider, Stepper, Tile, Toggle
from game.ui.widgets.display import Label, Panel, Picture
from game.ui.widgets.entry import Entry

__all__ = [
    "Button",
    "Control",
    "Entry",
    "Label",
    "Panel",
    "Picture",
    "Slider",
    "Stepper",
    "Tile",
    "Toggle",
    "Widget",
]
