"""Plays the game's sounds, or stays silent where it can't."""

import random
import sys

import pygame

from game.resources import ASSETS
from game.ui.shell.sdl import sdl

NOTES = tuple(f"note-{step}" for step in range(1, 9))  # rising
NAMES = ("shuffle", "deal", "place", "meld", "turn", "call", "win", "cough", "refuse", *NOTES)
# What is heard most often has several recordings, so that it doesn't sound like a machine.
TAKES = {name: (name,) for name in NAMES} | {
    name: (name, f"{name}-2", f"{name}-3") for name in ("deal", "place")
}
FILES = tuple(take for takes in TAKES.values() for take in takes)
CLOSING_SILENCE = 20  # seconds: longer than most turns
_FAR_EAR = 0.35  # how loud a sound from one side is on the other
_SDL_AUDIO = 0x10


class Sounds:
    """Keeps the audio device open only while it is in use, as an open one keeps a thread busy."""

    def __init__(self) -> None:
        self._loaded: dict[str, pygame.mixer.Sound] | None = None
        self._last, self._silence = "", 0.0

    def update(self, seconds: float) -> None:
        self._silence += seconds
        if self._loaded and self._silence > CLOSING_SILENCE:
            self.close()

    def close(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()  # `quit` deadlocks with a sound that ends just then
            pygame.mixer.quit()
        self._loaded = None

    def play(self, name: str, volume: float, side: float = 0) -> None:
        """Start one of NAMES at a volume from 0 to 1, from the left (-1) to the right (1)."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}.")  # not for players
        if volume <= 0:
            return
        self._silence = 0
        if self._loaded is None:
            self._loaded = _load()
        self._last = random.choice([take for take in TAKES[name] if take != self._last] or [name])
        if sound := self._loaded.get(self._last):
            sound.set_volume(volume)
            if channel := sound.play():
                channel.set_volume(*(1 - max(away, 0) * (1 - _FAR_EAR) for away in (side, -side)))


def _load() -> dict[str, pygame.mixer.Sound]:
    if sys.platform == "win32" and not _has_speakers():  # SDL would wait 8 seconds for some
        return {}
    try:
        pygame.mixer.init()
        return {name: pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav") for name in FILES}
    except (pygame.error, OSError, NotImplementedError):  # no device, no file, or no mixer
        return {}


def _has_speakers() -> bool:
    sdl().SDL_InitSubSystem(_SDL_AUDIO)
    devices: int = sdl().SDL_GetNumAudioDevices(0)
    sdl().SDL_QuitSubSystem(_SDL_AUDIO)
    return devices > 0
