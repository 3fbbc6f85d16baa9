"""Ways through the whole game. Each is a generator that stops at every view."""

import errno
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pygame

from game.engine.rules import PRESETS
from game.engine.switch import Group
from game.host.publishing import scoreboard_of
from game.model.casting import seat_for
from game.model.guests import GuestList
from game.model.results import DayResult, TableResult
from game.progress.puzzles import all_puzzles
from game.progress.tour import Gains, tour
from game.ui.scenes import match_table
from game.ui.scenes.learn.puzzle_table import PuzzleTable
from game.ui.scenes.online import guest_seats
from game.ui.scenes.online.guest_table import GuestTable
from game.ui.scenes.results.day_result import DayResultScene
from game.ui.scenes.results.result import Result, rating_line
from game.ui.scenes.setup.rule_questions import QUESTIONS
from game.ui.scenes.setup.seat_chooser import SeatChooser
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.scenes.tour.visit import Stars
from game.ui.scenes.tour.visit_result import VisitResult
from tests.e2e.window import until
from tests.net.served import Caller, served
from tests.samples import set_up, table_record
from tests.storage.samples import FAULTS
from tests.ui.samples import finished, sample

EVERYTHING = replace(
    PRESETS["600"],
    **dict.fromkeys(("calls", "must_go_out", "partners", "owed_in_new_meld", "turn_over"), True),
    **dict.fromkeys(("owed_first", "last_draw_ends", "out_wins", "joker_as_card"), True),
    **dict.fromkeys(("four_doubles", "out_collects", "forgive_hands", "own_melds_only"), True),
    **dict.fromkeys(("ace_in_hand", "spade_queen", "opening_points"), 10_000),
    ace_points=10_000,
    floating=True,
    top_card="keep",
    out_bonus=10_000,
    joker_points=10_000,
)
COLLECTED = set_up(
    ["7C 7D 7H", "AC KD 5S 9C", "2C", "4H 5H"],
    discards="7S",
    moves=["0 take 1", "0 meld 7C 7D 7H 7S"],
    preset="persian",
    out_collects=True,
)
# Seat 0 could go out and win, but throws away an ace, with which West goes out.
BLUNDER = ["0 draw", "0 discard AC", "1 take 1", "1 meld AC 2C 3C"]


def pressing(driver, *labels):
    for label in labels:
        driver.find(label).press()
        yield


def from_the_title(driver, *labels):
    driver.app.go_home()
    yield from pressing(driver, *labels)


def showing(driver, scene, *labels):
    driver.app.push(scene)
    yield
    yield from pressing(driver, *labels)


def comes(driver, condition):
    until(lambda: (driver.send(seconds=0), condition())[1], "the next view")


def menus(driver):
    yield
    yield from pressing(driver, "New match", "Face 4", "Skip")
    for label in ("Matches", "Statistics"):
        yield from from_the_title(driver, label)
    yield from library(driver)
    yield from setting_up(driver)
    yield from results(driver)
    yield from hosts(driver, tour().tables[6:7])
    yield from mishaps(driver)


def library(driver):
    app = driver.app
    for record in (finished(seats=4, partners=True), finished(), sample(seats=8), sample()):
        with closing(app.profile.matches.create(record)) as save:
            save.write(record)
    app.profile.keep_day(date.today().replace(day=1), DayResult(120, 95, 25, (70, 50), (45, 50)))
    app.home.create_profile("Ann")
    profiles = f"Profile: {app.profile.name}"
    for route in (
        ["Settings", "Sound and pace", "Help at the table"],
        ["Today's deal", "Other days"],
        ["Practise", "Dig or draw?", "Your mistakes"],
        ["Learn to play"],
        ["Matches", "Rename…", "Cancel", "Keep its rules…", "Cancel", "Export…"],
        ["Matches", "Import…"],
        ["Statistics", "Over time"],
        [profiles, "Profiles…", "New profile…", "Done", "Cancel", "Change…", "Cancel", "Delete…"],
        ["Play with family", "Join a match", "Join"],
    ):
        yield from from_the_title(driver, *route)
    yield from from_the_title(driver, "Matches")
    for _ in range(3):
        driver.press("down")
        yield
    yield from pressing(driver, "Delete")
    driver.press("f1")
    yield
    app.go_home()
    yield


def setting_up(driver):
    app = driver.app
    app.change_settings(rules=EVERYTHING, seats=sample(seats=8).seats)
    app.profile.keep_rule_set("Ours", EVERYTHING)
    for route in (
        ["Seat 1"],
        ["Seat 2", "A guest", "Done"],
        ["Forget this set…"],
        ["Change the rules", *(group.value for group in Group), "Name and keep…"],
    ):
        yield from from_the_title(driver, "New match", *route)
    yield from from_the_title(driver, "New match", "Ours", "Change the rules")
    driver.scene.turn_to(1)
    yield
    for typed in ("2", "Ann"):
        driver.fill("Search", typed)
        yield
    yield from from_the_title(
        driver, "New match", "Persian Rummy", "Change the rules", "What differs"
    )
    for pick in (lambda _: "Not sure", lambda question: question.answers[-1].text):
        yield from from_the_title(driver, "New match", "Find our rules", *map(pick, QUESTIONS))
    yield from from_the_title(
        driver, "New match", "Classic 500", "Change the rules", "Name and keep…"
    )
    driver.fill("Name", "Ours")
    yield from pressing(driver, "OK")
    for rules in (replace(PRESETS["persian"], top_only=True), EVERYTHING):
        app.push(RulesPage(app, rules, 8))
        for page in range(driver.scene._pages):
            driver.scene.turn_to(page)
            yield
    yield from showing(driver, SeatChooser(app, sample(), print), "Seat 2", "Pip", "Done")
    with patch.dict(guest_seats._FIREWALLS, {sys.platform: guest_seats._FIREWALLS["win32"]}):
        inviting = "New match", "Seat 2", "A guest", "Done", "Invite the guests", "Go on"
        yield from from_the_title(driver, *inviting)
    yield from pressing(driver, "Public URL…", "Cancel", "Nobody can join?")
    app.go_home()


def results(driver):
    app = driver.app
    for record in (sample("600", 2, 1, size=24), finished(seats=4), sample("600", 8, 7, size=12)):
        yield from showing(driver, ScoreSheet(app, scoreboard_of(record), print))
    yield from pressing(driver, "All rounds")
    yield from showing(driver, ScoreSheet(app, scoreboard_of(COLLECTED), print))
    rating = rating_line(app.profile, "1", finished())
    for record in (finished(seats=8), finished(seats=8, partners=True), finished(seats=2)):
        yield from showing(driver, Result(app, record, print, print, rating=rating))
    yield from pressing(driver, "This deal…")
    yield from showing(driver, DayResultScene(app, date.today().replace(day=1)))
    app.go_home()


def hosts(driver, tables=None):
    """Each table of the tour, unless some are given."""
    app, gains = driver.app, Gains(("win",), True, tuple(tour().prizes[:1]))
    for table in tables or tour().tables:
        yield from from_the_title(driver, "The tour", table.name)
        # With no one person in it, its result starts no process to review it.
        seats = tuple(map(seat_for, ("aldous", *table.seats)))
        record = replace(finished(seats=len(seats)), seats=seats, assisted=True)
        yield from showing(driver, Stars(app, table, record))
        yield from showing(driver, VisitResult(app, table, record, gains, "", None))
        app.profile.keep_visit(table.host, TableResult(True, table.stars))
    app.go_home()
    yield


def mishaps(driver):
    app, damaged = driver.app, FAULTS / "seats-line-broken.json"
    (app.profile.matches.folder / "1.json").write_bytes(damaged.read_bytes())
    yield from from_the_title(driver, "Matches", "Recover")
    app.go_home()
    driver.send(pygame.Event(pygame.DROPFILE, file=str(damaged)))
    yield
    with app._surviving():
        raise ZeroDivisionError
    driver.send()
    yield
    app.go_home()


def sitting_down(driver, record, *labels, guests=None):
    match_table.play_new(driver.app, record, guests)
    driver.wait(4, frame=1)
    yield
    yield from pressing(driver, *labels)


def tables(driver):
    app = driver.app
    app.change_settings(reduced_motion=True, introduced=True)
    record = set_up(["8C 9C TC", "5S 7D"], moves=["0 draw"])
    yield from sitting_down(driver, record, "Log", "Log", "Menu", "Concede…", "Play on")
    driver.press("f1")
    yield
    yield from sitting_down(driver, sample("600", 2, 0, seed=2))  # the person deals
    for seats, rules in ((2, {"out_bonus": 25}), (4, {"partners": True}), (8, {})):
        yield from sitting_down(driver, sample(seats=seats, rounds=1, **rules))
    yield from sitting_down(driver, COLLECTED)
    yield from sitting_down(driver, table_record("eight-seats"))
    yield from sitting_down(driver, replace(record, visit="rosalind"), "Menu")
    record = set_up(["AC AD AH", "2C 3C"], stock="KD 5H 7D JS 4H", moves=BLUNDER, target=40)
    yield from sitting_down(driver, record, "Review")
    comes(driver, lambda: any(each.label == "Decision 1" for each in driver.scene.controls))
    yield from pressing(driver, "Decision 1", "Try it again from here")
    yield from from_the_title(driver, "Learn to play")
    yield from pressing(driver, driver.scene.lessons[0].text.title)
    yield from from_the_title(driver, "Practise", "Solve it", "Nudge")
    for theme in ("safe", "take", "hold"):
        alike = [each for each in all_puzzles() if each.theme == theme]
        app.start(PuzzleTable(app, max(alike, key=lambda each: len(each.options))))
        yield from pressing(driver, "Solution")
    app.go_home()
    app.push(DayResultScene(app, date.today(), finished()))
    comes(driver, lambda: driver.find("Watch par").enabled)
    yield
    yield from pressing(driver, "Watch par")
    yield from with_guests(driver)
    yield from mishaps_at_the_table(driver)


def mishaps_at_the_table(driver):
    app = driver.app
    with patch("game.model.record.MOST_ROUNDS", 2):
        yield from sitting_down(driver, sample(rounds=2), "Next round")
    with patch("socket.create_server", side_effect=OSError(errno.EADDRINUSE, "…")):
        yield from sitting_down(
            driver, set_up(["8C", "5S"], people=(0, 1)), guests=GuestList({1: None})
        )
    match_table.resume(app, "1")  # there is none
    yield
    match_table.play_new(app, sample(rounds=0))
    with patch.object(Path, "replace", side_effect=OSError(errno.ENOSPC, "")):
        driver.wait(2)
        app.go_home()
        app.quit()
        yield
        yield from pressing(driver, "Save elsewhere", "Save here")
    yield from pressing(driver, "Choose another folder…", "Save here")


def with_guests(driver):
    yield from from_the_title(driver, "Play with family", "Host a match", *["Add a computer"] * 6)
    yield from pressing(driver, "Start anyway")
    won = set_up(["8C", "5S"], stock="", moves=["0 pass"], people=(0, 1), rounds=1)
    yield from sitting_down(
        driver, won, "To the table", "See the result", guests=GuestList({1: "away"})
    )
    yield from pressing(driver, "Leave the table", "Take a break")
    record = set_up(["8C", "5S"], people=(0, 1))
    lost = GuestList({1: "lost"})
    yield from sitting_down(driver, record, "Change the seats", "Cancel", guests=lost)
    yield from pressing(driver, "Remove…", "Keep them", "To the table", "Menu", "End the match…")
    with Caller(driver.app.scenes[1].session.hosting.link()) as bob:
        bob.send("join", protocol=1, invite=bob.invite, seat=1)
        comes(driver, lambda: "seat back" in driver.words())
        yield
    with served(record) as hosting:
        yield from from_the_title(driver, "Play with family", "Join a match")
        driver.fill("Link or address", hosting.link())
        driver.fill("Your name", "Bob")
        driver.click("Join")
        comes(driver, lambda: isinstance(driver.scene, GuestTable))
        yield
        yield from pressing(driver, "React", "Close", "Menu", "Invite somebody…", "Close")
        yield from pressing(driver, "Menu", "Move to another device…")
        with Caller(hosting.link()) as elsewhere:
            elsewhere.send("join", protocol=1, token=driver.app.profile.ticket.token)
            comes(driver, lambda: "You have left the table" in driver.words())
        yield
