"""Where every card belongs: a pure function of the cards shown and the room for them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import ceil

from pygame import Rect, Vector2

from game.engine.cards import HIDDEN, without
from game.engine.rules import SEATS
from game.seat.hand.targets import STOCK, Target
from game.seat.state import CardsShown
from game.ui.art.metrics import CardSize
from game.ui.table.layout import melds
from game.ui.table.layout.fans import fitted_fan
from game.ui.table.layout.hand_fan import hand_parts
from game.ui.table.layout.melds import Laid, Pile
from game.ui.table.layout.places import Group, Layout, Mat, Spot, Tab, card_rect
from game.ui.table.layout.regions import Frame, Regions, plate_parts, regions_for
from game.ui.table.layout.round_panel import RoundPanel, round_panel

_CARDS_A_STOCK_LAYER = 7
_MOST_IN_A_FAN = 8  # of an opponent's backs; its count tells the rest
_MOST_IN_A_PILE = 9  # of an open hand, so that it fits any area
_FEW_SEATS = 4
_LANE_GROWTH = (0, 20, 40, 60)  # tried in turn, until the row's ranks are this large:
_LEAST_IN_THE_ROW = 15

_Part = Spot | Group | Mat | Tab


def lay_out(shown: CardsShown, frame: Frame) -> Layout:
    usual = regions_for(frame, len(shown.hands))
    panel = round_panel(usual, frame.counted) if frame.counted else None
    row_size = _card(usual, frame, usual.stock.height, least_rank=17)
    for growth in _LANE_GROWTH:
        regions = usual.with_lane_grown(round(growth * usual.scale))
        lane = regions.lane.inflate(-regions.px(16), -regions.px(7))
        size, rects = fitted_fan(len(shown.row), lane, row_size)
        if size.rank >= int(_LEAST_IN_THE_ROW * regions.scale):
            break
    parts: list[_Part] = [*_stock(shown.stock, regions, row_size)]
    for at, (card, rect) in enumerate(zip(shown.row, rects, strict=True)):
        parts.append(
            Spot(Target("row", at), card, rect, size, ("row", card), shade="spent" if panel else "")
        )
    next_discard = fitted_fan(len(rects) + 1, lane, row_size)[1][-1]

    if panel:
        piles = list(melds.by_scorer(shown.melds))
        parts += (
            part
            for each in _laid(piles, shown, regions, frame, panel)
            for part in melds.parts_of(each)
        )
        parts += _caught(shown, regions, panel)
        next_play = Rect(regions.own.melds.bottomright, (0, 0))
    else:
        in_play, next_play = _in_play(shown, regions, frame)
        parts += [*in_play, *hand_parts(shown, regions, frame.large_indices)]
        parts += _held_up(shown, regions, row_size)
    return Layout(
        regions,
        shown.you,
        [part for part in parts if isinstance(part, Spot)],
        [part for part in parts if isinstance(part, Group)],
        [part for part in parts if isinstance(part, Mat)],
        [part for part in parts if isinstance(part, Tab)],
        next_play,
        next_discard,
        panel,
    )


def _in_play(shown: CardsShown, regions: Regions, frame: Frame) -> tuple[list[_Part], Rect]:
    """The melds, the other hands and the waiting cards; and the place for one's next meld."""
    parts, piles = list[_Part](), list(melds.whole_melds(shown.melds))
    for seat, hand in enumerate(shown.hands):
        if seat != shown.you:
            for card in shown.taken if seat == shown.taker else ():
                hand = without(hand, [card if card in hand else HIDDEN])
            fan = plate_parts(regions.place_of(seat, shown.you).plate, regions).fan
            parts += _backs(hand.count(HIDDEN), seat, (*fan,))
            cards = tuple((card, seat) for card in hand if card != HIDDEN)
            starts = range(0, len(cards), _MOST_IN_A_PILE)
            piles += (Pile(seat, cards[at : at + _MOST_IN_A_PILE]) for at in starts)
    spare = Pile(shown.you, ((HIDDEN, shown.you),) * max(len(shown.waiting), 2))
    for each in _laid([*piles, spare], shown, regions, frame, None):
        if each.pile is not spare:
            parts += melds.parts_of(each)
            continue
        next_play = each.rect
        for at, (held, rect) in enumerate(zip(shown.waiting, each.rects, strict=False)):
            parts.append(Spot(Target("waiting", at), held.card, rect, each.size, held.id))
    return parts, next_play


def _laid(
    piles: list[Pile], shown: CardsShown, regions: Regions, frame: Frame, panel: RoundPanel | None
) -> list[Laid]:
    seats, free = len(shown.hands), regions.table.copy()
    free.height = (panel.rect.top - regions.px(2) if panel else free.bottom) - free.top
    places = (regions.place_of(seat, shown.you) for seat in range(seats))
    areas = [[room.clip(free) for room in (place.melds, *place.more)] for place in places]
    largest = _card(regions, frame, regions.meld_card, least_rank=14)
    return melds.lay(piles, areas, largest, _legible(regions, seats), is_final=bool(panel))


def _legible(regions: Regions, seats: int) -> int:
    return regions.px(13.4 if seats <= _FEW_SEATS else 11)


def _caught(shown: CardsShown, regions: Regions, panel: RoundPanel) -> Iterator[Spot]:
    """Those that don't fit lie under the last, and the panel says how many."""
    for seat, line in panel.lines.items():
        room, target = line.caught.inflate(-regions.px(16), -regions.px(2)), Target("seat", seat)
        rank = max(round(room.height * 0.3), _legible(regions, len(shown.hands)))
        size, cards = CardSize(room.height, min(rank, int(room.height / 2.4))), shown.hands[seat]
        fitting = (room.width - size.width) // size.index_width + 1
        count = len(cards) if len(cards) <= fitting else fitting - 3
        for card in cards[count:]:
            rect = card_rect(room.right - size.width, room.y, size)
            yield Spot(target, card, rect, size, (target, card), buried=True)
        for at, card in enumerate(cards[:count]):
            x = room.right - size.width - (count - 1 - at) * size.index_width
            yield Spot(target, card, card_rect(x, room.y, size), size, (target, card))


def _card(regions: Regions, frame: Frame, height: int, least_rank: float) -> CardSize:
    least = regions.px(least_rank * (1.3 if frame.large_indices else 1))
    return CardSize(height, max(CardSize.of(height, frame.large_indices).rank, least))


def _stock(count: int, regions: Regions, size: CardSize) -> Iterator[Spot]:
    """From the bottom up. Only the top card of each layer shows."""
    depths = (min(ceil(above / _CARDS_A_STOCK_LAYER), 4) for above in reversed(range(count)))
    for depth, layer in groupby(depths):
        place = regions.stock.move(round(1.5 * depth * regions.scale), round(depth * regions.scale))
        top = Spot(STOCK, HIDDEN, place, size, STOCK)
        yield from [top._replace(buried=True)] * (len([*layer]) - 1)
        yield top


@lru_cache(maxsize=2 * SEATS[-1])  # a move changes few seats
def _backs(count: int, seat: int, fan: tuple[int, ...]) -> list[Spot]:
    room, target, spots = Rect(fan), Target("seat", seat), []
    size = CardSize.of(round(room.height * 0.78))
    showing = min(count, _MOST_IN_A_FAN)
    reach, turn = size.height * 0.62, min(11, 44 / max(showing - 1, 1))
    pivot = Vector2(room.centerx, room.y + size.height * 0.55 + reach)
    for index in range(count):
        at = max(index - (count - showing), 0)
        angle = round((at - (showing - 1) / 2) * turn)
        x, y = pivot + Vector2(0, -reach).rotate(angle)
        rect = card_rect(x - size.width / 2, y - size.height / 2, size)
        spots.append(
            Spot(target, HIDDEN, rect, size, (target, HIDDEN), -angle, index < count - showing)
        )
    return spots


def _held_up(shown: CardsShown, regions: Regions, size: CardSize) -> Iterator[Spot]:
    """A rival's take shows over its melds until it moves again."""
    if (seat := shown.taker) in (None, shown.you):
        return
    taken, area = shown.taken, regions.place_of(seat or 0, shown.you).melds
    room = Rect(0, area.y, regions.lane.width, regions.lane.height)
    size, rects = fitted_fan(len(taken), room, size)
    fan = rects[0].unionall(rects)
    place = fan.move(area.centerx - fan.centerx, area.y + regions.px(8) - fan.y)
    place.clamp_ip(regions.table.inflate(-regions.px(40), 0))
    target = Target("taken", seat or 0)
    for card, rect in zip(taken, rects, strict=True):
        yield Spot(target, card, rect.move(place.x - fan.x, place.y - fan.y), size, (target, card))
