"""In any language, nothing on a scene is cut short, leaves the window or covers a control.

No word is broken, and Larger text enlarges every word of every menu.
"""

import os
import pkgutil
import re
from contextlib import closing
from dataclasses import replace
from importlib import import_module
from itertools import chain, combinations
from math import inf
from unittest.mock import patch

import pygame
import pytest

import game.ui
from game.engine.rules import SEATS
from game.host.thinker import Thinker
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.seats import Seat
from game.progress import daily, par
from game.ui.shell import text
from game.ui.shell.layout import Layers
from game.ui.shell.scene import Scene
from game.ui.shell.widgets.base import Control, Widget
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label
from game.ui.table.scene import TableScene
from game.words import _, catalogues
from tests.made_up import unmarked
from tests.ui.driver import Driver
from tests.ui.samples import sample
from tests.ui.scenes import every_scene

# What the walk types, a language's own name, an invitation, and a damaged file's name.
AS_IT_IS = re.compile(r"\b(Ann|Bob?|Cy|Ours|English)\b|\w{3}-\w{3}-\w{3}|1\.json")


@pytest.fixture
def clipped(monkeypatch, tmp_path):
    """Gathers the text that has an ellipsis or a broken word, or is too tall for its widget."""
    found, drawn, render, write = set(), [], text.render, Widget.write

    def rendering(words, size, *others, bold=False, width=None, lines=None, **options):
        is_path = words.startswith(str(tmp_path))  # of any length, in a field that scrolls
        if lines is not None and not is_path and len(text.wrap(words, size, width, bold)) > lines:
            found.add(words)
        broken = set(text.say(words).split()) - set(
            " ".join(text.wrap(words, size, width, bold)).split()
        )
        if any(os.sep not in word for word in broken):  # a path has nowhere else to break
            found.add(words)
        known = set(found)
        picture = render(words, size, *others, bold=bold, width=width, lines=lines, **options)
        found.intersection_update(known)  # what it shortened is there already, untranslated
        drawn[:] = [picture.height - size // 4]  # a line's own margins may overhang
        return picture

    def writing(widget, surface, caption, space, *others, **options):
        write(widget, surface, caption, space, *others, **options)
        if caption and drawn[0] > space.height:
            found.add(caption)

    def shortening(line, *others, **options):
        shown = shorten(line, *others, **options)
        if shown != text.say(line) and not line.startswith(str(tmp_path)):
            found.add(line)
        return shown

    shorten = text.shorten
    monkeypatch.setattr(text, "shorten", shortening)
    monkeypatch.setattr(text, "render", rendering)
    monkeypatch.setattr(Widget, "write", writing)
    return found


def faults_in(driver, clipped, drawn):
    """What is wrong with the view as it is now."""
    driver.app.redraw()
    driver.send(seconds=0)
    window, widgets = driver.app.window.surface.get_rect(), driver.scene.widgets
    pairs = combinations([each for each in widgets if isinstance(each, Control)], 2)
    faults = [
        *(f"cut short: {words}" for words in clipped),
        *(f"outside: {each.label}" for each in widgets if not window.contains(each.area)),
        *(f"{a.label} covers {b.label}" for a, b in pairs if a.area.colliderect(b.area)),
        *(f"unmarked: {words}" for words in drawn if unmarked(AS_IT_IS.sub("", words))),
    ]
    clipped.clear()
    drawn.clear()
    return faults


def not_enlarged(driver):
    """The text of a menu or a dialog that Larger text doesn't make a tenth larger at least."""
    if isinstance(driver.scene, TableScene):
        return []
    sizes, render = {False: {}, True: {}}, text.render

    def rendering(words, size, *others, **options):
        drawn = sizes[driver.app.settings.large_text]
        drawn[words] = min(size, drawn.get(words, size))
        return render(words, size, *others, **options)

    with patch.object(text, "render", rendering):
        for large_text in sizes:
            driver.app.change_settings(large_text=large_text)
            driver.scene.rebuild()
            driver.send(seconds=0)
    usual, large = sizes.values()
    small = (words for words in usual if words and large.get(words, inf) < 1.1 * usual[words])
    return [f"not enlarged: {words}" for words in small]


def faults_on(ways, size, large_text, clipped, drawn=None):
    """The faults along these ways, and the kinds of scene that they pass."""
    faults, seen = {}, set()
    with Driver(size, thinker=Thinker(), first_start=True) as driver:
        driver.app.change_settings(large_text=large_text)
        driver.scene.refresh()
        driver.app.window.show = lambda _canvas: None  # the pixels are slow, and aren't looked at
        for _view in chain(*(way(driver) for way in ways)):
            seen.add(type(driver.scene))
            small = not_enlarged(driver) if large_text and drawn is None else []
            for fault in small + faults_in(driver, clipped, set() if drawn is None else drawn):
                faults.setdefault(fault, type(driver.scene).__name__)
    return "\n".join(f"{scene}: {fault}" for fault, scene in faults.items()), seen


def kinds_of(scene):
    """The game's own that nothing else is built on."""
    heirs = [each for each in scene.__subclasses__() if each.__module__.startswith("game.")]
    return set(chain(*map(kinds_of, heirs))) or {scene}


@pytest.fixture(autouse=True)
def short_days_and_a_home_of_its_own(monkeypatch, tmp_path):
    home = tmp_path / "1"
    (home / "2").mkdir(parents=True)
    (home / "1.json").touch()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: home)
    monkeypatch.setattr(daily, "_ROUNDS", 1)
    monkeypatch.setattr(par, "PLAYOUTS", 2)


def test_the_walk_passes_every_scene_and_all_fit_the_smallest_window(clipped):
    faults, seen = faults_on([every_scene.menus, every_scene.tables], (1024, 640), True, clipped)
    assert not faults, faults
    for module in pkgutil.walk_packages(game.ui.__path__, "game.ui."):
        import_module(module.name)
    assert kinds_of(Scene) - seen == set()


@pytest.mark.long
def test_the_menus_fit_a_large_window(clipped):
    faults, _seen = faults_on([every_scene.menus], (3840, 2160), False, clipped)
    assert not faults, faults


@pytest.mark.long
def test_every_table_of_the_tour_fits_the_smallest_window(clipped):
    faults, _seen = faults_on([every_scene.hosts], (1024, 640), True, clipped)
    assert not faults, faults


@pytest.mark.parametrize(
    "way",
    [
        every_scene.menus,
        every_scene.tables,
        every_scene.hosts,
    ],
)
@pytest.mark.long
def test_a_longer_language_fits_and_leaves_no_english(way, drawn, clipped):
    faults, _seen = faults_on([way], (1024, 640), True, clipped, drawn)
    assert not faults, faults


@pytest.mark.parametrize("large_text", [False, True])  # Larger text may shrink further to fit.
@pytest.mark.parametrize("way", [every_scene.menus, every_scene.tables, every_scene.hosts])
@pytest.mark.long
def test_every_language_fits(way, large_text, clipped):
    """One walk serves them all: each view that has new words is drawn again in each language."""
    faults, seen = {}, set()
    with Driver(thinker=Thinker(), first_start=True) as driver:
        driver.app.change_settings(large_text=large_text)
        driver.app.window.show = lambda _canvas: None
        for _view in way(driver):
            scene = driver.scene
            labels = {(type(scene), each.label) for each in scene.widgets}
            if labels <= seen and not isinstance(scene, TableScene):
                driver.send(seconds=0)
                continue
            seen |= labels
            for language in catalogues.files():
                clipped.clear()
                text.speak(language)
                scene.rebuild()
                for fault in faults_in(driver, clipped, set()):
                    faults.setdefault(f"{language}, {fault}", type(scene).__name__)
    assert not faults, "\n".join(f"{scene}: {fault}" for fault, scene in faults.items())


@pytest.mark.parametrize("seats", [4, 8])
def test_the_title_has_room_for_partners_names(driver, clipped, seats):
    record = sample(seats=seats, rounds=1, partners=True)
    longest = sorted(CHARACTERS, key=lambda key: -len(CHARACTERS[key].name))
    record = replace(record, seats=tuple(map(seat_for, longest[:seats])))
    with closing(driver.app.profile.matches.create(record)) as save:
        save.write(record)
    driver.app.change_settings(large_text=True)
    driver.scene.refresh()
    assert faults_in(driver, clipped, set()) == []
    assert " & " in driver.words()


@pytest.mark.parametrize(("seats", "partners"), [(2, False), (4, False), (8, False), (8, True)])
def test_results_and_lists_have_room_for_the_longest_names(driver, clipped, seats, partners):
    record = sample(seats=seats, partners=partners, rounds=3, target=10_000)
    named = (replace(s, name=f"Maximiliana Feathersto {at}") for at, s in enumerate(record.seats))
    record = replace(record, seats=tuple(named), conceded=1)
    with closing(driver.app.profile.matches.create(record)) as save:
        save.write(record)
    driver.app.change_settings(large_text=True)
    driver.scene.refresh()
    for label in ("Matches", "Result", "Scores", *["All rounds"][: seats > 4]):
        clipped.clear()
        driver.find(label).press()
        assert faults_in(driver, clipped, set()) == []


@pytest.mark.parametrize("count", SEATS)
def test_a_new_match_has_room_for_any_number_of_seats(driver, clipped, count):
    seats = (*[Seat(name, "human") for name in ("Ann", "Bo")], *[Seat("", "beginner")] * 6)
    driver.app.change_settings(seats=seats[:count])
    driver.click("New match")
    assert not_enlarged(driver) + faults_in(driver, clipped, set()) == []


def test_each_kind_of_fault_is_noticed(driver, drawn, clipped):
    scene = driver.scene
    scene.widgets = []
    Label(_("Change the rules")).place(scene, pygame.Rect(0, 0, 60, 24))
    Label(_("Back")).place(scene, pygame.Rect(0, 50, 200, 8))
    Label(_("Settings")).place(scene, pygame.Rect(0, 200, 40, 200))
    Label("Plain English").place(scene, pygame.Rect(900, 100, 200, 24))
    Layers(Button(_("OK"), print), Button(_("Done"), print)).place(
        scene, pygame.Rect(0, 0, 200, 40)
    )
    assert sorted(faults_in(driver, clipped, drawn)) == [
        "OK covers Done",
        "cut short: Back",
        "cut short: Change the rules",
        "cut short: Settings",
        "outside: Plain English",
        "unmarked: Plain English",
    ]


def test_text_that_has_no_room_to_grow_is_noticed(driver):
    class Tight(Scene):
        def build(self):
            Label("Roomy").place(self, pygame.Rect(0, 0, 200, 40))
            Label("Tight").place(self, pygame.Rect(0, 50, 200, 22))

    driver.app.push(Tight(driver.app))
    assert not_enlarged(driver) == ["not enlarged: Tight"]
