"""Puzzles and one's own mistakes, through the real scenes."""

from datetime import date, timedelta

import pytest

from game.engine.moves import parse_move
from game.progress import mistakes
from game.progress.puzzles import Puzzle, all_puzzles
from game.seat.hand.targets import STOCK
from game.storage.profiles.home import Home
from game.ui.scenes import match_table
from game.ui.scenes.learn import puzzle_table
from game.ui.scenes.learn.puzzle_table import PuzzleTable
from game.ui.scenes.learn.puzzle_verdict import PuzzleVerdict
from tests.samples import set_up
from tests.ui.scenes.every_scene import comes
from tests.ui.table.players import Clicker


def verdict(person):
    person.wait_until(lambda: isinstance(person.scene, PuzzleVerdict))
    return person.words()


def test_a_puzzle_is_failed_nudged_solved_and_remembered(monkeypatch):
    first, second, third = counting = [p for p in all_puzzles() if isinstance(p, Puzzle)][:3]
    monkeypatch.setattr(puzzle_table, "all_puzzles", lambda: counting)
    monkeypatch.setattr("game.progress.puzzles.all_puzzles", lambda: counting)
    with Clicker() as person:
        person.click("Practise")
        person.click("Solve it")
        person.click_at(person.at(STOCK))
        assert person.prompt == "A puzzle begins with a take from the row."
        person.click("Nudge")
        assert person.advice is None
        person.click("Nudge")
        assert person.advice == first.solution[0]
        person.make(first.solution[0])
        assert "You must play the" in person.prompt
        person.click("Undo")
        for move in first.solution:
            person.make(move)
        assert "Solved" in verdict(person)
        person.click("Next puzzle")
        person.click("Solution")
        person.wait_until(lambda: person.local.snapshot.script_done, frame=2)
        assert person.match.rounds[0].moves == second.solution
        person.click("Next puzzle")
        assert person.table.puzzle == third
    assert Home().profile.puzzles == {first.id: True, second.id: False}
    with Clicker() as person:
        assert f"Puzzle {third.number}" in person.words()


@pytest.mark.parametrize("theme", ["safe", "take", "hold"])
def test_a_choice_is_judged_and_explained(theme):
    puzzle = next(each for each in all_puzzles() if each.theme == theme)
    with Clicker(reduced_motion=True) as person:
        for option, headline in ((-1, "There was better."), (0, "That's right!")):
            person.app.start(PuzzleTable(person.app, puzzle))
            person.table.settle()
            assert person.prompt == puzzle.goal and not person.find("Undo").enabled
            person.make(puzzle.options[option].plan[0])
            words = verdict(person)
            assert headline in words and f"{puzzle.options[-1].cost} points worse" in words
            assert person.app.profile.puzzles == {puzzle.id: not option}


def test_a_puzzle_that_was_solved_in_an_earlier_release_still_counts():
    with Clicker() as person:
        person.app.profile.finish_puzzle("600-83f9443f", is_solved=True)
        person.click("Practise")
        assert f"1 of {len(all_puzzles()) + 1} solved" in person.words()


def test_a_mistake_comes_back_until_it_is_got_right_on_two_days(monkeypatch):
    record = set_up(["AC AD 5H", "2C"], discards="AH", stock="", moves=["0 pass"], rounds=1)
    with Clicker(reduced_motion=True) as person:
        match_table.play_new(person.app, record)
        person.table.settle()
        person.click("See the result")
        comes(person, lambda: "1 position from this match" in person.words())
        person.click("Main menu")
        assert "1 position of yours waits" in person.words()
        for days, said in enumerate(["once more", "won't come back"]):
            then = date.today() + timedelta(days)
            clock = type("_", (date,), {"today": lambda then=then: then})
            monkeypatch.setattr(puzzle_table, "date", clock)
            (waiting,) = mistakes.waiting(Home().profile, then)
            person.app.start(PuzzleTable(person.app, waiting))
            person.table.settle()
            person.make(parse_move("0 take 1"))
            assert said in verdict(person)
            assert mistakes.waiting(Home().profile, then) == []
        assert mistakes.waiting(Home().profile, then + timedelta(1)) == []
