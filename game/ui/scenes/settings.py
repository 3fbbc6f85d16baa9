"""How the game looks, sounds and helps. Every change applies at once."""

from collections.abc import Callable, Mapping
from functools import partial

import pygame

from game.engine.cards import HIDDEN
from game.ui import card_pictures
from game.ui.art.cards import BACKS, card_back
from game.ui.art.felt import FELTS, felt
from game.ui.art.metrics import CardSize
from game.ui.scenes.page import LEFT, RIGHT, TOP, Page
from game.ui.shell import theme
from game.ui.shell.widgets import Label, Picture, Slider, Stepper, Tile, Toggle

_SAMPLE = (HIDDEN, "AS", "TH", "QD", "7C")
_SPEEDS = {0.5: "Slow", 0.75: "Gentle", 1.0: "Usual", 1.5: "Quick", 2.5: "Very quick"}
_PACES = {2.5: "Very slow", 1.6: "Slow", 1.0: "Usual", 0.6: "Quick", 0.25: "Very quick"}
_WINDOWS = {seconds: f"{seconds:g} seconds" for seconds in (1.5, 2.0, 3.0, 5.0, 8.0)}
_SORTS = {None: "My own order", "suit": "By suit", "rank": "By rank", "melds": "Into melds"}

_LOOK = (
    ("four_colour", "Four-colour suits", "Green clubs and blue diamonds"),
    ("large_indices", "Extra-large indices", "Bigger ranks and suits in the corners"),
    ("large_text", "Larger text", "Wherever there is room for it"),
)
_PLAY = (
    ("volume", "Volume", "Shuffles, cards and calls"),
    ("pace", "Opponents' pace", "How long computer players pause between moves"),
    ("animation_speed", "Animation speed", "How fast the cards travel"),
    ("reduced_motion", "Reduced motion", "No gliding cards, flying points or cascades"),
    ("auto_sort", "Keep my hand sorted", "Each new card goes straight to its place"),
    ("mark_melds", "Mark ready melds", "A tab over each one picks it up whole"),
    ("talk", "Table talk", "The computer players say a few things"),
    ("warn_discard", "Discard warning", "Ask before I discard a card that I could play"),
    ("call_assist", "“Rummy!” assist", "Light the button and wait when I have a call"),
    ("call_window", "Time to call “Rummy!”", "How long the button is live, without the assist"),
    ("show_taken", "Show cards taken", "What opponents took from the row stays face up"),
)
_NUMBERS = {"pace": _PACES, "animation_speed": _SPEEDS, "call_window": _WINDOWS}
_SPLIT = 440


class SettingsScene(Page):
    def build(self) -> None:
        self.heading("Settings", f"For {self.app.profile.name}")
        self.panel(LEFT, _SPLIT)
        self.panel(_SPLIT + 12, RIGHT)
        self._look(LEFT + 18, _SPLIT - LEFT - 36)
        for index, (key, name, line) in enumerate(_PLAY):
            y = TOP + 8 + index * 43.5
            self.explained(_SPLIT + 30, y, 320, name, line)
            self._control(self.box(RIGHT - 200, y + 3, 182, 36), key, name)
        self.footer()
        Label(
            self,
            self.box(600, 580, 396, 44),
            "F11 for full screen · F1 for the keys",
            14,
            align="right",
        )

    def _look(self, x: float, width: float) -> None:
        settings = self.app.settings
        size = CardSize.of(self.px(84), settings.large_indices)
        sample = card_pictures.row(_SAMPLE, size, self.px(width), settings)
        Picture(self, self.box(x, TOP + 12, width, 84), sample)
        for index, (key, name, line) in enumerate(_LOOK):
            y = TOP + 104 + index * 47
            self.explained(x, y, 260, name, line)
            self._control(self.box(x + width - 104, y + 2, 104, 38), key, name)
        self._swatches(x, TOP + 248, width, "felt", "Felt", FELTS, self._felt)
        back = partial(card_back, CardSize.of(self.px(68)))
        self._swatches(x, TOP + 368, width, "back", "Card back", BACKS, back)

    def _felt(self, name: str) -> pygame.Surface:
        swatch = theme.plate((self.px(72), self.px(66)), self.px(6), (255, 255, 255))
        swatch.blit(felt(swatch.size, name).convert_alpha(), special_flags=pygame.BLEND_RGBA_MIN)
        return swatch

    def _swatches(
        self,
        x: float,
        y: float,
        width: float,
        key: str,
        title: str,
        names: Mapping[str, str],
        preview: Callable[[str], pygame.Surface],
    ) -> None:
        chosen = getattr(self.app.settings, key)
        Label(self, self.box(x, y, width, 26), f"{title}: {names.get(chosen, chosen)}")
        pitch = (width + 8) / len(names)
        for index, (value, name) in enumerate(names.items()):
            rect = self.box(x + index * pitch, y + 30, pitch - 8, 84)
            Tile(self, rect, name, partial(self._change, key, value), value == chosen)
            Picture(self, rect, preview(value))

    def _control(self, rect: pygame.Rect, key: str, name: str) -> None:
        value, change = getattr(self.app.settings, key), partial(self._change, key)
        if key == "volume":
            percent = round(value * 100)
            Slider(self, rect, name, range(0, 101, 10), percent, self._sound, "{}%".format)
        elif key == "auto_sort":
            Stepper(self, rect, name, _SORTS, value, change)
        elif key in _NUMBERS:
            choices = _NUMBERS[key]
            nearest = min(choices, key=lambda each: abs(each - value))
            Stepper(self, rect, name, choices, nearest, change, wraps=False)
        else:
            Toggle(self, rect, name, value, change)

    def _change(self, key: str, value: object) -> None:
        self.app.change_settings(**{key: value})
        self.refresh()

    def _sound(self, percent: int) -> None:
        self.app.change_settings(volume=percent / 100)
        self.app.play_sound("place")
