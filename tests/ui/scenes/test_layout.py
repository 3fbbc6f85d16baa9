"""Nothing in any menu is cut short, leaves the window or lies over another control."""

from contextlib import closing
from dataclasses import replace
from itertools import combinations

import pytest

from game.engine.rules import PRESETS, Rules
from game.engine.switches import Group
from game.host.publishing import scoreboard_of
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.ui.scenes.results.result import Result
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell.widgets import Control, Label
from tests.ui.driver import Driver
from tests.ui.samples import finished, sample

EVERYTHING = replace(
    PRESETS["600"],
    **dict.fromkeys(("calls", "must_go_out", "partners", "owed_in_new_meld", "turn_over"), True),
    **dict.fromkeys(("owed_first", "last_draw_ends", "out_wins", "joker_as_card"), True),
    ace_points=10_000,
    floating=True,
    top_card="keep",
    out_bonus=10_000,
    joker_points=10_000,
)


def tour(driver):
    """Goes through every menu, stopping at each view."""
    app = driver.app
    yield
    for record in (finished(seats=4, partners=True), sample(seats=8), sample()):
        save = app.profile.matches.create(record)
        save.write(record)
        save.close()
    app.change_settings(rules=EVERYTHING, seats=sample(seats=8).seats)
    app.profile.keep_rule_set("Everything", EVERYTHING)
    routes = [
        ["Settings"],
        ["Calendar"],
        ["All puzzles", "Fiendish"],
        ["Learn to play"],
        ["Matches", "Rename…"],
        ["Statistics"],
        [f"Profile: {app.profile.name}", "New profile…"],
        ["New match", "Seat 1"],
        ["New match", "Seat 2"],
        ["Join a match", "Join"],
        ["New match", "Change the rules", *(group.value for group in Group)],
    ]
    for route in routes:
        for label in route:
            driver.find(label).press()
            yield
        app.go_home()
    yield
    for rules in (Rules(top_only=True), EVERYTHING):
        app.push(RulesPage(app, rules, 8))
        for page in range(len(driver.scene.chapters)):
            driver.scene.turn_to(page)
            yield
    for record in (sample("600", 2, 1, size=24), finished(seats=4), sample("600", 8, 7, size=12)):
        app.push(ScoreSheet(app, scoreboard_of(record), print))
        yield
    driver.find("All rounds").press()
    yield
    app.push(Result(app, finished(seats=8), print))
    yield
    driver.find("Chart").press()
    yield
    driver.press("f1")
    yield
    app.go_home()
    for label in ("New match", "Invite guests…", "Seat 2", "Go on", "Deal", "Nobody can join?"):
        driver.find(label).press()
        yield


@pytest.mark.parametrize(("size", "large_text"), [((1024, 640), True), ((3840, 2160), False)])
def test_everything_fits(size, large_text):
    with Driver(size, first_start=True) as driver:
        driver.app.change_settings(large_text=large_text)
        window = driver.app.window.surface.get_rect()
        for _ in tour(driver):
            driver.app.gui.update(0)
            widgets, name = driver.scene.widgets, type(driver.scene).__name__
            assert [w.label for w in widgets if w.clipped] == [], name
            assert [w.label for w in widgets if not window.contains(w.area)] == [], name
            controls = [w for w in widgets if isinstance(w, Control)]
            pairs = combinations(controls, 2)
            assert [(a.label, b.label) for a, b in pairs if a.area.colliderect(b.area)] == [], name


@pytest.mark.parametrize("seats", [4, 8])
def test_the_title_has_room_for_partners_names(driver, seats):
    record = sample(seats=seats, rounds=1, partners=True)
    longest = sorted(CHARACTERS, key=lambda key: -len(CHARACTERS[key].name))
    record = replace(record, seats=tuple(map(seat_for, longest[:seats])))
    with closing(driver.app.profile.matches.create(record)) as save:
        save.write(record)
    driver.app.change_settings(large_text=True)
    driver.scene.refresh()
    driver.send()
    assert " & " in driver.words()
    assert [w.label for w in driver.scene.widgets if w.clipped] == []


def test_a_label_that_does_not_fit_is_noticed(driver):
    label = Label(driver.scene, driver.scene.box(0, 0, 60, 24), "Far too many words for the space")
    driver.app.gui.update(0)
    assert label.clipped
