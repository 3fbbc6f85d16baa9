"""Choosing the rules and who plays."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.errors import RulesError
from game.engine.match import Match
from game.engine.rules import SEATS, Rules, nearest_preset
from game.model.casting import for_a_new_match, persons_name, remembered, with_own_names
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import Seat, usual_seats
from game.progress.rating import meetings
from game.progress.statistics import outcomes_of
from game.seat.text import rule_book
from game.ui import card_pictures
from game.ui.app import App
from game.ui.scenes.online.guest_seats import GuestSeats, after_a_word_on_firewalls, with_guests
from game.ui.scenes.page import BOTTOM, BUTTON, FOOT, LEFT, RIGHT, TOP, Paged
from game.ui.scenes.reading import Reading
from game.ui.scenes.setup import rule_sets
from game.ui.scenes.setup.rule_sets import NamedRules
from game.ui.scenes.setup.rules_editor import RulesEditor, seats_for
from game.ui.scenes.setup.seat_editor import SeatEditor, record_against
from game.ui.scenes.setup.small_table import add_small_table
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.shell import theme
from game.ui.shell.widgets import Button, Label, Picture, Stepper, TextField, Tile, Toggle

_MOST_DIGITS = 1000
_MOST_LINES = 8
_SPLIT, _TILES = 430, 6
_EMBLEMS = {
    "classic": "8S 9S TS",
    "family": "5H 5C 5D",
    "600": "JH JK=QH KH",
    "joker": "AC JK AD",
    "book": "QD KD AD",
}


def last_set_up(app: App) -> Record:
    """A new match as the last was set up, or with the default rule set."""
    default, seats = rule_sets.default(app), app.settings.seats
    rules = default.rules if default else app.settings.rules
    count = seats_for(rules, len(seats)) if default else len(seats)
    return Record.shuffled(rules, _seated(seats, count))


def _seated(seats: Sequence[Seat], count: int) -> tuple[Seat, ...]:
    """So many of these, made up with the usual ones."""
    return for_a_new_match([*seats, *usual_seats(SEATS[-1])[len(seats) :]][:count])


class NewMatch(Paged):
    def __init__(self, app: App, play: Callable[[Record, GuestList], object]) -> None:
        super().__init__(app)
        self._play = play
        self._seats = list(app.settings.seats)  # those past the count too, so that none is lost
        self._guests: set[int] = set()
        self._deal_number = ""
        self._unnamed: NamedRules | None = None
        default = rule_sets.default(app)
        self._option = default or self._option_for(app.settings.rules)
        self._count = seats_for(default.rules, len(self._seats)) if default else len(self._seats)
        self.page = self._options.index(self._option) // _TILES
        self._meetings = meetings(outcomes_of(app.profile, Reading(self, at_once=False).entries))

    @property
    def rules(self) -> Rules:
        return self._option.rules

    @property
    def seats(self) -> tuple[Seat, ...]:
        return _seated(self._seats, self._count)

    @property
    def _with_guests(self) -> tuple[Seat, ...]:
        return with_guests(self.seats, self._guests, self.app.profile.name)

    @property
    def _options(self) -> list[NamedRules]:
        return [*rule_sets.options(self.app), *([self._unnamed] if self._unnamed else [])]

    def _option_for(self, rules: Rules, name: str | None = None) -> NamedRules:
        options = rule_sets.options(self.app)
        same = [o for o in options if o.rules == rules and (name is None or o.name == name)]
        if same:
            return same[0]
        self._unnamed = rule_sets.unnamed(rules)
        return self._unnamed

    def build(self) -> None:
        self.heading("New match", "Click a seat to change who sits there.")
        self.panel(LEFT, _SPLIT)
        self._rules_side(LEFT + 12, _SPLIT - LEFT - 24)
        self._players_side()
        Label(self, self.box(_SPLIT + 12, FOOT, 120, BUTTON), "Deal number", align="right")
        rect, change = (
            self.box(_SPLIT + 144, FOOT, 200, BUTTON),
            partial(setattr, self, "_deal_number"),
        )
        TextField(
            self,
            rect,
            "Deal number",
            self._deal_number,
            change,
            placeholder="Random",
            limit=_MOST_DIGITS,
            digits=True,
        )
        (deal,) = self.footer(("Deal", self._deal), width=200)
        deal.enabled = not self._objection()
        self.focus = deal if deal.enabled else None

    def _rules_side(self, x: float, width: float) -> None:
        third = (width + 8) / 3
        for at, option in enumerate(self.paginate(self._options, _TILES)):
            left, y = x + at % 3 * third, TOP + 12 + at // 3 * 122
            rect, is_chosen = self.box(left, y, third - 8, 114), option == self._option
            Tile(self, rect, option.name, partial(self._choose, option), is_chosen).key = option
            cards = _EMBLEMS[nearest_preset(option.rules)].split()
            Picture(
                self,
                self.box(left, y + 4, third - 8, 72),
                card_pictures.fan(cards, self.px(52), self.settings),
            )
            ink = theme.GOLD if is_chosen else theme.IVORY
            Label(
                self,
                self.box(left + 3, y + 72, third - 14, 40),
                option.name,
                14,
                ink,
                bold=True,
                align="centre",
            )
        self.pager(self.box(170, FOOT, 200, BUTTON))
        foot = BOTTOM - (100 if self._option.kept else 54)
        lines = rule_book.summary(self.rules, self._count)
        summary = ". ".join(lines[:_MOST_LINES]) + ("…" if lines[_MOST_LINES:] else ".")
        Label(self, self.box(x + 6, TOP + 256, width - 12, foot - TOP - 260), summary, 15, top=True)
        if self._option.kept:
            Label(self, self.box(x + 6, foot, 70, 38), "Default")
            is_default = self._option == rule_sets.default(self.app)
            make_default = partial(rule_sets.make_default, self.app, self._option)
            Toggle(self, self.box(x + 78, foot, 108, 38), "Default", is_default, make_default)
            forget = partial(rule_sets.ask_to_forget, self.app, self._option, self._forgotten)
            Button(self, self.box(x + 196, foot, 186, 38), "Forget this set…", forget)
        Button(self, self.box(x, BOTTOM - 54, 186, 42), "Change the rules", self._edit)
        Button(self, self.box(x + 196, BOTTOM - 54, 186, 42), "Read the rules", self._read)

    def _players_side(self) -> None:
        seats, x = self._with_guests, _SPLIT + 12
        notes = [
            ("on a phone or PC" if at in self._guests else "a person")
            if seat.is_person
            else f"{seat.player}\n{record_against(self._meetings.get(seat.character or ''))}"
            for at, seat in enumerate(seats)
        ]
        add_small_table(
            self, (x, TOP, RIGHT - x, BOTTOM - TOP), seats, self.rules, notes, self._edit_seat
        )
        middle, counts = (x + RIGHT) / 2, {count: f"{count} players" for count in SEATS}
        rect = self.box(middle - 90, TOP + 186, 180, 40)
        Stepper(self, rect, "Players", counts, self._count, self._seat, wraps=False).key = "count"
        rect = self.box(middle - 90, TOP + 232, 180, 38)
        Button(self, rect, "Invite guests…", self._invite, key=self._invite)
        objection = self._objection()
        note = self.box(middle - 135, TOP + 274, 270, 76)
        Label(
            self,
            note,
            objection or self._note(),
            14,
            theme.BAD if objection else theme.IVORY,
            align="centre",
            top=True,
        )

    def _objection(self) -> str | None:
        try:
            self.rules.check_seats(self._count)
        except RulesError as error:
            return str(error)
        return (
            None
            if any(seat.is_person for seat in self._with_guests)
            else "At least one seat needs a person."
        )

    def _note(self) -> str:
        if self.rules.has_teams(self._count):
            return "Partners sit opposite, and share a letter."
        if self.rules.partners:
            return f"Partners need 4, 6 or 8 players. With {self._count}, everyone plays alone."
        here = sum(seat.is_person for seat in self._with_guests) - len(self._guests)
        if self._guests and not here:
            return "This screen will show the table, and no hand."
        if here > 1:
            return "People share this screen. Each hand stays covered until its player is ready."
        return ""

    def _choose(self, option: NamedRules) -> None:
        self._option = option
        self.page = self._options.index(option) // _TILES
        self._seat(seats_for(option.rules, self._count))

    def _forgotten(self) -> None:
        self._choose(self._option_for(self.rules))

    def _edit(self) -> None:
        self.app.push(RulesEditor(self.app, self.rules, self._count, self._edited))

    def _edited(self, rules: Rules, name: str | None) -> None:
        self._choose(self._option_for(rules, name))
        self.focus_on(self._deal)

    def _read(self) -> None:
        self.app.push(RulesPage(self.app, self.rules, self._count))

    def _seat(self, count: int) -> None:
        before, self._count = self.seats, count
        self._guests &= set(range(count))
        self._settle(before, self.seats)

    def _invite(self) -> None:
        self.app.push(GuestSeats(self.app, self.seats, self._guests, self._seat_guests))

    def _seat_guests(self, seats: set[int]) -> None:
        self._guests = seats
        self.refresh()

    def _edit_seat(self, index: int) -> None:
        def sit(seat: Seat) -> None:
            self._guests.discard(index)
            before = self.seats
            self._settle(before, (*before[:index], seat, *before[index + 1 :]))

        name = persons_name(self.seats, index, self.settings)
        self.app.push(SeatEditor(self.app, self.seats, index, self._meetings, sit, name))

    def _settle(self, before: tuple[Seat, ...], after: tuple[Seat, ...]) -> None:
        self.app.change_settings(**remembered(before))
        self._seats[: self._count] = with_own_names(before, after, self.settings)
        self.refresh()

    def _deal(self) -> None:
        seats = self.seats
        self.app.change_settings(rules=self.rules, seats=seats, **remembered(seats))
        record = Record.shuffled(self.rules, self._with_guests)
        if self._deal_number:
            record = Record(Match.new(self.rules, len(seats), int(self._deal_number)), record.seats)
        guests = GuestList(dict.fromkeys(self._guests))
        play = partial(self._play, record, guests)
        if self._guests:
            after_a_word_on_firewalls(self.app, play)
        else:
            play()
