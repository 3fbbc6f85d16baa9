"""A table whose host runs in the worker."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import count

from game.ai.lookahead import FORESIGHT
from game.host.history import InMemory, MatchStore
from game.host.host import Host
from game.host.local_link import links_for_one_screen
from game.host.scripts import Script
from game.host.thinker import Thinker
from game.menus import days, lessons
from game.menus.matches import name_at_the_table
from game.model.record import Record
from game.net.protocol.host_messages import HostMessage, PageTable, rule_book_of
from game.progress.lessons import Lesson
from game.progress.par import Helper
from game.seat.gestures import Press
from game.seat.modes import DailyMode, LessonMode, LessonOffer, MatchMode, Mode
from game.site.messages import Choice, TableScreen
from game.site.screens import Screen, day_card
from game.storage.matches.save import Save
from game.storage.profiles.profile import Profile
from game.web.page_seat import PageGesture, PageSeat
from game.words import _

# WebAssembly is slow, and a phone slower. With this much, `master` still answers within seconds.
SITE_FORESIGHT = FORESIGHT // 6

_numbers = count(1)


class Table(Screen):
    def __init__(self, profile: Profile, store: MatchStore, mode: Mode, script: Script) -> None:
        self._profile, self._mode = profile, mode
        # The files are in memory, so no write fails here. The page tells of its own.
        self.host = Host(store, Thinker(SITE_FORESIGHT), lambda: profile.settings, print, script)
        self._seat = PageSeat(*links_for_one_screen(self.host), mode=mode)
        self._book = rule_book_of(store.record.match.rules, store.record.match.seats)
        self._heading = TableScreen(next(_numbers), "", None)
        self._heard, self._is_paused = 0, False

    def reports(self) -> Sequence[HostMessage]:
        if any(each.key == "ready" for each in self._seat.state().buttons):
            self._seat.presenter.act(Press("ready"))
        table = PageTable(self._seat.state(), self._heard, self._seat.settings.warn_discard)
        return self._heading, self._book, table

    def handle(self, gesture: PageGesture) -> None:
        self._seat.handle(gesture)
        self._heard = gesture.serial or 0

    def choose(self, choice: Choice) -> Record | None:
        record = self.host.record
        if choice.do == "pause":
            self._is_paused = choice.value is True
        is_rematch = choice.do == "again" and record.winner is not None
        return Record.shuffled(record.match.rules, record.seats) if is_rematch else None

    def tick(self, seconds: float) -> bool:
        is_running = self._mode.is_running and not self._is_paused
        if is_running:
            self.host.tick(seconds)
        self._seat.presenter.update(seconds)
        self.is_timing = is_running and self.host.is_timing
        return True

    def close(self) -> None:
        self.host.close()


class LessonTable(Table):
    def __init__(self, profile: Profile, lesson: Lesson, mode: LessonMode) -> None:
        super().__init__(profile, InMemory(lessons.start_of(profile, lesson)), mode, lesson)
        self._lesson = lesson

    def reports(self) -> Sequence[HostMessage]:
        """A page can be closed at any moment, so this can't wait for the table to be left."""
        lessons.note_if_done(self._profile, self._lesson, self.host.record.match)
        return super().reports()


class MatchTable(Table):
    def __init__(
        self,
        profile: Profile,
        save: Save,
        offer: LessonOffer | None,
        today: date,
        start_helper: Callable[[], Helper],
    ) -> None:
        name, day = name_at_the_table(profile, save.record), save.record.day
        mode, self._par = MatchMode(name, offer), None
        if day:
            mode = DailyMode(_("The daily deal"), offer)  # A phone has no room for the date.
            self._par = days.ParAtTheTable(profile, day, mode, start_helper)
        super().__init__(profile, save, mode, Script())
        self._heading.match, self._today = save.id, today
        self._outcome: days.DayOutcome | None = None

    def reports(self) -> Sequence[HostMessage]:
        self._follow_par()
        return super().reports()

    def _follow_par(self) -> None:
        profile, record = self._profile, self.host.record
        if not (self._par and record.day):
            return
        if not self._outcome:
            if self._par.follow(record):
                self._seat.presenter.show(None)
            if record.winner is None:
                return
            self._outcome = days.DayOutcome(profile, record.day, record, self._par.work)
        if self._outcome.poll() or not self._heading.card:
            card = day_card(profile, self._outcome, self._today)
            self._heading = TableScreen(self._heading.number, self._heading.match, card)

    def close(self) -> None:
        if self._par:
            self._par.close()
        super().close()
