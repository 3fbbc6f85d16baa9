"""Which place a carried card is aimed at. It goes by overlap, and a meld wins a tie."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.seat.hand.targets import AREA, LANE, Target
from game.seat.state import HandCard
from game.ui.table.layout.hand_fan import groups_of
from game.ui.table.layout.places import Layout

HAND = Target("hand")
_A_GOOD_PART = 0.3  # of the card or of the meld, whichever is smaller
_A_CORNER = 0.08  # is enough for a card of the row, as melds lie close to the lane
_APART = 0.9  # of a card's width: any further from its neighbour, it no longer joins it
_JOINING = 0.4  # of the way across a gap, from either side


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


def aim_from_the_middle(
    layout: Layout, card: Rect, source: Target, legal: Sequence[Target]
) -> Target | None:
    """A card of the row can go straight to a meld. Left about where it was, it is put back."""
    regions = layout.regions
    home = regions.lane if source.kind == "row" else regions.stock
    melds = {Target("meld", group.meld): _share(card, group.rect) for group in layout.groups}
    if fitting := [each for each in legal if melds.get(each, 0) > _A_CORNER]:
        return max(fitting, key=melds.__getitem__)
    if _share(card, home) > 0.5:
        return None
    if source.kind == "row" and _share(card, regions.own.melds) > 0.5:
        return AREA
    # On a meld that it doesn't fit, it is meant for the nearest one there that it does.
    seats = {each.seat for each in layout.groups if melds[Target("meld", each.meld)] > _A_CORNER}
    there = [g for g in layout.groups if g.seat in seats and Target("meld", g.meld) in legal]
    if nearest := min(there, key=lambda g: abs(g.rect.centerx - card.centerx), default=None):
        return Target("meld", nearest.meld)
    return HAND if card.centery > regions.lane.top else None


def place_in_hand(
    layout: Layout, hand: Sequence[HandCard], card: Rect, carried: Collection[str]
) -> Target:
    """Where the card would go: in a group that it is near enough to, or else by itself."""
    spots = layout.spots_of("hand")
    y = min((spot.rect.y for spot in spots), key=lambda y: abs(y - card.y), default=0)
    line = [spot for spot in spots if abs(spot.rect.y - y) < spot.size.index_height / 2]
    others = [spot for spot in line if spot.key not in carried]
    left = next((spot for spot in others[::-1] if spot.rect.centerx < card.centerx), None)
    right = next((spot for spot in others if spot.rect.centerx >= card.centerx), None)
    if not (near := left or right):
        return line[0].target if line else HAND
    reach = near.rect.width * _APART
    if left and right:
        if not any(
            held.is_apart for held in hand[left.target.number + 1 : right.target.number + 1]
        ):
            return right.target
        # A group that is carried whole stays one.
        reach = min(reach, (right.rect.x - left.rect.x) * _JOINING) * (
            not _is_a_group(hand, carried)
        )
    if left and card.centerx - left.rect.centerx < reach:
        return Target("tail", left.target.number + 1)
    if right and right.rect.centerx - card.centerx < reach:
        return right.target
    return Target("gap", near.target.number + (near is left))


def _is_a_group(hand: Sequence[HandCard], ids: Collection[str]) -> bool:
    return len(ids) > 1 and any(
        {hand[at].id for at in each} == set(ids) for each in groups_of(hand)
    )


def _share(card: Rect, other: Rect) -> float:
    both = card.clip(other)
    return both.width * both.height / min(card.width * card.height, other.width * other.height)
