"""Cards as a player reads them. They come in the notation of records, such as "TH" or "JK=QH"."""

from collections.abc import Iterable

from game.words.message import Catalogue, Message, _, listed, translate

SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))

# Translators: the letters in the corners of an ace, a jack, a queen and a king, in that order.
LETTERS = _("AJQK")

_JOKER = "JK"
_SEVERAL_JOKERS = {2: _("two jokers"), 3: _("three jokers"), 4: _("four jokers")}


def letter_of(rank: str, letters: str) -> str:
    """`letters` is LETTERS in some language."""
    return dict(zip(LETTERS, letters, strict=False)).get(rank, rank)


def _lettered(catalogue: Catalogue, rank: str, suit: str) -> str:
    return letter_of(rank, translate(LETTERS, catalogue)) + SYMBOLS[suit]


_LETTERED = {rank + suit: Message(_lettered, rank, suit) for rank in LETTERS for suit in SYMBOLS}


def name(card: str) -> str:
    """ "10♥", "joker", "joker (as Q♥)"."""
    if card == _JOKER:
        return _("joker")
    if card.startswith(_JOKER):
        return _("joker (as {card})", card=name(card[-2:]))
    return _LETTERED.get(card) or card[0].replace("T", "10") + SYMBOLS[card[1]]


def names(cards: Iterable[str]) -> str:
    """ "7♣, 7♦ and joker", or "7♣ and two jokers"."""
    every = list(cards)
    if several := _SEVERAL_JOKERS.get(every.count(_JOKER)):
        return listed([*(name(card) for card in every if card != _JOKER), several])
    return listed(map(name, every))
