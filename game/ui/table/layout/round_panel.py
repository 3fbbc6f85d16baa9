"""The places in the panel that counts a round. It lies where the hand was."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.ui.table.layout.regions import Regions

_MOST_IN_A_COLUMN = 4  # lines
_WIDEST = {1: 1040, 2: 1240}  # for so many columns
_TITLE, _HEADS, _FOOT, _TALLEST_LINE = 40, 15, 44, 58
_BUTTONS = 176
# Shares of a line's width: who, table, caught, hand, round, bar and total.
_SHARES = {1: (21, 8, 26, 7, 9, 21, 8), 2: (27, 10, 28, 9, 11, 0, 15)}


class Line(NamedTuple):
    whole: Rect
    who: Rect
    table: Rect
    caught: Rect
    hand: Rect
    round: Rect
    bar: Rect
    total: Rect


class RoundPanel(NamedTuple):
    rect: Rect
    title: Rect
    race: Rect  # where it shares the title's place, it follows the title
    buttons: Rect  # a line, or a column at the right
    heads: list[Line]  # over each column
    lines: dict[int, Line]  # by seat


def round_panel(regions: Regions, sides: Sequence[Sequence[int]]) -> RoundPanel:
    px, table, seats = regions.px, regions.table, sum(map(len, sides))
    is_upright = table.height > table.width  # and so has no width for two columns
    half = len(sides) if seats <= _MOST_IN_A_COLUMN or is_upright else -(-len(sides) // 2)
    columns = [
        [seat for side in part for seat in side] for part in (sides[:half], sides[half:]) if part
    ]
    count, top = len(columns[0]), regions.prompt.top
    has_foot = count < _MOST_IN_A_COLUMN or table.bottom - top > px(112 + 40 * count)
    fixed = px(_TITLE + _HEADS + _FOOT * has_foot + 10)
    pitch = min((table.bottom - px(5) - top - fixed) // count, px(_TALLEST_LINE))
    rect = Rect(0, 0, min(table.width - px(40), px(_WIDEST[len(columns)])), fixed + pitch * count)
    rect.midbottom = table.centerx, (top + table.bottom - px(5) + rect.height) // 2
    inside = rect.inflate(-px(32), -px(10))
    title = Rect(inside.topleft, (inside.width, px(_TITLE)))
    strip = Rect(
        inside.x, inside.bottom - px(39) if has_foot else inside.y + px(3), inside.w, px(36)
    )
    buttons = strip.clip(strip.move(strip.width - px(410), 0))
    race = Rect(strip.topleft, (buttons.x - strip.x - px(10), strip.height))
    if not has_foot and len(columns) == 1:
        buttons = Rect(inside.right - px(_BUTTONS), inside.y, px(_BUTTONS), inside.height - px(8))
        inside.width -= px(_BUTTONS + 24)
        race.width = inside.width
    if not has_foot:
        title = race
    heads, lines, width = [], {}, (inside.width + px(28)) // len(columns) - px(28)
    for at, column in enumerate(columns):
        head = Rect(inside.x + at * (width + px(28)), inside.y + px(_TITLE), width, px(_HEADS))
        heads.append(_line(head, _SHARES[len(columns)]))
        for number, seat in enumerate(column):
            whole = Rect(head.x, head.bottom + number * pitch, width, pitch)
            lines[seat] = _line(whole, _SHARES[len(columns)])
    return RoundPanel(rect, title, race, buttons, heads, lines)


def _line(whole: Rect, shares: Sequence[int]) -> Line:
    edges = [whole.x + whole.width * sum(shares[:at]) // 100 for at in range(len(shares) + 1)]
    cells = (Rect(x, whole.y, end - x, whole.height) for x, end in pairwise(edges))
    return Line(whole, *cells)
