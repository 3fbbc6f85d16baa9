from collections import Counter
from functools import cache

import pytest

from game.ai.leanings import is_bait, is_picture
from game.ai.levels import computer
from game.ai.plays import Candidate
from game.engine.view import view_of
from game.model.characters import CHARACTERS
from game.model.seats import LEVELS
from tests.ai.samples import deal, steps


def baits(view, move):
    return move.verb == "discard" and is_bait(
        Candidate((), view.position).then(move).position, view.seat
    )


# How much of each trait a move shows.
SIGNS = {
    "haste": lambda view, move: (
        len(move.table_cards) * (move.verb != "discard") - max(0, move.number - 3)
    ),
    "digging": lambda view, move: (move.number - 4) * (move.verb == "take"),
    "pictures": lambda view, move: -(move.verb == "discard" and is_picture(move.table_cards[0])),
    "secrecy": lambda view, move: -len(move.table_cards) * (move.verb != "discard"),
    "baiting": baits,
}


@cache
def situations(level):
    rounds = [played for seed in range(2) for played in steps(deal("classic", 2, seed), ["wily"])]
    views = [view_of(each, each.position.turn) for each in rounds if not each.position.over]
    return [(view, computer(level, looks_ahead=False).move(view)) for view in views]


def test_two_characters_are_each_levels_usual_ones():
    assert Counter(each.level for each in CHARACTERS.values()) == dict.fromkeys(LEVELS, 2)


def test_a_character_that_we_dont_know_has_no_temperament():
    assert computer("sharp", "merlin") == computer("sharp") != computer("sharp", "pip")


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "level"),
    [
        *((name, each.level) for name, each in CHARACTERS.items()),
        *((name, "master") for name in ("pip", "barnaby", "rook", "garrick", "osric")),
    ],
)
def test_a_temperament_shows_in_the_moves(name, level):
    traits = CHARACTERS[name].temperament._asdict()
    trait, player = (
        max(traits, key=lambda each: abs(traits[each])),
        computer(level, name, looks_ahead=False),
    )
    sign = SIGNS[trait]
    shown = (sign(view, player.move(view)) - sign(view, usual) for view, usual in situations(level))
    assert sum(shown) * traits[trait] > 0
