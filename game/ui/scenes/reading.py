"""Reads a profile's matches between frames, so that no menu waits for a large folder."""

from game.progress import rating
from game.storage.matches.entries import Entry, Unreadable
from game.ui.app import AppScene
from game.ui.shell.widgets.base import Control
from game.words import ngettext

_AT_ONCE, _EACH_FRAME = 0.15, 0.02  # seconds of reading
_BETWEEN_SHOWINGS = 1.0


class Reading:
    """`at_once` also replays files before the first frame, though one of them can take long."""

    def __init__(self, scene: AppScene, at_once: bool = True) -> None:
        self._scene, self._profile = scene, scene.app.profile
        self._matches = self._profile.matches
        self._catalogue = self._matches.catalogue
        self._matches.survey()
        self._catalogue.read(_AT_ONCE, replay=at_once)
        self._is_showing = False
        self._take_stock()

    def _take_stock(self) -> None:
        self.listed, self.unread = self._matches.listed(), self._catalogue.unread
        self.entries = [each for each in self.listed if isinstance(each, Entry)]
        self.unreadable = [each for each in self.listed if isinstance(each, Unreadable)]
        self._age = 0.0
        if not self.unread:
            rating.settle(self._profile, self.entries)

    @property
    def progress(self) -> str:
        reading = ngettext("Reading {n} more file…", "Reading {n} more files…", self.unread)
        return reading if self.unread else ""

    def update(self, seconds: float) -> bool:
        """Reads on, and says whether there is more to show."""
        if not (self.unread and self._is_showing):
            self._is_showing = True
            return False
        self._catalogue.read(_EACH_FRAME)
        self._scene.app.redraw()  # or the loop would think itself idle, and slow down
        self._age += seconds
        # Rebuilding the scene in the middle of a click would lose it.
        is_clicking = any(isinstance(w, Control) and w.held for w in self._scene.widgets)
        if is_clicking or (self._catalogue.unread and self._age < _BETWEEN_SHOWINGS):
            return False
        self._take_stock()
        return True
