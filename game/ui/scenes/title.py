"""The first screen."""

from collections.abc import Callable, Sequence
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
from game.ui.avatars import likenesses
from game.ui.scenes import match_table
from game.ui.scenes.learn.puzzle_list import PuzzleList
from game.ui.scenes.learn.puzzle_table import GRADES, PuzzleTable, next_puzzle
from game.ui.scenes.learn.tutorial import Tutorial
from game.ui.scenes.library.day_calendar import DayCalendar, play_day, unfinished_deal
from game.ui.scenes.library.match_list import MatchList, name_of, scores
from game.ui.scenes.library.profiles import Profiles
from game.ui.scenes.library.statistics import StatisticsScene
from game.ui.scenes.page import portrait
from game.ui.scenes.reading import Reading
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import rule_sets
from game.ui.scenes.setup.new_match import NewMatch, last_set_up
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.layout import Column, Layers, Part, Row, Space, grid
from game.ui.shell.scene import MENU_KEYS, Scene
from game.ui.shell.widgets.controls import Button, Tile
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, joined, ngettext
from game.words.dates import short_month

_HAND = ("TH", "JH", "QH", "KH", "AS")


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
        fan = Picture(card_pictures.fan(_HAND, self.px(184), self.settings))
        name = Picture(vector.draw("wordmark.svg", (self.px(512), self.px(200))))
        emblem = Column(fan.sized(height=260), name.sized(height=200), gap=-70)
        cards = Column(self._play(), self._todays_deal().grow(), self._puzzle().grow(), gap=12)
        offer = self._offer() if self._offering else None
        top = Row(Column(emblem, Space(), offer, gap=0).sized(0).grow(), cards.sized(380), gap=24)
        self.lay_out(Column(Space(0), top.grow(), self._doors(), gap=20, pad=(48, 36)))
        # Play comes first for Tab, and the offer last.
        self.widgets.sort(key=lambda each: bool(offer and each in offer.parts))

    def _offer(self) -> Row:
        offer = Label(_("New to the game? A few short lessons teach it at the table."), 15)
        show = Button(_("Show me how"), partial(self._open, self._tutorial), size=15).sized(136)
        decline = Button(_("Not now"), self._decline, size=15).sized(100)
        return Row(offer.grow(), show, decline, gap=8, pad=14, on=Panel())

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(table_top(canvas.size, self.settings.felt, self.px(8), self.px(15)))

    def _take_stock(self) -> None:
        reading = self._reading
        self._offering &= not (reading.listed or reading.unread)
        self._latest = next(filter(self.app.profile.matches.can_go_on, reading.entries), None)
        unreadable = {each.id for each in reading.unreadable}
        if unreadable - self._told and not reading.unread:
            self._told |= unreadable
            self.app.notify(
                ngettext(
                    "{n} saved match can't be read. See Matches for the cause and what to do.",
                    "{n} saved matches can't be read. See Matches for the cause and what to do.",
                    len(unreadable),
                )
            )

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

    def _play(self) -> Part:
        app, latest = self.app, self._latest
        seats: tuple[Seat, ...]
        action: Callable[[], object]
        if latest:
            label, action = _("Continue"), partial(match_table.resume, app, latest.id)
            seats, first = latest.seats, name_of(app, latest)
            has_teams = latest.rules.has_teams(len(seats))  # each of which needs a line
            second = scores(latest, 2, "\n") if has_teams else scores(latest, 3)
        else:
            label, action = _("Play"), self._play_at_once
            try:
                record = last_set_up(app)
                seats, first = record.seats, rule_sets.name_of(app, record.match.rules)
            except RulesError:
                seats, first = (), ""
            second = joined(", ", (seat.name for seat in seats))
        faces = Row(*(portrait(face, 46) for face in likenesses(seats)[:4]), gap=-14)
        words = Column(
            Label(first, 15, bold=True, lines=1), Label(second, 13, theme.MUTED, lines=2), gap=0
        )
        new = Button(_("New match"), partial(self._open, self._new_match), size=17, key=NewMatch)
        join = Button(_("Join a match"), self._join, size=17, key=self._join)
        return Column(
            Button(label, action, primary=True, size=23, key=Title).sized(height=58),
            Row(faces, Column(Space(), words, Space(), gap=0).sized(0).grow()).sized(height=60),
            grid((new, join), 2, gap=8),
            gap=4,
            pad=16,
            on=Panel(),
        )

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
        picture: Part,
        title: str,
        lines: Sequence[str],
        action: Callable[[], object],
        more: tuple[str, Callable[[App], Scene]],
    ) -> Part:
        label, scene = more
        name = Label(title, 18, theme.GOLD, bold=True)
        words = Column(Space(), name, Label(joined("\n", lines), 14), Space(), gap=0)
        tile = Row(picture, words.grow(), gap=8, pad=(8, 2), on=Tile(title, action, key=label))
        button = Button(label, partial(self._open, scene), size=14, key=scene).sized(92, 108)
        return Row(tile.grow(), button, gap=6, pad=8, on=Panel())

    def _todays_deal(self) -> Part:
        today, results, entries = self._today, self.app.profile.days, self._reading.entries
        action: Callable[[], object] = partial(play_day, self.app, today, entries)
        lines: list[str] = [PRESET_TITLES[daily.preset_of(today)], _("About five minutes")]
        if result := results.get(today):
            action, lines[1] = partial(self._open, DayCalendar), daily.against_par(result)
        elif unfinished_deal(today, entries):
            lines[1] = _("Begun: go on with it")
        if run := daily.streak(results, today):
            lines.append(ngettext("Streak: {n} day", "Streak: {n} days", run))
        month = Label(short_month(today), 14, bold=True, align="centre")
        leaf = Column(
            Layers(Panel((170, 30, 44), None, 9), month).sized(height=26),
            Label(str(today.day), 38, theme.INK, bold=True, align="centre").grow(),
            gap=0,
            on=Panel(theme.IVORY, None, 9),
        )
        more = _("Calendar"), DayCalendar
        return self._card(leaf.sized(82, 86), _("Today's deal"), lines, action, more)

    def _puzzle(self) -> Part:
        puzzle = next_puzzle(self.app.profile)
        cards = puzzle.start.match.position.discards[-3:] if puzzle else ("AS", "AH", "AC")
        row = card_pictures.row(cards, CardSize.of(self.px(76)), self.px(82), self.settings)
        card = partial(self._card, Picture(row).sized(82), more=(_("All puzzles"), PuzzleList))
        if not puzzle:
            seen = _("You have seen them all.")
            return card(_("Puzzles"), [seen], partial(self._open, PuzzleList))
        goal = _("Go out in one turn")
        if puzzle.points is not None:
            goal = ngettext("Find {n} point", "Find {n} points", puzzle.points)
        play = partial(self._open, lambda app: PuzzleTable(app, puzzle))
        name = _("Puzzle {number}", number=puzzle.number)
        return card(name, [goal, GRADES[puzzle.grade - 1]], play)

    def _doors(self) -> Part:
        doors: list[tuple[str, Callable[[App], Scene]]] = [
            (_("Learn to play"), self._tutorial),
            (_("Matches"), MatchList),
            (_("Statistics"), StatisticsScene),
            (_("Settings"), SettingsScene),
            (_("Profile: {name}", name=self.app.profile.name), Profiles),
        ]
        buttons = [
            Button(label, partial(self._open, scene), size=15, key=scene).grow(2)
            for label, scene in doors
        ]
        buttons.append(Button(_("Quit"), self.app.quit, size=15, key=self.app.quit).grow())
        return Row(*(each.sized(height=46) for each in buttons), gap=8)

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
