"""Marks what has just happened, with a sound and for the great moments a banner."""

from collections.abc import Sequence

from pygame import Surface

from game.host.messages.deeds import Deed
from game.seat import narration
from game.seat.screen import Screen
from game.ui.shell import text, theme
from game.ui.shell.scene import Shell
from game.ui.table import pictures
from game.ui.table.places import Layout

BANNER_SECONDS = 2.2
COUGH = "(a modest cough)"
_SOUNDS = {"draw": "deal", "rummy": "call", "meld": "meld", "swap": "meld"}


class Announcer:
    def __init__(self, app: Shell, screen: Screen) -> None:
        self.app, self.screen = app, screen
        self.banner = ""
        self._left = 0.0

    def announce(self, is_new_deal: bool, new_deeds: Sequence[Deed]) -> None:
        position, voice = self.screen.position, self.screen.voice
        self.banner = ""
        if not new_deeds:
            self.app.play_sound("shuffle" if is_new_deal else "place")
            return
        move = new_deeds[-1].move
        self.app.play_sound(_SOUNDS.get(move.verb, "place"))
        if narration.calls_for_a_cough(position):
            self.app.play_sound("cough")
            self._show(f"{narration.ending(position, voice)}  {COUGH}")
        elif position.over:
            self._show(narration.ending(position, voice))
        elif move.verb == "rummy":
            self._show(f"{voice.names[move.seat]}: “Rummy!”")
        elif move.verb == "swap":
            self._show(f"{voice.names[move.seat]} stole a joker!")
        elif position.turn != move.seat and position.turn in self.screen.people:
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
            banner = text.shorten(self.banner, size, layout.bar.width - 2 * size, bold=True)
            picture = pictures.tag(banner, size, theme.GOLD)
            # While play goes on, it keeps clear of the cards.
            y = picture.height // 2 if self.screen.in_round else layout.stock.centery
            surface.blit(picture, picture.get_rect(center=(layout.bar.centerx, y)))
