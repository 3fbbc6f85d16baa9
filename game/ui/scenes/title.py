"""The first screen."""

from collections.abc import Callable
from functools import partial

import pygame

from game.phrases import plural
from game.ui import card_pictures
from game.ui.app import App, AppScene
from game.ui.art.symbols import suit_symbol
from game.ui.scenes import match_table
from game.ui.scenes.match_list import MatchList, name_of, scores
from game.ui.scenes.new_match import NewMatch
from game.ui.scenes.profiles import Profiles
from game.ui.scenes.reading import Reading
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.statistics import StatisticsScene
from game.ui.scenes.tutorial import Tutorial
from game.ui.shell import text, theme
from game.ui.shell.scene import MENU_KEYS, Scene
from game.ui.shell.widgets import Button, Label, Panel, Picture
from game.ui.shell.window import TITLE

_HAND = ("TH", "JH", "QH", "KH", "AS")
_X, _WIDTH, _PITCH = 678, 286, 54


class Title(AppScene):
    keys = MENU_KEYS[:-1]

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._offering = not app.home.tutorial_offered
        if self._offering:
            app.home.tutorial_offered = True
        self._told: set[str] = set()  # the unreadable files that have had their notice

    def build(self) -> None:
        self._reading = Reading(self, at_once=False)
        self._take_stock()
        self._emblem(top=44 if self._offering else 84)
        self._menu()
        if self._offering:
            Panel(self, self.box(48, 524, 560, 76))
            offer = "New to the game? A few short lessons teach it at the table."
            Label(self, self.box(68, 530, 264, 64), offer)
            Button(self, self.box(342, 541, 144, 42), "Show me how", partial(self._open, Tutorial))
            Button(self, self.box(494, 541, 100, 42), "Not now", self._decline)

    def _take_stock(self) -> None:
        reading = self._reading
        self._offering &= not (reading.listed or reading.unread)
        self._latest = next((entry for entry in reading.entries if not entry.finished), None)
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
                self.app.input.guard()  # the buttons have moved
                if not (shown or self.app.by_keyboard):
                    self.focus = self.controls[0]
        return False

    def _emblem(self, top: float) -> None:
        hand = card_pictures.fan(_HAND, self.px(220), self.app.settings)
        Picture(self, self.box(28, top, 600, 320), hand)
        Picture(self, self.box(28, top + 300, 600, 110), _gilded(TITLE, self.px(80)))
        for index, suit in enumerate("SHCD"):
            symbol = suit_symbol(suit, self.px(20), theme.IVORY)
            Picture(self, self.box(262 + index * 36, top + 416, 24, 24), symbol)
        for x in (108, 416):
            Panel(self, self.box(x, top + 427, 132, 2), theme.GOLD, None, 1)

    def _menu(self) -> None:
        app, latest = self.app, self._latest
        items: list[tuple[str, Callable[[App], Scene]]] = [
            ("New match", NewMatch),
            ("Matches", MatchList),
            ("Learn to play", Tutorial),
            ("Statistics", StatisticsScene),
            ("Settings", SettingsScene),
        ]
        height = 7 * _PITCH + 12 + (104 if latest else 0)
        y = (640 - height) / 2
        Panel(self, self.box(_X - 22, y - 22, _WIDTH + 44, height + 36), radius=18)
        if latest:
            resume = partial(match_table.resume, app, latest.id)
            Button(self, self.box(_X, y, _WIDTH, 52), "Continue", resume, primary=True, size=20)
            for top, line in ((y + 56, name_of(app, latest)), (y + 75, scores(latest, 3))):
                Label(self, self.box(_X, top, _WIDTH, 20), line, 13, theme.MUTED, align="centre")
            y += 104
        for index, (label, scene) in enumerate(items):
            first = not index and not latest
            rect, action = self.box(_X, y, _WIDTH, 46), partial(self._open, scene)
            Button(self, rect, label, action, primary=first, size=18, key=scene)
            y += _PITCH
        Panel(self, self.box(_X + 20, y + 1, _WIDTH - 40, 1), theme.EDGE, None, 0)
        y += 12
        profile = f"Profile: {app.profile.name}"
        Button(
            self, self.box(_X, y, _WIDTH, 46), profile, partial(self._open, Profiles), key=Profiles
        )
        Button(self, self.box(_X, y + _PITCH, _WIDTH, 46), "Quit", app.quit, key=app.quit)

    def _open(self, scene: Callable[[App], Scene]) -> None:
        self._offering &= scene is not Tutorial
        self.app.push(scene(self.app))

    def _decline(self) -> None:
        self._offering = False
        self.refresh()

    def uncovered(self) -> None:
        if self.focus and self.focus.key in (NewMatch, self.app.quit):
            self.focus = self.controls[0]

    def back(self) -> None:
        self.focus_on(self.app.quit)


def _gilded(lettering: str, size: int) -> pygame.Surface:
    """Lettering in graded gold, over its shadow."""
    letters = text.render(lettering, size, (255, 255, 255), bold=True).copy()
    grades = pygame.Surface((1, 3), pygame.SRCALPHA)
    for y, colour in enumerate((theme.IVORY, theme.BRASS, (190, 130, 44))):
        grades.set_at((0, y), colour)
    letters.blit(
        pygame.transform.smoothscale(grades, letters.size), special_flags=pygame.BLEND_RGB_MULT
    )
    shadow = text.render(lettering, size, (0, 16, 8), bold=True)
    drop = max(size // 22, 1)
    picture = pygame.Surface((letters.width + drop, letters.height + drop), pygame.SRCALPHA)
    picture.blit(shadow, (drop // 2, drop))
    picture.blit(letters)
    return picture
