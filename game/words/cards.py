"""Cards as a player reads them. They come in the notation of records, such as "TH" or "JK=QH"."""

from collections.abc import Iterable

from game.words.message import _, listed

SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))

_JOKER = "JK"
_SEVERAL_JOKERS = {2: _("two jokers"), 3: _("three jokers"), 4: _("four jokers")}


def name(card: str) -> str:
    """ "10♥", "joker", "joker (as Q♥)"."""
    if card == _JOKER:
        return _("joker")
    if card.startswith(_JOKER):
        return _("joker (as {card})", card=name(card[-2:]))
    return card[0].replace("T", "10") + SYMBOLS[card[1]]


def names(cards: Iterable[str]) -> str:
    """ "7♣, 7♦ and joker", or "7♣ and two jokers"."""
    every = list(cards)
    if several := _SEVERAL_JOKERS.get(every.count(_JOKER)):
        return listed([*(name(card) for card in every if card != _JOKER), several])
    return listed(map(name, every))
