"""All of the table that is not a card: the seats' panels, the marked places and their caption."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.scoring import table_points
from game.phrases import number, plural
from game.seat.narration import summary
from game.ui.shell import text, theme
from game.ui.table import pictures
from game.ui.table.places import Layout, SeatArea, Shown

_PANEL = (4, 14, 10, 84)
_PANEL_ON_TURN = (4, 14, 10, 120)
_HEADER_BUTTONS = 270
_OUTLINE = (250, 244, 228, 96)


class Captions(NamedTuple):
    """The caption of the table. The tuples have an entry for each seat."""

    title: str
    names: tuple[str, ...]
    partner: int | None  # the viewer's
    levels: tuple[str, ...]
    totals: tuple[int, ...]
    notes: tuple[tuple[str, ...], ...]


class Labels:
    def __init__(
        self, surface: Surface, layout: Layout, shown: Shown, captions: Captions, scale: float
    ) -> None:
        self.surface, self.layout, self.shown = surface, layout, shown
        self.captions, self.scale = captions, scale

    def px(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def draw(self) -> None:
        layout, position = self.layout, self.shown.position
        title = layout.header.move(self.px(4), 0)
        title.width -= self.px(_HEADER_BUTTONS)
        self._write(self.captions.title, title, 16, theme.GOLD, True)
        for panel in layout.panels:
            self._panel(panel)
        self._place(layout.slot, "Discard")
        self._place(layout.tray, "" if self.shown.tray else "New meld")
        if not position.stock:
            self._place(layout.stock, "Empty")
        self.surface.blit(theme.plate(layout.bar.size, self.px(10), theme.PANEL), layout.bar)
        for group in layout.groups:
            owner = group.owner
            if owner != group.seat:  # lay-offs sit on a line in the colour of the meld's owner
                line = Rect(group.rect.x, group.rect.bottom + 1, group.rect.width - 1, self.px(3))
                self.surface.blit(
                    theme.plate(line.size, line.height // 2, theme.SEATS[owner]), line
                )

    def _panel(self, panel: SeatArea) -> None:
        position, seat = self.shown.position, panel.seat
        colour = theme.SEATS[seat]
        on_turn = seat == position.turn and not position.over and any(position.hands)
        edge = colour if on_turn else (*colour, 60)
        fill, line = (_PANEL_ON_TURN, self.px(2)) if on_turn else (_PANEL, self.px(1))
        self.surface.blit(theme.plate(panel.rect.size, self.px(10), fill, edge, line), panel.rect)
        name, is_partner = self.captions.names[seat], seat == self.captions.partner
        role = "partner" if is_partner else self.captions.levels[seat]
        if seat == self.shown.seat:
            self._write(name, panel.heading, 17, colour, True)
            self._scores(seat, panel.note)
            return
        if panel.hand.top > panel.note.top:
            self._open_hand(panel)
        held = len(position.hands[seat])
        count = plural(held, "card") if panel.rect.width > self.px(400) else str(held)
        right = text.draw(self.surface, count, self.px(14), midright=panel.heading.midright).left
        room = panel.heading.copy()
        room.width = right - room.x - self.px(8)
        for_name = Rect(room.x, room.y, room.width - self._scores_width(seat), room.height)
        rest = _after(self._write(name, for_name, 16, colour, True), room, self.px(8))
        rest = _after(self._scores(seat, rest), room, self.px(8))
        if text.measure(role, self.px(12)) <= rest.width:
            self._write(role, rest, 12, theme.GOLD if is_partner else theme.MUTED)
        self._write(
            self._latest(self.captions.notes[seat], panel.note), panel.note, 12, theme.IVORY
        )

    def _open_hand(self, panel: SeatArea) -> None:
        """A dark strip tells a hand that is face up from the melds below it."""
        strip = Rect(panel.note.x, panel.hand.y, panel.note.width, panel.hand.height)
        strip.inflate_ip(self.px(6), self.px(6))
        self.surface.blit(theme.plate(strip.size, self.px(5), _PANEL_ON_TURN), strip)
        room = _after(panel.hand, strip, self.px(8))
        if text.measure("in hand", self.px(12)) < room.width:
            self._write("in hand", room, 12, theme.MUTED)

    def _latest(self, phrases: tuple[str, ...], room: Rect) -> str:
        """As much of the end of a turn as fits."""
        lines = [summary(phrases, skipped) for skipped in range(max(len(phrases), 1))]
        return next((x for x in lines if text.measure(x, self.px(12)) <= room.width), lines[-1])

    def _figures(self, seat: int) -> tuple[str, str]:
        points = table_points(self.shown.position, seat)
        return number(self.captions.totals[seat]), f"+{points}" if points else ""

    def _scores_width(self, seat: int) -> int:
        return sum(
            text.measure(each, self.px(16), True) + self.px(7) for each in self._figures(seat)
        )

    def _scores(self, seat: int, room: Rect) -> Rect:
        total, gain = self._figures(seat)
        written = self._write(total, room, 16, theme.IVORY, True)
        return self._write(gain, _after(written, room, self.px(6)), 15, theme.GOOD, True)

    def _place(self, rect: Rect, label: str) -> None:
        outline = theme.plate(rect.size, self.px(6), (0, 0, 0, 40), _OUTLINE, self.px(1.5))
        self.surface.blit(outline, rect)
        size = min(self.px(13), round(rect.width / 4.1))
        text.draw(
            self.surface, label, size, width=rect.width - 2, align="centre", center=rect.center
        )

    def _write(
        self, caption: str, room: Rect, size: float, colour: theme.Colour, bold: bool = False
    ) -> Rect:
        line = text.shorten(caption, self.px(size), max(room.width, 1), bold)
        return text.draw(self.surface, line, self.px(size), colour, bold=bold, midleft=room.midleft)


def _after(written: Rect, room: Rect, gap: int) -> Rect:
    return Rect(written.right + gap, room.y, room.right - written.right - gap, room.height)


def stock_count(surface: Surface, layout: Layout, count: int, scale: float) -> None:
    if count:
        size = min(round(15 * scale), layout.stock.width // 3)
        label = pictures.tag(str(count), size, theme.DIALOG, theme.IVORY)
        surface.blit(label, label.get_rect(center=layout.stock.center))
