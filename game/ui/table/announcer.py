"""Marks what has just happened, with a sound and for the great moments a banner."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Surface

from game.engine.match import Match
from game.play import narration
from game.ui import text, theme
from game.ui.table import pictures
from game.ui.table.places import Layout

if TYPE_CHECKING:
    from game.play.sitting import Sitting
    from game.ui.app import App

BANNER_SECONDS = 2.2
COUGH = "(a modest cough)"
_SOUNDS = {"draw": "deal", "rummy": "call", "meld": "meld", "swap": "meld"}


class Announcer:
    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app, self.sitting = app, sitting
        self.banner = ""
        self._left = 0.0

    def announce(self, before: Match, after: Match) -> None:
        played, players = after.rounds[-1], self.sitting.names
        position = played.position
        self.banner = ""
        if len(after.rounds) > len(before.rounds):
            self.app.play_sound("shuffle")
            return
        if len(played.moves) <= len(before.rounds[-1].moves):
            self.app.play_sound("place")
            return
        move = played.moves[-1]
        self.app.play_sound(_SOUNDS.get(move.verb, "place"))
        if narration.calls_for_a_cough(position):
            self.app.play_sound("cough")
            self._show(f"{narration.ending(position, players)}  {COUGH}")
        elif position.over:
            self._show(narration.ending(position, players))
        elif move.verb == "rummy":
            self._show(f"{players[move.seat]}: “Rummy!”")
        elif move.verb == "swap":
            self._show(f"{players[move.seat]} stole a joker!")
        elif position.turn != move.seat and position.turn in self.sitting.people:
            self.app.play_sound("turn")

    def _show(self, banner: str) -> None:
        self.banner, self._left = banner, BANNER_SECONDS

    def update(self, seconds: float) -> bool:
        self._left -= seconds
        if self.banner and self._left <= 0:
            self.banner = ""
            return True
        return False

    def draw(self, surface: Surface, layout: Layout, scale: float) -> None:
        if self.banner:
            size = round(26 * scale)
            words = text.shorten(self.banner, size, layout.bar.width - 2 * size, bold=True)
            picture = pictures.tag(words, size, theme.GOLD)
            # While play goes on, it keeps clear of the cards.
            y = picture.height // 2 if self.sitting.match.in_round else layout.stock.centery
            surface.blit(picture, picture.get_rect(center=(layout.bar.centerx, y)))
