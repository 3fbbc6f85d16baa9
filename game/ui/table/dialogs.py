"""What the table asks and shows over itself: the dealer's choice, and the log."""

from collections.abc import Callable
from math import ceil

import pygame

from game.seat.local_players import LocalPlayers
from game.seat.text import narration
from game.ui.shell import text, theme
from game.ui.shell.dialogs import Action, Overlay
from game.ui.shell.scene import Shell
from game.ui.shell.widgets import Button, Label, Slider, Stepper

_LOG_LINES, _LOG_PITCH, _LOG_WIDTH = 15, 28, 760


class DealChoice(Overlay):
    def __init__(
        self,
        app: Shell,
        screen: LocalPlayers,
        on_deal: Callable[[int], object],
        advice: str = "",
        leave: tuple[str, Action] | None = None,
    ) -> None:
        super().__init__(app)
        self._screen, self._on_deal, self._advice = screen, on_deal, advice
        self._rules, self._seats = screen.position.rules, screen.position.seats
        self._leave = leave or ("Save and leave", app.go_home)
        self._sizes = self._rules.deal_sizes(self._seats)
        self._size = self._rules.usual_pick(self._seats)

    def build(self) -> None:
        dealer, voice = self._screen.snapshot.next_dealer, self._screen.voice
        title = f"{voice.names[dealer]}'s deal: how many cards each?"
        if dealer == voice.you:
            title = "Your deal: how many cards each?"
        above = 76 * bool(self._advice)
        left, top = self.frame(title, 520, 150 + above)
        if self._advice:
            Label(self, self.box(left, top, 520, above), self._advice, top=True)
        top += above
        rect = self.box(left, top, 520, 44)
        Slider(self, rect, "Cards each", self._sizes, self._size, self._choose, str)
        self._note = Label(self, self.box(left, top + 50, 520, 48), "", 15, theme.MUTED)
        self._choose(self._size)
        Button(self, self.box(left, top + 108, 166, 42), "Deal", self._deal, primary=True)
        Button(self, self.box(left + 177, top + 108, 166, 42), "Tiny Hands", self._deal_most)
        Button(self, self.box(left + 354, top + 108, 166, 42), self._leave[0], self.back)

    def _choose(self, size: int) -> None:
        self._size = size
        stock = self._rules.stock_after_deal(self._seats, size)
        self._note.label = (
            f"{size} each leaves {stock} cards in the stock.\n"
            f"The largest deal, {self._sizes[-1]} each, is jokingly called Tiny Hands."
        )

    def handle(self, event: pygame.Event) -> bool:
        is_enter = event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN
        if is_enter and isinstance(self.focus, Slider):
            self._deal()
            return True
        return False

    def _deal(self) -> None:
        self.app.pop()
        self._on_deal(self._size)

    def _deal_most(self) -> None:
        self._size = self._sizes[-1]
        self._deal()

    def back(self) -> None:
        self.app.pop()
        self._leave[1]()


class Log(Overlay):
    """The round so far, opening at its latest page."""

    def __init__(self, app: Shell, screen: LocalPlayers) -> None:
        super().__init__(app)
        position, voice = screen.position, screen.voice
        self._entries = [(position.dealer, narration.opening(position, voice))]
        self._entries += [
            (seat, f"{voice.subject(seat)} {events}.")
            for seat, events in narration.turns(screen.snapshot.events, voice)
        ]
        self._pages_back = 0

    def build(self) -> None:
        lines = [
            (seat, line)
            for seat, entry in self._entries
            for line in text.wrap(entry, self.text_px(16), self.px(_LOG_WIDTH - 20))
        ]
        self._pages = ceil(len(lines) / _LOG_LINES)
        self._pages_back = min(self._pages_back, self._pages - 1)
        height = min(len(lines), _LOG_LINES) * _LOG_PITCH
        left, top = self.frame("This round", _LOG_WIDTH, height + 54)
        end = len(lines) - self._pages_back * _LOG_LINES
        for row, (seat, line) in enumerate(lines[max(end - _LOG_LINES, 0) : end]):
            rect = self.box(left, top + row * _LOG_PITCH, _LOG_WIDTH, _LOG_PITCH)
            Label(self, rect, line, 16, theme.SEATS[seat])
        foot = top + height + 12
        Button(
            self, self.box(left + _LOG_WIDTH - 160, foot, 160, 42), "Close", self.back, primary=True
        )
        if self._pages > 1:
            pages = {
                back: f"Page {self._pages - back} of {self._pages}"
                for back in range(self._pages)[::-1]
            }
            rect = self.box(left, foot, 200, 42)
            Stepper(self, rect, "Page", pages, self._pages_back, self._turn_to, wraps=False)

    def _turn_to(self, pages_back: int) -> None:
        self._pages_back = max(pages_back, 0)
        self.refresh()

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._turn_to(self._pages_back + (1 if event.y > 0 else -1))
        return False
