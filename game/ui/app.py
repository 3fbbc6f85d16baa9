"""The game in its shell: the player's files, and the process that thinks."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.model.record import Record
from game.model.settings import Settings
from game.storage.profiles.home import Home
from game.storage.profiles.profile import Profile
from game.storage.reports import log_error
from game.ui.shell import text
from game.ui.shell.loop import Loop
from game.ui.shell.scene import Scene
from game.ui.shell.window import Window
from game.words import _, sentences

if TYPE_CHECKING:  # These load the computer players, which can wait until the title is shown.
    from game.host.thinker import Thinker
    from game.progress.mistake_finder import MistakeFinder

_RETRY_SECONDS = 5


class App(Loop):
    def __init__(
        self,
        home: Home,
        open_file: Callable[["App", Path], None],
        ask_before_quitting: Callable[["App"], None],
        size: tuple[int, int] | None = None,
        thinker: "Thinker | None" = None,
    ) -> None:
        self._language = home.profile.settings.language
        text.speak(self._language)
        super().__init__(Window(home.window, size))
        self.home, self._thinker, self._open_file = home, thinker, open_file
        self._ask_before_quitting = ask_before_quitting
        self._since_retry = 0.0

    @cached_property
    def thinker(self) -> "Thinker":
        from game.host.process_thinker import ProcessThinker

        return self._thinker or ProcessThinker()

    @cached_property
    def mistake_finder(self) -> "MistakeFinder":
        from game.progress.mistake_finder import MistakeFinder

        return MistakeFinder()

    @property
    def profile(self) -> Profile:
        return self.home.profile

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def change_settings(self, **changes: Any) -> None:
        self.profile.change_settings(**changes)
        self._follow_language()
        self.redraw()

    def _follow_language(self) -> None:
        """It changes in Settings, and with the profile."""
        if self.settings.language != self._language:
            self._language = self.settings.language
            text.speak(self._language)
            self._rebuild()

    def keep_up(self, seconds: float) -> None:
        home = self.home
        if home.leave_if_deleted():
            self.go_home()
            self.scene.refresh()
        self._follow_language()
        has_found = self.mistake_finder.poll()
        if has_found and isinstance(self.scene, AppScene) and self.scene.shows_practice:
            self.scene.refresh()
        self._since_retry += seconds
        if self._since_retry > _RETRY_SECONDS:
            self._since_retry = 0
            home.retry()
        warning = _("Not saved: {reason}", reason=home.trouble) if home.is_behind else None
        if warning != self.toasts.warning:
            self.toasts.warning = warning
            self.redraw()

    def quit(self) -> None:
        if not all(each.may_quit() for each in self.scenes[:] if isinstance(each, AppScene)):
            return
        self.home.retry()
        if self.home.at_risk():
            self._ask_before_quitting(self)
        else:
            self.stop()

    def take_notices(self) -> list[str]:
        return self.home.take_notices()

    def file_dropped(self, path: Path) -> None:
        self._open_file(self, path)

    def report(self, error: Exception) -> str:
        record = None
        with suppress(Exception):  # the scenes are in no known state
            ours = (scene for scene in reversed(self.scenes) if isinstance(scene, AppScene))
            record = next(filter(None, (scene.record for scene in ours)), None)
        log = log_error(self.home.root, "".join(traceback.format_exception(error)), record)
        where = _("No report could be written to the disk.")
        if log:
            where = _("A report is in:\n{path}", path=log)
        if record and not self.home.at_risk():
            return sentences(_("Any unfinished match is saved: Continue goes on with it."), where)
        return where

    def close(self) -> None:
        self.home.window = self.window.geometry
        super().close()
        self.thinker.close()
        self.mistake_finder.close()


class AppScene(Scene):
    """A scene that may use the player's files."""

    app: App
    shows_practice = False  # so it is built again when more is found

    @property
    def record(self) -> Record | None:
        """The match that an error log should hold."""
        return None

    def may_quit(self) -> bool:
        """If not, it asks the player, and quits when they agree."""
        return True
