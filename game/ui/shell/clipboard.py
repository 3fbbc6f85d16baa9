"""The system's clipboard, which another program may be holding."""

import pygame

from game.words import _

BUSY = _("Another program is using the clipboard. Try again.")


def copy(text: str) -> bool:
    """Says whether it worked."""
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except pygame.error:
        return ""
