"""Widgets in the card room's style.

They paint their own faces, because pygame-gui's text is translated, parsed as HTML and limited to
one font. pygame-gui edits what is typed.

Text sizes are for the smallest window, and grow with the scene's scale. Change an attribute, and
the widget repaints at the next redraw.
"""
