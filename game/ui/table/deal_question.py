"""Asks the dealer how many cards to deal, in the place where the hand will be."""

from collections.abc import Callable

import pygame
from pygame import Rect

from game.seat.state import DealChoice
from game.ui.shell import theme
from game.ui.shell.layout import Column, Row, Ruler
from game.ui.shell.scene import Scene
from game.ui.shell.widgets.controls import Button, Slider
from game.ui.shell.widgets.display import Label, Panel
from game.words import _, sentences


class DealQuestion:
    def __init__(self, choice: DealChoice, deal: Callable[[int], object]) -> None:
        self._choice, self._deal = choice, deal
        self._notes = {each.size: each.note for each in choice.sizes}
        self._size = choice.sizes[choice.usual].size

    def build(self, scene: Scene, room: Rect) -> None:
        choice, sizes = self._choice, range(min(self._notes), max(self._notes) + 1)
        self._note = Label("", 14, theme.MUTED)
        self._choose(self._size)
        slider = Slider(_("Cards each"), sizes, self._size, self._choose, str)
        most = Button(choice.most_label, lambda: self._deal(sizes[-1]))
        deal = Button(choice.deal_label, lambda: self._deal(self._size), primary=True)
        panel = Column(
            Label(choice.text, 20, theme.GOLD, bold=True),
            Row(slider.grow(3), most, deal.grow()),
            self._note,
            pad=(18, 12),
            on=Panel(theme.DIALOG, theme.BRASS),
        )
        rect = room.inflate(min(scene.px(680) - room.width, 0), 0)
        rect.height = min(panel.tall(Ruler.of(scene), rect.width), room.height - scene.px(8))
        panel.place(scene, rect)
        scene.focus = scene.focus or slider

    def _choose(self, size: int) -> None:
        self._size, self._note.label = size, sentences(self._notes[size], self._choice.about)

    def handle(self, event: pygame.Event, scene: Scene) -> bool:
        """Enter deals, unless it is meant for another button."""
        is_enter = event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN
        if is_for_us := is_enter and not isinstance(scene.focus, Button):
            self._deal(self._size)
        return is_for_us
