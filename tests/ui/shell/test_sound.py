import wave
from array import array
from itertools import pairwise
from unittest.mock import Mock

import pygame
import pytest

from game.resources import ASSETS
from game.ui.shell.sdl import sdl
from game.ui.shell.sound import FILES, NAMES, Sounds
from tests.ui.driver import Driver
from tools.assets.make_sounds import write_sounds


@pytest.fixture(autouse=True)
def closed_mixer():
    Sounds().close()
    yield
    Sounds().close()


def samples(folder, name):
    with wave.open(str(folder / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_plays_at_the_volume_asked(name):
    Sounds().play(name, 0.5)
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5


def test_a_card_never_sounds_the_same_twice_running():
    sounds, heard = Sounds(), []
    for _ in range(10):
        sounds.play("place", 1)
        heard.append(pygame.mixer.Channel(0).get_sound().get_raw())
        pygame.mixer.stop()
    assert all(one != other for one, other in pairwise(heard))


def test_a_sound_from_the_left_is_quieter_on_the_right(monkeypatch):
    sound = Mock()
    monkeypatch.setattr(pygame.mixer, "Sound", lambda _: sound)
    Sounds().play("deal", 1, side=-1)
    assert sound.play().set_volume.call_args.args == pytest.approx((1, 0.35))


def test_the_device_stays_closed_until_something_is_to_be_heard():
    Sounds().play("deal", 0)
    assert pygame.mixer.get_init() is None


def test_with_no_audio_device_the_game_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    Sounds().play("win", 1)
    assert pygame.mixer.get_init() is None


def test_on_windows_the_device_is_opened_only_if_there_is_one(monkeypatch):
    monkeypatch.setattr("game.ui.shell.sound.sys", Mock(platform="win32"))
    with monkeypatch.context() as unplugged:
        unplugged.setattr(sdl(), "SDL_GetNumAudioDevices", lambda _: 0)
        Sounds().play("win", 1)
    assert pygame.mixer.get_init() is None
    Sounds().play("win", 1)
    assert pygame.mixer.get_busy()


def test_a_misspelt_sound_is_refused_even_when_muted():
    with pytest.raises(ValueError, match="'caugh'"):
        Sounds().play("caugh", 0)


@pytest.mark.parametrize("name", FILES)
def test_a_sound_is_short_quiet_and_free_of_clicks_at_its_ends(name):
    sound = samples(ASSETS / "sounds", name)
    assert len(sound) < 2 * 44_100
    assert 0.1 < max(map(abs, sound)) / 32768 < 0.4
    assert sound[0] == sound[-1] == 0


def test_the_files_are_what_the_tool_makes(tmp_path):
    write_sounds(tmp_path)
    for name in FILES:
        pairs = zip(samples(tmp_path, name), samples(ASSETS / "sounds", name), strict=True)
        assert max(abs(made - kept) for made, kept in pairs) <= 1


def test_a_long_silence_closes_the_device_and_the_next_sound_opens_it():
    sounds = Sounds()
    sounds.play("turn", 0.5)
    sounds.update(19)
    assert pygame.mixer.get_init()
    sounds.update(2)
    assert not pygame.mixer.get_init()
    sounds.play("turn", 0.5)
    assert pygame.mixer.get_busy()


def test_nothing_is_playing_when_the_device_is_closed(monkeypatch):
    """pygame can deadlock then. It closes the device itself at exit, if the game has not."""
    playing, close = [], pygame.mixer.quit
    monkeypatch.setattr(
        pygame.mixer, "quit", lambda: playing.append(pygame.mixer.get_busy()) or close()
    )
    with Driver() as driver:
        driver.app.play_sound("win")
        driver.send(seconds=21)
        driver.app.play_sound("win")
    assert playing == [False, False]
