"""Where the title leads. This loads the other scenes, so the title is shown before it is."""

from datetime import date
from functools import partial

from game.engine.errors import RulesError
from game.menus.set_up import SetUp
from game.storage.matches.entries import Entry
from game.ui.app import App
from game.ui.scenes import match_table
from game.ui.scenes.learn.puzzle_list import PuzzleList
from game.ui.scenes.learn.tutorial import Tutorial
from game.ui.scenes.library.day_calendar import DayCalendar, play_day
from game.ui.scenes.library.match_list import MatchList
from game.ui.scenes.library.profiles import Profiles
from game.ui.scenes.library.statistics import StatisticsScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup.family import Family
from game.ui.scenes.setup.introduction import Introduction, after_an_introduction
from game.ui.scenes.setup.new_match import NewMatch
from game.ui.scenes.tour.tour_map import TourMap
from game.words import _


class Onward:
    def __init__(self, app: App) -> None:
        self._app, self._play_new = app, partial(match_table.play_new, app)

    def play(self, latest: Entry | None) -> None:
        if latest:
            match_table.resume(self._app, latest.id)
        else:
            after_an_introduction(self._app, self._play_at_once)

    def _play_at_once(self) -> None:
        try:
            self._play_new(SetUp(self._app.profile).shuffled())
        except RulesError:  # the set-up says what is wrong
            self.new_match()

    def new_match(self) -> None:
        app = self._app
        after_an_introduction(app, lambda: app.push(NewMatch(app, play=self._play_new)))

    def family(self) -> None:
        self._app.push(Family(self._app, play=self._play_new))

    def profile(self) -> None:
        app = self._app
        others = _("Profiles…"), lambda: app.push(Profiles(app))
        app.push(Introduction(app, title=_("Name and face"), profile=app.profile, more=others))

    def settings(self) -> None:
        self._app.push(SettingsScene(self._app))

    def lessons(self) -> None:
        self._app.push(Tutorial(self._app, self._play_new))

    def tour(self) -> None:
        self._app.push(TourMap(self._app, sit_down=match_table.ways_to_sit_down(self._app)))

    def todays_deal(self, today: date, entries: list[Entry]) -> None:
        if today in self._app.profile.days:
            self._calendar()
        else:
            play_day(self._app, today, entries, (_("Other days"), self._calendar))

    def _calendar(self) -> None:
        self._app.push(DayCalendar(self._app))

    def puzzles(self) -> None:
        self._app.push(PuzzleList(self._app))

    def matches(self) -> None:
        self._app.push(MatchList(self._app))

    def statistics(self) -> None:
        self._app.push(StatisticsScene(self._app))
