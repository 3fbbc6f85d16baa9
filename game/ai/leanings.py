"""How a temperament bends a player's judgement."""

from game.ai.appraisal import Appraiser
from game.ai.plays import Course
from game.ai.value.masks import NATURALS, playable, wanted
from game.ai.value.reading import BITS, ends_of, mask_of, pack_of
from game.characters import Temperament
from game.engine.cards import JOKER
from game.engine.position import Position

_GOING_OUT = 4  # cards' worth of haste


def leaning(temperament: Temperament, appraiser: Appraiser, course: Course) -> float:
    """Points added to the worth of a course."""
    position, seat = course.position, appraiser.view.seat
    draws = any(move.verb == "draw" for move in course.moves)
    held = len(position.hands[seat]) + draws - _GOING_OUT * (position.went_out == seat)
    points = temperament.digging * course.taken - temperament.haste * held
    if not position.over:
        points -= temperament.secrecy * len(course.played)
    if (card := course.discard) and not position.over:
        points -= temperament.pictures * is_picture(card)
        points += temperament.baiting * is_bait(position, seat)
        if temperament.caution:
            points -= temperament.caution * appraiser.risk(course)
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
