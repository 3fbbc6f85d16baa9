"""Where every card belongs: a pure function of the cards shown and the room for them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import ceil

from pygame import Rect, Vector2

from game.engine.cards import HIDDEN, Cards, without
from game.engine.rules import SEATS
from game.seat.hand.targets import STOCK, Target
from game.seat.state import CardsShown
from game.ui.art.metrics import CardSize
from game.ui.table.layout.fans import fitted_fan
from game.ui.table.layout.hand_fan import hand_parts
from game.ui.table.layout.meld_lines import MeldLines
from game.ui.table.layout.piles import Pile, piles_of
from game.ui.table.layout.places import Group, Layout, Marker, Mat, Spot, Tab, card_rect
from game.ui.table.layout.regions import Frame, Regions, floor_plan, plate_parts

_CARDS_A_STOCK_LAYER = 7
_MOST_IN_A_FAN = 8  # of an opponent's backs; its count tells the rest
_LEAST_SPARE = 3  # cards' worth of room for one's own next meld

_Part = Spot | Marker | Group | Mat | Tab


def lay_out(shown: CardsShown, frame: Frame) -> Layout:
    seats = len(shown.hands)
    regions = floor_plan(frame, seats)
    meld_size = _card(regions, frame, regions.meld_card, least_rank=14)
    row_size = _card(regions, frame, regions.stock.height, least_rank=17)
    parts: list[_Part] = [*_stock(shown.stock, regions, row_size)]

    lane = regions.lane.inflate(-regions.px(16), -regions.px(7))
    size, rects = fitted_fan(len(shown.row), lane, row_size)
    for at, (card, rect) in enumerate(zip(shown.row, rects, strict=True)):
        parts.append(Spot(Target("row", at), card, rect, size, ("row", card)))
    next_discard = fitted_fan(len(rects) + 1, lane, row_size)[1][-1]

    piles, held_up = piles_of(shown.melds, seats), list[Spot]()
    theirs = meld_size._replace(height=round(meld_size.height * (0.8 if seats > 4 else 1)))
    for seat in range(seats):
        if seat != shown.you:
            taken = shown.taken if seat == shown.taker else ()
            parts += _opponent(shown, regions, seat, piles[seat], theirs, taken)
            held_up += _held_up(
                taken, seat, regions.place_of(seat, shown.you).melds, regions, row_size
            )

    spare = max(len(shown.waiting), _LEAST_SPARE)
    own = MeldLines(shown.you, piles[shown.you], regions.own.melds, meld_size, spare_cards=spare)
    next_play, rects = own.spare_rects(len(shown.waiting))
    parts += own.place()
    for at, (held, rect) in enumerate(zip(shown.waiting, rects, strict=True)):
        parts.append(Spot(Target("waiting", at), held.card, rect, own.size, held.id))
    parts += [*hand_parts(shown, regions, frame.large_indices), *held_up]
    return Layout(
        regions,
        shown.you,
        [part for part in parts if isinstance(part, Spot)],
        [part for part in parts if isinstance(part, Marker)],
        [part for part in parts if isinstance(part, Group)],
        [part for part in parts if isinstance(part, Mat)],
        [part for part in parts if isinstance(part, Tab)],
        next_play,
        next_discard,
    )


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


def _opponent(
    shown: CardsShown,
    regions: Regions,
    seat: int,
    piles: tuple[Pile, ...],
    size: CardSize,
    taken: Cards,
) -> tuple[_Part, ...]:
    place, hand = regions.place_of(seat, shown.you), shown.hands[seat]
    for card in taken:
        hand = without(hand, [card if card in hand else HIDDEN])
    face_up = tuple(card for card in hand if card != HIDDEN)
    fan, area = plate_parts(place.plate, regions).fan, place.melds
    return _seat(seat, len(hand) - len(face_up), (*fan,), piles, face_up, (*area,), size)


@lru_cache(maxsize=2 * SEATS[-1])  # a move changes few seats
def _seat(
    seat: int,
    backs: int,
    fan: tuple[int, ...],
    piles: tuple[Pile, ...],
    face_up: Cards,
    area: tuple[int, ...],
    size: CardSize,
) -> tuple[_Part, ...]:
    melds = MeldLines(seat, piles, Rect(area), size, open_hand=face_up)
    return *_backs(backs, seat, Rect(fan)), *melds.place()


def _backs(count: int, seat: int, room: Rect) -> Iterator[Spot]:
    size, target = CardSize.of(round(room.height * 0.8)), Target("seat", seat)
    showing = min(count, _MOST_IN_A_FAN)
    reach, turn = size.height * 0.62, min(11, 44 / max(showing - 1, 1))
    pivot = Vector2(room.centerx, room.y + size.height * 0.55 + reach)
    for index in range(count):
        at = max(index - (count - showing), 0)
        angle = round((at - (showing - 1) / 2) * turn)
        x, y = pivot + Vector2(0, -reach).rotate(angle)
        rect = card_rect(x - size.width / 2, y - size.height / 2, size)
        yield Spot(target, HIDDEN, rect, size, (target, HIDDEN), -angle, index < count - showing)


def _held_up(
    taken: Cards, seat: int, area: Rect, regions: Regions, size: CardSize
) -> Iterator[Spot]:
    """A take shows over the taker's melds until it moves again."""
    if not taken:
        return
    room = Rect(0, area.y, regions.lane.width, regions.lane.height)
    size, rects = fitted_fan(len(taken), room, size)
    fan = rects[0].unionall(rects)
    place = fan.move(area.centerx - fan.centerx, area.y + regions.px(8) - fan.y)
    place.clamp_ip(regions.table.inflate(-regions.px(40), 0))
    target = Target("taken", seat)
    for card, rect in zip(taken, rects, strict=True):
        yield Spot(target, card, rect.move(place.x - fan.x, place.y - fan.y), size, (target, card))
