"""Cards, in the notation of records: "TH" is the ten of hearts and "JK" a joker.

On the table a card is a *word*: the card itself, or "JK=QH" for a joker that stands in a run.
"""

from collections.abc import Iterable

from game.engine.errors import NotationError

Card = str
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
JOKER = "JK"
HIDDEN = "??"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

ABOVE = {card: RANKS[(RANKS.index(card[0]) + 1) % 13] + card[1] for card in DECK}
BELOW = {above: card for card, above in ABOVE.items()}

_SEVERAL_JOKERS = {2: "two jokers", 3: "three jokers", 4: "four jokers"}

# Phones follow a suit symbol with a mark that asks for its text or emoji form.
_TO_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def card_of(word: str) -> Card:
    """The piece of card itself."""
    return word[:2]


def face_of(word: str) -> Card:
    """What it counts as in its meld."""
    return word[-2:]


def joker_as(face: Card) -> str:
    return f"{JOKER}={face}"


def parse_word(text: str) -> str:
    word = text.upper().translate(_TO_LETTERS).replace("10", "T")
    if word == JOKER or word.removeprefix(joker_as("")) in ABOVE:
        return word
    raise NotationError(f"{text[:20]!r} is not a card. Cards are written like TH, 4S or JK.")


def parse_card(text: str) -> Card:
    word = parse_word(text)
    if word != card_of(word):
        raise NotationError(f"{word} names what a joker stands for, which only a run does.")
    return word


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, text.split()))


def without(cards: Cards, gone: Iterable[Card]) -> Cards:
    """The cards less one copy of each that is gone."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def name(word: str) -> str:
    """A card as a player reads it: "10♥", "joker", "joker (as Q♥)"."""
    if word == JOKER:
        return "joker"
    if card_of(word) == JOKER:
        return f"joker (as {name(face_of(word))})"
    return word[0].replace("T", "10") + SYMBOLS[word[1]]


def names(words: Iterable[str], joiner: str = "and") -> str:
    """Cards as a phrase: "7♣, 7♦ and joker", or "7♣ and two jokers"."""
    listed = list(words)
    if several := _SEVERAL_JOKERS.get(listed.count(JOKER)):
        parts = [*(name(word) for word in listed if word != JOKER), several]
    else:
        parts = list(map(name, listed))
    *first, last = parts
    return f"{', '.join(first)} {joiner} {last}" if first else last
