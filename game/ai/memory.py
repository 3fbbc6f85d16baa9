"""What a seat knows of the round, from its view alone."""

from collections import Counter
from hashlib import blake2b
from typing import NamedTuple

from game.ai.value.masks import fitting
from game.ai.value.reading import BITS, ends_of, mask_of, pack_of
from game.ai.value.sketch import UNTRIED, Conduct, after_turn
from game.engine.cards import JOKER, Card, Cards, card_of, face_of, without
from game.engine.melds import is_run
from game.engine.moves import DRAWS
from game.engine.position import Position
from game.engine.routes import trios_holding
from game.engine.view import View


class Turn(NamedTuple):
    """A finished one, in masks."""

    seat: int
    taken: int
    passed: int  # the row that it left lying
    played: int
    discard: int


class Memory(NamedTuple):
    shown: tuple[Cards, ...]  # for each seat: picked up in full view, and still held
    conduct: tuple[Conduct, ...]
    unseen: Cards
    turns: tuple[Turn, ...]


def recall(view: View) -> Memory:
    pack, row = pack_of(view.position.rules), list(view.first_discards)
    shown: list[list[Card]] = [[] for _ in view.position.hands]
    conduct, taken, played = [UNTRIED] * len(shown), 0, 0
    fits, turns = _last_fits(view), []
    for move in view.moves:
        known = shown[move.seat]
        for card in (cards := move.cards):
            if card in known:
                known.remove(card)
        if move.verb in DRAWS:
            taken, played = mask_of(row[len(row) - move.number :]), 0
            known += row[len(row) - move.number :]
            del row[len(row) - move.number :]
        elif move.verb == "discard":
            turns.append(turn := Turn(move.seat, taken, mask_of(row), played, BITS[cards[0]]))
            seen = mask_of(known), turn.passed, turn.discard, fits[move.seat]
            conduct[move.seat] = after_turn(pack, conduct[move.seat], not taken, played > 0, *seen)
            row += move.table_cards
        else:
            played |= mask_of(cards)
            known += [JOKER] * (move.verb == "swap")
    return _with_unseen(view, tuple(map(tuple, shown)), tuple(conduct), tuple(turns))


def _last_fits(view: View) -> dict[int, int]:
    """The cards that the table would have taken as each seat last discarded."""
    rules, melds, found = view.position.rules, list(view.position.melds), dict[int, int]()
    for seat, verb, number, cards in reversed(view.moves):
        if verb == "discard" and seat not in found:
            found[seat] = fitting(pack_of(rules), ends_of(tuple(melds), rules))
        elif verb == "meld":
            melds.pop()
        elif verb == "layoff" or (verb == "swap" and not is_run(melds[number].table_cards)):
            left = [*melds[number].table_cards, *[JOKER] * (verb == "swap")]
            for card in cards:
                del left[[*map(face_of, left)].index(face_of(card))]
            melds[number] = melds[number]._replace(table_cards=tuple(left))
    return found


def glance(view: View) -> Memory:
    """Of a seat that remembers nothing."""
    return _with_unseen(view, ((),) * view.position.seats, (UNTRIED,) * view.position.seats, ())


def _with_unseen(
    view: View, shown: tuple[Cards, ...], conduct: tuple[Conduct, ...], turns: tuple[Turn, ...]
) -> Memory:
    position = view.position
    unseen = Counter(position.rules.pack(position.seats))
    unseen.subtract(view.hand + position.discards)
    unseen.subtract(
        card_of(table_card) for meld in position.melds for table_card in meld.table_cards
    )
    unseen.subtract(card for seat, known in enumerate(shown) if seat != view.seat for card in known)
    return Memory(shown, conduct, tuple(unseen.elements()), turns)


def unseen_pairs(memory: Memory, position: Position, card: Card) -> list[Cards]:
    """The pairs of unseen cards that make a meld with one, jokers aside."""
    cards = tuple(each for each in dict.fromkeys((card, *memory.unseen)) if each != JOKER)
    trios = trios_holding(card, cards, position.rules) if card != JOKER else ()
    return list(dict.fromkeys(without(trio, (card,)) for trio in trios))


def just_taken(view: View) -> Card | None:
    """The top card, if the last move took it alone."""
    last = view.moves[-1] if view.moves else None
    return view.hand[-1] if last and last.verb == "take" and last.number == 1 else None


def luck(*facts: object) -> float:
    """From 0 to 1. The same facts give the same luck, in any process."""
    return int.from_bytes(blake2b(repr(facts).encode(), digest_size=4).digest()) / 2**32
