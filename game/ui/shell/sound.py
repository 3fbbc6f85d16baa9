"""Plays the game's sounds, or stays silent where it can't."""

import pygame

from game.ui.assets import ASSETS

NAMES = ("shuffle", "deal", "place", "meld", "turn", "call", "win", "cough", "refuse")


class Sounds:
    """Opens the audio device for the first sound that is heard, so start-up never waits for it."""

    def __init__(self) -> None:
        self._loaded: dict[str, pygame.mixer.Sound] | None = None

    def play(self, name: str, volume: float) -> None:
        """Start one of NAMES at a volume from 0 to 1."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}.")
        if volume <= 0:
            return
        if self._loaded is None:
            self._loaded = _load()
        if sound := self._loaded.get(name):
            sound.set_volume(volume)
            sound.play()


def _load() -> dict[str, pygame.mixer.Sound]:
    try:
        pygame.mixer.init()
        return {name: pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav") for name in NAMES}
    except (pygame.error, OSError, NotImplementedError):  # no device, no file, or no mixer
        return {}
