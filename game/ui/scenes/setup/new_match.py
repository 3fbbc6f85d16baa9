"""The New match screen: the rule sets on the left, and the seats on the right."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.engine.cards import HIDDEN
from game.engine.match import Match
from game.engine.rules import SEATS, Rules
from game.menus import rule_sets
from game.menus.rule_sets import NamedRules
from game.menus.set_up import SetUp, at_one_screen
from game.model.casting import (
    own_place,
    person_for,
    with_own_seat,
)
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import Seat, is_given
from game.progress.rating import meetings
from game.progress.statistics import outcomes_of
from game.seat.text import rule_book
from game.ui import card_pictures
from game.ui.app import App
from game.ui.scenes.online.guest_seats import after_a_word_on_firewalls, with_guests
from game.ui.scenes.page import Paged, heading, panel
from game.ui.scenes.reading import Reading
from game.ui.scenes.setup import rule_finder, rule_set_dialogs
from game.ui.scenes.setup.introduction import take_on
from game.ui.scenes.setup.rules_editor import RulesEditor
from game.ui.scenes.setup.seat_editor import SeatEditor, note_on
from game.ui.scenes.setup.small_table import SmallTable
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.shell import text, theme
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Stepper, Tile, Toggle
from game.ui.shell.widgets.display import Label, Picture
from game.ui.shell.widgets.text_field import TextField
from game.words import _, joined, ngettext

_MOST_DIGITS = 1000
_SUMMARY = 370, 146  # its width and height
_KEEPING = 50  # what the row for a kept rule set takes of that
_TILES = 8


def at_the_table(
    app: App, seats: Sequence[Seat], count: int, guests: Collection[int] = ()
) -> tuple[Seat, ...]:
    return with_guests(at_one_screen(app.profile, seats, count, guests), guests, app.profile)


class NewMatch(Paged):
    def __init__(self, app: App, play: Callable[[Record, GuestList], object]) -> None:
        super().__init__(app)
        self._play = play
        self._set_up = SetUp(app.profile)
        self._guests: set[int] = set()
        self._deal_number = ""
        self.page = self._set_up.options.index(self._set_up.option) // _TILES
        self._meetings = meetings(outcomes_of(app.profile, Reading(self, at_once=False).entries))

    @property
    def rules(self) -> Rules:
        return self._set_up.rules

    @property
    def _with_guests(self) -> tuple[Seat, ...]:
        return at_the_table(self.app, self._set_up.seats, self._set_up.count, self._guests)

    def build(self) -> None:
        label = _("Invite the guests") if self._guests else _("Deal")
        deal = Button(label, self._deal, primary=True, enabled=not self._objection())
        name, change = _("Deal number"), partial(setattr, self, "_deal_number")
        field = TextField(
            name,
            self._deal_number,
            change,
            placeholder=_("Random"),
            limit=_MOST_DIGITS,
            digits=True,
        )
        self.show(
            heading(
                _("New match"), _("Click a seat to give it to a computer, a person or a guest.")
            ),
            Row(self._rules_side().sized(406), self._players_side().grow(), gap=12),
            self.pager(),
            Label(name, align="right").grow(),
            field,
            deal,
        )
        self.focus = deal if deal.enabled else None

    def _rules_side(self) -> Part:
        app, option = self.app, self._set_up.option
        is_default = option == rule_sets.default(app.profile)
        keeping = Row(
            Label(_("Default")),
            Toggle(_("Default"), is_default, partial(rule_set_dialogs.make_default, app, option)),
            Button(
                _("Forget this set…"),
                partial(rule_set_dialogs.ask_to_forget, app, option, self._forgotten),
            )
            .sized(0)
            .grow(),
        )
        buttons = Button(_("Change the rules"), self._edit), Button(_("Read the rules"), self._read)
        finder = self._on_tile(Tile(rule_finder.TITLE, self._find), (HIDDEN,) * 3)
        return panel(
            grid(
                [*map(self._rules_tile, self.paginate(self._set_up.options, _TILES)), finder],
                3,
                gap=6,
            ),
            Row(Label(self._summary(), 15, top=True), pad=(6, 0)).grow(),
            keeping if option.kept else None,
            grid(buttons, 2),
            pad=12,
        )

    def _summary(self) -> str:
        """As many of the rules as there is room for."""
        (width, height), size = _SUMMARY, self.text_px(15)
        lines = self.px(height - _KEEPING * self._set_up.option.kept) // text.line_height(size)
        rules = rule_book.summary(self.rules, self._set_up.count)
        for count in range(len(rules), 0, -1):
            summary = joined("", (joined(" · ", rules[:count]), "…" if rules[count:] else ""))
            if len(text.wrap(summary, size, self.px(width))) <= lines:
                break
        return summary

    def _rules_tile(self, option: NamedRules) -> Part:
        tile = Tile(
            option.name, partial(self._choose, option), option == self._set_up.option, key=option
        )
        return self._on_tile(tile, rule_sets.emblem(option.rules))

    def _on_tile(self, tile: Tile, shown: Sequence[str]) -> Part:
        cards = card_pictures.fan(shown, self.px(36), self.settings)
        ink = theme.GOLD if tile.chosen else theme.IVORY
        name = Label(tile.label, 14, ink, bold=True, align="centre")
        parts = Space(24), Picture(cards).sized(height=16), name.sized(height=46)
        return Column(*parts, gap=0, pad=(3, 0), on=tile)

    def _players_side(self) -> Part:
        counts = {count: ngettext("{n} player", "{n} players", count) for count in SEATS}
        stepper = Stepper(_("Players"), counts, self._set_up.count, self._seat, wraps=False)
        stepper.key = "count"
        objection = self._objection()
        ink = theme.BAD if objection else theme.IVORY
        middle = Column(
            Space(66),
            stepper.sized(190, 40),
            Label(objection or self._note(), 14, ink, align="centre", top=True).grow(),
            gap=5,
        )
        seats = self._with_guests
        notes = [note_on(seat, at in self._guests) for at, seat in enumerate(seats)]
        return SmallTable(seats, self.rules, notes, self._edit_seat, middle)

    def _objection(self) -> str | None:
        return self._set_up.problem or (
            None
            if any(seat.is_person for seat in self._with_guests)
            else _("At least one seat needs a person.")
        )

    def _note(self) -> str:
        if about_partners := self._set_up.about_partners:
            return about_partners
        here = sum(seat.is_person for seat in self._with_guests) - len(self._guests)
        if self._guests and not here:
            return _("This screen will show the table, and no hand.")
        if here > 1:
            return _("People share this screen. Each hand stays covered until its player is ready.")
        return ""

    def _choose(self, option: NamedRules) -> None:
        self._set_up.choose(option)
        self.page = self._set_up.options.index(option) // _TILES
        self._seat(self._set_up.count)

    def _forgotten(self) -> None:
        self._choose(self._set_up.option_for(self.rules))

    def _edit(self) -> None:
        self.app.push(RulesEditor(self.app, self.rules, self._set_up.count, self._edited))

    def _find(self) -> None:
        self.app.push(rule_finder.RuleFinder(self.app, self._set_up.count, self._edited))

    def _edited(self, rules: Rules, name: str | None) -> None:
        self._choose(self._set_up.option_for(rules, name))
        self.focus_on(self._deal)

    def _read(self) -> None:
        self.app.push(RulesPage(self.app, self.rules, self._set_up.count))

    def _seat(self, count: int) -> None:
        self._set_up.count = count
        self._guests &= set(range(count))
        self.refresh()

    def _edit_seat(self, index: int) -> None:
        own = self.app.profile.seat
        seats = with_own_seat(self._set_up.seats, own)
        person = person_for(seats, index, own, self.settings.shared_names)
        is_own = person == own or own_place(seats, own) == index
        editor = SeatEditor(
            self.app,
            seats,
            index,
            person,
            partial(self._sit, index, is_own),
            meetings=self._meetings,
            on_guest=partial(self._invite, index),
            is_guest=index in self._guests,
        )
        self.app.push(editor)

    def _invite(self, index: int) -> None:
        self._guests.add(index)
        self.refresh()

    def _sit(self, index: int, is_own: bool, seat: Seat) -> None:
        if seat.is_person and is_own:
            take_on(self.app, seat)
        elif seat.is_person and not is_given(seat.name):
            names = dict.fromkeys((seat.name, *self.settings.shared_names))
            self.app.change_settings(shared_names=tuple(names)[: SEATS[-1]])
        self._guests.discard(index)
        self._set_up.sit(index, seat)
        self.refresh()

    def _deal(self) -> None:
        self._set_up.remember()
        record = Record.shuffled(self.rules, self._with_guests)
        if self._deal_number:
            record = Record(
                Match.new(self.rules, self._set_up.count, int(self._deal_number)), record.seats
            )
        guests = GuestList(dict.fromkeys(self._guests))
        play = partial(self._play, record, guests)
        if self._guests:
            after_a_word_on_firewalls(self.app, play)
        else:
            play()
