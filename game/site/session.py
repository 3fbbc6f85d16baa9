"""All that the worker does: it hears the page, keeps time, and says what has changed."""

from base64 import b64decode
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path

import msgspec

from game.engine.errors import RulesError
from game.menus import days, lessons
from game.menus.matches import take_own_seat
from game.menus.set_up import SetUp
from game.model.record import Record
from game.net.protocol.host_messages import HostMessage, Notice
from game.progress.daily import unfinished_deal
from game.progress.lessons import Lesson, read_lessons
from game.progress.par import Helper
from game.seat.modes import LessonMode
from game.site import screens
from game.site.files import KeptFiles
from game.site.messages import Choice, Files, Start
from game.site.new_match import NewMatch
from game.site.screens import Plain, Screen
from game.site.table import LessonTable, MatchTable, Table
from game.storage.disk import Disk
from game.storage.errors import StorageError
from game.storage.format.record import parse_record
from game.storage.matches.save import Save
from game.storage.profiles.profile import Profile
from game.web.page_seat import PageGesture
from game.words import _, joined, translate
from game.words.message import Catalogue

_QUICK, _IDLE = 0.05, 0.5  # seconds between ticks
_PROFILE = "first"
_FROM_THE_PAGE = msgspec.json.Decoder(Choice | PageGesture)

_lessons = cache(partial(read_lessons, for_the_page=True))


class Session:
    def __init__(
        self,
        root: Path,
        start: Start,
        catalogue: Catalogue,
        post: Callable[[str], object],
        start_helper: Callable[[], Helper],
    ) -> None:
        self._post, self._start_helper, self._today = post, start_helper, start.today
        self._translate = partial(translate, catalogue=catalogue)
        self._files = KeptFiles(root / "profiles" / _PROFILE, start.files)
        self._disk = Disk(root)
        self.profile = Profile(self._disk, _PROFILE)
        self._told: Sequence[HostMessage] = ()
        self.screen: Screen = Screen()
        self._open("title")
        if f"matches/{start.match}.json" in start.files:
            self._choose(Choice("resume", start.today, start.match))
        self._report(has_heard=True)

    def hear(self, text: str) -> None:
        message = _FROM_THE_PAGE.decode(text)
        if isinstance(message, Choice):
            self._today = message.today
            self._choose(message)
        elif isinstance(self.screen, Table):
            self.screen.handle(message)
        self._report(has_heard=True)

    def tick(self, seconds: float) -> float:
        """Says how long the next can wait."""
        if self.screen.tick(seconds):
            self._report()
        return _QUICK if self.screen.is_timing else _IDLE

    def _report(self, has_heard: bool = False) -> None:
        """The files go first, so that the page never shows a move that it has not been given."""
        before, self._told = self._told, self.screen.reports()
        news = [each for each in self._told if each not in before]
        if (news or has_heard) and (changed := self._files.changes()):
            news.insert(0, Files(changed))
        for each in (*news, *map(Notice, self._disk.take_notices())):
            self._post(msgspec.json.encode(each, enc_hook=self._translate).decode())

    def _choose(self, choice: Choice) -> None:
        profile, key = self.profile, choice.key
        try:
            match choice.do, choice.value:
                case "open", _:
                    self._open(key)
                case "back", _ if not self.screen.back():
                    self._open("lessons" if isinstance(self.screen, LessonTable) else "title")
                case "play", _:
                    self._play()
                case "resume", _:
                    self._resume(key)
                case "day", _ if isinstance(self.screen, screens.Day):
                    self._play_the_day(self.screen)
                case "lesson", _:
                    self._teach_from([each.key for each in _lessons()].index(key))
                case "introduce", str(name):
                    profile.introduce(name.strip(), key)
                case "delete", _:
                    profile.matches.delete(key)
                case "import", str(data):
                    self._import(key, b64decode(data))
                case _ if record := self.screen.choose(choice):
                    self._play_new(record)
        except StorageError as error:
            self._disk.tell(str(error))

    def _show(self, screen: Screen) -> None:
        self.screen.close()
        self.screen, self._told = screen, ()

    def _open(self, name: str) -> None:
        profile = self.profile
        makers: dict[str, Callable[[], Screen]] = {
            "title": lambda: Plain(lambda: screens.title_screen(profile, self._today)),
            "settings": lambda: Plain(partial(screens.settings_screen, profile)),
            "matches": lambda: Plain(partial(screens.matches_screen, profile)),
            "lessons": lambda: Plain(partial(screens.lessons_screen, profile, _lessons())),
            "new-match": lambda: NewMatch(profile, self._translate),
            "day": lambda: screens.Day(profile, self._today, self._start_helper),
        }
        self._show(makers[name]())

    # Sitting down.

    def _play(self) -> None:
        if latest := screens.latest_unfinished(self.profile):
            self._resume(latest.id)
            return
        try:
            self._play_new(SetUp(self.profile).shuffled())
        except RulesError:  # the set-up says what is wrong
            self._open("new-match")

    def _play_the_day(self, screen: screens.Day) -> None:
        entries = self.profile.matches.entries()
        if begun := unfinished_deal(screen.day, entries):
            self._resume(begun.id)
        else:
            self._play_new(days.new_try(self.profile, screen.day, entries))

    def _import(self, name: str, data: bytes) -> None:
        try:
            self._play_new(parse_record(data))
        except StorageError as error:
            self._disk.tell(joined(": ", (_("That file can't be opened"), name, str(error))))

    def _play_new(self, record: Record) -> None:
        matches = self.profile.matches
        finished = [each for each in matches.entries() if each.finished]
        for old in finished[screens.FINISHED_KEPT :]:
            matches.delete(old.id)
        self._sit_down(matches.create(record))

    def _resume(self, match_id: str) -> None:
        self._open("title")  # which lets go of that match, if a second tap has asked for it again
        self._sit_down(self.profile.matches.open(match_id))

    def _sit_down(self, save: Save) -> None:
        profile, go_back = self.profile, partial(self._resume, save.id)
        take_own_seat(profile, save)
        offer = lessons.offer(profile, save.record, _lessons, self._teach, go_back)
        self._show(MatchTable(profile, save, offer, self._today, self._start_helper))

    def _teach_from(self, index: int) -> None:
        def first_match() -> None:
            self._play_new(lessons.first_match(self.profile))

        finish = partial(self._open, "lessons")
        lessons.teach_from(index, _lessons(), self._teach, finish, first_match)

    def _teach(self, lesson: Lesson, mode: LessonMode) -> None:
        self._show(LessonTable(self.profile, lesson, mode))
