"""How a temperament bends a player's judgement."""

from game.ai.plays import Candidate
from game.ai.value.masks import NATURALS, playable, wanted
from game.ai.value.reading import BITS, ends_of, mask_of, pack_of
from game.engine.cards import JOKER
from game.engine.position import Position
from game.model.characters import Temperament

_GOING_OUT = 4  # cards' worth of haste
_WORTH_DIGGING = 4  # cards. A digger leaves a shorter take to grow.


def leaning(temperament: Temperament, seat: int, candidate: Candidate, sway: float) -> float:
    """Points added to the worth of a course. `sway` multiplies those that decide on a take."""
    position = candidate.position
    verbs = {move.verb for move in candidate.moves}
    held = len(position.hands[seat]) + ("draw" in verbs) - _GOING_OUT * (position.went_out == seat)
    dug = candidate.taken - _WORTH_DIGGING * ("take" in verbs and not position.over)
    points = sway * (temperament.digging * dug - temperament.haste * held)
    if not position.over:
        points -= temperament.secrecy * len(candidate.played)
    if (card := candidate.discard) and not position.over:
        points -= temperament.pictures * is_picture(card)
        points += temperament.baiting * is_bait(position, seat)
    return points


def is_picture(card: str) -> bool:
    return card != JOKER and card[0] in "JQK"


def is_bait(position: Position, seat: int) -> bool:
    """Whether the row's top card melds with two of a seat's own."""
    hand = mask_of(position.hands[seat])
    return bool(BITS[position.discards[-1]] & wanted(pack_of(position.rules), hand))


def hands_over_a_call(before: Position, after: Position) -> bool:
    """Whether more of the row would now go down by itself, with several rivals to want it."""
    return after.seats > 2 and bool(_callable(after) & ~_callable(before))


def _callable(position: Position) -> int:
    rules, row = position.rules, mask_of(position.discards) & NATURALS
    return playable(pack_of(rules), ends_of(position.melds, rules), row, 1)
