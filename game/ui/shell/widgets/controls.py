"""Buttons, tiles, toggles, steppers and sliders."""

from collections.abc import Callable, Hashable, Mapping
from typing import Generic, TypeVar

import pygame

from game.ui.shell import theme
from game.ui.shell.layout import Ruler
from game.ui.shell.widgets.base import TEXT_SIZE, Control, widest
from game.words import pgettext

T = TypeVar("T")

_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_STATES = {True: pgettext("switch", "On"), False: pgettext("switch", "Off")}


class Button(Control):
    narrowest: float = 0

    def __init__(
        self,
        label: str,
        on_press: Callable[[], object],
        *,
        primary: bool = False,
        enabled: bool = True,
        size: float = TEXT_SIZE,
        key: Hashable = None,
    ) -> None:
        super().__init__(label, enabled)
        self.key = key
        self.on_press, self.primary, self.size = on_press, primary, size

    def wide(self, ruler: Ruler) -> int:
        needed = widest(ruler, [self.label], self.size, bold=True) + ruler.px(2 * self.size)
        return max(needed, ruler.px(self.narrowest))

    def look(self) -> tuple[object, ...]:
        return (*super().look(), self.primary)

    def press(self) -> None:
        self.on_press()

    def paint(self) -> pygame.Surface:
        golden = self.primary and self.enabled
        gold = theme.GOLD if self.lit and not self.held else theme.BRASS
        face = self.face(gold, theme.GOLD) if golden else self.face()
        ink = theme.INK if golden else self.ink
        self.write(face, self.label, self.inside(6, 6), ink, self.size, bold=True)
        return face


class Tile(Control):
    """One of several things to choose from, on which other widgets lie. Its label isn't drawn."""

    set_height = None

    def __init__(
        self, label: str, on_press: Callable[[], object], chosen: bool = False, key: Hashable = None
    ) -> None:
        super().__init__(label)
        self.on_press, self.chosen = on_press, chosen
        self.key = self.key if key is None else key

    def look(self) -> tuple[object, ...]:
        return (*super().look(), self.chosen)

    def press(self) -> None:
        self.on_press()

    def paint(self) -> pygame.Surface:
        px = self.scene.px
        fill = theme.CONTROL_LIT if self.lit else theme.CONTROL if self.chosen else theme.STRIPE
        return theme.plate(self.area.size, px(9), fill, theme.GOLD if self.chosen else None, px(2))


class QuietTile(Tile):
    """It shows only when it is pointed at."""

    def paint(self) -> pygame.Surface:
        return super().paint() if self.lit else self.blank()


class Toggle(Control):
    """A switch that also says "On" or "Off". Its label isn't drawn."""

    def __init__(self, label: str, value: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__(label)
        self.value, self.on_change = value, on_change

    def wide(self, ruler: Ruler) -> int:
        return widest(ruler, _STATES.values(), bold=True) + ruler.px(76)

    def look(self) -> tuple[object, ...]:
        return (*super().look(), self.value)

    def press(self) -> None:
        self.value = not self.value
        self.on_change(self.value)

    def paint(self) -> pygame.Surface:
        px, face = self.scene.px, self.face()
        on = self.value and self.enabled
        track = pygame.Rect(0, 0, px(40), px(20))
        track.midright = (self.area.width - px(10), self.area.height // 2)
        fill = theme.BRASS if on else theme.WELL
        face.blit(theme.plate(track.size, px(10), fill, theme.CONTROL_EDGE, px(1)), track)
        knob = (track.right - px(10) if self.value else track.left + px(10), track.centery)
        pygame.draw.aacircle(face, theme.INK if on else self.ink, knob, px(7))
        state = _STATES[self.value]
        self.write(face, state, self.inside(12, 52), self.ink, bold=self.value, align="left")
        return face


class _Stepping(Control):
    """A control that the left and right arrows adjust."""

    def step(self, by: int) -> None:
        raise NotImplementedError

    def take_key(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in _STEPS:
            self.step(_STEPS[event.key])
            return True
        return super().take_key(event)


class Stepper(_Stepping, Generic[T]):
    """One of some choices, each with its caption, between two arrows. Its label isn't drawn."""

    def __init__(
        self,
        label: str,
        choices: Mapping[T, str],
        value: T,
        on_change: Callable[[T], object],
        *,
        wraps: bool = True,
    ) -> None:
        super().__init__(label)
        self.choices, self.value, self.on_change, self.wraps = choices, value, on_change, wraps

    def wide(self, ruler: Ruler) -> int:
        return widest(ruler, self.choices.values()) + ruler.px(60)

    def look(self) -> tuple[object, ...]:
        return (*super().look(), self.value)

    def _beside(self, by: int) -> T:
        values = list(self.choices)
        index = values.index(self.value) + by
        return values[index % len(values) if self.wraps else min(max(index, 0), len(values) - 1)]

    def step(self, by: int) -> None:
        if self._beside(by) != self.value:
            self.value = self._beside(by)
            self.on_change(self.value)

    def press(self) -> None:
        self.step(1)

    def click(self, x: int) -> None:
        self.step(-1 if x < self.area.width / 3 else 1)

    def paint(self) -> pygame.Surface:
        px, face = self.scene.px, self.face()
        middle = self.area.height // 2
        for by, tip in ((-1, px(11)), (1, self.area.width - px(11))):
            live = self.enabled and self._beside(by) != self.value
            colour, base = theme.GOLD if live else theme.CONTROL_LIT, tip - by * px(8)
            arrow = [(tip, middle), (base, middle - px(6)), (base, middle + px(6))]
            pygame.draw.polygon(face, colour, arrow)
            pygame.draw.aalines(face, colour, True, arrow)
        self.write(face, self.choices[self.value], self.inside(24, 24), self.ink)
        return face


class Slider(_Stepping):
    """A whole number from a range, shown beside the track by `reading`. Its label isn't drawn."""

    def __init__(
        self,
        label: str,
        values: range,
        value: int,
        on_change: Callable[[int], object],
        reading: Callable[[int], str],
    ) -> None:
        super().__init__(label)
        self.values, self.value, self.on_change, self.reading = values, value, on_change, reading

    def wide(self, ruler: Ruler) -> int:
        return ruler.px(180)

    @property
    def _track(self) -> pygame.Rect:
        return self.inside(18, 76)

    def look(self) -> tuple[object, ...]:
        return (*super().look(), self.value, self.values)

    def _move_to(self, wanted: float) -> None:
        value = min(self.values, key=lambda each: abs(each - wanted))
        if value != self.value:
            self.value = value
            self.on_change(value)

    def step(self, by: int) -> None:
        self._move_to(self.value + by * self.values.step)

    def drag(self, x: int) -> None:
        share = (x - self._track.left) / self._track.width
        self._move_to(self.values[0] + share * (self.values[-1] - self.values[0]))

    def paint(self) -> pygame.Surface:
        px, face, track = self.scene.px, self.face(), self._track
        share = (self.value - self.values[0]) / max(self.values[-1] - self.values[0], 1)
        filled = round(track.width * min(max(share, 0), 1))
        for length, colour in ((track.width, theme.WELL), (filled, theme.GOLD)):
            bar = theme.plate((length, px(6)), px(3), colour)
            face.blit(bar, bar.get_rect(midleft=track.midleft))
        pygame.draw.aacircle(face, self.ink, (track.left + filled, track.centery), px(9))
        space = pygame.Rect(track.right + px(12), 0, px(54), track.height)
        self.write(face, self.reading(self.value), space, self.ink, 15, align="right")
        return face
