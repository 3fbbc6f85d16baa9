"""Whole rounds and matches, through the real scenes."""

import pytest

from game.engine.rules import PRESET_TITLES, PRESETS
from game.seat.hand.targets import LANE
from game.ui.scenes.results.result import Result
from tests.ui.samples import sample
from tests.ui.table.players import Clicker, Dragger, Typist


def play_to_the_end(person):
    while not isinstance(person.scene, Result):
        if person.table.state.deal:
            person.push("Deal")
        elif person.local.position.over:
            person.push("Next round" if person.match.winner is None else "See the result")
        else:
            person.play_round()
    return person.scene.record


@pytest.mark.long
@pytest.mark.parametrize("preset", ["classic", "family", "600"])
def test_a_whole_match_by_mouse_with_a_break_halfway(preset):
    with Dragger() as person:
        person.click("New match")
        person.click(PRESET_TITLES[preset])
        person.click("Deal")
        person.wait(0.3)
        if person.table.state.deal:
            person.click("Deal")
        person.play_round()
        halfway = person.match
    with Dragger() as person:
        person.click("Continue")
        assert person.match == halfway
        match = play_to_the_end(person).match
        [entry] = person.app.profile.matches.entries()
    assert match.rules == PRESETS[preset]
    assert match.totals[match.winner] >= match.rules.target
    assert entry.winner == match.winner


@pytest.mark.parametrize("kind", [Dragger, Clicker, Typist])
def test_a_whole_round_by_each_kind_of_input(kind):
    with kind(sample("joker", seats=3, rounds=0, seed=11)) as person:
        person.play_round()
        assert person.find("Next round")
        verbs = {move.verb for move in person.match.rounds[0].moves if move.seat == 0}
    assert verbs >= {"draw", "meld", "discard"}


@pytest.mark.long
def test_a_match_under_many_house_rules():
    house = {"partners": True, "floating": True, "turn_over": True, "round_the_corner": True}
    house |= {"owed_in_new_meld": True, "calls": True, "out_bonus": 25, "target": 150}
    with Clicker(sample("600", seats=4, rounds=0, **house)) as person:
        match = play_to_the_end(person).match
    assert match.totals[match.winner] == match.totals[match.winner + 2] > 150


@pytest.mark.parametrize("kind", [Dragger, Typist])
def test_every_lesson_can_be_played_through(kind):
    with kind(call_assist=False) as person:
        person.push("Learn to play")
        lessons = person.scene.lessons
        person.push("Start")
        for lesson in lessons:
            person.wait(0.3)
            assert person.table.lesson is lesson
            assert len(lesson.text.say) == max(len(lesson.moves), 1)
            if not lesson.moves:
                assert person.find("Deal").primary
                person.push("Tiny Hands (24)")
            else:
                assert person.prompt == lesson.text.goal
                person.push("Begin")
            for made, move in enumerate(lesson.moves):
                if move.seat == 0:
                    person.make(move)
                person.wait_until(lambda made=made: len(person.moves) > made, frame=1)
            person.wait(3, frame=1)
            assert person.prompt == lesson.text.closing
            person.push("Finish" if lesson is lessons[-1] else "Next lesson")
        assert len(person.app.settings.lessons_done) == len(lessons) == 8
        assert person.app.profile.matches.entries() == []


def test_a_lesson_turns_down_other_moves_and_can_be_skipped():
    with Dragger() as person:
        person.click("Learn to play")
        person.click("Draw and discard")
        person.make(person.table.lesson.moves[0])
        person.carry("3C", LANE)
        assert person.moves == ["0 draw"]
        assert "try it my way" in person.prompt
        person.wait(5)
        assert "K♠" in person.prompt
        person.click("Skip")
        assert person.table.lesson.text.title == "Sets and runs"
        assert person.app.settings.lessons_done == ()
