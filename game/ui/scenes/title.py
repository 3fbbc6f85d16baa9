"""The first screen."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.engine.errors import RulesError
from game.engine.rules import PRESET_TITLES
from game.model.seats import Seat
from game.progress import daily
from game.ui import card_pictures
from game.ui.app import App, AppScene
from game.ui.art import vector
from game.ui.art.metrics import CardSize
from game.ui.art.rail import table_top
from game.ui.avatars import avatar, likenesses
from game.ui.scenes import match_table
from game.ui.scenes.learn.puzzle_list import PuzzleList
from game.ui.scenes.learn.puzzle_table import GRADES, PuzzleTable, next_puzzle
from game.ui.scenes.learn.tutorial import Tutorial
from game.ui.scenes.library.day_calendar import DayCalendar, play_day, unfinished_deal
from game.ui.scenes.library.match_list import MatchList, name_of, scores
from game.ui.scenes.library.profiles import Profiles
from game.ui.scenes.library.statistics import StatisticsScene
from game.ui.scenes.reading import Reading
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import rule_sets
from game.ui.scenes.setup.new_match import NewMatch, last_set_up
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import MENU_KEYS, Scene
from game.ui.shell.widgets import Button, Label, Panel, Picture, Tile
from game.words.numbers import plural

_HAND = ("TH", "JH", "QH", "KH", "AS")
_X, _WIDTH = 596, 380


class Title(AppScene):
    keys = MENU_KEYS[:-1]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._offering = not app.home.tutorial_offered
        if self._offering:
            app.home.tutorial_offered = True
        self._tutorial = partial(Tutorial, play=partial(match_table.play_new, app))
        self._new_match = partial(NewMatch, play=partial(match_table.play_new, app))
        self._told: set[str] = set()  # the unreadable files that have had their notice

    def build(self) -> None:
        self._reading, self._today = Reading(self, at_once=False), date.today()
        self._take_stock()
        Picture(
            self, self.box(40, 44, 530, 280), card_pictures.fan(_HAND, self.px(184), self.settings)
        )
        Picture(
            self,
            self.box(50, 244, 512, 200),
            vector.draw("wordmark.svg", (self.px(512), self.px(200))),
        )
        self._play(54)
        self._todays_deal(268)
        self._puzzle(406)
        self._doors(556)
        if self._offering:
            Panel(self, self.box(48, 460, 524, 72))
            offer = "New to the game? A few short lessons teach it at the table."
            Label(self, self.box(64, 464, 240, 64), offer, 15)
            Button(
                self,
                self.box(312, 475, 144, 42),
                "Show me how",
                partial(self._open, self._tutorial),
            )
            Button(self, self.box(464, 475, 96, 42), "Not now", self._decline)

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(table_top(canvas.size, self.settings.felt, self.px(8), self.px(15)))

    def _take_stock(self) -> None:
        reading = self._reading
        self._offering &= not (reading.listed or reading.unread)
        self._latest = next(filter(self.app.profile.matches.can_go_on, reading.entries), None)
        unreadable = {each.id for each in reading.unreadable}
        if unreadable - self._told and not reading.unread:
            self._told |= unreadable
            files = plural(len(unreadable), "saved match", "saved matches")
            self.app.notify(f"{files} can't be read. See Matches for the cause and what to do.")

    def update(self, seconds: float) -> bool:
        if self._reading.update(seconds):
            shown = self._latest
            self._take_stock()
            if self._latest != shown:
                self.refresh()
                self.app.input.guard()  # the first button has changed
        if date.today() != self._today:
            self.refresh()
        return False

    def _play(self, y: float) -> None:
        app, latest = self.app, self._latest
        Panel(self, self.box(_X, y, _WIDTH, 202))
        seats: tuple[Seat, ...]
        action: Callable[[], object]
        if latest:
            label, action = "Continue", partial(match_table.resume, app, latest.id)
            seats, first = latest.seats, name_of(app, latest)
            has_teams = latest.rules.has_teams(len(seats))  # each of which needs a line
            second = scores(latest, 2, "\n") if has_teams else scores(latest, 3)
        else:
            label, action = "Play", self._play_at_once
            try:
                record = last_set_up(app)
                seats, first = record.seats, rule_sets.name_of(app, record.match.rules)
            except RulesError:
                seats, first = (), ""
            second = ", ".join(seat.name for seat in seats)
        Button(
            self,
            self.box(_X + 16, y + 16, _WIDTH - 32, 58),
            label,
            action,
            primary=True,
            size=23,
            key=Title,
        )
        faces = likenesses(seats)[:4]
        for at, face in enumerate(faces):
            Picture(self, self.box(_X + 16 + at * 32, y + 85, 46, 46), avatar(face, self.px(46)))
        left = _X + 40 + len(faces) * 32
        width = _X + _WIDTH - left - 12
        Label(self, self.box(left, y + 83, width, 23), first, 15, bold=True)
        Label(self, self.box(left, y + 106, width, 34), second, 13, theme.MUTED, top=True)
        half = (_WIDTH - 40) / 2
        new, join = (self.box(x, y + 142, half, 44) for x in (_X + 16, _X + 24 + half))
        Button(self, new, "New match", partial(self._open, self._new_match), size=17, key=NewMatch)
        Button(self, join, "Join a match", self._join, size=17, key=self._join)

    def _join(self) -> None:
        from game.ui.scenes.online.joining import Joining  # only now, as solo play needs no network

        self._open(Joining)

    def _play_at_once(self) -> None:
        try:
            match_table.play_new(self.app, last_set_up(self.app))
        except RulesError:  # the set-up says what is wrong
            self._open(self._new_match)

    def _card(
        self,
        y: float,
        title: str,
        lines: str,
        action: Callable[[], object],
        more: tuple[str, Callable[[App], Scene]],
    ) -> None:
        Panel(self, self.box(_X, y, _WIDTH, 126))
        Tile(self, self.box(_X + 8, y + 8, _WIDTH - 110, 110), title, action).key = y
        Label(self, self.box(_X + 118, y + 14, 156, 28), title, 18, theme.GOLD, bold=True)
        Label(self, self.box(_X + 118, y + 44, 156, 70), lines, 14, top=True)
        label, scene = more
        Button(
            self,
            self.box(_X + _WIDTH - 94, y + 8, 86, 110),
            label,
            partial(self._open, scene),
            size=14,
            key=scene,
        )

    def _todays_deal(self, y: float) -> None:
        today, results, entries = self._today, self.app.profile.days, self._reading.entries
        action: Callable[[], object] = partial(play_day, self.app, today, entries)
        lines = [PRESET_TITLES[daily.preset_of(today)], "About five minutes"]
        if result := results.get(today):
            action, lines[1] = partial(self._open, DayCalendar), daily.against_par(result)
        elif unfinished_deal(today, entries):
            lines[1] = "Begun: go on with it"
        if run := daily.streak(results, today):
            lines.append(f"Streak: {plural(run, 'day')}")
        self._card(y, "Today's deal", "\n".join(lines), action, ("Calendar", DayCalendar))
        Panel(self, self.box(_X + 22, y + 20, 82, 86), theme.IVORY, None, 9)
        Panel(self, self.box(_X + 22, y + 20, 82, 26), (170, 30, 44), None, 9)
        Label(self, self.box(_X + 22, y + 20, 82, 26), f"{today:%b}", 14, bold=True, align="centre")
        Label(
            self,
            self.box(_X + 22, y + 46, 82, 58),
            str(today.day),
            38,
            theme.INK,
            bold=True,
            align="centre",
        )

    def _puzzle(self, y: float) -> None:
        puzzle, more = next_puzzle(self.app.profile), ("All puzzles", PuzzleList)
        cards: tuple[str, ...] = ("AS", "AH", "AC")
        if puzzle:
            goal = "Go out in one turn" if puzzle.points is None else f"Find {puzzle.points} points"
            lines = f"{goal}\n{GRADES[puzzle.grade - 1]}"
            play = partial(self._open, lambda app: PuzzleTable(app, puzzle))
            self._card(y, f"Puzzle {puzzle.number}", lines, play, more)
            cards = puzzle.start.match.position.discards[-3:]
        else:
            self._card(
                y, "Puzzles", "You have seen them all.", partial(self._open, PuzzleList), more
            )
        row = card_pictures.row(cards, CardSize.of(self.px(76)), self.px(92), self.settings)
        Picture(self, self.box(_X + 16, y + 20, 94, 86), row)

    def _doors(self, y: float) -> None:
        doors: list[tuple[str, Callable[[App], Scene]]] = [
            ("Learn to play", self._tutorial),
            ("Matches", MatchList),
            ("Statistics", StatisticsScene),
            ("Settings", SettingsScene),
            (f"Profile: {self.app.profile.name}", Profiles),
        ]
        pitch = (928 - 88) / len(doors)
        for at, (label, scene) in enumerate(doors):
            Button(
                self,
                self.box(48 + at * pitch, y, pitch - 8, 46),
                label,
                partial(self._open, scene),
                size=15,
                key=scene,
            )
        Button(self, self.box(888, y, 88, 46), "Quit", self.app.quit, size=15, key=self.app.quit)

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self._offering &= scene is not self._tutorial
        self.app.push(scene(self.app))

    def _decline(self) -> None:
        self._offering = False
        self.refresh()

    def uncovered(self) -> None:
        if self.focus and self.focus.key in (NewMatch, self.app.quit):
            self.focus = self.controls[0]

    def back(self) -> None:
        self.focus_on(self.app.quit)
