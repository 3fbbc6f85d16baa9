"""Moves in a coach's words, as advice or as history."""

from itertools import groupby
from typing import NamedTuple

from game.engine.cards import JOKER, Cards
from game.engine.debts import Plan
from game.engine.melds import is_run, rank_of_set
from game.engine.moves import Move
from game.engine.position import Position
from game.words.cards import name, names

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = {"A": "aces", "T": "10s", "J": "jacks", "Q": "queens", "K": "kings"}


class Tenses(NamedTuple):
    advice: str
    history: str


_SENTENCES = {
    "draw": Tenses("Draw from the stock.", "You drew from the stock."),
    "pass": Tenses("Pass.", "You passed."),
    "take": Tenses("Take the {cards}.", "You took the {cards}."),
    "take more": Tenses(
        "Take the {cards} and the {above} above it.",
        "You took the {cards} and the {above} above it.",
    ),
    "rummy": Tenses("Call “Rummy!” on the {cards}.", "You called “Rummy!” on the {cards}."),
    "rummy more": Tenses(
        "Call “Rummy!” on the {cards}, with the {above} above it.",
        "You called “Rummy!” on the {cards}, with the {above} above it.",
    ),
    "meld": Tenses("Meld the {cards}.", "You melded the {cards}."),
    "layoff": Tenses("Lay off the {cards}.", "You laid off the {cards}."),
    "swap": Tenses("Steal the joker with the {cards}.", "You stole the joker with the {cards}."),
    "discard": Tenses("Discard the {cards}.", "You discarded the {cards}."),
}
_NO_CALL = Tenses("Make no call.", "You made no call.")


def spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def in_full(position: Position, moves: Plan) -> Tenses:
    """A sentence for each move, or for several lay-offs in a row."""
    sentences = []
    for verb, alike in groupby(moves, lambda move: move.verb):
        group = list(alike)
        if verb == "layoff":
            group = [group[0]._replace(table_cards=tuple(move.table_cards[0] for move in group))]
        sentences += [_sentence(position, move) for move in group]
    return Tenses(*map(" ".join, zip(*sentences, strict=True))) if sentences else _NO_CALL


def next_step(position: Position, move: Move) -> str:
    """As advice. A lay-off names its meld, since a card may fit two."""
    if move.verb != "layoff":
        return _sentence(position, move).advice
    card, cards = name(move.table_cards[0]), position.melds[move.number].table_cards
    if is_run(cards):
        return f"Lay off the {card} on the run from the {name(cards[0])}."
    rank = rank_of_set(cards)
    return f"Lay off the {card} on the set of {_RANKS.get(rank, rank + 's')}."


def keep(cards: Cards) -> str:
    return f"Keep the {names(cards)} in your hand for now."


def _sentence(position: Position, move: Move) -> Tenses:
    is_take = move.verb in ("take", "rummy")
    cards = (position.discards[-move.number],) if is_take else move.table_cards or (JOKER,)
    forms = _SENTENCES[f"{move.verb} more" if is_take and move.number > 1 else move.verb]
    return Tenses(
        *(form.format(cards=names(cards), above=spelt(move.number - 1)) for form in forms)
    )
