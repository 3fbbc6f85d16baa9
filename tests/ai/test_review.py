from random import Random

import pytest

from game.ai.coach import facts, report
from game.ai.coach.faults import Fault
from game.ai.coach.hints import hint
from game.ai.coach.review import Note, decisions, judge, review
from game.ai.coach.summary import best_move, chances, habits, level_like, split
from game.engine.moves import parse_move
from game.engine.scoring import round_scores
from game.engine.view import view_of
from game.model.seats import LEVELS, PERSON, Seat
from game.words import translate
from tests import made_up
from tests.ai.samples import deal, random_round, set_up, steps
from tests.samples import fault

NAMES = ("You", "West", "North", "East", "South", "Ash", "Birch", "Cedar")
STOCK = "2D 6C 4H 3H 7D 8D TD JD 2S 3S"


def seated(played, player=PERSON):
    return [Seat(name, player) for name in NAMES[: played.start.seats]]


def notes_on(*hands, **options):
    played = set_up(*hands, **options).rounds[0]
    return [note for note in review([played], seated(played)) if note.seat == 0]


def told(note):
    return report.explanation(note, NAMES)


def own_notes(name, round_index=0):
    record = fault(name)
    played = record.match.rounds[round_index]
    notes = review([played], record.seats)
    return played, {note.move_index: note for note in notes if note.seat == 0}


def test_passing_up_three_aces_is_a_mistake_of_what_they_were_worth():
    (note,) = notes_on("AC AD", "2C", row="AH", stock="", moves=["0 pass"])
    assert round(note.cost) == 45 + 30
    assert [list(map(str, plan)) for plan in (note.played, note.best)] == [["0 pass"], ["0 take 1"]]


def test_a_gift_is_named_with_what_came_of_it():
    moves = ["0 draw", "0 discard KH", "1 take 7", "1 meld KC KH KS", "1 discard 9S"]
    row = "KS 4C 9H QD 6S KC"
    _, note = notes_on("KH 5C 8H", "9S 7C TS 5S", row=row, stock=STOCK, moves=moves)
    assert note.fault is Fault.GIFT and note.best[-1].cards != ("KH",)
    assert told(note) == (
        "After the K♥, a rival can take seven cards with any hand. West then took seven cards."
    )


def test_a_stranded_card_is_blamed_on_the_order_of_play():
    melds = ["JS@1 QS@1 KS@1", "TC@1 TD@1 TH@1"]
    moves = ["0 draw", "0 layoff 1 TS", "0 discard 2D", "1 draw", "1 discard 6C", "0 pass"]
    options = {"melds": melds, "moves": moves, "row": "KD", "stock": "2D 6C"}
    note = notes_on("TS 9S 8S 4H 5C", "2C", **options)[1]
    assert note.fault is Fault.WRONG_ORDER and set(note.reason.cards) == {"8S", "9S"}
    assert told(note).endswith("still in the hand, costing 17 points.")


def test_a_missed_win_is_the_cause_whatever_else_was_wrong():
    moves = ["0 draw", "0 discard 2D"]
    _, note = notes_on("2C 3C 4C", "9C 9S JH", stock=STOCK, moves=moves, carried=(495, 0))
    assert told(note) == "The better choice ends the round, and is sure to win the match."
    assert note.win_chance == 1 > note.chance_after


def test_calls_are_judged_whether_made_or_missed_and_earn_no_praise():
    def note(*then):
        moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard AH", *then]
        hands = "9C 5S 7H", "AH 8C 4S", "3C 6S 9S"
        return notes_on(*hands, melds=["AC@1 AD@1 AS@1"], stock=STOCK, moves=moves)[-1]

    missed, made = note("2 rummy 1"), note("0 rummy 1")
    assert (missed.played, missed.best, missed.fault) == ((), made.played, Fault.MISSED_CALL)
    assert missed.is_mistake and made.cost == 0
    assert best_move([missed, made], 0) is None


def test_going_out_is_nobodys_best_move():
    notes = notes_on(
        "AC AD AH",
        "2C",
        stock=STOCK,
        moves=["0 draw", "0 meld AC AD AH", "0 discard 2D"],
        carried=(480, 0),
    )
    assert not any(note.cost for note in notes[1:]) and best_move(notes, 0) is None


def test_a_habit_keeps_each_instance_with_the_costliest_first():
    def note(at, cost, kind, seat=0):
        return Note(0, at, seat, (), (), cost, 0.5, 0.4, fault=kind)

    early = [note(at, cost, Fault.EARLY_MELD) for at, cost in ((1, 6), (5, 9), (9, 7))]
    gift, others = note(3, 15, Fault.GIFT), [note(7, 1, Fault.GIFT), note(8, 30, Fault.GIFT, 1)]
    habit, slip = habits([*early, gift, *others], 0)
    assert (habit.notes, habit.cost) == ((early[1], early[2], early[0]), 22)
    assert slip.notes == (gift,)


def test_the_chart_falls_by_what_a_mistake_is_said_to_cost():
    played, notes = own_notes("duel")
    note, line = notes[15], chances(played, list(notes.values()), 0)
    assert len(line) == len(played.moves) + 1 and line[-1] == 1
    assert 50 < note.cost < 120 and line[15] == note.win_chance == 1
    assert line[16] < 0.9 and note.chance_after < 0.9
    assert not notes[21].gain


def test_nobody_is_told_that_only_they_could_use_a_card():
    _, notes = own_notes("daily", 1)
    note = notes[9]
    assert "only you" not in (told(note) + note.fault.lesson).lower()
    assert told(note) == "A rival would need two or more unseen cards to take the 5♠ now."


@pytest.mark.parametrize(("name", "move"), [("partners", 11), ("daily", 7)])
def test_a_meld_that_the_better_line_makes_too_is_not_blamed_and_nor_is_a_partner(name, move):
    played, notes = own_notes(name)
    note = notes[move]
    shared = {card for each in note.best if each in note.played for card in each.cards}
    assert shared and not shared & set(getattr(note.reason, "cards", ()))
    assert not isinstance(note.reason, facts.Feeds) or "4C" not in note.reason.cards
    assert played.start.team(getattr(note.sequel, "seat", 1)) != 0


def test_play_and_luck_add_up_to_the_result():
    *_, played = steps(deal("classic", 2, 3), ["beginner", "expert"])
    notes = list(review([played], seated(played, "steady")))
    weak, strong = (split([played], notes, seat) for seat in range(2))
    scores = round_scores(played.position)
    assert weak.play == -strong.play < 0 and sum(weak) == scores[0] - scores[1]


@pytest.mark.parametrize("seats", [2, 3])
def test_the_less_one_loses_the_higher_the_level(seats):
    named = [level_like(cost / 10, seats) for cost in range(200, -1, -1)]
    assert tuple(dict.fromkeys(named)) == LEVELS


@pytest.mark.long
@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("600", 3)])
def test_following_the_hints_is_never_a_mistake(preset, seats):
    played, advice = deal(preset, seats, 2), None
    while not played.position.over:
        advice = hint(view_of(played, played.position.turn), advice, work=0)
        played = played.play(advice.move)
    notes = list(review([played], seated(played, "expert")))
    assert notes and not any(note.is_mistake for note in notes if note.played)


@pytest.mark.long
def test_every_move_is_in_one_note_told_in_whole_sentences_under_any_rules():
    faults, catalogue = set(), made_up.catalogue()
    for seed in range(6):
        *_, played = steps(random_round(Random(seed)), ["beginner"])
        seats, positions = seated(played, "beginner"), list(played.positions())
        made = [move for each in decisions(played, seats) for move in each.moves]
        assert made == list(played.moves)
        for note in review([played], seats):
            faults.add(note.fault)
            assert note.cost >= 0 and 0 <= note.win_chance <= 1
            compared = report.comparison(positions[note.move_index], note)
            for words in filter(None, (*compared, report.verdict(note), told(note))):
                assert words[0].isupper() and words.endswith(".") and "?" not in words
                assert made_up.unmarked(translate(words, catalogue), NAMES) == []
    assert len(faults) > 5


def test_playing_on_for_more_points_is_no_mistake_when_the_match_is_as_good_as_won():
    match = set_up("AC AD 5H 9S", "2C", row="AH", stock="", carried=(900, 0), rounds=1)
    note = judge(view_of(match.rounds[0], 0), (parse_move("0 take 1"),), Seat("", "steady"))
    assert note.cost == 0
