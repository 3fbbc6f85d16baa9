import os
import subprocess
import sys
from itertools import islice
from random import Random

import pytest

from game.ai.coach import hint, judge
from game.ai.levels import LEVELS, choose, choose_call
from game.engine.cards import without
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.engine.view import seen_in_hands, view_of
from tests.ai.samples import steps

CHOICES = f"""
from game.ai import search
from game.engine.match import Match
from game.engine.rules import PRESETS
from tests.ai.samples import steps

search.WORK = 30
*_, played = steps(Match.new(PRESETS["600"], 4, 3).deal(9).rounds[0], {list(LEVELS)})
print(*played.moves)
"""


def redealt(played, seat, chance):
    """The round with every card that the seat can't see somewhere else."""
    position = played.position
    seen = list(seen_in_hands(played))
    seen[seat] = position.hands[seat]
    hidden = [without(hand, known) for hand, known in zip(position.hands, seen, strict=True)]
    pool = [card for pile in (*hidden, position.stock) for card in pile]
    chance.shuffle(pool)
    hands = tuple(
        known + tuple(pool.pop() for _ in pile) for known, pile in zip(seen, hidden, strict=True)
    )
    return played._replace(
        position=position._replace(hands=hands, stock=tuple(pool)),
        deal=played.deal._replace(hands=None, stock=None),
        start=None,
    )


def answers(played, seat):
    view = view_of(played, seat)
    if seat != played.position.turn:
        return [choose_call(level, view) for level in LEVELS]
    moves = [choose(level, view) for level in LEVELS]
    return moves, hint(view), judge(view, moves[0])


@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("600", 3), ("joker", 5)])
def test_redealing_the_unseen_cards_changes_no_choice_hint_or_verdict(preset, seats, work):
    work(20)
    rules, chance = PRESETS[preset], Random(preset)
    start = Match.new(rules, seats, 11).deal(rules.deal_sizes(seats)[-1] if seats < 3 else 7)
    for played in islice(steps(start.rounds[0], ["steady"]), 2, 30, 5):
        for seat in range(seats * (not played.position.over)):
            other = redealt(played, seat, chance)
            assert other.position != played.position
            assert answers(other, seat) == answers(played, seat)


def test_choices_are_the_same_in_every_process():
    def moves(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", CHOICES], env=environment)

    assert b"discard" in (first := moves("1"))
    assert moves("2") == first
