"""What reaches a scene from keyboards, input methods and trackpads."""

import pygame
import pytest
from pygame import KMOD_ALT, KMOD_CTRL, KMOD_GUI, KMOD_MODE, KMOD_SHIFT

from game.ui.app import AppScene
from game.ui.shell.dialogs import KeyList
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.text_field import TextField


class Listener(AppScene):
    def __init__(self, app):
        super().__init__(app)
        self.heard, self.turns, self.clicks = "", 0, 0

    def build(self):
        Button("Button", lambda: None).place(self, pygame.Rect(100, 100, 200, 40))
        TextField("Name", "", lambda _: None).place(self, pygame.Rect(100, 200, 200, 40))

    def handle(self, event):
        if event.type == pygame.KEYDOWN:
            self.heard += chr(event.key) if event.key < 0x10000 else pygame.key.name(event.key)
        self.turns += event.type == pygame.MOUSEWHEEL
        self.clicks += event.type == pygame.MOUSEBUTTONDOWN
        return False


@pytest.fixture
def scene(driver):
    driver.app.push(Listener(driver.app))
    return driver.scene


def strike(driver, character, scancode=0, mod=0):
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    driver.send(*(pygame.Event(k, key=ord(character), scancode=scancode, mod=mod) for k in kinds))


def test_of_all_shortcuts_only_undo_and_redo_reach_a_scene(driver, scene):
    for mod in (KMOD_ALT, KMOD_MODE, KMOD_CTRL | KMOD_ALT):
        driver.press(*"hdzy", "space", "return", "tab", mod=mod)
    driver.press("left alt", "left ctrl")
    assert scene.heard == ""
    for mod in (KMOD_CTRL, KMOD_GUI):
        driver.press(*"hdzy", mod=mod)
        driver.press("z", mod=mod | KMOD_SHIFT)
    driver.press("d", mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert scene.heard == "zyy" * 2 + "d"


def test_another_script_gives_the_latin_letter_of_that_place(driver, scene):
    for character in "вδגيก":
        strike(driver, character, pygame.KSCAN_D)
    strike(driver, "я", pygame.KSCAN_Z, KMOD_CTRL)
    strike(driver, "р", pygame.KSCAN_H, KMOD_CTRL)
    assert scene.heard == "dddddz"


def test_a_latin_layout_keeps_its_own_letters(driver, scene):
    for character in "qö,":
        strike(driver, character, pygame.KSCAN_X)
    assert scene.heard == "qö,"


def test_a_field_keeps_its_shortcuts_in_any_layout_and_to_itself(driver, scene):
    driver.click("Name")
    driver.type("Ann")
    strike(driver, "ф", pygame.KSCAN_A, KMOD_GUI)
    driver.type("Bo")
    assert (driver.find("Name").text, scene.heard) == ("Bo", "")


def test_a_question_mark_lists_the_keys_except_in_a_field(driver, scene):
    strike(driver, "/", mod=KMOD_SHIFT)
    assert isinstance(driver.scene, KeyList)
    strike(driver, "ß", mod=KMOD_SHIFT)
    driver.click("Name")
    strike(driver, "/", mod=KMOD_SHIFT)
    assert driver.scene is scene


def test_text_input_is_on_only_in_a_field(driver, scene, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    driver.click("Button")
    assert calls == []
    driver.click("Name")
    assert calls[-2:] == [[100, 200, 200, 40], "on"]
    driver.press("escape")
    assert calls[-1] == "off"


def test_a_composition_shows_and_has_the_keys_until_it_is_typed(driver, scene):
    driver.fill("Name", "A")
    field = driver.find("Name")
    before = pygame.image.tobytes(field.image, "RGBA")
    driver.send(pygame.Event(pygame.TEXTEDITING, text="nihon", start=5, length=0))
    assert pygame.image.tobytes(field.image, "RGBA") != before
    driver.press("backspace", "return", "escape")
    assert (driver.scene.focus, field.text) == (field, "A")
    driver.type("日本")
    driver.press("backspace")
    assert field.text == "A日"


def test_a_flick_of_a_trackpad_turns_few_pages(driver, scene):
    for _ in range(30):
        driver.send(*[pygame.Event(pygame.MOUSEWHEEL, x=0, y=-1)] * 2)
    assert scene.turns == 2


def test_the_slip_within_a_double_click_grows_with_the_window(driver, scene):
    driver.resize((2048, 1280))
    driver.click_at((900, 900))
    driver.app.input.guard()
    driver.wait(0.3)
    driver.move((920, 900))
    driver.down()
    assert scene.clicks == 1


def test_the_keypads_enter_is_return(driver, scene):
    scene.focus = None
    driver.press("enter")
    assert scene.heard == "\r"
