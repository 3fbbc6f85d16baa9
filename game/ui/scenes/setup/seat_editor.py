"""Who sits in one seat: a person with a name and a portrait, or a character at some level."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.ai.levels import LEVELS
from game.model.casting import seat_for, with_faces
from game.model.characters import CHARACTERS
from game.model.seats import PERSON, Seat
from game.progress.rating import Meetings
from game.ui.avatars import avatar, likeness_of
from game.ui.shell import theme
from game.ui.shell.dialogs import Overlay
from game.ui.shell.scene import Shell
from game.ui.shell.widgets import Button, Label, Picture, Stepper, TextField, Tile
from game.words.names import look_of, unlike

_PLAYERS = {PERSON: "A person", **{level: f"Computer: {level}" for level in LEVELS}}
_ACROSS, _WIDTH, _HEIGHT = 3, 306, 100


def record_against(met: Meetings | None) -> str:
    return f"you won {met.won} of {met.won + met.lost}" if met else "not met yet"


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
        seat, rows = self.seat, len(CHARACTERS) // _ACROSS
        left, top = self.frame("Who sits here?", _ACROSS * _WIDTH - 8, rows * _HEIGHT + 104)
        Stepper(
            self,
            self.box(left, top, _WIDTH - 8, 42),
            "Player",
            _PLAYERS,
            seat.player,
            self._play_as,
        )
        rect = self.box(left + _WIDTH, top, _WIDTH - 8, 42)
        TextField(
            self,
            rect,
            "Name",
            seat.name,
            self._rename,
            limit=24,
            placeholder="Name",
            on_enter=self._done,
        )
        about = "Pick a portrait, or keep your initial." if seat.is_person else LEVELS[seat.player]
        Label(self, self.box(left + 2 * _WIDTH, top, _WIDTH - 8, 42), about, 14, theme.MUTED)
        taken = {other.character for at, other in enumerate(self._seats) if at != self._index}
        for at, key in enumerate(CHARACTERS):
            self._tile(
                key,
                left + at % _ACROSS * _WIDTH,
                top + 54 + at // _ACROSS * _HEIGHT,
                key not in taken,
            )
        foot, right = top + rows * _HEIGHT + 60, left + _ACROSS * _WIDTH - 8
        Button(self, self.box(right - 160, foot, 160, 42), "Done", self._done, primary=True)
        Button(self, self.box(right - 330, foot, 160, 42), "Cancel", self.back)
        if seat.is_person:
            Button(
                self, self.box(left, foot, 200, 42), "Just my initial", partial(self._pick, None)
            )

    def _tile(self, key: str, x: float, y: float, is_free: bool) -> None:
        character, rect = CHARACTERS[key], self.box(x, y, _WIDTH - 8, _HEIGHT - 8)
        tile = Tile(
            self, rect, character.name, partial(self._pick, key), key == self.seat.character
        )
        tile.enabled = is_free
        face = avatar(likeness_of(seat_for(key), theme.SEATS[self._index]), self.px(78)).copy()
        face.set_alpha(255 if is_free else 90)
        Picture(self, self.box(x + 6, y + 7, 78, 78), face)
        ink = theme.GOLD if is_free else theme.DISABLED_TEXT
        Label(self, self.box(x + 92, y + 4, 200, 24), character.name, 16, ink, bold=True)
        about = character.about if is_free else "Already at the table."
        Label(self, self.box(x + 92, y + 27, 202, 42), about, 13, theme.MUTED, top=True)
        if not self.seat.is_person:
            facts = f"{character.level} · {record_against(self._meetings.get(key))}"
            Label(self, self.box(x + 92, y + 67, 202, 21), facts, 13, bold=True)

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
        name = self.seat.name.strip() if look_of(self.seat.name) else f"Player {self._index + 1}"
        others = (each.name for at, each in enumerate(self._seats) if at != self._index)
        self._on_done(replace(self.seat, name=unlike(name, others)))
