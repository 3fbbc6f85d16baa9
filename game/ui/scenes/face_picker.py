"""Choosing a computer player's character, or a person's portrait."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from game.characters import CHARACTERS
from game.storage.seats import Seat
from game.ui.faces import avatar, likeness_of
from game.ui.shell import theme
from game.ui.shell.dialogs import Overlay
from game.ui.shell.scene import Shell
from game.ui.shell.widgets import Button, Label, Picture, Tile

_ACROSS, _WIDTH, _HEIGHT = 3, 290, 96


class FacePicker(Overlay):
    def __init__(
        self,
        app: Shell,
        seat: Seat,
        index: int,
        taken: Collection[str | None],
        on_pick: Callable[[str | None], object],
    ) -> None:
        super().__init__(app)
        self._seat, self._colour, self._taken, self._on_pick = (
            seat,
            theme.SEATS[index],
            taken,
            on_pick,
        )

    def build(self) -> None:
        is_person, rows = self._seat.is_person, len(CHARACTERS) // _ACROSS
        title = "Pick a portrait" if is_person else "Pick a computer player"
        left, top = self.frame(title, _ACROSS * _WIDTH, rows * _HEIGHT + 50)
        for at, (key, character) in enumerate(CHARACTERS.items()):
            x, y = left + at % _ACROSS * _WIDTH, top + at // _ACROSS * _HEIGHT
            rect, is_free = self.box(x, y, _WIDTH - 8, _HEIGHT - 8), key not in self._taken
            tile = Tile(
                self, rect, character.name, partial(self._pick, key), key == self._seat.character
            )
            tile.enabled = is_free
            face = avatar(
                likeness_of(replace(self._seat, character=key), self._colour), self.px(76)
            ).copy()
            face.set_alpha(255 if is_free else 90)
            Picture(self, self.box(x + 6, y + 6, 76, 76), face)
            ink = theme.GOLD if is_free else theme.DISABLED_TEXT
            Label(self, self.box(x + 90, y + 5, 186, 24), character.name, 16, ink, bold=True)
            about = character.about if is_free else "Already at the table."
            Label(self, self.box(x + 90, y + 28, 186, 58), about, 13, theme.MUTED, top=True)
        foot = top + rows * _HEIGHT + 6
        if is_person:
            Button(
                self, self.box(left, foot, 200, 42), "Just my initial", partial(self._pick, None)
            )
        Button(self, self.box(left + _ACROSS * _WIDTH - 168, foot, 160, 42), "Cancel", self.back)

    def _pick(self, character: str | None) -> None:
        self.app.pop()
        self._on_pick(character)
