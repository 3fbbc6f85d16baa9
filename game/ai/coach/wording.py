"""Moves in a coach's words."""

from itertools import groupby

from game.engine.melds import is_run, rank_of_set
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.words import _, ngettext, pgettext, sentences
from game.words.cards import name, names

# fmt: off
_NUMBERS = (
    pgettext("cards", "no"), pgettext("cards", "one"), pgettext("cards", "two"),
    pgettext("cards", "three"), pgettext("cards", "four"), pgettext("cards", "five"),
    pgettext("cards", "six"), pgettext("cards", "seven"), pgettext("cards", "eight"),
    pgettext("cards", "nine"), pgettext("cards", "ten"),
)
# fmt: on
_RANKS = {"A": _("aces"), "J": _("jacks"), "Q": _("queens"), "K": _("kings"), "JK": _("jokers")}


def spelt(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def in_full(position: Position, moves: Plan) -> str:
    """A sentence for each move, or for several lay-offs in a row."""
    if not moves:
        return _("Make no call.")
    said = []
    for verb, alike in groupby(moves, lambda move: move.verb):
        group = list(alike)
        if verb == "layoff":
            group = [group[0]._replace(table_cards=tuple(move.table_cards[0] for move in group))]
        said += [_sentence(position, move) for move in group]
    return sentences(*said)


def instead_of(position: Position, plan: Plan, other: Plan) -> str:
    """The other plan. If it makes the same plays, only its discard is told."""
    plays, others = (sorted(card for move in e[:-1] for card in move.cards) for e in (plan, other))
    if plays and plays == others and plan[-1].verb == other[-1].verb == "discard":
        cards = {"card": name(other[-1].cards[0]), "advised": name(plan[-1].cards[0])}
        return _("End by discarding the {card}, not the {advised}.", **cards)
    return in_full(position, other)


def next_step(position: Position, move: Move) -> str:
    """A lay-off names its meld, since a card may fit two."""
    if move.verb != "layoff":
        return _sentence(position, move)
    card, meld = name(move.table_cards[0]), position.melds[move.number].table_cards
    if is_run(meld):
        return _("Lay off the {card} on the run from the {low}.", card=card, low=name(meld[0]))
    rank = rank_of_set(meld)
    ranks = _RANKS.get(rank) or pgettext("cards of a rank", "{n}s", n=rank.replace("T", "10"))
    return _("Lay off the {card} on the set of {ranks}.", card=card, ranks=ranks)


def _sentence(position: Position, move: Move) -> str:
    if move.verb == "draw":
        return _("Draw from the stock.")
    if move.verb == "pass":
        return _("Pass.")
    if move.verb in ("take", "rummy"):
        say = _take if move.verb == "take" else _call
        return say(name(position.discards[-move.number]), move.number - 1)
    cards = names(move.table_cards)
    if move.verb == "meld":
        return _("Meld the {cards}.", cards=cards)
    if move.verb == "layoff":
        return _("Lay off the {cards}.", cards=cards)
    if move.verb == "swap":
        return _("Steal the joker with the {cards}.", cards=cards)
    return _("Discard the {cards}.", cards=cards)


def _take(card: str, above: int) -> str:
    if not above:
        return _("Take the {card}.", card=card)
    return _("Take the {card} and the {n} after it.", card=card, n=spelt(above))


def _call(card: str, above: int) -> str:
    if not above:
        return _("Call “Rummy!” on the {card}.", card=card)
    return _("Call “Rummy!” on the {card}, with the {n} after it.", card=card, n=spelt(above))
