"""What a key means, whatever the keyboard's layout and the system's own shortcuts."""

import sys
import unicodedata

import pygame

from game.words import _

COMMAND = _("Cmd") if sys.platform == "darwin" else _("Ctrl")  # as the keyboard names it

_COMMAND_MODS = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ALT_MODS = pygame.KMOD_ALT | pygame.KMOD_MODE
_MODIFIERS = {
    *(pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LGUI, pygame.K_RGUI),
    *(pygame.K_LALT, pygame.K_RALT, pygame.K_MODE),
}
_LETTERS = range(pygame.K_a, pygame.K_z + 1)
_LETTER_PLACES = range(pygame.KSCAN_A, pygame.KSCAN_Z + 1)
_ACTING = {*_LETTERS, pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB}
# Outside a text field SDL reports keys, not characters. The usual layouts have "?" over these.
_UNDER_QUESTION_MARK = {ord(each) for each in "/ß,+'"}


def in_latin(event: pygame.Event) -> pygame.Event:
    """A key of another script becomes the Latin letter that has its place."""
    place = getattr(event, "scancode", pygame.KSCAN_UNKNOWN)
    if place in _LETTER_PLACES and _is_foreign(event.key):
        return _as_key(event, _LETTERS[_LETTER_PLACES.index(place)])
    return event


def _is_foreign(key: int) -> bool:
    """An é or an ö is not: its layout has all of A to Z elsewhere."""
    if not pygame.K_DELETE < key <= sys.maxunicode:
        return key == pygame.K_UNKNOWN
    is_writing = unicodedata.category(chr(key))[0] in "LM"
    return is_writing and not unicodedata.name(chr(key), "").startswith("LATIN")


def is_shortcut(event: pygame.Event) -> bool:
    return event.key in _ACTING and bool(event.mod & (_COMMAND_MODS | _ALT_MODS))


def for_scene(event: pygame.Event) -> pygame.Event | None:
    """Undo as Z, redo as Y and either Enter as Return. Other shortcuts are the system's."""
    is_ours = event.key in (pygame.K_z, pygame.K_y) and not event.mod & _ALT_MODS
    if event.key in _MODIFIERS or (is_shortcut(event) and not is_ours):
        return None
    if event.key == pygame.K_z and event.mod & pygame.KMOD_SHIFT:
        return _as_key(event, pygame.K_y)
    return _as_key(event, pygame.K_RETURN) if event.key == pygame.K_KP_ENTER else event


def is_question_mark(event: pygame.Event) -> bool:
    is_under = (
        event.key in _UNDER_QUESTION_MARK or getattr(event, "scancode", None) == pygame.KSCAN_SLASH
    )
    return event.key == pygame.K_QUESTION or (is_under and bool(event.mod & pygame.KMOD_SHIFT))


def _as_key(event: pygame.Event, key: int) -> pygame.Event:
    return pygame.Event(event.type, event.dict | {"key": key})
