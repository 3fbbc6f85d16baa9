"""The tutor's offers and the pause menu, through the real scenes."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.engine.moves import parse_move
from game.progress.daily import deal_of
from game.progress.statistics import outcomes
from game.storage.profiles.home import Home
from game.ui.scenes import match_table
from game.ui.scenes.learn.lesson_table import LessonTable
from game.ui.scenes.learn.tutorial import Tutorial
from game.ui.scenes.results.result import Result
from tests.samples import set_up
from tests.ui.table.players import Clicker


def results():
    return outcomes(Home().profile.matches.entries(), "")


def test_the_fifth_lesson_waits_to_be_read_and_then_offers_a_beginner():
    with Clicker() as person:
        person.click("Learn to play")
        person.click(person.scene.lessons[4].text.title)
        for move in person.table.lesson.moves:
            person.make(move)
        person.press("return")
        person.wait(20, frame=1)
        assert person.prompt == person.table.lesson.text.closing
        person.press("return")
        assert [seat.player for seat in person.scene.record.seats] == ["human", "beginner"]


@pytest.mark.parametrize(
    ("rules", "lesson"), [({}, "calling"), ({"preset": "600"}, "dealers-choice")]
)
def test_a_lesson_is_offered_once_when_its_rules_are_first_played(rules, lesson):
    record = set_up(["8C", "5S", "9C"], **rules)
    with Clicker(record, lessons_offered=()) as person:
        person.click("A quick lesson")
        assert (type(person.table), person.table.lesson.key) == (LessonTable, lesson)
        match_table.play_new(person.app, record)
        person.wait(1)
        assert "lesson" not in [button.key for button in person.table.state.buttons]


def test_a_kept_rule_set_and_the_daily_deal_are_named_at_the_table():
    record = set_up(["8C", "5S"], target=300)
    with Clicker() as person:
        person.app.profile.keep_rule_set("Gran's", record.match.rules)
        match_table.play_new(person.app, record)
        assert person.table.state.heading.title == "Gran's"
        match_table.play_new(person.app, deal_of(date(2026, 3, 1)))
        assert person.table.state.heading.title.startswith("Deal of 1 March 2026 · ")


def test_the_menu_keeps_every_choice_in_its_place():
    def places():
        person.click("Menu")
        found = {each.label: each.area for each in person.scene.widgets if hasattr(each, "held")}
        usable = [each.label for each in person.scene.controls]
        person.click("Play on")
        return found, usable

    with Clicker(set_up(["2C 2H", "5S"], target=5)) as person:
        first, usable = places()
        assert set(first) - set(usable) == {"Take back my turn"}
        person.make(parse_move("0 draw"))
        assert places() == (first, list(first))
        person.make(parse_move("0 meld 2C 2D 2H"))
        last, usable = places()
        assert last == first and "Concede…" not in usable


def test_a_conceded_match_is_a_loss_and_stays_over():
    with Clicker(replace(set_up(["8C", "5S"]), is_unseen=True)) as person:
        person.click("Menu")
        person.click("Concede…")
        person.click("Concede")
        assert "You conceded" in person.words()
        assert "You\n0\nConceded" in person.words()
        assert "Your rating is 8" in person.words()
        [entry] = Home().profile.matches.entries()
        match_table.resume(person.app, entry.id)
        assert isinstance(person.scene, Result)
    assert [(each.won, each.assisted) for each in results()] == [(False, False)]


@pytest.mark.parametrize("player", ["Sharp", "A person here"])
def test_a_seat_is_renamed_or_handed_on_and_only_the_latter_is_assistance(player):
    with Clicker(set_up(["8C", "5S"], moves=["0 draw"])) as person:
        for label in ("Menu", "Change a seat…", "Seat 2"):
            person.click(label)
        person.click(player)
        person.fill("Name", "Nan")
        person.click("Done")
        person.click("Play on")
        is_person = player == "A person here"
        assert (person.moves, person.local.covered) == (["0 draw"], is_person)
    [entry] = Home().profile.matches.entries()
    assert (entry.seats[1].name, entry.assisted) == ("Nan", is_person)


def test_the_moving_hand_never_covers_a_lessons_words():
    with Clicker() as person:
        tutorial = Tutorial(person.app, print)
        person.app.push(tutorial)
        person.click(tutorial.lessons[1].text.title)
        person.table.settle()
        person.click("Begin")
        person.click("Draw")
        person.table.settle()
        line = person.table.board.layout.regions.prompt
        words, above = pygame.Rect(0, 0, 700, 14).move_to(center=line.center), line.move(0, -60)
        seen = {"words": set(), "above": set()}
        for _ in range(30):
            person.wait(0.1)
            for name, rect in (("words", words), ("above", above)):
                part = person.app.window.surface.subsurface(rect)
                seen[name].add(pygame.image.tobytes(part, "RGB"))
        assert len(seen["words"]) == 1 < len(seen["above"])
