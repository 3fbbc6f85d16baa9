"""The first screen."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Self

from pygame import SRCALPHA, Rect, Surface

from game.menus.title import GUIDE, MOST_FACES, about_the_day, about_the_lessons, next_match
from game.model.casting import seat_for
from game.model.settings import BASIC_LESSONS
from game.progress.tour import Progress, tour
from game.threads import begin
from game.ui import card_pictures
from game.ui.app import App, AppScene
from game.ui.art import vector
from game.ui.art.felt import felt
from game.ui.art.metrics import CardSize
from game.ui.avatars import likeness_of, team_likenesses
from game.ui.scenes.page import portrait
from game.ui.scenes.reading import Reading
from game.ui.scenes.tour_parts import hosts_round
from game.ui.shell import theme
from game.ui.shell.layout import Column, Layers, Part, Row, Space, grid
from game.ui.shell.scene import MENU_KEYS
from game.ui.shell.widgets.base import Owner, Widget
from game.ui.shell.widgets.controls import Button, QuietTile
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, joined, ngettext
from game.words.dates import short_month

if TYPE_CHECKING:
    from game.ui.scenes.onward import Onward

_HAND = ("TH", "JH", "QH", "KH", "AS")
_NEW, _FAMILY = _("New match"), _("Play with family")


class _Emblem(Widget):
    """The cards and the name. Another thread draws them and the felt, while the rest is built."""

    def __init__(self, scene: AppScene) -> None:
        super().__init__()
        px, settings, window = scene.px, scene.settings, scene.app.size
        whole = self._whole = Rect(0, 0, px(440), px(340))

        def draw() -> Surface:
            felt(window, settings.felt)
            fan = card_pictures.fan(_HAND, px(156), settings)
            name = vector.draw("wordmark.svg", (whole.width, px(172)))
            picture = Surface(whole.size, SRCALPHA)
            picture.blit(fan, fan.get_rect(midtop=whole.midtop))
            picture.blit(name, name.get_rect(midbottom=whole.midbottom))
            return picture

        self._drawn = begin(draw)

    def place(self, scene: Owner, rect: Rect) -> Self:
        return super().place(scene, self._whole.move_to(center=rect.center))

    def paint(self) -> Surface:
        return self._drawn()


class Title(AppScene):
    keys, shows_practice = MENU_KEYS[:-1], True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._told: set[str] = set()  # the unreadable files that have had their notice

    @cached_property
    def onward(self) -> "Onward":
        """Building the title must not ask for this, so its controls do only when pressed."""
        from game.ui.scenes.onward import Onward

        return Onward(self.app)

    def build(self) -> None:
        self._reading, self._today = Reading(self, at_once=False), date.today()
        self._take_stock()
        emblem = _Emblem(self)
        right = Column(self._corner(), Space(), self._play(), Space(), Space(8), gap=0)
        tiles = [self._tour(), self._todays_deal()]
        tiles = [self._lessons(), *tiles] if self._is_learning else [*tiles, self._practice()]
        self.lay_out(
            Column(
                Row(emblem.sized(0).grow(), right.sized(468), gap=20).sized(height=0).grow(),
                grid(tiles, len(tiles), gap=14),
                self._links(),
                gap=14,
                pad=(40, 14),
            )
        )
        # The gold button comes first for Tab, and the corner last.
        top = self.menu_area.top + self.px(70)
        self.widgets.sort(key=lambda each: each.area.bottom <= top)

    def _take_stock(self) -> None:
        reading = self._reading
        has_played = reading.unread or any(each.finished for each in reading.entries)
        knows_the_game = has_played or any(self.app.profile.puzzles.values())
        self._is_learning = not knows_the_game and len(self.settings.lessons_done) < BASIC_LESSONS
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
            shown = self._latest, self._is_learning
            self._take_stock()
            if (self._latest, self._is_learning) != shown:
                self.refresh()
                self.app.input.guard()  # the first button has changed
        if date.today() != self._today:
            self.refresh()
        return False

    def _corner(self) -> Part:
        profile = self.app.profile
        label = _("Profile: {name}", name=profile.name)
        somebody = Row(
            portrait(likeness_of(profile.seat, theme.SEATS[0]), 40),
            Label(profile.seat.name, 16, bold=True, lines=1),
            pad=(8, 0),
            on=QuietTile(label, lambda: self.onward.profile(), key="profile"),
        )
        gear = Layers(
            QuietTile(_("Settings"), lambda: self.onward.settings(), key="settings"),
            Picture(vector.draw("gear.svg", (self.px(24), self.px(24)))),
        )
        return Row(Space(), somebody, gear.sized(48), gap=2).sized(height=48)

    def _play(self) -> Part:
        latest = self._latest
        label, first, lines, seats, rules = next_match(self.app.profile, latest)
        second = joined("\n", lines)
        if latest and latest.finished:
            second = _("The evening can go on.")
        shown = team_likenesses(seats, rules)[:MOST_FACES]
        side, gap = (72, 6) if len(shown) < MOST_FACES else (68, -14)
        faces = Row(*(portrait(face, side) for face in shown), gap=gap)
        words = Label(first, 17, bold=True, lines=1), Label(second, 14, theme.MUTED, lines=3)
        play = Button(label, lambda: self.onward.play(latest), primary=True, size=25, key=Title)
        new = Button(_NEW, lambda: self.onward.new_match(), key=_NEW)
        family = Button(_FAMILY, lambda: self.onward.family(), key=_FAMILY)
        return Column(
            Row(faces, Column(Space(), *words, Space(), gap=0).sized(0).grow(), gap=14),
            play.sized(height=64),
            grid((new.sized(height=48), family.sized(height=48)), 2),
            gap=12,
            pad=20,
            on=Panel(),
        )

    def _tile(
        self, picture: Part, title: str, lines: Sequence[str], action: Callable[[], object]
    ) -> Part:
        name, about = Label(title, 18, theme.GOLD, bold=True), Label(joined("\n", lines), 14)
        words = Column(Space(), name, about, Space(), gap=0)
        ground = Layers(Panel(), QuietTile(title, action, key=title))
        tile = Row(picture, words.sized(0).grow(), gap=14, pad=(16, 4), on=ground)
        return tile.sized(height=128)

    def _lessons(self) -> Part:
        guide = likeness_of(seat_for(GUIDE), theme.SEATS[1])
        about = about_the_lessons(self.app.profile)
        return self._tile(
            portrait(guide, 78), _("Learn to play"), [about], lambda: self.onward.lessons()
        )

    def _tour(self) -> Part:
        progress = Progress(self.app.profile)
        table = progress.next_table or tour().tables[-1]
        lines = [_("Next: {host}", host=table.name), table.game]
        if progress.has_won(table):
            lines = [_("Every table is won"), ngettext("{n} star", "{n} stars", progress.stars)]
        faces = Picture(hosts_round(table, progress, (self.px(136), self.px(78))))
        return self._tile(faces, _("The tour"), lines, lambda: self.onward.tour())

    def _todays_deal(self) -> Part:
        today, entries = self._today, self._reading.entries
        lines = about_the_day(self.app.profile, today, entries)
        month = Label(short_month(today), 14, bold=True, align="centre")
        leaf = Column(
            Layers(Panel((170, 30, 44), None, 9), month).sized(height=26),
            Label(str(today.day), 32, theme.INK, bold=True, align="centre").grow(),
            gap=0,
            on=Panel(theme.IVORY, None, 9),
        )
        return self._tile(
            leaf.sized(74, 82),
            _("Today's deal"),
            lines,
            lambda: self.onward.todays_deal(today, entries),
        )

    def _practice(self) -> Part:
        # Puzzles are slow to load, and a beginner's title shows none.
        from game.progress import mistakes, puzzles

        puzzle = puzzles.next_puzzle(self.app.profile)
        cards = (puzzle.start.match.position.discards[-3:] if puzzle else ()) or _HAND[-3:]
        row = card_pictures.row(cards, CardSize.of(self.px(76)), self.px(88), self.settings)
        lines: list[str] = [_("You have seen every puzzle.")]
        if puzzle:
            lines = [_("Puzzle {number}", number=puzzle.number), puzzle.kind]
        if count := len(mistakes.waiting(self.app.profile, self._today)):
            lines = [
                ngettext("{n} position of yours waits", "{n} positions of yours wait", count),
                *lines[:1],
            ]
        return self._tile(Picture(row), _("Practise"), lines, lambda: self.onward.puzzles())

    def _links(self) -> Part:
        links: list[tuple[str, Callable[[], object]]] = [
            (_("Practise"), lambda: self.onward.puzzles())
            if self._is_learning
            else (_("Learn to play"), lambda: self.onward.lessons()),
            (_("Matches"), lambda: self.onward.matches()),
            (_("Statistics"), lambda: self.onward.statistics()),
            (_("Quit"), self.app.quit),
        ]
        parts = (
            Row(
                Label(label, 15, theme.MUTED, bold=True),
                pad=(20, 0),
                on=QuietTile(label, action, key=label),
            )
            for label, action in links
        )
        return Row(Space(), *parts, Space(), gap=4).sized(height=44)

    def uncovered(self) -> None:
        if self.focus and self.focus.key in (_NEW, _FAMILY, _("Quit")):
            self.focus = self.controls[0]

    def back(self) -> None:
        self.focus_on(_("Quit"))
