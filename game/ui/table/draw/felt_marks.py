"""The table itself, and what is marked on its felt."""

from pygame import Rect, Surface

from game.ui.art.cache import cached
from game.ui.art.rail import table_top
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.table.draw import pictures
from game.ui.table.layout.places import Layout
from game.ui.table.layout.regions import Regions
from game.words import _

_STITCH = (244, 214, 140, 84)
_SUNKEN = (0, 10, 4, 44)
_MAT = (40, 6, 10, 190)
_FAINT = 120


def draw(canvas: Canvas, layout: Layout, stock: int, felt: str) -> None:
    regions, px = layout.regions, layout.regions.px
    canvas.blit(
        table_top(regions.table.size, felt, regions.header.height, regions.rail), regions.table
    )
    canvas.blit(_hollow(regions.lane.size, px(12), px(1)), regions.lane)
    label = _lane_label(text.say(_("DISCARDS")), px(16))
    place = label.get_rect(midright=(regions.lane.right - px(16), regions.lane.centery))
    if (
        not layout.panel
        and place.inflate(px(16), 0).collidelist([spot.rect for spot in layout.spots_of("row")]) < 0
    ):
        canvas.blit(label, place)
    if not stock:
        canvas.blit(_hollow(regions.stock.size, px(6), px(1)), regions.stock)
        text.draw(canvas, _("Empty"), px(14), theme.MUTED, center=regions.stock.center)
    for mat in layout.mats:
        rect = mat.rect.inflate(px(7), px(7))
        canvas.blit(pictures.plate(rect.size, px(7), _MAT, theme.BAD, px(1)), rect)


@cached(mebibytes=1)
def _hollow(size: tuple[int, int], radius: int, line: int) -> Surface:
    return theme.plate(size, radius, _SUNKEN, _STITCH, line)


@cached(mebibytes=0.1)
def _lane_label(caption: str, size: int) -> Surface:
    label = text.render(caption, size, theme.GOLD, bold=True).copy()
    label.set_alpha(_FAINT)
    return label


def draw_invitation(canvas: Canvas, layout: Layout, is_empty: bool) -> None:
    """Where one's own next play goes."""
    rect, px = layout.next_play, layout.regions.px
    around = rect if is_empty else rect.inflate(px(8), px(8))
    canvas.blit(pictures.ring(around.size, px(8), (*theme.GOLD, 150), px(1), 14 * is_empty), around)
    if is_empty:
        size, width = min(px(14), rect.width // 5), rect.width - px(4)
        label = text.render(_("Play here"), size, theme.GOLD, width=width, align="centre")
        canvas.blit(label, label.get_rect(center=rect.center))


def draw_stock_count(canvas: Canvas, regions: Regions, count: int) -> None:
    if count:
        label = pictures.tag(str(count), regions.px(15), theme.DIALOG, theme.IVORY)
        canvas.blit(label, label.get_rect(center=regions.stock.center))


def draw_tab(canvas: Canvas, rect: Rect, label: str, is_lit: bool) -> None:
    fill, ink = (theme.BRASS, theme.INK) if is_lit else (theme.DIALOG, theme.GOLD)
    canvas.blit(
        pictures.plate(rect.size, rect.height // 2, fill, theme.BRASS, max(rect.height // 17, 1)),
        rect,
    )
    text.draw(canvas, label, round(rect.height * 0.7), ink, bold=True, center=rect.center)


def label_mats(canvas: Canvas, layout: Layout) -> None:
    """Only where that covers no index."""
    px = layout.regions.px
    for mat in layout.mats:
        if mat.rect.height >= px(50):
            label = pictures.tag(_("in hand"), px(10), theme.BAD)
            canvas.blit(label, label.get_rect(midbottom=mat.rect.move(0, px(5)).midbottom))


def mark_doubled(canvas: Canvas, regions: Regions, meld: Rect) -> None:
    size = min(max(meld.height // 5, regions.px(10)), regions.px(17))
    label = pictures.tag("×2", size, theme.DIALOG, theme.GOLD)
    canvas.blit(label, label.get_rect(midbottom=meld.move(0, regions.px(3)).midbottom))
