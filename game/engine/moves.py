"""A move, and its text form: "0 layoff 1 JK=9H"."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from game.engine.cards import DECK, JOKER, Cards, cards_of, joker_as, parse_card, parse_table_card
from game.engine.errors import NotationError
from game.engine.melds import TableCards, is_run, set_order
from game.words import _

Verb = Literal["draw", "take", "rummy", "meld", "layoff", "swap", "discard", "pass"]

DRAWS = ("draw", "take", "rummy")


class _Form(NamedTuple):
    has_number: bool
    cards: range
    example: str


_FORMS = {
    "draw": _Form(False, range(1), "0 draw"),  # not for players
    "take": _Form(True, range(1), "0 take 3"),  # not for players
    "rummy": _Form(True, range(1), "2 rummy 3"),  # not for players
    "meld": _Form(False, range(1, 109), "0 meld 7C 7D 7H"),  # not for players
    "layoff": _Form(True, range(1, 2), "0 layoff 1 9H"),  # not for players
    "swap": _Form(True, range(1, 109), "0 swap 2 AD AH"),  # not for players
    "discard": _Form(False, range(1, 2), "0 discard 4S"),  # not for players
    "pass": _Form(False, range(1), "0 pass"),  # not for players
}
_VERBS = ", ".join(_FORMS)
_NUMBER = re.compile("[0-9]{1,9}")
_CARDS = frozenset((*DECK, JOKER))
_TABLE_CARDS = _CARDS.union(map(joker_as, DECK))
_MAY_NAME_A_JOKER = ("meld", "layoff")


class Move(NamedTuple):
    seat: int
    verb: Verb
    number: int = 0  # how many cards are taken or called, or which meld is played on
    table_cards: TableCards = ()

    @property
    def cards(self) -> Cards:
        return cards_of(self.table_cards)

    def __str__(self) -> str:
        number = (str(self.number),) if _FORMS[self.verb].has_number else ()
        return " ".join((str(self.seat), self.verb, *number, *self.table_cards))


Plan = tuple[Move, ...]  # made together, or not at all
known_move = lru_cache(maxsize=4096)(Move)  # finding a move again is quicker than making it


def shape_flaw(move: Move) -> str | None:
    """Why a move that was built in code is one that no text could give; None if it is sound."""
    form = _FORMS.get(move.verb)
    if form is None:
        return _(
            "{text} is not a move. A move is one of {verbs}.", text=repr(move.verb), verbs=_VERBS
        )
    allowed = _TABLE_CARDS if move.verb in _MAY_NAME_A_JOKER else _CARDS
    has_its_cards = len(move.table_cards) in form.cards and allowed.issuperset(move.table_cards)
    if has_its_cards and (form.has_number or not move.number):
        return None
    return _("That is not a move. It should look like '{example}'.", example=form.example)


def parse_move(text: str) -> Move:
    """Reads a move. Cards whose order means nothing are sorted, so equal moves compare equal."""
    parts = iter(text.split())
    seat, verb = next(parts, ""), next(parts, "").lower()
    if not _NUMBER.fullmatch(seat) or verb not in _FORMS:
        raise NotationError(
            _(
                "{text} is not a move. A move is a seat's number, then one of {verbs}.",
                text=repr(text[:40]),
                verbs=_VERBS,
            )
        )
    form = _FORMS[verb]
    number = next(parts, "") if form.has_number else "0"
    rest = list(parts)
    if not _NUMBER.fullmatch(number) or len(rest) not in form.cards:
        raise NotationError(
            _(
                "{text} is not a move. It should look like '{example}'.",
                text=repr(text[:40]),
                example=form.example,
            )
        )
    cards = tuple(map(parse_table_card if verb in _MAY_NAME_A_JOKER else parse_card, rest))
    if verb == "swap" or (verb == "meld" and not is_run(cards)):
        cards = set_order(cards)
    return Move(int(seat), cast(Verb, verb), int(number), cards)
