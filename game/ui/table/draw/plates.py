"""Each seat's plate: its portrait, name and scores, its count of cards, and its last turn."""

from typing import NamedTuple

from pygame import Rect

from game.seat.state import Plate
from game.ui.avatars import Likeness, avatar
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas, Stroke
from game.ui.table.draw import pictures
from game.ui.table.layout.regions import Regions, plate_parts
from game.words import capitalised, number, pgettext

_BOARD = (10, 18, 16, 236)
_EDGE = (170, 140, 80)
_ALARM = (214, 34, 44)


class Look(NamedTuple):
    """A plate as it is just now, while its figures are being counted."""

    plate: Plate
    face: Likeness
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
        key, look = tuple(place), (now, style, regions, text.language())
        if key not in self._kept or self._kept[key][0] != look:
            if len(self._kept) > len(regions.opponents) + 1:
                self._kept.clear()  # the window was resized
            alone = Canvas(canvas.size)
            _draw(alone, now, place, regions, style)
            self._kept[key] = look, alone.strokes
        canvas.strokes += self._kept[key][1]


def fitted(line: str, size: int, least: int, width: int, bold: bool = False) -> tuple[str, int]:
    """With the largest size at which it fits. Only below the least is it cut short."""
    # A font takes milliseconds to open at each new size, so few are tried.
    wanted = max(size * width // max(text.measure(line, size, bold), 1), least)
    size = min(size, wanted)
    while size > least and text.measure(line, size, bold) > width:
        size -= 1
    return text.shorten(line, size, max(width, 1), bold), size


def _draw(canvas: Canvas, look: Look, place: Rect, regions: Regions, style: Lettering) -> None:
    plate, (fan, portrait, board, writing) = look.plate, plate_parts(place, regions)
    if plate.on_turn:
        glow = pictures.halo(portrait.width, look.face.colour)
        canvas.blit(glow, glow.get_rect(center=portrait.center))
    edge = _ALARM if plate.cards == 1 else look.face.colour if plate.on_turn else _EDGE
    line = regions.px(2 if plate.on_turn or plate.cards == 1 else 1)
    canvas.blit(pictures.plate(board.size, regions.px(11), _BOARD, edge, line), board)
    _write(canvas, look, writing, regions, style)
    canvas.blit(avatar(look.face, portrait.width, plate.mood), portrait)
    small = regions.px(11 * style.zoom)
    if plate.is_dealer:
        chip = pictures.tag(pgettext("dealer's chip", "D"), regions.px(10), theme.IVORY)
        canvas.blit(chip, chip.get_rect(bottomright=portrait.bottomright))
    if plate.cards:
        fill, ink = (_ALARM, (255, 255, 255)) if plate.cards == 1 else (theme.DIALOG, theme.IVORY)
        count = pictures.tag(str(plate.cards), small + regions.px(2), fill, ink)
        middle = min(fan.centerx, portrait.x - count.width // 3)
        canvas.blit(count, count.get_rect(midbottom=(middle, fan.bottom + 1)))


def _write(canvas: Canvas, look: Look, room: Rect, regions: Regions, style: Lettering) -> None:
    """The name and the sums, over a note. A long name sends the sums down beside the note."""
    plate, px = look.plate, regions.px
    size, small, gap = px(14.5 * style.zoom), px(12 * style.zoom), px(6)
    upper, lower = (room.y + round(room.height * share) for share in (0.3, 0.73))
    gain = number(plate.gain, signed=True) if plate.gain else ""
    sums = [
        text.render(gain, size if look.is_swelling else small, theme.GOOD, bold=True),
        text.render(number(plate.total), size + px(1), bold=True),
    ][not gain :]
    taken = sum(each.width + gap for each in sums)
    shares_a_line = text.measure(plate.name, px(12), bold=True) <= room.width - taken
    x = room.right
    for each in sums:
        canvas.blit(each, each.get_rect(midright=(x, upper if shares_a_line else lower)))
        x -= each.width + gap
    first, second = (
        room.width - taken * is_there for is_there in (shares_a_line, not shares_a_line)
    )
    name, pixels = fitted(plate.name, size, px(9), first, bold=True)
    end = text.draw(
        canvas, name, pixels, look.face.colour, bold=True, midleft=(room.x, upper)
    ).right
    if plate.notes and end + gap + text.measure(plate.role, small) <= room.x + first:
        text.draw(canvas, plate.role, small, theme.MUTED, midleft=(end + gap, upper + 1))
    notes = plate.notes or (capitalised(plate.role),)
    fitting = (each for each in notes if text.measure(each, small) * 0.9 <= second)
    note, pixels = fitted(next(fitting, notes[-1]), small, px(9), second)
    text.draw(
        canvas, note, pixels, theme.MUTED, four_colour=style.four_colour, midleft=(room.x, lower)
    )
