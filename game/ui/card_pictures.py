"""Cards as illustrations: in a row, and fanned."""

from collections.abc import Sequence

import pygame

from game.engine.cards import HIDDEN
from game.model.settings import Settings
from game.ui.art.cards import card_back, card_face, card_shadow
from game.ui.art.felt import felt
from game.ui.art.metrics import CardSize
from game.ui.shell import text, theme
from game.words.cards import LETTERS

_SMALL_RANK = 0.34  # of a small card's height: it is nearly all index


def picture_of(card: str, size: CardSize, settings: Settings) -> pygame.Surface:
    if card == HIDDEN:
        return card_back(size, settings.back)
    return card_face(card, size, settings.four_colour, text.say(LETTERS))


def swatch(setting: str, value: str, room: tuple[int, int]) -> pygame.Surface:
    """A card back or, of the same shape, a piece of a felt."""
    size = CardSize.of(room[1])
    if setting == "back":
        return card_back(size, value)
    shape, radius = (size.width, size.height), size.height // 12
    piece = theme.plate(shape, radius, (255, 255, 255))
    cloth = felt((size.width * 3, size.height * 3), value).convert_alpha()
    piece.blit(cloth, (-size.width, -size.height), special_flags=pygame.BLEND_RGBA_MIN)
    piece.blit(theme.plate(shape, radius, (*theme.CONTROL_EDGE, 0), theme.CONTROL_EDGE))
    return piece


def row(cards: Sequence[str], size: CardSize, width: int, settings: Settings) -> pygame.Surface:
    """Cards side by side, overlapping as much as the width demands."""
    pitch = min(size.width * 1.06, (width - size.width) / max(len(cards) - 1, 1))
    length = size.width + round(pitch * (len(cards) - 1))
    surface = pygame.Surface((length, size.height), pygame.SRCALPHA)
    for index, card in enumerate(cards):
        surface.blit(picture_of(card, size, settings), (round(index * pitch), 0))
    return surface


def spread(
    groups: Sequence[Sequence[str]], space: tuple[int, int], tallest: int, settings: Settings
) -> pygame.Surface:
    """Groups of small cards with gaps between them, as large as leaves every index showing."""
    width, height = space
    for tall in range(min(tallest, height), 3, -1):
        size = CardSize(tall, max(round(tall * _SMALL_RANK), 1))
        places = _flowed(groups, size, width)
        lines = places[-1][2] + 1 if places else 0
        if lines * (tall + 1) - 1 <= height:
            break
    surface = pygame.Surface(space, pygame.SRCALPHA)
    top = (height - lines * (tall + 1) + 1) // 2
    for card, x, line in places:
        surface.blit(picture_of(card, size, settings), (x, top + line * (tall + 1)))
    return surface


def _flowed(
    groups: Sequence[Sequence[str]], size: CardSize, width: int
) -> list[tuple[str, int, int]]:
    """Each card with its offset and line. A group is split only if it is wider than a line."""
    places, x, line = [], 0, 0
    for group in groups:
        for at, card in enumerate(group):
            needed = size.width + (0 if at else size.index_width * (len(group) - 1))
            if x and x + needed > width:
                x, line = 0, line + 1
            places.append((card, x, line))
            x += size.index_width
        x += size.width - size.index_width + size.rank // 2
    return places


def fan(cards: Sequence[str], height: int, settings: Settings) -> pygame.Surface:
    """Cards as they are held in a hand."""
    size = CardSize.of(height)
    surface = pygame.Surface((round(height * 2.4), round(height * 1.5)), pygame.SRCALPHA)
    reach = height * 1.35
    pivot = pygame.Vector2(surface.width / 2, height * 0.58 + reach)
    for index, card in enumerate(cards):
        angle = (index - (len(cards) - 1) / 2) * 12
        shaded = card_shadow(size, height // 50).copy()
        face = picture_of(card, size, settings)
        shaded.blit(face, face.get_rect(center=shaded.get_rect().center))
        turned = pygame.transform.rotozoom(shaded, -angle, 1)
        surface.blit(
            turned, turned.get_rect(center=pivot + pygame.Vector2(0, -reach).rotate(angle))
        )
    return surface
