"""Draws the phone page's sheets of cards and portraits, since `rummy serve` can't load pygame.

python tools/assets/make_page_art.py
"""

import json
from collections.abc import Sequence
from typing import get_args

import pygame
from pygame import Surface

from game.engine.cards import DECK, JOKER, RANKS, SUITS, joker_as
from game.model.characters import FACES, PEOPLE, Mood
from game.resources import ASSETS
from game.ui.art.cards import card_back, card_face
from game.ui.art.faces import DRAWN_LETTERS
from game.ui.art.metrics import CardSize
from game.ui.art.portraits import sitter
from game.web import PAGE
from game.words import translate
from game.words.cards import LETTERS, letter_of
from game.words.catalogues import catalogue_for, files

LARGE, SMALL, PORTRAIT = CardSize.of(230, large_indices=True), CardSize(120, 40), 176
ART = PAGE / "art"


def sheet(pictures: Sequence[Surface], across: int) -> Surface:
    width, height = pictures[0].size
    whole = Surface((across * width, -(-len(pictures) // across) * height), pygame.SRCALPHA)
    for at, picture in enumerate(pictures):
        whole.blit(picture, (at % across * width, at // across * height))
    return whole


def cards(size: CardSize, four_colour: bool, more: Sequence[str] = ()) -> Surface:
    """A line for each suit and for each suit of `more`; then the joker and the back."""
    faces = [card_face(word, size, four_colour) for word in (*DECK, *more, JOKER)]
    return sheet([*faces, card_back(size)], len(RANKS))


def other_letters() -> list[str]:
    """Each rank that some language gives another letter, followed by that letter."""
    said = (translate(LETTERS, catalogue_for([language])) for language in files())
    pairs = {(rank, letter_of(rank, letters)) for letters in said for rank in LETTERS}
    return sorted(rank + own for rank, own in pairs if rank != own and own in DRAWN_LETTERS)


def lettered(size: CardSize, four_colour: bool, has_jokers: bool = False) -> Surface:
    """A column for each of the other letters, which a page in English never fetches."""
    columns = other_letters()
    faces = [
        card_face(wrap(rank + suit), size, four_colour, LETTERS.replace(rank, own))
        for wrap in (str, joker_as)[: 1 + has_jokers]
        for suit in SUITS
        for rank, own in map(tuple, columns)
    ]
    return sheet(faces, len(columns))


def portraits() -> Surface:
    """A line for each face. The page puts it on its seat's colour, and cuts it round."""
    moods = get_args(Mood)
    return sheet([sitter(face, PORTRAIT, mood) for face in FACES for mood in moods], len(moods))


def faces_script() -> str:
    lists = ["// Made by tools/assets/make_page_art.py: the lines and columns of the sheets.\n"]
    named = {"FACES": FACES, "MOODS": get_args(Mood), "PEOPLE": PEOPLE, "LETTERED": other_letters()}
    for name, keys in named.items():
        lists.append(f"// prettier-ignore\nexport const {name} = {json.dumps(keys)};\n")
    return "\n".join(lists)


def sheets() -> dict[str, Surface]:
    jokers = [joker_as(card) for card in DECK]
    return {
        "cards.png": cards(LARGE, False),
        "cards-four.png": cards(LARGE, True),
        "small-cards.png": cards(SMALL, False, jokers),
        "small-cards-four.png": cards(SMALL, True, jokers),
        "letters.png": lettered(LARGE, False),
        "letters-four.png": lettered(LARGE, True),
        "small-letters.png": lettered(SMALL, False, has_jokers=True),
        "small-letters-four.png": lettered(SMALL, True, has_jokers=True),
        "portraits.png": portraits(),
        "icon.png": pygame.transform.smoothscale(
            pygame.image.load(ASSETS / "icon.png"), (180, 180)
        ),
    }


if __name__ == "__main__":
    for name, picture in sheets().items():
        pygame.image.save(picture, ART / name)
    (ART / "faces.js").write_text(faces_script(), "utf-8")
