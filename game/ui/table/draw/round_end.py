"""The panel that counts a round: each seat's table, hand and sum, and the race to the target."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game.seat.round_end import RoundEnd, RoundLine, RoundSide
from game.ui.avatars import avatar
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.table.draw import pictures
from game.ui.table.draw.plates import Look, fitted
from game.ui.table.layout.places import Layout
from game.ui.table.layout.round_panel import Line, RoundPanel
from game.words import ngettext, number

_GROUND, _TRACK, _RULE = (10, 22, 20, 244), (44, 56, 54), (255, 255, 255, 26)

_LEAST_NOTE = 110  # the width that a note needs beside the cards caught


class RoundEndPainter:
    """For one frame. The cards that were caught are the board's, and lie on top."""

    def __init__(
        self, canvas: Canvas, layout: Layout, zoom: float, share: Callable[[str], float]
    ) -> None:
        """`share` says how much of a column has been counted."""
        self._canvas, self._layout, self._px = canvas, layout, layout.regions.px
        self._zoom, self._share = zoom, share

    def draw(self, end: RoundEnd, panel: RoundPanel, looks: Sequence[Look]) -> None:
        px = self._px
        for seat, look in enumerate(looks):
            self._mat(seat, look)
        ground = pictures.plate(panel.rect.size, px(16), _GROUND, theme.EDGE, px(1))
        self._canvas.blit(ground, panel.rect)
        title, race = panel.title.copy(), panel.race
        title.width = title.width * 45 // 100 if title == race else title.width
        written = self._write(end.title, title, 24, theme.GOLD, "midleft")
        if race.colliderect(written):
            race = race.clip(race.move(written.width + px(14), px(3)))
        if self._share("total") == 1:
            is_won = any(look.plate.has_won for look in looks)
            size, ink = (22, theme.GOOD) if is_won else (15, theme.IVORY)
            self._write(end.race, race, size, ink, "midleft", bold=is_won)
        for head in panel.heads:
            cells = head.table, head.hand.union(head.caught), head.round, head.total
            for name, cell in zip(end.heads, cells, strict=True):
                self._write(name, cell, 12, theme.MUTED, bold=False)
        for side in end.sides:
            places = [panel.lines[line.seat] for line in side.lines]
            rule = pictures.plate((places[0].whole.width, px(1)), 0, _RULE)
            self._canvas.blit(rule, places[0].whole)
            for line, place in zip(side.lines, places, strict=True):
                self._line(line, place, looks[line.seat])
            self._race(side, end.goal, places, looks[side.lines[0].seat].face.colour)

    def _mat(self, seat: int, look: Look) -> None:
        """In its colour, under the cards that a seat scores. One's own has one's face beside it."""
        layout, px, colour = self._layout, self._px, look.face.colour
        rects = [group.rect for group in layout.groups if group.seat == seat]
        for area in layout.place_of(seat).areas:
            if inside := [rect for rect in rects if area.contains(rect)]:
                mat = inside[0].unionall(inside).inflate(px(8), px(7))
                self._canvas.blit(pictures.ring(mat.size, px(8), colour, px(2), 50), mat)
                if seat == layout.viewer and mat.left - layout.regions.table.left > px(45):
                    face = avatar(look.face, px(40), look.plate.mood)
                    self._canvas.blit(face, face.get_rect(midright=mat.move(-px(5), 0).midleft))

    def _line(self, line: RoundLine, place: Line, look: Look) -> None:
        side, px = place.who.height - self._px(5), self._px
        face = avatar(look.face, side, look.plate.mood)
        self._canvas.blit(face, face.get_rect(midleft=place.who.midleft))
        name = place.who.clip(place.who.move(side + px(8), 0))
        self._write(look.plate.name, name, 16, theme.IVORY, "midleft")
        self._figure(line.table, "table", place.table, theme.GOOD)
        self._figure(line.score, "round", place.round, theme.IVORY)
        spots = [s for s in self._layout.spots_of("seat") if s.target.number == line.seat]
        if not spots:
            self._write(line.note, place.caught.union(place.hand), 15, theme.GOLD)
            return
        self._figure(line.hand, "hand", place.hand, theme.BAD)
        free = place.caught.copy()
        free.width = min(spot.rect.x for spot in spots) - free.x - px(3)
        buried = sum(spot.buried for spot in spots)
        if buried:
            self._write(ngettext("{n} more", "{n} more", buried), free, 12, theme.MUTED, bold=False)
        elif free.width >= px(_LEAST_NOTE):
            self._write(line.note, free, 13, theme.GOLD)

    def _race(self, side: RoundSide, goal: int, places: list[Line], colour: theme.Colour) -> None:
        """Partners share a bar and a total. A narrow line has the bar under the total."""
        px, share = self._px, self._share("total")
        total = round(side.before + (side.total - side.before) * share)
        cell = places[0].total.union(places[-1].total).move(0, -px(3) * (not places[0].bar.width))
        written = self._write(number(total), cell, 19, theme.IVORY)
        room = places[0].bar.union(places[-1].bar)
        track = Rect(room.x + px(24), room.centery - px(5), room.width - px(30), px(10))
        if not places[0].bar.width:
            track = Rect(written.right - px(52), written.bottom - px(1), px(52), px(5))
        dim = pygame.Color(colour).lerp(_TRACK, 0.5)
        gained = colour if total >= side.before else theme.BAD
        parts = (
            (goal, _TRACK),
            (max(total, side.before), gained),
            (min(total, side.before), (dim.r, dim.g, dim.b)),
        )
        for points, fill in parts:
            if (length := round(track.width * points / goal)) > 0:
                bar = pictures.plate((length, track.height), track.height // 2, fill)
                self._canvas.blit(bar, track)

    def _figure(self, points: int, column: str, cell: Rect, ink: theme.Colour) -> None:
        if share := self._share(column):
            figure = number(points * share, signed=True)
            self._write(figure, cell, 18, ink if points else theme.MUTED)

    def _write(
        self,
        line: str,
        cell: Rect,
        size: float,
        ink: theme.Colour,
        anchor: str = "midright",
        bold: bool = True,
    ) -> Rect:
        wanted = min(self._px(size * self._zoom), round(cell.height * 0.92))
        width, half = cell.width - self._px(4), min(wanted, cell.height * 3 // 8)
        least = self._px(9)
        halves = text.wrap(line, half, width, bold)
        is_long = text.measure(line, half, bold) > width and " ".join(halves) == text.say(line)
        if is_long and len(halves) == 2:
            line, pixels = "\n".join(halves), half
        elif text.measure(line, least, bold) > width > 4 * least:
            line, pixels = "\n".join(text.wrap(line, least, width, bold)), least
        else:
            line, pixels = fitted(line, wanted, least, width, bold)
        return text.draw(
            self._canvas, line, pixels, ink, bold=bold, **{anchor: getattr(cell, anchor)}
        )
