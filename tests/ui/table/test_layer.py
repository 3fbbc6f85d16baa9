"""Repainting only what changed must leave no trace of what was there."""

import pygame
import pytest

from game.ui.table.layer import Layer
from tests.ui.samples import sample
from tests.ui.table.players import Clicker


@pytest.mark.parametrize(("preset", "seats"), [("600", 2), ("joker", 5)])
def test_the_layer_is_always_what_a_fresh_one_would_be(monkeypatch, preset, seats):
    draw, repaints = Layer.draw, []

    def checked(layer, surface, ground, things, paint):
        clips = []
        draw(layer, surface, ground, things, lambda on: (clips.append(on.get_clip()), paint(on)))
        if clips:
            fresh = pygame.Surface(surface.size)
            paint(fresh)
            is_same = pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(surface, "RGB")
            repaints.append((is_same, clips[0] != surface.get_rect()))

    monkeypatch.setattr(Layer, "draw", checked)
    with Clicker(sample(preset, seats=seats, rounds=0, seed=11)) as person:
        person.play_round()
    assert all(is_same for is_same, _ in repaints)
    assert sum(is_partial for _, is_partial in repaints) > len(repaints) / 2
