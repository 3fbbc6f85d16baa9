"""Repainting only what changed must leave no trace of what was there."""

from random import Random

import pygame
import pytest

from game.ui.shell.canvas import Canvas
from tests.ui.driver import Driver
from tests.ui.samples import sample
from tests.ui.table.players import Clicker

SIZE = (60, 40)
STAIN = (255, 0, 255)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def glass(chance):
    pane = pygame.Surface((chance.randint(1, 30), chance.randint(1, 30)), pygame.SRCALPHA)
    pane.fill([*chance.randbytes(3), 128])
    return pane


def canvas_of(strokes):
    canvas = Canvas(SIZE)
    for stroke in strokes:
        canvas.blit(*stroke)
    return canvas


@pytest.mark.parametrize("seed", range(5))
def test_pictures_may_come_go_repeat_and_change_order(seed):
    chance, surface, showing = Random(seed), pygame.Surface(SIZE), None
    stock = [(glass(chance), (chance.randint(-9, 55), chance.randint(-9, 35))) for _ in range(12)]
    ground, strokes = pygame.Surface((50, 40)), stock[:]
    for _ in range(200):
        moved = strokes.pop(chance.randrange(len(strokes)))
        strokes.insert(chance.randint(0, len(strokes)), chance.choice([moved, *stock[:2]]))
        if chance.random() < 0.2:
            cut = chance.randrange(len(stock))
            strokes = stock[cut:] + stock[:cut]
        canvas = canvas_of([(ground,), *strokes])
        canvas.paint(surface, showing)
        showing = canvas
        assert pixels(surface) == pixels(canvas.picture())


def test_only_where_a_picture_was_and_is_gets_repainted():
    ground, card, surface = pygame.Surface(SIZE), pygame.Surface((5, 5)), pygame.Surface(SIZE)
    surface.fill(STAIN)
    before, now = (canvas_of([(ground,), (card, (x, 10))]) for x in (0, 50))
    now.paint(surface, before)
    assert pygame.mask.from_threshold(surface, STAIN, (1, 1, 1)).count() == 60 * 40 - 2 * 25


@pytest.mark.parametrize("kind", [pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED])
def test_a_window_that_may_have_lost_its_picture_is_painted_whole(kind):
    with Driver() as driver:
        title = pixels(driver.app.window.surface)
        driver.app.window.surface.fill(STAIN)
        driver.send(pygame.Event(kind))
        assert pixels(driver.app.window.surface) == title


def test_a_table_at_rest_repaints_nothing():
    with Clicker(sample("joker", seats=5, rounds=1, seed=11)) as person:
        person.wait(10)
        person.app.window.surface.fill(STAIN)
        person.app.redraw()
        assert person.send()
        assert pygame.transform.average_color(person.app.window.surface)[:3] == STAIN


@pytest.mark.parametrize(("preset", "seats"), [("600", 2), ("joker", 5)])
def test_the_window_is_always_what_a_fresh_one_would_be(monkeypatch, preset, seats):
    paint, are_same = Canvas.paint, []

    def checked(canvas, surface, showing=None):
        paint(canvas, surface, showing)
        if showing:
            are_same.append(surface.get_buffer().raw == canvas.picture().get_buffer().raw)

    monkeypatch.setattr(Canvas, "paint", checked)
    with Clicker(sample(preset, seats=seats, rounds=0, seed=11)) as person:
        person.play_round()
    assert len(are_same) > 100
    assert all(are_same)
