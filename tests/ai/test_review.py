from random import Random

import pytest

from game.ai.coach import hint
from game.ai.coach.faults import Fault
from game.ai.coach.review import Note, best_move, decisions, mistakes, review, swing
from game.engine.view import view_of
from game.words import translate
from tests import made_up
from tests.ai.samples import deal, random_round, set_up, steps

NAMES = ("You", "West", "North", "East", "South", "Ash", "Birch", "Cedar")
STOCK = "2D 6C 4H 3H 7D 8D TD JD 2S 3S"


def notes_on(*hands, **options):
    return list(review(set_up(*hands, **options).rounds[0], 0, NAMES))


def test_passing_up_three_aces_is_a_mistake_of_what_they_were_worth():
    (note,) = notes_on("AC AD", "2C", row="AH", stock="", moves=["0 pass"])
    assert (note.points, note.played) == (-(45 + 30), "You passed.")
    assert note.other == "Take the A♥. Meld the A♣, A♦ and A♥."


def test_a_gift_is_named_with_what_came_of_it():
    moves = ["0 draw", "0 discard KH", "1 take 7", "1 meld KC KH KS", "1 discard 9S"]
    row = "KS 4C 9H QD 6S KC"
    _, note = notes_on("KH 5C 8H", "9S 7C TS 5S", row=row, stock=STOCK, moves=moves)
    assert (note.fault, note.played) == (Fault.GIFT, "You discarded the K♥.")
    assert note.other.startswith("Discard the") and "K♥" not in note.other
    assert note.reason == "The K♥ fits the table or the row, so anyone can play it."
    assert note.sequel == "West took that card and the six below it."


def test_a_stranded_card_is_blamed_on_the_order_of_play():
    melds = ["JS@1 QS@1 KS@1", "TC@1 TD@1 TH@1"]
    moves = ["0 draw", "0 layoff 1 TS", "0 discard 2D", "1 draw", "1 discard 6C"]
    options = {"melds": melds, "moves": moves, "row": "KD", "stock": "2D 6C"}
    _, note = notes_on("TS 9S 8S 4H 5C", "2C", **options)
    assert note.reason == "The other way of playing strands the 8♠ and 9♠."
    assert note.sequel == "The round ended with the 8♠ and 9♠ in your hand, costing 17 points."


def test_a_missed_win_is_the_cause_whatever_else_was_wrong():
    moves = ["0 draw", "0 discard 2D"]
    _, note = notes_on("2C 3C 4C", "9C 9S JH", stock=STOCK, moves=moves, carried=(495, 0))
    assert note.reason == "Going out wins the match."
    assert note.points <= -100


def test_calls_are_judged_whether_made_or_missed():
    def note(*then):
        moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard AH", *then]
        hands = "9C 5S 7H", "AH 8C 4S", "3C 6S 9S"
        return notes_on(*hands, melds=["AC@1 AD@1 AS@1"], stock=STOCK, moves=moves)[-1]

    missed, made = note("2 rummy 1"), note("0 rummy 1")
    assert (missed.played, missed.other) == ("You made no call.", "Call “Rummy!” on the A♥.")
    assert missed.sequel == "North took the A♥ instead."
    assert missed.points == -made.points < 0
    assert best_move([missed, made]) == made


def test_a_habit_is_taught_once_at_its_worst():
    early = [Note(at, 0, points, Fault.EARLY_MELD) for at, points in ((1, -6), (5, -9), (9, -7))]
    gift, good = Note(3, 0, -15, Fault.GIFT), Note(7, 0, 30, Fault.GIFT)
    habit, slip = mistakes([*early, gift, good])
    assert (habit.note, habit.times, habit.points) == (early[1], 3, 22)
    assert (slip.note, slip.times) == (gift, 1)


def test_the_swing_runs_through_each_outlook_to_the_real_result():
    moves = ["0 draw", "0 discard 9S", "1 draw", "1 discard 4H", "0 pass"]
    played = set_up("AC 9S", "KC", stock="2D 4H", moves=moves).rounds[0]
    assert swing(played, 0, [Note(0, 4), Note(2, 10)]) == [0, 4, 7, 10, 1.5, 10 - 15 - 2]


@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("600", 3)])
def test_following_the_hints_is_never_a_mistake(preset, seats):
    played = deal(preset, seats, 2)
    while not played.position.over:
        played = played.play(hint(view_of(played, played.position.turn)).move)
    notes = list(review(played, 0, NAMES))
    assert notes and not mistakes(notes)


def test_every_decision_has_a_note_in_whole_sentences_under_any_rules():
    faults, catalogue = set(), made_up.catalogue()
    for seed in range(10):
        *_, played = steps(random_round(Random(seed)), ["beginner"])
        for seat in range(2):
            notes = list(review(played, seat, NAMES))
            made = [move for each in decisions(played, seat) for move in each.moves]
            assert made == [move for move in played.moves if move.seat == seat]
            for note in (note for note in notes if note.points):
                faults.add(note.fault)
                for words in filter(None, (note.played, note.other, note.reason, note.sequel)):
                    assert words[0].isupper() and words.endswith(".") and "?" not in words
                    assert made_up.unmarked(translate(words, catalogue), NAMES) == []
    assert len(faults) > 5
