"""The tour's one screen: twelve tables along a road, the chosen one's card, and the prizes."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, Self

import pygame
from pygame import Rect, Surface, Vector2

from game.model.characters import Mood
from game.model.record import Record
from game.model.seats import YOU
from game.progress.feats import YOUR_SEAT
from game.progress.tour import Prize, Progress, Table, beside, tour
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.symbols import svg_colour
from game.ui.art.tour import bubble_tail, road, small_table
from game.ui.avatars import avatar, likeness_of, team_likenesses
from game.ui.scenes import tour_parts as parts
from game.ui.scenes.page import Page, heading, panel, portrait
from game.ui.scenes.reading import Reading
from game.ui.scenes.setup.introduction import after_an_introduction
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space
from game.ui.shell.widgets.controls import Button, QuietTile, Tile
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, joined, ngettext, number, pgettext
from game.words.levels import LEVEL_NAMES

_ACROSS, _ROWS = 4, 3
_MARGIN = 22  # at each side of the map, where the road bends
# From the top of a table's place.
_FACE, _TABLE, _ROAD, _NAME = 4, 66, 92, 120


class SitDown(NamedTuple):
    play: Callable[[Record], object]
    resume: Callable[[str], object]


class TourMap(Page):
    def __init__(self, app: App, sit_down: SitDown, chosen: Table | None = None) -> None:
        super().__init__(app)
        self._sit_down = sit_down
        self._chosen = chosen or Progress(app.profile).next_table or tour().tables[-1]

    def build(self) -> None:
        self._reading = Reading(self, at_once=False)
        self._progress, tables = Progress(self.app.profile), tour().tables
        every = sum(len(table.stars) for table in tables)
        count = _("{count} of {needed}", count=self._progress.stars, needed=every)
        total = parts.star_picture(30), Label(count, 20, bold=True)
        road_map = _Map(self.app, self._progress, self._chosen, self._choose)
        self.show(
            heading(_("The tour"), "", *total),
            Row(road_map.grow(), self._card().sized(396), gap=8),
            Space(),
            Row(*map(self._prize, tour().prizes), gap=4),
            Space(),
            Button(_("Rules"), self._show_rules),
            self._way_in(),
        )
        self.focus_on("main")

    def update(self, seconds: float) -> bool:
        if self._reading.update(seconds):
            self.refresh()
        return False

    def _card(self) -> Part:
        table, earned = self._chosen, self._progress.stars_at(self._chosen)
        rounds = ngettext("{n} round", "{n} rounds", table.rounds)
        about = Column(
            Space(),
            Label(table.place, 20, theme.GOLD, bold=True),
            Label(joined("\n", (table.game, rounds)), 15),
            Space(),
            gap=0,
        )
        stars = (
            parts.star_line(goal.key in earned, 30, Label(goal.words, 15))
            for goal in parts.goals(table)
        )
        host = Column(
            Row(parts.host_picture(table, 100), about.sized(0).grow(), gap=14),
            Row(
                Space(40),
                Picture(partial(bubble_tail, svg_colour(theme.IVORY))).sized(20),
                gap=0,
            ).sized(height=10),
            parts.greeting(table),
            gap=0,
        )
        return panel(host, Space(), self._company(), Space(), *stars, gap=4, pad=(16, 12))

    def _company(self) -> Part:
        record = self._chosen.visit(self.app.profile.seat)
        rules, seats = record.match.rules, record.seats
        partner, people = rules.partner(YOUR_SEAT, len(seats)), []
        for at, face in enumerate(team_likenesses(seats, rules)):
            name = YOU if at == YOUR_SEAT else seats[at].name
            role = (
                pgettext("role", "partner")
                if at == partner
                else LEVEL_NAMES.get(seats[at].player, "")
            )
            words = (
                Label(name, 14, bold=True, align="centre"),
                Label(role, 13, theme.GOLD if at == partner else theme.MUTED, align="centre"),
            )
            people.append(Column(portrait(face, 46), *words, gap=0).sized(90))
        return Row(Space(), *people, Space(), gap=0, pad=(0, 6), on=Panel(theme.STRIPE, None, 9))

    def _way_in(self) -> Button:
        table, before = self._chosen, beside(self._chosen, -1)
        entries = (each for each in self._reading.entries if not each.finished)
        label, action = _("Sit down"), partial(after_an_introduction, self.app, self._begin)
        button = Button(label, action, primary=True, key="main")
        if begun := next((each for each in entries if each.visit == table.host), None):
            button.label, button.on_press = _("Resume"), partial(self._sit_down.resume, begun.id)
        elif before and not self._progress.is_open(table):
            button.label, button.enabled = _("Beat {host} first", host=before.name), False
        return button.sized(216)

    def _begin(self) -> None:
        self._sit_down.play(self._chosen.visit(self.app.profile.seat))

    def _show_rules(self) -> None:
        match = self._chosen.visit(self.app.profile.seat).match
        self.app.push(RulesPage(self.app, match.rules, match.seats))

    def _choose(self, table: Table) -> None:
        """Enter on the chosen table goes on to the gold button."""
        if table is self._chosen and self.app.by_keyboard:
            self.focus_on("main")
        else:
            self._chosen = table
            self.refresh()

    def _prize(self, prize: Prize) -> Part:
        is_earned = prize in self._progress.prizes
        is_used = getattr(self.settings, prize.setting) == prize.value
        tile = Tile(parts.prize_name(prize), partial(self._use, prize), is_used, key=prize)
        price = Label(number(prize.stars), 12, bold=True, align="centre")
        cost = Column(parts.star_picture(15, is_earned), price, gap=0, pad=(0, 3))
        return Row(parts.prize_picture(prize, 36), cost, gap=3, pad=(5, 0), on=tile)

    def _use(self, prize: Prize) -> None:
        if prize in self._progress.prizes:
            self.app.change_settings(**{prize.setting: prize.value})
            self.refresh()
        else:
            self.app.notify(parts.price_of(prize))


class _Map(Part):
    """The road climbs from the bottom left, turning at the end of each row."""

    def __init__(
        self, app: App, progress: Progress, chosen: Table, choose: Callable[[Table], object]
    ) -> None:
        self._app, self._progress, self._chosen, self._choose = app, progress, chosen, choose

    def place(self, scene: Any, rect: Rect) -> Self:
        px, tables = scene.px, tour().tables
        width, height = (rect.width - 2 * px(_MARGIN)) // _ACROSS, rect.height // _ROWS
        cells = []
        for at in range(len(tables)):
            row, step = divmod(at, _ACROSS)
            left = px(_MARGIN) + width * (_ACROSS - 1 - step if row % 2 else step)
            cells.append(Rect(left, (_ROWS - 1 - row) * height, width, height))
        stops = [Vector2(cell.centerx, cell.top + px(_ROAD)) for cell in cells]
        reached = sum(map(self._progress.is_open, tables)) - 1
        Picture(road(rect.size, stops, reached, px(11))).place(scene, rect)
        for table, cell in zip(tables, cells, strict=True):
            self._place_table(scene, table, cell.move(rect.topleft), table is tables[reached])
        return self

    def _place_table(self, scene: Any, table: Table, cell: Rect, is_furthest: bool) -> None:
        px, is_open, is_chosen = scene.px, self._progress.is_open(table), table is self._chosen
        tile = _Spot(table.name, partial(self._choose, table), is_chosen, key=table.host)
        tile.place(scene, cell)
        picture = self._picture(scene.px, table, cell.width, is_furthest)
        picture = picture if is_open else parts.shaded(picture)
        Picture(picture).place(scene, picture.get_rect(midtop=cell.midtop))
        colour = theme.GOLD if is_chosen else theme.IVORY if is_open else theme.MUTED
        stars = parts.star_row(table, self._progress.stars_at(table), 17)
        Column(
            Label(table.name, 14, colour, bold=True, align="centre"),
            Row(Space(), stars, Space(), gap=0) if is_open else None,
            gap=0,
        ).place(scene, Rect(cell.left, cell.top + px(_NAME), cell.width, cell.height - px(_NAME)))

    def _picture(
        self, px: Callable[[float], int], table: Table, width: int, has_player: bool
    ) -> Surface:
        """The host behind a table with some telling cards on it, and the player's peg."""
        picture, middle = Surface((width, px(_NAME + 4)), pygame.SRCALPHA), width // 2
        face = parts.host_face(table, px(80), self._mood(table))
        picture.blit(face, face.get_rect(midtop=(middle, px(_FACE))))
        top = small_table((px(112), px(56)), table.felt)
        picture.blit(top, top.get_rect(midtop=(middle, px(_TABLE))))
        cards = card_pictures.fan(table.cards, px(34), self._app.settings)
        picture.blit(cards, cards.get_rect(midtop=(middle, px(_TABLE + 4))))
        if has_player:
            peg = avatar(likeness_of(self._app.profile.seat, theme.SEATS[0]), px(36))
            picture.blit(peg, peg.get_rect(bottomleft=(px(3), px(_NAME + 2))))
        return picture

    def _mood(self, table: Table) -> Mood:
        if len(self._progress.stars_at(table)) == len(table.stars):
            return "delighted"
        return "pleased" if self._progress.has_won(table) else "calm"


class _Spot(QuietTile):
    """The chosen one is in the lamplight."""

    def paint(self) -> Surface:
        if not (self.lit or self.chosen):
            return self.blank()
        px, edge = self.scene.px, theme.GOLD if self.chosen else None
        return theme.plate(self.area.size, px(14), (*theme.GOLD, 34), edge, px(2))
