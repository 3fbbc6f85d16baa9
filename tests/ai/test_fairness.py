import os
import subprocess
import sys
from itertools import cycle
from random import Random

import pytest

from game.ai.choices import ranked
from game.ai.coach.hints import hint
from game.ai.coach.review import decisions, judge
from game.ai.levels import computer
from game.engine.cards import without
from game.engine.view import seen_in_hands, view_of
from game.model.characters import CHARACTERS
from game.model.seats import LEVELS, PERSON, Seat
from tests.ai.samples import deal, steps

CHOICES = f"""
from game.ai.choices import ranked
from game.engine.match import Match
from game.engine.view import view_of
from game.engine.rules import PRESETS
from tests.ai.samples import steps

*_, played = steps(Match.new(PRESETS["600"], 4, 3).deal(9).rounds[0], {list(LEVELS)})
print(*played.moves)
print([each.value for each in ranked(view_of(played.rewound(1), played.moves[0].seat), 500)])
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


PLAYERS = [computer(level, name, False) for level, name in zip(cycle(LEVELS), CHARACTERS)]


def answers(played, seat, decision):
    view = view_of(played, seat)
    verdict = judge(view, decision.moves, Seat("", PERSON))
    if seat != played.position.turn:
        return [player.call(view) for player in PLAYERS], verdict
    return (
        [player.move(view) for player in PLAYERS],
        hint(view, work=2000),
        verdict,
        ranked(view, work=300),
    )


@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("600", 3), ("joker", 5)])
def test_redealing_the_unseen_cards_changes_no_choice_hint_or_verdict(preset, seats):
    *_, whole = steps(deal(preset, seats, 11), ["beginner"])
    chance, asked = (
        Random(preset),
        [(each.seat, each) for each in decisions(whole, [Seat("", PERSON)] * seats)],
    )
    calls = [each for each in asked if not each[1].moves]
    assert calls or preset != "joker"
    for seat, decision in chance.sample(asked, 8) + calls[:3]:
        played = whole.rewound(decision.move_index)
        other = redealt(played, seat, chance)
        assert other.position != played.position
        assert answers(other, seat, decision) == answers(played, seat, decision)


def test_choices_are_the_same_in_every_process():
    def moves(hash_seed):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", CHOICES], env=environment)

    assert b"discard" in (first := moves("1"))
    assert moves("2") == first
