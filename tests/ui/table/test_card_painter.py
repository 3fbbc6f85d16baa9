"""Cards keep their pictures between frames, but never an outdated one."""

import pygame
import pytest

from game.seat.hand.targets import LANE, STOCK
from tests.samples import set_up
from tests.ui.table.players import Clicker

STEPS = {
    "selecting": lambda person: person.select("7C"),
    "a new back": lambda person: person.app.change_settings(back="navy"),
    "four colours": lambda person: person.app.change_settings(four_colour=True),
    "resizing": lambda person: person.resize((1280, 720)),
    "a discard": lambda person: person.carry("KH", LANE),
}


def pixels(person):
    person.app.redraw()
    person.send(seconds=0)
    return pygame.image.tobytes(person.app.window.surface, "RGB")


@pytest.mark.parametrize("step", STEPS)
def test_cards_at_rest_look_as_if_drawn_afresh(step):
    with Clicker(set_up(["7C KH 7D 4S", "5S 9C JD"]), pace=3.0) as person:
        person.pick_up(STOCK)
        person.wait(0.5)
        before = pixels(person)
        STEPS[step](person)
        person.wait(0.5)
        kept = pixels(person)
        assert not person.table.board.sprites.moving
        for sprite in person.table.board.sprites.all:
            sprite.picture = sprite.resting = None
        assert before != kept == pixels(person)


def test_moving_cards_wait_for_new_pictures_while_frames_are_busy(monkeypatch):
    monkeypatch.setattr("game.ui.table.draw.card_painter._DRAWING_SECONDS", -1)
    with Clicker(set_up(["7C KH 7D 4S", "5S 9C JD"])) as person:
        person.pick_up(STOCK)
        (drawn,) = (each for each in person.table.board.sprites.all if each.spot.card == "2D")
        looks = []
        while not drawn.at_rest:
            looks.append(drawn.picture[0].card)
            person.send()
        assert "2D" not in looks
        assert len(looks) > 5
        assert drawn.picture[0].card == "2D"
