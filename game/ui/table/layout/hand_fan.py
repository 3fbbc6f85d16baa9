"""One's own hand: groups with gaps between them, and a tab over each ready meld."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil

from pygame import Rect

from game.seat.hand.targets import Target
from game.seat.state import CardsShown, HandCard
from game.ui.art.metrics import CardSize
from game.ui.table.layout.places import Spot, Tab, card_rect, lift
from game.ui.table.layout.regions import Regions

_ROOMY_STEP = 0.54  # of a card's width
_TILT = 5.0  # degrees, at the ends of a hand that has room to curve
_TAB_HEIGHT = 17
_LEAST_GAP = 0.6  # of the width of a card's index


def groups_of(hand: Sequence[HandCard]) -> list[range]:
    gaps = (at for at, held in enumerate(hand) if held.is_apart)
    return [range(*ends) for ends in pairwise((0, *gaps, len(hand)))]


def hand_parts(shown: CardsShown, regions: Regions, large_indices: bool) -> Iterator[Spot | Tab]:
    room, count = regions.hand, len(shown.hand)
    groups = groups_of(shown.hand)
    waiting = range(count, count + len(shown.waiting))  # so that cards keep their size meanwhile
    size, lines, pitch = _fitting([*groups, waiting], regions, large_indices)
    top = room.y + regions.px(_TAB_HEIGHT) + (lift(size) if lines == 1 else regions.px(3))
    spots: list[Spot] = []
    for line, places in enumerate(_even_lines(groups, lines, _across(size, room))):
        offsets, step = _spaced([shown.hand[at].is_apart for at in places[1:]], size, room.width)
        left = room.x + max(room.width - offsets[-1] - size.width, 0) / 2
        tilt = min(_TILT, count * 0.6) * (lines == 1 and step > size.index_width * 1.25)
        for at, offset in zip(places, offsets, strict=True):
            along = 2 * offset / offsets[-1] - 1 if offsets[-1] else 0
            sag = along**2 * lift(size) * 0.6 * tilt / _TILT
            rect = card_rect(int(left + offset), top + line * pitch + sag, size)
            held, angle = shown.hand[at], round(-along * tilt * 2) / 2
            spots.append(Spot(Target("hand", at), held.card, rect, size, held.id, angle))
    yield from spots
    for number, meld in enumerate(shown.tabs):
        first = next(at for at, spot in enumerate(spots) if spot.key in meld.ids)
        rects = [spot.rect for spot in spots[first : first + len(meld.ids)]]
        rects = [rect for rect in rects if rect.y < rects[0].y + pitch / 2]
        beyond = spots[first + len(rects) :][:1]
        right = min([rects[-1].right, *(s.rect.x for s in beyond if s.rect.x > rects[-1].x)])
        tab = Rect(rects[0].x, 0, right - rects[0].x - 2, regions.px(_TAB_HEIGHT))
        tab.bottom = min(rect.y for rect in rects) - regions.px(2)
        yield Tab(Target("tab", number), meld.label, tab)


def _fitting(
    groups: Sequence[range], regions: Regions, large_indices: bool
) -> tuple[CardSize, int, int]:
    """The size, lines and pitch. Cards keep their size for two lines; the last may run off."""
    room, size = regions.hand, CardSize.of(regions.hand_card, large_indices)
    height = room.height - regions.px(_TAB_HEIGHT + 3)
    if room.bottom < regions.table.bottom - 1:  # there is something below it
        height -= size.height - size.index_height
    while True:
        across = _across(size, room)
        lines = max(len(_lines(_cut(groups, across), across)), 1)
        pitch = min(
            (height - round(size.index_height * 1.5)) // max(lines - 1, 1),
            round(size.height * 0.66),
        )
        if lines == 1 or pitch > size.index_height:
            return size, lines, max(pitch, size.index_height + 1)
        size = CardSize(min(size.height, (size.rank - 1) * 4), size.rank - 1)


def _across(size: CardSize, room: Rect) -> int:
    return (room.width - size.width) // size.index_width + 1


def _cut(groups: Sequence[range], most: int) -> list[range]:
    """Only a group that is longer than a line is cut, into even parts."""
    parts = []
    for group in filter(None, groups):
        length = ceil(len(group) / ceil(len(group) / most))
        parts += [group[at : at + length] for at in range(0, len(group), length)]
    return parts


def _lines(groups: Sequence[range], most: int) -> list[range]:
    lines, used = list[range](), 0.0
    for group in groups:
        used += _LEAST_GAP + len(group)
        if lines and used <= most:
            lines[-1] = range(lines[-1].start, group.stop)
        else:
            lines, used = [*lines, group], len(group)
    return lines


def _even_lines(groups: Sequence[range], count: int, most: int) -> list[range]:
    """As short as they can be, with no more than `count` of them."""
    parts = _cut(groups, most)
    tried = (_lines(parts, length) for length in range(1, most + 1))
    return next((lines for lines in tried if len(lines) <= count), _lines(parts, most))


def _spaced(gaps: list[bool], size: CardSize, width: int) -> tuple[list[float], float]:
    """Each card's offset, and the step within a group. Steps and gaps tighten together."""
    tight, roomy = size.index_width, max(size.width * _ROOMY_STEP, size.index_width)
    least = tight * _LEAST_GAP
    wide = max(size.width * 1.13 - roomy, least)
    wanted = (roomy - tight) * len(gaps) + (wide - least) * sum(gaps)
    share = min((width - size.width - tight * len(gaps) - least * sum(gaps)) / max(wanted, 1), 1)
    step, gap = tight + (roomy - tight) * share, least + (wide - least) * share
    return list(accumulate((step + gap * is_gap for is_gap in gaps), initial=0.0)), step
