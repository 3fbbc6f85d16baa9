"""pygame-gui elements in the card room's style.

pygame-gui layers and draws them, tracks the pointer over them and edits text. They paint their
own faces, because its text is translated, parsed as HTML and limited to one font.

Text sizes are for the smallest window, and grow with the scene's scale. Change an attribute, and
the widget repaints at the next redraw.
"""
