"""The window on desktops that the tests don't have."""

import sys
from contextlib import closing

import pygame
import pytest
from pygame import Rect

from game.model.settings import Geometry
from game.ui.shell import frames, window
from game.ui.shell.window import Window

MAIN, LEFT_OF_IT = Rect(0, 0, 1920, 1080), Rect(-2560, -200, 2560, 1440)


@pytest.fixture
def desktop(monkeypatch):
    def arrange(*rects):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [r.size for r in rects])
        monkeypatch.setattr(window, "screens", lambda: rects)

    return arrange


@pytest.mark.parametrize(
    ("screen", "size"),
    [((3840, 2160), (3072, 1728)), ((1366, 768), (1093, 640)), ((5120, 1440), (2304, 1152))],
)
def test_the_first_window_takes_most_of_the_desktop(desktop, screen, size):
    desktop(Rect((0, 0), screen))
    assert window.opening_place(None) == (size, None)


@pytest.mark.parametrize(
    ("place", "is_restored"),
    [
        ((100, 80), True),
        ((-2000, -100), True),
        ((100, -100), False),  # the other screen reaches so high, but is not there
        ((100, 0), False),
        ((2000, 80), False),
        ((1850, 80), False),
        ((100, 1060), False),
    ],
)
def test_a_place_is_restored_only_with_its_title_bar_on_a_screen(desktop, place, is_restored):
    desktop(MAIN, LEFT_OF_IT)
    size, position = window.opening_place(Geometry(*place, 1280, 800))
    assert (size, position) == ((1280, 800), place if is_restored else None)


def test_a_window_from_an_unplugged_screen_fits_the_one_that_is_left(desktop):
    desktop(MAIN)
    assert window.opening_place(Geometry(-2500, 0, 2400, 1300)) == ((1920, 1020), None)


def test_the_screens_are_found(driver):
    assert window.screens() == [Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


@pytest.mark.parametrize(
    ("size", "said"), [((1920, 1043), []), ((1800, 1000), [pygame.WINDOWMAXIMIZED])]
)
def test_a_size_that_the_system_gave_is_not_kept_as_the_windows(desktop, driver, size, said):
    desktop(MAIN)
    for each, kinds in (((1100, 700), []), (size, said)):
        driver.app.window._window.size = each
        driver.send(*map(pygame.Event, (pygame.WINDOWRESIZED, *kinds)))
    kept = driver.app.window.geometry
    assert (kept.width, kept.height, kept.maximised) == (1100, 700, bool(said))


def test_the_screen_may_sleep_and_a_mac_gets_a_large_icon(monkeypatch):
    sides = []
    monkeypatch.setattr(window, "app_icon", lambda px: sides.append(px) or pygame.Surface((1, 1)))
    monkeypatch.setattr(sys, "platform", "darwin")
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    with closing(Window(None, (1024, 640))):
        assert (pygame.display.get_allow_screensaver(), sides) == (True, [512])


@pytest.fixture
def sleeps(driver, monkeypatch):
    """How long each was to be. The clock moves only by them, and by a frame at each tick."""
    asked, counted, sleep = [], [], frames._sleep_until_an_event

    class Clock:
        def tick(self, _rate=0):
            slept, counted[:] = sum(asked[len(counted) :]), asked
            return 1000 * (slept or 1 / 60)

    monkeypatch.setattr(pygame, "Clock", Clock)
    monkeypatch.setattr(frames, "_SLACK", 1)  # so that no frame really waits
    monkeypatch.setattr(frames, "_sleep_until_an_event", lambda s: asked.append(s) or sleep(0.001))
    frames.next_events()
    return asked


def test_an_idle_window_sleeps_ever_longer_and_loses_no_time(sleeps):
    clock = frames.FrameClock()
    for _ in range(200):
        passed = clock.wait(busy=True)
    assert sleeps == []
    while passed < 20:
        before, passed = passed, passed + clock.wait(busy=False)
        assert sum(sleeps[-1:]) <= before / 10 + 1e-9, "no timer is more than a tenth late"
    assert sleeps[-1] == 0.5
    assert passed == pytest.approx(1 + sum(sleeps), abs=0.02)


def test_another_thread_cuts_a_frames_wait_short_but_not_twice_running(sleeps, monkeypatch):
    clock, rates = frames.FrameClock(), []
    monkeypatch.setattr(pygame.Clock, "tick", lambda _, rate: rates.append(rate) or 1)
    for is_woken in (True, True, True, False, False):
        if is_woken:
            frames.wake()
        clock.wait(busy=True)
    assert rates == [0, 60, 0, 60, 60]


@pytest.mark.parametrize("is_input", [True, False])
def test_input_or_another_thread_wakes_it_with_no_jump_in_time(sleeps, is_input):
    clock = frames.FrameClock()
    while len(sleeps) < 30:
        clock.wait(busy=False)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION)) if is_input else frames.wake()
    assert clock.wait(busy=False) == 1 / 60
    assert [each.type for each in frames.next_events()] == [pygame.MOUSEMOTION] * is_input
    clock.wait(busy=False)
    assert len(sleeps) == 31, "it stays awake for what may follow"
