"""Which place a carried card is aimed at. It goes by overlap, and a meld wins a tie."""

from collections.abc import Sequence

from pygame import Rect

from game.seat.hand.targets import AREA, LANE, Target
from game.ui.table.layout.places import Layout

HAND = Target("hand")
_A_GOOD_PART = 0.3  # of the card or of the meld, whichever is smaller


def aim_from_hand(layout: Layout, card: Rect, legal: Sequence[Target]) -> Target | None:
    """Every part of the felt belongs to the hand, one's own area, the lane or an opponent."""
    regions = layout.regions
    melds: dict[Target, float] = {}
    for group in layout.groups:
        target = Target("meld", group.meld)
        melds[target] = max(melds.get(target, 0), _share(card, group.rect))
    lane = regions.lane.union(regions.stock).inflate(regions.px(200), regions.px(8))
    area = regions.own.melds.union(regions.prompt).inflate(regions.px(48), 0)
    hand = Rect(regions.table.x, regions.hand.y, regions.table.width, regions.table.height)
    places = {HAND: _share(card, hand), AREA: _share(card, area), LANE: _share(card, lane)}
    seats = set(range(len(regions.opponents) + 1)) - {layout.viewer}
    theirs = {
        seat: max(_share(card, each) for each in layout.place_of(seat).areas) for seat in seats
    }

    place, seat = max(places, key=places.__getitem__), max(theirs, key=theirs.__getitem__)
    fitting = max((each for each in melds if each in legal), key=melds.__getitem__, default=None)
    if fitting and melds[fitting] >= (_A_GOOD_PART if place == AREA else max(places[place], 0.01)):
        return fitting
    if theirs[seat] < places[place] or not theirs[seat]:
        return place if places[place] else None
    # In front of an opponent it is meant for a meld there: one that it fits, or else the nearest.
    there = [group for group in layout.groups if group.seat == seat]
    there.sort(
        key=lambda g: (Target("meld", g.meld) not in legal, abs(g.rect.centerx - card.centerx))
    )
    if fitting and melds[fitting]:
        return fitting
    return Target("meld", there[0].meld) if there else LANE if places[LANE] else None


def aim_from_the_middle(layout: Layout, card: Rect, source: Target) -> Target | None:
    """A card of the row can go straight to a meld. Left about where it was, it is put back."""
    regions = layout.regions
    home = regions.lane if source.kind == "row" else regions.stock
    if _share(card, home) > 0.5:
        return None
    if source.kind == "row":
        for group in layout.groups:
            if _share(card, group.rect) >= _A_GOOD_PART:
                return Target("meld", group.meld)
        if _share(card, regions.own.melds) > 0.5:
            return AREA
    return HAND if card.centery > regions.lane.top else None


def place_in_hand(layout: Layout, card: Rect) -> int:
    """The place before which the card would go."""
    spots = layout.spots_of("hand")
    if not spots:
        return 0
    nearest = min(spots, key=lambda spot: abs(spot.rect.y - card.y))
    line = [
        spot for spot in spots if abs(spot.rect.y - nearest.rect.y) < spot.size.index_height / 2
    ]
    return line[0].target.number + sum(spot.rect.centerx < card.centerx for spot in line)


def _share(card: Rect, other: Rect) -> float:
    both = card.clip(other)
    return both.width * both.height / min(card.width * card.height, other.width * other.height)
