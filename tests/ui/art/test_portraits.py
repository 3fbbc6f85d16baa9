from itertools import combinations
from typing import get_args

import pygame
import pytest

from game.model.characters import CHARACTERS, FACES
from game.ui.art import vector
from game.ui.art.portraits import Mood, portrait

COURTS = [each.court for each in CHARACTERS.values()]
SKY = (140, 195, 240)


def difference(one, other):
    """The share of the pixels that are plainly of another colour."""
    alike = pygame.mask.from_threshold(one, 0, (40, 40, 40, 255), other)
    return 1 - alike.count() / (one.width * one.height)


@pytest.mark.parametrize("face", FACES)
def test_every_mood_changes_both_the_eyes_and_the_mouth(face):
    faces = {mood: portrait(face, 64, SKY, mood) for mood in get_args(Mood)}
    for part in (20, 27, 24, 10), (20, 43, 24, 10):
        for one, other in combinations(faces, 2):
            changed = difference(faces[one].subsurface(part), faces[other].subsurface(part))
            assert changed > 0.04, (one, other, part)


def test_the_faces_differ_as_pegs_on_the_same_ground():
    for one, other in combinations(FACES, 2):
        assert difference(portrait(one, 20, SKY), portrait(other, 20, SKY)) > 0.2, (one, other)


@pytest.mark.parametrize("side", [20, 57, 200])
def test_a_portrait_is_a_smooth_solid_disc_with_a_rim_of_its_ground(side):
    picture = portrait("aldous", side, SKY, "coughing")
    assert picture.size == (side, side)
    middle = pygame.Vector2(side - 1) / 2
    edge = set()
    for x in range(side):
        for y in range(side):
            beyond = middle.distance_to((x, y)) - side / 2
            alpha = picture.get_at((x, y)).a
            if abs(beyond) > 1:
                assert alpha == (0 if beyond > 0 else 255)
            else:
                edge.add(alpha)
    assert len(edge) > 8
    assert picture.get_at((side // 2, side - 1))[:3] == pytest.approx(SKY, abs=8)


@pytest.mark.parametrize("mood", get_args(Mood))
def test_a_sitter_puts_down_the_prop_that_the_card_holds(mood):
    def holds_a_prop(court, pose):
        markup = vector.elements(f"cards/courts.svg#{court}", pose)
        return vector.render(markup, (20, 40), "180 -440 80 220").get_bounding_rect().w > 0

    for court in COURTS:
        assert holds_a_prop(court, None)
        assert not holds_a_prop(court, f"cards/moods.svg#{mood}")
