from random import Random

import pytest

from game.ai.coach import hint, judge
from game.ai.levels import choose
from game.ai.reasons import correct, explain
from game.engine.moves import parse_move
from tests.ai.samples import random_round, set_up, steps, view

DRAWN = {"moves": ["0 draw"]}
RUN = ["5H@1 6H@1 7H@1"]


@pytest.mark.parametrize(
    ("hand", "options", "move", "reason"),
    [
        (
            "8C 8D KC KD 2S",
            {"row": "8S 3H KH 4C 9D"},
            "take 5",
            "Take the 8♠ and the four above it: two melds, 54 points.",
        ),
        ("2C 9S", {"row": "8H", "melds": RUN}, "take 1", "Take the 8♥: one lay-off, 8 points."),
        (
            "8C 2S",
            {"row": "8S", "preset": "family"},
            "take 1",
            "Take the 8♠: it goes with your 8♣.",
        ),
        ("2C", {}, "draw", "Draw from the stock: nothing that you could take from the row can"),
        ("KC KD 2C", {}, "draw", "Draw from the stock, and leave the K♠ for later"),
        ("2C", {"row": "8H", "melds": RUN}, "draw", "Draw from the stock: you could take the 8♥"),
        ("2C", {"stock": ""}, "pass", "Pass: nothing that you could take"),
        (
            "KC KD 2C",
            {"moves": ["0 take 1"]},
            "meld KC KD KS",
            "Meld the K♣, K♦ and K♠: 30 points, and it plays the K♠ that you owe.",
        ),
        (
            "AD 3D",
            DRAWN | {"stock": "2D"},
            "meld AD 2D 3D",
            "Meld the A♦, 2♦ and 3♦: 6 points, and you go out.",
        ),
        (
            "8H",
            DRAWN | {"melds": RUN},
            "layoff 0 8H",
            "Lay off the 8♥ on the run from the 5♥: 8 points.",
        ),
        (
            "QH 5C 5D",
            DRAWN | {"melds": ["JH@1 JK=QH@1 KH@1"], "preset": "600"},
            "swap 0 QH",
            "Steal the joker with the Q♥, then play it: it scores 20 points for you.",
        ),
        ("9C 9D 9H", DRAWN, "discard 9H", "Discard the 9♥ as bait: it melds with your 9♣ and 9♦"),
        ("9C", DRAWN, "discard 9C", "Discard the 9♣: it pairs with nothing in your hand, and fits"),
        (
            "KC KH",
            DRAWN | {"row": "JC QC"},
            "discard KC",
            "Discard the K♣: that takes 10 points out of your hand.",
        ),
    ],
)
def test_reasons(hand, options, move, reason):
    position = view(set_up(hand, "4S 6S", **options)).position
    assert explain(position, parse_move(f"0 {move}")).startswith(reason)


@pytest.mark.parametrize(
    ("thrown", "why"),
    [
        ("8H", "keep the 8♥, which fits a meld on the table or in the row."),
        ("JC", "keep the J♣, which goes with your Q♣."),
        ("AS", "keep the A♠, which is worth more to whoever melds it."),
    ],
)
def test_a_better_discard_says_what_told_against_the_one_made(thrown, why):
    position = view(set_up("8H JC QC AS", "4S 6S", melds=RUN, **DRAWN)).position
    played, better = parse_move(f"0 discard {thrown}"), parse_move("0 discard 2D")
    assert correct(position, played, better) == f"Discard the 2♦ and {why}"


def test_every_move_has_a_reason_under_any_rules():
    for seed in range(6):
        *_, played = steps(random_round(Random(seed)), ["beginner", "sharp"])
        for position, move in zip(played.positions(), played.moves, strict=False):
            reason = explain(position, move)
            assert reason[0].isupper() and reason.endswith(".") and "?" not in reason


def test_the_hint_is_the_experts_move_or_without_time_sharps(work):
    work(100)
    seen = view(set_up("AC AD 5H", "2C", row="AH 9C 3S 7D"))
    advice = hint(seen)
    assert advice == (
        choose("expert", seen),
        "Take the A♥ and the three above it: one meld, 45 points.",
    )
    assert hint(seen, seconds=0) == advice


def test_passing_up_three_aces_is_a_mistake_of_what_they_were_worth(work):
    work(100)
    seen = view(set_up("AC AD", "2C", row="AH", stock=""))
    mistake = judge(seen, parse_move("0 pass"))
    assert (str(mistake.better), mistake.points) == ("0 take 1", 45 + 30)
    assert judge(seen, mistake.better) is None


def test_a_difference_within_the_noise_is_no_mistake(work):
    work(150)
    # Clubs and spades mirror each other here, so a rank decides and a suit does not.
    match = set_up("9C 5C 9S", "2C 2S 4H 6H", row="KH", stock="5S 3D 4D 5D", moves=["0 draw"])
    best = choose("expert", view(match)).words[0]
    twin = best[0] + {"C": "S", "S": "C"}[best[1]]
    assert judge(view(match), parse_move(f"0 discard {twin}")) is None
