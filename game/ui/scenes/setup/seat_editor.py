"""Who sits in one seat: a person with a name and a portrait, or a character at some level."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.ai.levels import LEVELS
from game.model.casting import seat_for, with_faces
from game.model.characters import CHARACTERS
from game.model.seats import PERSON, Seat, numbered_name
from game.progress.rating import Meetings
from game.ui.avatars import avatar, likeness_of
from game.ui.shell import theme
from game.ui.shell.dialogs import Overlay
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.scene import Shell
from game.ui.shell.widgets.controls import Button, Stepper, Tile
from game.ui.shell.widgets.display import Label, Picture
from game.ui.shell.widgets.text_field import TextField
from game.words import _, joined
from game.words.levels import LEVEL_NAMES
from game.words.names import look_of, unlike

_PLAYERS = {
    PERSON: _("A person"),
    **{level: _("Computer: {level}", level=LEVEL_NAMES[level]) for level in LEVELS},
}


def record_against(met: Meetings | None) -> str:
    if not met:
        return _("not met yet")
    return _("you won {won} of {played}", won=met.won, played=met.won + met.lost)


class SeatEditor(Overlay):
    def __init__(
        self,
        app: Shell,
        seats: Sequence[Seat],
        index: int,
        meetings: Mapping[str, Meetings],
        on_done: Callable[[Seat], object],
        name_for_a_person: str,
    ) -> None:
        super().__init__(app)
        self._seats, self._index, self.seat = seats, index, seats[index]
        self._meetings, self._on_done, self._persons_name = meetings, on_done, name_for_a_person

    def build(self) -> None:
        seat, hint = self.seat, _("Pick a portrait, or keep your initial.")
        choices = (
            Stepper(_("Player"), _PLAYERS, seat.player, self._play_as),
            TextField(
                _("Name"),
                seat.name,
                self._rename,
                limit=24,
                placeholder=_("Name"),
                on_enter=self._done,
            ),
            Label(hint if seat.is_person else LEVELS[seat.player], 14, theme.MUTED).sized(
                height=42
            ),
        )
        taken = {other.character for at, other in enumerate(self._seats) if at != self._index}
        tiles = [self._tile(key, key not in taken) for key in CHARACTERS]
        initial = Button(_("Just my initial"), partial(self._pick, None))
        done = Button(_("Done"), self._done, primary=True)
        foot = Row(
            initial if seat.is_person else None,
            Space(),
            grid((Button(_("Cancel"), self.back), done), 2).sized(330),
        )
        self.show(_("Who sits here?"), grid([*choices, *tiles], 3, gap=8), foot, width=930)

    def _tile(self, key: str, is_free: bool) -> Part:
        character = CHARACTERS[key]
        tile = Tile(character.name, partial(self._pick, key), key == self.seat.character)
        tile.enabled = is_free
        face = avatar(likeness_of(seat_for(key), theme.SEATS[self._index]), self.px(72)).copy()
        face.set_alpha(255 if is_free else 90)
        facts = joined(
            " · ", (LEVEL_NAMES[character.level], record_against(self._meetings.get(key)))
        )
        words = Column(
            Label(character.name, 16, theme.GOLD if is_free else theme.DISABLED_TEXT, bold=True),
            Label(
                character.about if is_free else _("Already at the table."),
                13,
                theme.MUTED,
                top=True,
            ).grow(),
            None if self.seat.is_person else Label(facts, 13, bold=True),
            gap=0,
        )
        return Row(Picture(face), words.grow(), gap=8, pad=(6, 4), on=tile).sized(height=96)

    def _rename(self, name: str) -> None:
        self.seat = replace(self.seat, name=name)

    def _play_as(self, player: str) -> None:
        seat = self.seat
        if player == PERSON:
            self.seat = Seat(self._persons_name, PERSON)
        elif seat.is_person:
            others = [each for at, each in enumerate(self._seats) if at != self._index]
            key = with_faces([*others, Seat("", player, seat.character)])[-1].character
            self.seat = replace(seat_for(key or ""), player=player)
        else:
            self.seat = replace(seat, player=player)
        self.refresh()

    def _pick(self, key: str | None) -> None:
        self.seat = (
            seat_for(key) if key and not self.seat.is_person else replace(self.seat, character=key)
        )
        self.refresh()

    def _done(self) -> None:
        self.app.pop()
        name = self.seat.name.strip() if look_of(self.seat.name) else numbered_name(self._index)
        others = (each.name for at, each in enumerate(self._seats) if at != self._index)
        self._on_done(replace(self.seat, name=unlike(name, others)))
