"""Choosing the rules and who plays."""

from dataclasses import replace
from functools import partial

from game.ai.levels import LEVELS
from game.characters import CHARACTERS
from game.engine.deals import secret_seed
from game.engine.errors import RulesError
from game.engine.match import Match
from game.engine.rules import SEATS, Rules
from game.seat.casting import for_a_new_match, with_faces
from game.storage.record import Record
from game.storage.seats import PERSON, Seat, usual_seats
from game.ui import rule_book
from game.ui.app import App
from game.ui.faces import avatar, likeness_of
from game.ui.scenes import match_table, rule_sets
from game.ui.scenes.face_picker import FacePicker
from game.ui.scenes.page import BOTTOM, BUTTON, FOOT, LEFT, RIGHT, TOP, Page
from game.ui.scenes.rules_editor import RulesEditor, seats_for
from game.ui.scenes.rules_page import RulesPage
from game.ui.shell import theme
from game.ui.shell.widgets import Button, Label, Panel, Picture, Stepper, TextField, Tile, Toggle

_PLAYERS = {PERSON: "Person", **{level: f"Computer: {level}" for level in LEVELS}}
_MOST_DIGITS = 1000
_SPLIT = 430
_MOST_LINES = 13
_X = _SPLIT + 30


class NewMatch(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        last = app.settings.seats
        usual = usual_seats(SEATS[-1])
        # All eight, so that going to fewer seats and back loses nothing.
        self._seats = list(for_a_new_match([*last, *usual[len(last) :]]))
        self._count = len(last)
        self._deal_number = ""
        self._described = next((s.player for s in last if not s.is_person), PERSON)
        self._unnamed: rule_sets.NamedRules | None = None
        default = rule_sets.default(app)
        self._option = default or self._option_for(app.settings.rules)
        if default:
            self._count = seats_for(default.rules, self._count)

    def _option_for(self, rules: Rules, name: str | None = None) -> rule_sets.NamedRules:
        options = rule_sets.options(self.app)
        same = [o for o in options if o.rules == rules and (name is None or o.name == name)]
        if not same:
            self._unnamed = rule_sets.unnamed(rules)
        return same[0] if same else rule_sets.unnamed(rules)

    @property
    def rules(self) -> Rules:
        return self._option.rules

    def build(self) -> None:
        self.heading("New match")
        self.panel(LEFT, _SPLIT)
        self.panel(_SPLIT + 12, RIGHT)
        self._rules_side(LEFT + 18, _SPLIT - LEFT - 36)
        self._players_side()
        Label(self, self.box(_SPLIT + 12, FOOT, 120, BUTTON), "Deal number", align="right")
        rect = self.box(_SPLIT + 144, FOOT, 200, BUTTON)
        typed, change = self._deal_number, partial(setattr, self, "_deal_number")
        TextField(
            self,
            rect,
            "Deal number",
            typed,
            change,
            placeholder="Random",
            limit=_MOST_DIGITS,
            digits=True,
        )
        (deal,) = self.footer(("Deal", self._deal), width=200)
        deal.enabled = not self._objection()
        self.focus = deal if deal.enabled else None

    def _rules_side(self, x: float, width: float) -> None:
        self.caption(x, TOP + 12, width, "Rules")
        options = [*rule_sets.options(self.app), *([self._unnamed] if self._unnamed else [])]
        names = {option: option.name for option in options}
        Stepper(self, self.box(x, TOP + 44, width, 44), "Rules", names, self._option, self._choose)
        lines = rule_book.summary(self.rules, self._count)
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = ["…and more: see “Read the rules”"]
        pitch = min(32, 276 / len(lines))
        for index, line in enumerate(lines):
            y = TOP + 100 + index * pitch
            Label(self, self.box(x, y, 20, pitch), "•", 15, theme.GOLD)
            Label(self, self.box(x + 20, y, width - 20, pitch), line, 15)
        if self._option.kept:
            y = BOTTOM - 110
            Label(self, self.box(x, y, 76, 40), "Default")
            is_default = self._option == rule_sets.default(self.app)
            make_default = partial(rule_sets.make_default, self.app, self._option)
            Toggle(self, self.box(x + 76, y, 104, 40), "Default", is_default, make_default)
            forget = partial(rule_sets.ask_to_forget, self.app, self._option, self._forgotten)
            Button(self, self.box(x + 190, y, 180, 40), "Forget this set…", forget)
        Button(self, self.box(x, BOTTOM - 60, 180, 44), "Change the rules", self._edit)
        Button(self, self.box(x + 190, BOTTOM - 60, 180, 44), "Read the rules", self._read)

    def _players_side(self) -> None:
        self.caption(_X, TOP + 20, 200, "Players")
        counts = {count: f"{count} players" for count in SEATS}
        rect = self.box(RIGHT - 238, TOP + 14, 220, 40)
        Stepper(self, rect, "Players", counts, self._count, self._seat, wraps=False)
        pitch, teams = min(58, 376 / self._count), self.rules.has_teams(self._count)
        for index, seat in enumerate(self._seats[: self._count]):
            y, team = TOP + 66 + index * pitch, self.rules.team(index, self._count)
            face = self.box(_X - 6, y - 2, 44, 44)
            Tile(self, face, f"Face {index + 1}", partial(self._pick_face, index))
            Picture(self, face, avatar(likeness_of(seat, theme.SEATS[index]), self.px(40)))
            if teams:
                badge = self.box(_X + 44, y + 5, 74, 30)
                Panel(self, badge, theme.SEATS[team], None, 15)
                Label(self, badge, f"Team {'ABCD'[team]}", 14, theme.INK, bold=True, align="centre")
            x = _X + (126 if teams else 46)
            rect, rename = self.box(x, y, RIGHT - 248 - x, 40), partial(self._rename, index)
            TextField(
                self, rect, f"Name {index + 1}", seat.name, rename, limit=24, placeholder="Name"
            )
            rect, change = self.box(RIGHT - 238, y, 220, 40), partial(self._play_as, index)
            Stepper(self, rect, f"Seat {index + 1}", _PLAYERS, seat.player, change)
        objection = self._objection()
        note = self.box(_X, BOTTOM - 58, RIGHT - _X - 18, 50)
        Label(self, note, objection or self._note(), 14, theme.BAD if objection else theme.MUTED)

    def _objection(self) -> str | None:
        try:
            self.rules.check_seats(self._count)
        except RulesError as error:
            return str(error)
        if not any(seat.is_person for seat in self._seats[: self._count]):
            return "At least one seat needs a person."
        return None

    def _note(self) -> str:
        if self.rules.partners and not self.rules.has_teams(self._count):
            return f"Partners need 4, 6 or 8 players. With {self._count}, everyone plays alone."
        if self._described == PERSON or all(seat.is_person for seat in self._seats[: self._count]):
            return "People share this screen. Each hand stays covered until its player is ready."
        return f"{self._described.capitalize()}: {LEVELS[self._described]}"

    def _choose(self, option: rule_sets.NamedRules) -> None:
        self._option, self._count = option, seats_for(option.rules, self._count)
        self.refresh()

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
        self._count = count
        self.refresh()

    def _rename(self, index: int, name: str) -> None:
        self._seats[index] = replace(self._seats[index], name=name)

    def _play_as(self, index: int, player: str) -> None:
        seat, self._described = replace(self._seats[index], player=player), player
        if seat.is_person and self._is_named_for_its_face(seat):
            seat = Seat(f"Player {index + 1}", player)
        self._seats[index] = seat
        self._seats = list(with_faces(self._seats))
        if sum(seat.is_person for seat in self._seats) > 1 and replace(
            self._seats[0], character=None
        ) in usual_seats(1):
            self._rename(0, "Player 1")  # the usual name suits only a person alone
        self.refresh()

    def _is_named_for_its_face(self, seat: Seat) -> bool:
        return seat.character is not None and seat.name == CHARACTERS[seat.character].name

    def _pick_face(self, index: int) -> None:
        seat = self._seats[index]
        taken = {other.character for other in self._seats[: self._count] if other is not seat}
        self.app.push(FacePicker(self.app, seat, index, taken, partial(self._wear, index)))

    def _wear(self, index: int, character: str | None) -> None:
        seat = self._seats[index]
        follows = character and not seat.is_person and self._is_named_for_its_face(seat)
        name = CHARACTERS[character].name if character and follows else seat.name
        self._seats[index] = Seat(name, seat.player, character)
        spare = usual_seats(SEATS[-1])[self._count :]
        self._seats[self._count :] = for_a_new_match([*self._seats[: self._count], *spare])[
            self._count :
        ]
        self.refresh()

    def _deal(self) -> None:
        seats = tuple(
            replace(seat, name=seat.name.strip() or f"Player {index + 1}")
            for index, seat in enumerate(self._seats[: self._count])
        )
        seed = int(self._deal_number) if self._deal_number else secret_seed()
        self.app.change_settings(rules=self.rules, seats=seats)
        match_table.play_new(self.app, Record(Match.new(self.rules, len(seats), seed), seats))
