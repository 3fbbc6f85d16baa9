"""Keeps every test off the real screen, speakers, network and folders, and makes it repeatable."""

import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["RUMMY_LISTEN"] = "127.0.0.1"
os.environ["LANGUAGE"] = "en"
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def rummy_home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    monkeypatch.setenv("RUMMY_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def same_cards(monkeypatch):
    chance = Random(20260101)
    monkeypatch.setattr("game.engine.deals.SystemRandom", lambda: chance)
