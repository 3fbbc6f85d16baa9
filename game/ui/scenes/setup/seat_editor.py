"""Who sits in one seat: a computer, a person at this screen, or a guest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial

from game.model.casting import face_of, seat_for, with_faces
from game.model.characters import CHARACTERS
from game.model.seats import NAME_LETTERS, USUAL_LEVEL, Seat, numbered_name
from game.progress.rating import Meetings
from game.ui import card_pictures
from game.ui.avatars import Likeness, avatar
from game.ui.scenes.page import caption, face_tile, option, portrait
from game.ui.scenes.setup.introduction import face_choices
from game.ui.shell import theme
from game.ui.shell.dialogs import Overlay
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.scene import Shell
from game.ui.shell.widgets.controls import Button, Tile
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.ui.shell.widgets.text_field import TextField
from game.words import _, capitalised, joined
from game.words.levels import LEVEL_NAMES, LEVEL_NOTES
from game.words.names import look_of, unlike

_PHONE_FELT = (18, 84, 54)
_GUESTS_STEPS = (
    _("After you press “Invite the guests”, this screen shows a code."),
    _("The guest points a phone's camera at it, or joins from this game on another computer."),
    _("They give their own name. A phone needs only its browser, and the same network."),
)


class Kind(Enum):
    COMPUTER = _("A computer")
    PERSON = _("A person here")
    GUEST = _("A guest")


def note_on(seat: Seat, is_guest: bool = False) -> str:
    if seat.is_person:
        return Kind.GUEST.value if is_guest else Kind.PERSON.value
    return capitalised(_("{level} computer", level=LEVEL_NAMES[seat.player]))


def record_against(met: Meetings | None) -> str:
    if not met:
        return _("not met yet")
    return _("you won {won} of {played}", won=met.won, played=met.won + met.lost)


class SeatEditor(Overlay):
    """`person` is who would sit there. A guest is offered only if there is an `on_guest`."""

    def __init__(
        self,
        app: Shell,
        seats: Sequence[Seat],
        index: int,
        person: Seat,
        on_done: Callable[[Seat], object],
        *,
        meetings: Mapping[str, Meetings] | None = None,
        on_guest: Callable[[], object] | None = None,
        is_guest: bool = False,
    ) -> None:
        super().__init__(app)
        self._index, self._meetings = index, meetings
        self._on_done, self._on_guest = on_done, on_guest
        self._others = [seat for at, seat in enumerate(with_faces(seats)) if at != index]
        self._worn = {seat.character for seat in self._others}
        seat = seats[index]
        self._kind = Kind.GUEST if is_guest else Kind.PERSON if seat.is_person else Kind.COMPUTER
        if seat.is_person:
            newcomer = with_faces([*self._others, Seat("", USUAL_LEVEL)])[-1]
            seat = seat_for(face_of(newcomer))
        self._computer, self._is_level_chosen = seat, False
        person = replace(person, character=None) if person.character in self._worn else person
        self._person = with_faces([*self._others[:index], person, *self._others[index:]])[index]

    def build(self) -> None:
        kinds = [each for each in Kind if self._on_guest or each is not Kind.GUEST]
        tabs = (
            option(each.value, partial(self._be, each), each is self._kind, 18) for each in kinds
        )
        bodies = {
            Kind.COMPUTER: self._computers,
            Kind.PERSON: self._people,
            Kind.GUEST: self._guests,
        }
        body = bodies[self._kind]()
        buttons = Button(_("Cancel"), self.back), Button(_("Done"), self._done, primary=True)
        name = self._name() if self._kind is Kind.COMPUTER else None
        self.show(
            _("Who sits here?"),
            grid(tabs, len(kinds), gap=6),
            body.sized(height=396),
            Row(name, Space(), grid(buttons, 2).sized(340)),
            width=920,
        )
        self.focus_on(self._kind.value)

    def _name(self) -> Part:
        seat = self._computer if self._kind is Kind.COMPUTER else self._person
        field = TextField(_("Name"), seat.name, self._rename, limit=NAME_LETTERS)
        field.on_enter = self._done
        return Row(caption(field.label), field.sized(280), gap=14)

    def _computers(self) -> Part:
        seat, key = self._computer, face_of(self._computer)
        about = CHARACTERS[key].about
        if self._meetings is not None:
            about = joined("  ·  ", (about, capitalised(record_against(self._meetings.get(key)))))
        levels = (
            option(capitalised(name), partial(self._play_at, level), level == seat.player)
            for level, name in LEVEL_NAMES.items()
        )
        return Column(
            grid(map(self._character, CHARACTERS), 6, gap=6),
            Label(about, 15, theme.MUTED, align="centre").grow(),
            Row(caption(_("Level")), grid(levels, len(LEVEL_NAMES), gap=6).grow(), gap=14),
            Label(LEVEL_NOTES[seat.player], 15, theme.MUTED, align="centre").grow(),
            gap=4,
        )

    def _character(self, key: str) -> Part:
        name, is_chosen = CHARACTERS[key].name, key == self._computer.character
        tile = Tile(name, partial(self._pick_character, key), is_chosen, key=key)
        tile.enabled = key not in self._worn
        ink = theme.GOLD if is_chosen else theme.IVORY if tile.enabled else theme.DISABLED_TEXT
        label = Label(name, 15, ink, bold=True, align="centre")
        return face_tile(tile, Likeness(key, theme.SEATS[self._index]), 84, label)

    def _people(self) -> Part:
        chosen = Likeness(face_of(self._person), theme.SEATS[self._index])
        about = _("If people share this screen, each hand stays covered until its player is ready.")
        words = Column(Space(), self._name(), Label(about, 15, theme.MUTED), Space())
        return Column(
            Row(
                Picture(avatar(chosen, self.px(150), "pleased")), words.sized(0).grow(), gap=20
            ).grow(),
            face_choices(chosen, self._pick_face, self._worn),
        ).sized(720)

    def _guests(self) -> Part:
        face = Likeness(face_of(self._person), theme.SEATS[self._index])
        hand = Picture(card_pictures.fan(("7H", "8H", "9H"), self.px(76), self.settings))
        glass = Panel(_PHONE_FELT, theme.MUTED, 24)
        phone = Column(Space(), portrait(face, 84), hand.sized(height=130), Space(), on=glass)
        steps = (
            Row(
                Label(str(number), 30, theme.GOLD, bold=True).sized(30),
                Label(step, 17).sized(0).grow(),
            )
            for number, step in enumerate(_GUESTS_STEPS, 1)
        )
        words = Column(Space(), *steps, Space(), gap=22)
        return Row(phone.sized(170, 310), words.sized(0).grow(), gap=44).sized(740)

    def _be(self, kind: Kind) -> None:
        self._kind = kind
        self.refresh()

    def _rename(self, name: str) -> None:
        if self._kind is Kind.COMPUTER:
            self._computer = replace(self._computer, name=name)
        else:
            self._person = replace(self._person, name=name)

    def _play_at(self, level: str) -> None:
        self._computer, self._is_level_chosen = replace(self._computer, player=level), True
        self.refresh()

    def _pick_character(self, key: str) -> None:
        """It brings its usual level, unless one has been chosen."""
        level, self._computer = self._computer.player, seat_for(key)
        if self._is_level_chosen:
            self._computer = replace(self._computer, player=level)
        self.refresh()

    def _pick_face(self, face: str) -> None:
        self._person = replace(self._person, character=face)
        self.refresh()

    def _done(self) -> None:
        self.app.pop()
        if self._on_guest and self._kind is Kind.GUEST:
            self._on_guest()
            return
        seat = self._computer if self._kind is Kind.COMPUTER else self._person
        name = seat.name.strip() if look_of(seat.name) else numbered_name(self._index)
        self._on_done(replace(seat, name=unlike(name, (each.name for each in self._others))))
