"""The daily deal, through the real scenes."""

from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from game.host.worker import Worker
from game.model.results import DayResult
from game.progress import daily, par
from game.storage.profiles.home import Home
from game.ui.scenes import match_table
from game.ui.scenes.library import day_calendar
from game.ui.scenes.match_table import MatchTable
from game.ui.scenes.results.day_result import DayResultScene
from game.ui.scenes.results.review import ReviewScene
from tests.ui.scenes.every_scene import comes
from tests.ui.table.players import Clicker


@pytest.fixture(autouse=True)
def short_days(monkeypatch):
    monkeypatch.setattr(daily, "_ROUNDS", 1)
    monkeypatch.setattr(par, "PLAYOUTS", 2)


def play_out(person):
    while isinstance(person.scene, MatchTable):
        person.play_round()
        person.click("Next round" if person.match.winner is None else "See the result")
    comes(person, lambda: person.find("Watch par").enabled)


def watch_to_the_end(person):
    """On some dates the round is tied, and another follows."""
    mode = person.table.presenter.mode
    person.wait_until(
        lambda: person.match.rounds and not (person.match.in_round and mode.is_running),
        900,
        frame=3,
    )
    if not person.local.snapshot.script_done:
        person.click("Go on" if person.match.in_round else "Next round")
        watch_to_the_end(person)


def test_todays_deal_resumes_counts_once_and_par_can_be_watched(monkeypatch):
    copied, today = [], date.today()
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    with Clicker(reduced_motion=True) as person:
        person.click("Today's deal")
        assert "beat par" in person.words()
        person.click("Deal")
        person.app.go_home()
        person.click("Today's deal")
        person.click("Resume")
        assert len(person.app.profile.matches.entries()) == 1
        table = person.table
        play_out(person)
        assert isinstance(person.scene, DayResultScene)
        assert "Your rating is" in person.words() and "1 day in a row" in person.words()
        first = Home().profile.days[today]
        assert first.score == table.record.match.totals[0]
        person.click("Copy a line to share")
        assert copied == [daily.line_to_share(today, first, 1)]
        person.click("Watch par")
        watch_to_the_end(person)
        nearest = par.ParWork(daily.deal_of(today), Worker).par
        assert (person.match, sum(nearest.rounds)) == (nearest.typical, first.par)
        person.app.profile.keep_day(today, DayResult(999, 1))
    assert Home().profile.days == {today: first}


def test_a_past_day_can_be_played_from_the_calendar_and_an_assisted_try_does_not_count():
    day = date.today().replace(day=1) - timedelta(1)
    with Clicker(reduced_motion=True) as person:
        person.click("Today's deal")
        person.click("Other days")
        person.choose("Month", f"{day:%B %Y}")
        person.click(day.isoformat())
        person.click("Play")
        person.click("Deal")
        assert person.table.record.day == day
        person.table.host._history.mark_assisted()
        play_out(person)
        assert "doesn't count" in person.words()
    assert Home().profile.days == {}


@pytest.mark.parametrize("days", [-40, -400, 40])
def test_the_calendar_follows_a_clock_that_changes_while_it_is_open(monkeypatch, days):
    then = date.today() + timedelta(days)
    with Clicker() as person:
        person.click("Today's deal")
        person.click("Other days")
        monkeypatch.setattr(day_calendar, "date", type("_", (date,), {"today": lambda: then}))
        person.click(date.today().isoformat())
        shown = min(then, date.today())
        assert person.find("Month").value == shown.replace(day=1)
        assert f"{shown:%A} {shown.day} {shown:%B}" in person.words()


def test_a_par_that_is_stored_stays():
    with Clicker() as person:
        person.app.profile.keep_day(date.today(), stored := DayResult(50, 9999))
        person.app.push(DayResultScene(person.app, date.today()))
        comes(person, lambda: person.find("Watch par").enabled)
        assert "An earlier version set this par" in person.words()
    assert Home().profile.days == {date.today(): stored}


def test_the_calendar_opens_while_todays_deal_is_half_played():
    with Clicker() as person:
        match_table.play_new(person.app, daily.deal_of(date.today()))
        person.app.go_home()
        person.click("Today's deal")
        person.click("Other days")
        person.click("Resume")
        assert person.table.record.day == date.today()


def test_par_shows_during_play_and_by_round_and_the_result_says_who_won():
    day = date(2026, 12, 25)
    with Clicker(reduced_motion=True) as person:
        match_table.play_new(person.app, daily.deal_of(day))
        comes(person, lambda: " · par " in person.table.state.heading.title)
        heading, table = person.table.state.heading.title, person.table
        person.play_round()
        kept = person.app.profile.days[day]
        assert heading.endswith(f"par {kept.par}") and kept.par_rounds == (kept.par,)
        assert table.state.round_end.title.endswith(f"par for this round is {kept.par}")
        person.click("See the result")
        assert table.state.match_end.headline in person.words()
        person.click("Review")
        assert isinstance(person.scene, ReviewScene)


def test_watching_par_stops_where_it_left_ones_line_and_steps_both_ways():
    day = date(2026, 12, 25)
    (own,) = par.playouts(daily.deal_of(day), range(7, 8))
    with Clicker(reduced_motion=True) as person:
        person.app.push(DayResultScene(person.app, day, replace(daily.deal_of(day), match=own)))
        comes(person, lambda: person.find("Watch par").enabled)
        typical = par.ParWork(daily.deal_of(day), Worker).par.typical.rounds[0]
        person.click("Watch par")
        person.wait_until(lambda: "leaves your line" in person.prompt, 900, frame=1)
        person.wait(20, frame=1)
        at = len(person.moves)
        assert own.rounds[0].moves[:at] == typical.moves[:at]
        assert own.rounds[0].moves[at] != typical.moves[at]
        for label, made in [*(("Step on", n) for n in range(1, 6)), ("Step back", 4)]:
            person.click(label)
            person.wait(10, frame=1)
            assert person.match.rounds[0].moves == typical.moves[: at + made]
