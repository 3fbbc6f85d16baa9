import pickle
import re
from itertools import islice
from random import Random

import pytest

from game.ai.coach import facts
from game.ai.coach.hints import hint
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
        earlier = given[-1][1] if given else None
        given.append((played, hint(view_of(played, seat), earlier, work=0)))
        played = played.play(given[-1][1].move)
        if played.moves[-1].verb == "draw":
            break
    return given, played


def check_promises(start):
    seat, (given, end) = start.position.turn, followed(start)
    moves = tuple(advice.move for _, advice in given)
    for at, (played, advice) in enumerate(given):
        assert advice.plan == moves[at:]
        assert ("go out this turn" in advice.message or "That goes out" in advice.message) == (
            end.position.went_out == seat
        )
        gained = table_points(end.position, seat) - table_points(played.position, seat)
        promise = r"(?:Then play .* for|That scores|putting down) (\d+) point"
        if promised := re.search(promise, advice.message):
            assert int(promised[1]) == gained
        else:
            assert not gained or len(advice.plan) == 1 or not played.position.drawn
        assert advice.message[0].isupper() and advice.message.endswith(".")
        assert "?" not in advice.message


@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("600", 2), ("joker", 3)])
def test_following_the_hints_delivers_what_the_first_one_said(preset, seats):
    for played in steps(deal(preset, seats, 5), ["beginner", "wily"]):
        if not played.position.over and played.moves[-1].verb in ("draw", "discard"):
            check_promises(played)


@pytest.mark.long
def test_hints_keep_their_promises_under_any_rules():
    for seed in range(8):
        for played in islice(steps(random_round(Random(seed)), ["beginner"]), 3, 40, 6):
            if not played.position.over:
                check_promises(played)


def first_line(advice):
    return advice.message.splitlines()[0]


def before(name, move, seat=0):
    return view_of(fault(name).match.rounds[0].rewound(move), seat)


def test_a_take_is_not_credited_with_what_the_hand_could_play_anyway():
    played = fault("hint-promises-65").match.rounds[0]
    check_promises(played)
    assert "65 points." not in hint(view_of(played, 0)).message
    advice = hint(view(set_up("KC KD KH 2S 9S 4D", "2C", row="8H", melds=RUN, stock="2D")))
    assert first_line(advice) == (
        "Take the 8♥. Then play the 8♥, K♣, K♦ and K♥ for 38 points,"
        " 8 of them in plays that use the take."
    )


@pytest.mark.long
def test_cards_that_are_held_back_are_named():
    starts = [fault("hint-holds-melds").match.rounds[0], *steps(deal("classic", 2, 1), ["expert"])]
    held = 0
    for start in starts[:40]:
        if start.position.over or not start.position.drawn:
            continue
        played, advice = followed(start)[0][-1]
        spare = {card for play in plays(played.position) for card in play.cards}
        if advice.move.verb == "discard" and spare - set(advice.move.cards):
            held += 1
            assert "in your hand for now" in advice.message
            assert any(name(card) in first_line(advice) for card in spare)
    assert held


def test_a_hint_gives_the_next_best_choice_and_the_points_between_them():
    advice = hint(view(set_up("AC AD", "2C", row="AH", stock="")))
    assert advice.message.splitlines()[1] == "Next best, 75 points behind: Pass."


def test_a_card_that_one_unseen_card_would_take_is_never_said_to_be_safe_in_the_row():
    advice = hint(before("duel", 20))
    assert advice.move.verb == "draw" and not isinstance(advice.reason, facts.CanWait)
    assert "3♦" in first_line(advice) and "could take" in first_line(advice)


def test_even_the_best_discard_is_told_with_the_cards_that_punish_it():
    advice = hint(before("duel", 21))
    deuce = advice.dangers["2C"]
    assert deuce.punishers["2H"] == deuce.punishers["2S"] == 9 and deuce.chance > 0.3
    assert str(advice.move) != "0 discard 2C" or "2♥ or 2♠ could then take nine" in advice.message


def test_a_king_is_not_thrown_to_a_rival_who_openly_took_one():
    moves = ["0 draw", "0 discard KH", "1 take 1", "1 discard 4C", "0 draw"]
    hands = "KH KC 2S 5H 8C 9D 3D", "KD 4C 6S 7H TS JC AD"
    match = set_up(*hands, row="6D", stock="QS 7S 2H 3H 4S 5S 8H", moves=moves, top_card="free")
    advice = hint(view(match))
    assert advice.move.verb == "discard" and advice.move.cards != ("KC",)
    assert advice.dangers["KC"].punishers.keys() >= {"KD", "KS"}


def test_there_is_a_hint_during_a_call():
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard AH"]
    hands = "9C 5S 7H", "AH 8C 4S", "3C 6S 9S"
    advice = hint(view(set_up(*hands, melds=["AC@1 AD@1 AS@1"], moves=moves)))
    assert str(advice.move) == "0 rummy 1" and advice.margin > 10
    assert "behind: Make no call." in advice.message


def test_when_advice_changes_it_says_what_changed():
    hands = "7C 7D 7H 2S 9S QD KD", "AC AD AH 3C 4C 5C JS"
    stock = "4H 8C 6D 2H 3H 5H 6H 8H 9H TH JH QH 3S 4S 5S 6S 8S 2C 6C 9C TC JC QC KC"
    match = set_up(*hands, stock=stock, moves=["0 draw"])
    first = hint(view(match), work=0)  # which of the sevens it keeps is a close thing
    assert "7C" in first.held and not first.change
    moves = ["0 draw", "0 discard 2S", "1 draw", "1 meld AC AD AH", "1 meld 3C 4C 5C"]
    second = hint(
        view(set_up(*hands, stock=stock, moves=[*moves, "1 discard JS", "0 draw"])), first
    )
    assert second.message.startswith(
        "Since the last hint, the shortest rival hand has gone from seven cards to one."
    )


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
    assert first_line(hint(view(set_up(hand, "2C", **options)))) == reason


def test_a_hint_is_a_whole_legal_turn():
    played = set_up("AC AD 5H 5C 5D 9S", "2C", row="AH 9C 3S 7D").rounds[0]
    for move in hint(view_of(played, 0)).plan:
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
            advice = pickle.loads(pickle.dumps(hint(view_of(played, played.position.turn), work=0)))
            assert made_up.unmarked(translate(advice.message, catalogue)) == []


def test_a_next_best_with_the_same_plays_names_both_discards():
    match = set_up("AC AD AH AS KS QD 2S", "2C", row="7H", stock="3H", moves=["0 draw"])
    advice = hint(view(match), work=0)
    advised, other = (name(plan[-1].cards[0]) for plan in (advice.plan, advice.next_best))
    assert f"End by discarding the {other}, not the {advised}." in advice.message
