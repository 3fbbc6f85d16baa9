from collections import Counter
from functools import cache

import pytest

from game.ai.appraisal import Appraiser
from game.ai.leanings import is_bait, is_picture
from game.ai.levels import LEVELS, computer
from game.ai.memory import recall
from game.ai.plays import Course
from game.characters import CHARACTERS
from game.engine.view import view_of
from tests.ai.samples import deal, steps


def risk(view, move):
    course = Course((), view.position).then(move)
    return Appraiser(view, recall(view)).risk(course) if course.discard else 0


def baits(view, move):
    return move.verb == "discard" and is_bait(
        Course((), view.position).then(move).position, view.seat
    )


# How much of each trait a move shows.
SIGNS = {
    "haste": lambda view, move: (
        len(move.words) * (move.verb != "discard") - max(0, move.number - 3)
    ),
    "digging": lambda view, move: move.number * (move.verb == "take"),
    "pictures": lambda view, move: -(move.verb == "discard" and is_picture(move.words[0])),
    "caution": lambda view, move: -risk(view, move) * (move.verb == "discard"),
    "secrecy": lambda view, move: -len(move.words) * (move.verb != "discard"),
    "baiting": baits,
}


@cache
def situations():
    rounds = [played for seed in range(2) for played in steps(deal("classic", 2, seed), ["wily"])]
    views = [view_of(each, each.position.turn) for each in rounds if not each.position.over]
    return [(view, computer("master").move(view)) for view in views]


def test_two_characters_are_each_levels_usual_ones():
    assert Counter(each.level for each in CHARACTERS.values()) == dict.fromkeys(LEVELS, 2)


def test_a_character_that_we_dont_know_has_no_temperament():
    assert computer("sharp", "merlin") == computer("sharp") != computer("sharp", "pip")


@pytest.mark.parametrize("name", ["pip", "barnaby", "rook", "garrick", "osric", "aldous"])
def test_a_temperament_shows_in_the_moves(name):
    traits = CHARACTERS[name].temperament._asdict()
    sign, player = SIGNS[max(traits, key=traits.get)], computer("master", name)
    assert (
        sum(sign(view, player.move(view)) - sign(view, usual) for view, usual in situations()) > 0
    )
