"""Draws the phone page's sheets of cards and portraits, since `rummy serve` can't load pygame.

python tools/assets/make_page_art.py
"""

import shutil
from collections.abc import Sequence

import pygame
from pygame import Surface

from game.engine.cards import DECK, JOKER, RANKS, joker_as
from game.model.characters import FACES
from game.resources import ASSETS
from game.ui.art.cards import card_back, card_face
from game.ui.art.metrics import CardSize
from game.ui.art.portraits import sitter
from game.web import PAGE

LARGE, SMALL, PORTRAIT = CardSize.of(230, large_indices=True), CardSize(120, 40), 112


def sheet(pictures: Sequence[Surface], across: int) -> Surface:
    width, height = pictures[0].size
    whole = Surface((across * width, -(-len(pictures) // across) * height), pygame.SRCALPHA)
    for at, picture in enumerate(pictures):
        whole.blit(picture, (at % across * width, at // across * height))
    return whole


def cards(size: CardSize, more: Sequence[str] = ()) -> Surface:
    """A line for each suit and for each suit of `more`; then the joker and the back."""
    faces = [card_face(word, size) for word in (*DECK, *more, JOKER)]
    return sheet([*faces, card_back(size)], len(RANKS))


def portraits() -> Surface:
    """The page puts each on its seat's colour, and cuts it round."""
    return sheet([sitter(face, PORTRAIT) for face in FACES], len(FACES))


def faces_script() -> str:
    keys = "".join(f'  "{key}",\n' for key in FACES)
    about = "// Made by tools/assets/make_page_art.py: the order of the faces in portraits.png."
    return f"{about}\n\nexport const FACES = [\n{keys}];\n"


def sheets() -> dict[str, Surface]:
    return {
        "cards.png": cards(LARGE),
        "small-cards.png": cards(SMALL, [joker_as(card) for card in DECK]),
        "portraits.png": portraits(),
        "icon.png": pygame.transform.smoothscale(
            pygame.image.load(ASSETS / "icon.png"), (180, 180)
        ),
    }


if __name__ == "__main__":
    for name, picture in sheets().items():
        pygame.image.save(picture, PAGE / name)
    shutil.copy(ASSETS / "sounds" / "turn.wav", PAGE)
    (PAGE / "faces.js").write_text(faces_script(), "utf-8")
