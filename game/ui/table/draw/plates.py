"""Each seat's plate: its portrait, name and scores, its count of cards, and its last turn."""

from typing import NamedTuple

from pygame import Rect

from game.seat.state import Plate
from game.ui.avatars import Likeness, avatar
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas, Stroke
from game.ui.table.draw import pictures
from game.ui.table.layout.regions import Regions, plate_parts
from game.words import _, capitalised, number, pgettext

_BOARD = (10, 18, 16, 236)
_EDGE = (170, 140, 80)
_ALARM = (214, 34, 44)


class Look(NamedTuple):
    """A plate as it is just now, while its figures are being counted."""

    plate: Plate
    face: Likeness
    is_gain_counted: bool  # in the total
    is_swelling: bool


class Lettering(NamedTuple):
    zoom: float = 1
    four_colour: bool = False


class Plates:
    """Keeps each seat's latest pictures."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, ...], tuple[object, list[Stroke]]] = {}

    def draw(
        self, canvas: Canvas, now: Look, place: Rect, regions: Regions, style: Lettering
    ) -> None:
        key, look = tuple(place), (now, style, regions)
        if key not in self._kept or self._kept[key][0] != look:
            if len(self._kept) > len(regions.opponents) + 1:
                self._kept.clear()  # the window was resized
            alone = Canvas(canvas.size)
            _draw(alone, now, place, regions, style)
            self._kept[key] = look, alone.strokes
        canvas.strokes += self._kept[key][1]


def _draw(canvas: Canvas, look: Look, place: Rect, regions: Regions, style: Lettering) -> None:
    plate, (fan, portrait, board) = look.plate, plate_parts(place, regions)
    if plate.on_turn:
        glow = pictures.halo(portrait.width, look.face.colour)
        canvas.blit(glow, glow.get_rect(center=portrait.center))
    canvas.blit(_Board(look, board.size, portrait.width, regions, style).picture, board)
    canvas.blit(avatar(look.face, portrait.width, plate.mood), portrait)
    small = max(round(min(place.height, regions.px(58)) * 0.21), regions.px(11))
    if plate.is_dealer:
        chip = pictures.tag(pgettext("dealer's chip", "D"), small, theme.IVORY)
        canvas.blit(chip, chip.get_rect(bottomright=portrait.move(regions.px(3), 0).bottomright))
    if plate.cards == 1:
        alarm = pictures.tag(_("1 card"), small + regions.px(1), _ALARM, (255, 255, 255))
        canvas.blit(alarm, alarm.get_rect(midbottom=fan.move(-regions.px(2), 1).midbottom))
    elif plate.cards:
        count = pictures.tag(str(plate.cards), small + regions.px(1), theme.DIALOG, theme.IVORY)
        canvas.blit(count, count.get_rect(midbottom=fan.move(0, 1).midbottom))


class _Board:
    """Three lines where there is room, and otherwise two."""

    def __init__(
        self, look: Look, size: tuple[int, int], portrait: int, regions: Regions, style: Lettering
    ) -> None:
        self._look, self._px, self._style = look, regions.px, style
        self._plate = plate = look.plate
        edge = _ALARM if plate.cards == 1 else look.face.colour if plate.on_turn else _EDGE
        line = regions.px(2 if plate.on_turn or plate.cards == 1 else 1)
        self.picture = theme.plate(size, regions.px(11), _BOARD, edge, line)
        left = portrait // 2 + regions.px(7)
        room = Rect(left, regions.px(2), size[0] - left - regions.px(8), size[1] - regions.px(4))
        if room.height >= regions.px(48 * style.zoom):
            self._name(self._line(room, 0.17), 14)
            self._scores(self._line(room, 0.5), 18)
            self._note(self._line(room, 0.82), 11.5)
        else:
            first = self._line(room, 0.28)
            width = self._scores(first, 14.5, at_right=True)
            self._name(Rect(first.topleft, (first.width - width - regions.px(4), 0)), 13)
            self._note(self._line(room, 0.75), 11)

    def _line(self, room: Rect, share: float) -> Rect:
        return Rect(room.x, room.y + room.height * share, room.width, 0)

    def _size(self, size: float) -> int:
        return self._px(size * self._style.zoom)

    def _write(
        self, line: str, room: Rect, size: int, ink: theme.Colour, bold: bool = False
    ) -> Rect:
        line = text.shorten(line, size, max(room.width, 1), bold)
        four_colour = self._style.four_colour
        return text.draw(
            self.picture, line, size, ink, bold=bold, four_colour=four_colour, midleft=room.midleft
        )

    def _name(self, room: Rect, size: float) -> None:
        plate = self._plate
        name = self._write(plate.name, room, self._size(size), self._look.face.colour, bold=True)
        rest = Rect(name.right + self._px(6), room.y + 1, room.right - name.right - self._px(6), 0)
        if plate.notes and text.measure(plate.role, self._size(11)) <= rest.width:
            self._write(plate.role, rest, self._size(11), theme.MUTED)

    def _scores(self, room: Rect, size: float, at_right: bool = False) -> int:
        plate = self._plate
        gain: str = number(plate.gain, signed=True) if plate.gain else ""
        if self._look.is_gain_counted:
            gain = _("({points})", points=number(plate.gain, signed=True))
        total = text.render(number(plate.total), self._size(size), bold=True)
        ink = theme.BAD if plate.gain < 0 else theme.GOOD
        extra = text.render(
            gain, self._size(size * (1 if self._look.is_swelling else 0.84)), ink, bold=True
        )
        width = total.width + (extra.width + self._px(5)) * bool(gain)
        x = room.right - width if at_right else room.x
        self.picture.blit(total, total.get_rect(midleft=(x, room.y)))
        self.picture.blit(extra, extra.get_rect(midright=(x + width, room.y + 1)))
        return width

    def _note(self, room: Rect, size: float) -> None:
        """As much as fits."""
        lines, pixels = self._plate.notes or (capitalised(self._plate.role),), self._size(size)
        line = next((each for each in lines if text.measure(each, pixels) <= room.width), lines[-1])
        self._write(line, room, pixels, theme.MUTED)
