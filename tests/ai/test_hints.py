import pickle
import re
from itertools import islice
from random import Random

import pytest

from game.ai.appraisal import Appraiser
from game.ai.coach import hint
from game.ai.coach.counsel import CLEARLY, counsel
from game.ai.memory import recall
from game.engine.legal import plays
from game.engine.referee import refusal
from game.engine.scoring import table_points
from game.engine.view import view_of
from game.words import translate
from game.words.cards import name
from tests import made_up
from tests.ai.samples import deal, random_round, set_up, steps, view
from tests.samples import fault

DRAWN = {"moves": ["0 draw"]}
RUN = ["5H@1 6H@1 7H@1"]


def followed(played):
    """Each hint of a turn, as far as a draw, with the round before it; and the round after."""
    seat, given = played.position.turn, []
    while played.position.turn == seat and not played.position.over:
        given.append((played, hint(view_of(played, seat))))
        played = played.play(given[-1][1].move)
        if played.moves[-1].verb == "draw":
            break
    return given, played


def check_promises(start):
    seat, (given, end) = start.position.turn, followed(start)
    moves = tuple(advice.move for _, advice in given)
    for at, (played, advice) in enumerate(given):
        assert advice.plan == moves[at:]
        assert ("go out this turn" in advice.reason or "That goes out" in advice.reason) == (
            end.position.went_out == seat
        )
        gained = table_points(end.position, seat) - table_points(played.position, seat)
        promise = r"(?:Then play .* for|That scores|putting down) (\d+) point"
        if promised := re.search(promise, advice.reason):
            assert int(promised[1]) == gained
        else:
            assert not gained or len(advice.plan) == 1 or not played.position.drawn
        assert advice.reason[0].isupper() and advice.reason.endswith(".")
        assert "?" not in advice.reason


@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("600", 2), ("joker", 3)])
def test_following_the_hints_delivers_what_the_first_one_said(preset, seats):
    for played in steps(deal(preset, seats, 5), ["beginner", "wily"]):
        if not played.position.over and played.moves[-1].verb in ("draw", "discard"):
            check_promises(played)


def test_hints_keep_their_promises_under_any_rules():
    for seed in range(8):
        for played in islice(steps(random_round(Random(seed)), ["beginner"]), 3, 40, 6):
            if not played.position.over:
                check_promises(played)


def test_a_take_is_not_credited_with_what_the_hand_could_play_anyway():
    played = fault("hint-promises-65").match.rounds[0]
    check_promises(played)
    assert "65 points." not in hint(view_of(played, 0)).reason
    advice = hint(view(set_up("KC KD KH 2S 9S 4D", "2C", row="8H", melds=RUN, stock="2D")))
    assert advice.reason == (
        "Take the 8♥. Then play the 8♥, K♣, K♦ and K♥ for 38 points, 8 of them thanks to the take."
    )


def test_cards_are_held_back_only_for_a_clear_gain_and_are_then_named():
    starts = [fault("hint-holds-melds").match.rounds[0], *steps(deal("classic", 2, 1), ["master"])]
    held = 0
    for start in starts[:40]:
        if start.position.over or not start.position.drawn:
            continue
        played, advice = followed(start)[0][-1]
        position, seen = played.position, view_of(played, played.position.turn)
        if advice.move.verb == "discard" and (play := next(plays(position), None)):
            held += 1
            assert "in your hand for now" in advice.reason or "bait" in advice.reason
            assert any(name(card) in advice.reason for card in play.cards)
            advised, plain, values = counsel(Appraiser(seen, recall(seen)))
            assert values[advised] - values[plain] >= CLEARLY or "JK" in position.hand
    assert held


@pytest.mark.parametrize(
    ("hand", "options", "reason"),
    [
        (
            "AC AD 5H",
            {"row": "AH 9C 3S 7D"},
            "Take the A♥ and the three after it. Then play the A♣, A♦ and A♥ for 45 points.",
        ),
        ("2H", {}, "Draw from the stock. Nothing in the row can be played."),
        ("2H", {"stock": ""}, "Pass. Nothing in the row can be played."),
        (
            "KC KD KH",
            DRAWN | {"carried": (499, 0)},
            "Meld the K♣, K♦ and K♥. You can go out this turn, putting down 30 points.",
        ),
        (
            "8H",
            {"melds": RUN, "moves": ["0 draw", "0 layoff 0 8H"], "carried": (499, 0)},
            "Discard the 2♦. That goes out.",
        ),
        (
            "9S 4H KD",
            DRAWN | {"melds": ["9C@1 9D@1 9H@1"]},
            "Lay off the 9♠ on the set of 9s. That scores 9 points.",
        ),
    ],
)
def test_wording(hand, options, reason):
    assert hint(view(set_up(hand, "2C", **options))).reason == reason


def test_out_of_time_a_hint_is_still_a_whole_legal_turn():
    played = set_up("AC AD 5H 5C 5D 9S", "2C", row="AH 9C 3S 7D").rounds[0]
    for move in hint(view_of(played, 0), seconds=0).plan:
        assert refusal(played.position, move) is None
        played = played.play(move)
    assert played.moves[-1].verb == "discard"


def test_no_hint_goes_out_to_lose_the_last_round_of_a_short_match():
    _, after = followed(fault("goes-out-to-lose").match.rounds[-1])
    assert not after.position.over


def test_hints_can_be_translated_after_coming_from_another_process():
    catalogue = made_up.catalogue()
    for played in steps(deal("joker", 3, 1), ["steady"]):
        if not played.position.over:
            advice = pickle.loads(pickle.dumps(hint(view_of(played, played.position.turn))))
            assert made_up.unmarked(translate(advice.reason, catalogue)) == []
