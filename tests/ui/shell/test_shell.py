import time
from contextlib import closing

import pygame
import pytest

from game.storage.profiles.home import Home
from game.ui.app import AppScene
from game.ui.launch import open_app
from game.ui.scenes.title import Title
from game.ui.shell.dialogs import Dialog, KeyList
from game.ui.shell.widgets.controls import Button, Slider, Stepper, Toggle
from game.ui.shell.widgets.text_field import TextField
from tests.ui.samples import sample


class Form(AppScene):
    """One of each control, and a diary of what happens to them."""

    keys = (("Q", "Quack"),)

    def __init__(self, app):
        super().__init__(app)
        self.seen, self.name, self.seconds = [], "", 0

    def build(self):
        note = self.seen.append
        widgets = {
            (100, 100): Button("One", lambda: note("one")),
            (400, 100): Button("Off", lambda: note("off"), enabled=False),
            (700, 100): Button("Open", lambda: self.app.push(Form(self.app))),
            (100, 200): Toggle("Toggle", False, note),
            (100, 300): Stepper("Step", {1: "a", 2: "b", 3: "c"}, 1, note),
            (100, 400): Slider("Slide", range(0, 101, 10), 50, note, str),
            (100, 500): TextField("Name", self.name, self.rename, limit=12),
        }
        for corner, widget in widgets.items():
            rect = pygame.Rect([*map(self.px, (*corner, 200, 40))])
            widget.place(self, rect.move(self.menu_area.topleft))

    def rename(self, name):
        self.name = name

    def update(self, seconds):
        self.seconds += seconds
        return False

    def covered(self):
        self.seen.append("covered")

    def uncovered(self):
        self.seen.append("uncovered")

    def closed(self):
        self.seen.append("closed")


@pytest.fixture
def form(driver):
    driver.app.push(Form(driver.app))
    return driver.scene


def test_the_mouse_works_every_control(driver, form):
    driver.click("One")
    driver.click_at(driver.find("Off").area.center)
    driver.click("Toggle")
    driver.choose("Step", "c")
    slider = driver.find("Slide").area
    knob = slider.left + 71, slider.centery
    driver.drag(knob, (slider.right + 200, 0), steps=1)
    assert form.seen == ["one", True, 2, 3, 100]


def test_a_press_that_slides_off_a_button_does_nothing(driver, form):
    driver.drag(driver.find("One").area.center, (5, 5))
    assert form.seen == []


def test_the_keyboard_works_every_control(driver, form):
    driver.press("return", "down", "space", "down", "left", "down", "right", "down")
    driver.type("Zoë")
    assert (form.seen, form.name) == (["one", True, 3, 60], "Zoë")
    driver.press("escape")
    assert isinstance(driver.scene, Title)


def test_tab_goes_round_both_ways_and_skips_what_is_disabled(driver, form):
    driver.press("tab")
    assert form.focus.label == "Open"
    driver.press("tab", "tab", mod=pygame.KMOD_SHIFT)
    assert form.focus.label == "Name"


def test_the_focus_ring_shows_once_a_key_is_pressed(driver, form):
    beside = driver.find("Open").area.move(-3, 0).midleft
    driver.press("right")
    assert driver.app.window.surface.get_at(beside) == (255, 255, 255)
    driver.click_at((5, 5))
    assert driver.app.window.surface.get_at(beside) != (255, 255, 255)


def test_an_entry_takes_any_script_as_plain_text_and_can_be_edited(driver, form):
    driver.fill("Name", "<b>漢\0ש%{x}")
    driver.press("home", "delete", "end", "backspace")
    driver.type("123456789")
    assert form.name == "b>漢ש%{x12345"


def test_resizing_scales_the_widgets_and_keeps_the_focus_and_the_text(driver, form):
    driver.fill("Name", "Ann")
    driver.resize((2048, 1280))
    assert form.focus.area == (200, 1000, 400, 80)
    assert form.focus.text == "Ann"


def test_a_double_click_does_not_act_on_the_scene_that_it_opened(driver, form):
    driver.click("Open", times=2)
    driver.wait(0.3)
    driver.down()
    driver.up()
    assert len(driver.app.scenes) == 3
    driver.wait(0.5)
    driver.down()
    driver.up()
    assert len(driver.app.scenes) == 4


def test_a_held_key_does_not_act_on_the_scene_that_it_opened(driver, form):
    driver.tab_to("Open")
    held = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    driver.send(held, held, held)
    assert driver.scene is not form
    assert driver.scene.seen == []


def test_only_the_top_scene_has_time_and_events(driver, form):
    chosen, before = [], form.seconds
    spot = driver.find("One").area.center
    driver.app.push(Dialog(driver.app, "Sure?", "Really?", [("Yes", lambda: chosen.append(1))]))
    driver.click_at(spot)
    assert form.seconds == before
    driver.click("Yes")
    driver.app.go_home()
    assert (chosen, form.seen) == ([1], ["covered", "uncovered", "closed"])


def test_f1_lists_the_keys_of_the_scene(driver, form):
    driver.press("f1")
    assert isinstance(driver.scene, KeyList)
    assert "Quack" in driver.words()
    driver.press("f1")
    assert driver.scene is form


def test_an_idle_window_is_not_redrawn(driver):
    driver.app.notify("Saved the 8♠")
    assert driver.send()
    assert not driver.send(seconds=1)
    assert driver.send(seconds=5)
    assert driver.app.toasts.showing is None
    assert not driver.send(seconds=60)


def test_quitting_closes_the_scenes_and_the_size_is_remembered():
    app = open_app(Home(), (1024, 700))
    form = Form(app)
    app.push(form)
    pygame.event.post(pygame.Event(pygame.QUIT))
    app.run()
    assert form.seen == ["closed"]
    with closing(open_app(Home())) as again:
        assert again.size == (1024, 700)


def test_an_unexpected_error_is_logged_with_the_record_and_leads_to_the_title(rummy_home):
    class Faulty(Form):
        record = sample()

        def update(self, seconds):
            raise ZeroDivisionError("the fault")

    app, told = open_app(Home(), (1024, 640)), []
    faulty, step = Faulty(app), app.step

    def step_until_told(events, seconds):
        drawn = step(events, seconds)
        told.extend((app.scene.message, *map(type, app.scenes[:-1])))
        app.quit()
        return drawn

    app.step = step_until_told
    app.run(first=lambda: app.push(faulty))
    message, *below = told
    log = (rummy_home / message.splitlines()[-1]).read_text()
    assert "match is saved" in message
    assert "ZeroDivisionError: the fault" in log
    assert (below, faulty.seen) == ([Title], ["closed"])


def test_a_double_click_in_a_field_selects_all_of_it(driver, form, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda: 0)
    driver.fill("Name", "600")
    driver.click("Name", times=2)
    driver.type("150")
    assert form.name == "150"
