"""Every statement of a hint or a review is true, in positions from played games."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from game.ai.appraisal import Appraiser
from game.ai.coach import fact_words, facts
from game.ai.coach.hints import hint
from game.ai.coach.reasons import reason_for
from game.ai.coach.review import decisions, weighed
from game.ai.coach.sequels import sequel_of
from game.ai.memory import recall
from game.ai.plays import Candidate
from game.engine.match import Match
from game.engine.moves import parse_move
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.model.seats import Seat
from game.words import translate
from tests import made_up
from tests.ai.coach_checks import Scene
from tests.ai.samples import random_round, set_up, steps

NAMES = ("You", "West", "North", "East", "South", "Ash", "Birch", "Cedar")
STOCK = "9S 4H 2D 3D 4D 5D 6D 7D 9D TD JD"
TABLES = [
    ("classic", 2),
    ("600", 3),
    ("classic", 3),
    ("joker", 2),
    ("600", 2),
    ("persian", 4),
    ("book", 2),
]


def played_round(seed):
    """Some are under any rules, and some near the match's end."""
    if seed % 3 == 2:
        start = random_round(Random(seed))
    else:
        preset, seats = TABLES[seed % len(TABLES)]
        carried = (PRESETS[preset].target - 40,) * seats if seed % 2 else None
        match = Match.new(PRESETS[preset], seats, seed, carried)
        start = match.deal(7 if match.rules.dealer_picks else None).rounds[0]
    *_, played = steps(start, ["beginner", "wily", "steady"])
    return played


def check_round(played, chance):
    """Returns how many positions, and facts of each kind, were checked."""
    tally, hints, earlier, catalogue = Counter(), {}, {}, made_up.catalogue()

    def check(scene, fact, words, *lines):
        scene.check(fact, *lines)
        tally[type(fact)] += 1
        assert words[0].isupper() and words.endswith(".")
        assert made_up.unmarked(translate(words, catalogue), NAMES) == []

    for index, seat, moves in decisions(played, [Seat("", "steady")] * played.start.seats):
        then = played.rewound(index)
        view, scene = view_of(then, seat), Scene(then, seat)
        tally["positions"] += 1
        appraiser = Appraiser(view, recall(view))
        own, *others = (each.candidate for each in weighed(appraiser, moves, looks_ahead=False))
        for other in others[:1]:
            good, bad = chance.choice([(other, own), (other, own), (own, other)])
            if reason := reason_for(appraiser, good, bad):
                check(scene, reason, fact_words.reason(reason), good.moves, bad.moves)
            if bad is own and (sequel := sequel_of(played, view, reason, good, bad)):
                later = played.moves[index + len(moves) :]
                check(scene, sequel, fact_words.sequel(sequel, NAMES), good.moves, moves, later)
        if chance.random() > (0.1 if view.position.drawn else 0.4):
            continue
        advice = hints[seat] = hint(view, hints.get(seat), work=0)
        for outcome in advice.outcomes:
            check(scene, outcome, fact_words.outcome(outcome), advice.plan)
        if advice.change:
            check(scene, advice.change, fact_words.change(advice.change), earlier[seat])
        if advice.dangers:
            card = chance.choice(sorted(advice.dangers))
            scene.check_danger(card, advice.dangers[card])
            tally["dangers"] += 1
        earlier[seat] = then.position
    return tally


@pytest.mark.parametrize("seed", range(3))
def test_every_fact_is_true(seed):
    tally = check_round(played_round(seed), Random(seed))
    assert tally.total() > 1.3 * tally["positions"] > 0


def test_a_longer_row_is_truly_told_as_what_changed():
    moves = ["0 draw", "0 discard 9S", "1 draw", "1 discard 4H"]
    match = set_up("AC AD 9C 9H", "2C", row="AH", stock=STOCK, moves=moves, carried=(490, 0))
    then, now = match.rounds[0].rewound(0), match.rounds[0]
    first = hint(view_of(then, 0), work=0)._replace(held=("AH",))
    second = hint(view_of(now, 0), first, work=0)
    assert isinstance(second.change, facts.RowLonger)
    Scene(now, 0).check(second.change, then.position)


def test_keeping_a_joker_is_truly_told():
    played = set_up("JK 5C 5S 9C KH", "2C", stock=STOCK, moves=["0 draw"], preset="joker").rounds[0]
    view, keep = view_of(played, 0), (parse_move("0 discard KH"),)
    spend = (parse_move("0 meld 5C 5S JK"), *keep)
    lines = (Candidate((), view.position).then(*moves) for moves in (keep, spend))
    reason = reason_for(Appraiser(view, recall(view)), *lines)
    assert reason == facts.KeepsJoker()
    Scene(played, 0).check(reason, keep, spend)


@pytest.mark.long
def test_every_fact_is_true_in_thousands_of_positions():
    tally, seed = Counter(), 3
    while tally["positions"] < 2000:
        tally += check_round(played_round(seed), Random(seed))
        seed += 1
    kinds = get_args(facts.Reason | facts.Outcome | facts.Change | facts.Sequel)
    unmet = {kind for kind in kinds if not tally[kind]}
    assert unmet <= {facts.RowLonger, facts.KeepsJoker}  # these are rare, and have tests above
