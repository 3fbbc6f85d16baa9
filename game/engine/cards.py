"""Cards, in the notation of records: "TH" is the ten of hearts and "JK" a joker.

A `TableCard` is a card as it lies on the table: itself, or "JK=QH" for a joker in a run.
"""

from collections.abc import Iterable
from typing import Final

from game.engine.errors import NotationError
from game.words import _

Card = str
Cards = tuple[Card, ...]
TableCard = str

RANKS: Final = "A23456789TJQK"
SUITS: Final = "CDHS"
JOKER: Final = "JK"
HIDDEN: Final = "??"
DECK: Final[Cards] = tuple(rank + suit for suit in SUITS for rank in RANKS)

ABOVE: Final = {card: RANKS[(RANKS.index(card[0]) + 1) % 13] + card[1] for card in DECK}
BELOW: Final = {above: card for card, above in ABOVE.items()}
BIT: Final = {card: 1 << place for place, card in enumerate(DECK)}

# Phones follow a suit symbol with a mark that asks for its text or emoji form.
_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def card_of(card: TableCard) -> Card:
    """The piece of card itself."""
    return card[:2]


def cards_of(cards: tuple[TableCard, ...]) -> Cards:
    return tuple([card[:2] for card in cards])


def face_of(card: TableCard) -> Card:
    """What it counts as in its meld."""
    return card[-2:]


def joker_as(face: Card) -> TableCard:
    return f"{JOKER}={face}"


def parse_table_card(text: str) -> TableCard:
    card = text.upper().translate(_TO_LETTERS).replace("10", "T")
    if card == JOKER or card.removeprefix(joker_as("")) in ABOVE:
        return card
    raise NotationError(
        _("{text} is not a card. Cards are written like TH, 4S or JK.", text=repr(text[:20]))
    )


def parse_card(text: str) -> Card:
    card = parse_table_card(text)
    if card != card_of(card):
        raise NotationError(
            _("{card} names what a joker stands for, which only a run does.", card=card)
        )
    return card


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    """The cards less one copy of each that is gone."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def bits_of(cards: Cards) -> int:
    """Those of the deck among them, as a set that is quick to compare."""
    bits = 0
    for card in cards:
        bits |= BIT.get(card, 0)
    return bits


def face_down(hands: tuple[Cards, ...], but: int | None) -> tuple[Cards, ...]:
    return tuple([hand if at == but else (HIDDEN,) * len(hand) for at, hand in enumerate(hands)])
