from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect

from game.ai.levels import choose
from game.engine.cards import HIDDEN, card_of
from game.engine.legal import takes
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.engine.view import masked, view_of
from game.host.publishing import events_of
from game.seat.cards import as_they_lie
from game.ui.table.layout.cards import lay_out
from game.ui.table.layout.regions import Frame, regions_for
from tests.samples import TABLES, fault, set_up, table_record

SIZES = [(1024, 640), (1280, 720), (1366, 768), (1920, 1080), (3840, 2160)]
ODD_SIZES = [(1080, 1920), (1024, 1200), (3440, 1440), (5120, 1440)]
NAMES = sorted(path.stem for path in TABLES.glob("*.json"))
# The height of the smallest rank in the hand, the row and the melds, at 1024 by 640.
LEAST_RANKS = {
    "big-hand": (23, None, 14),
    "eight-seats": (19, 15, 13),
    "long-row": (20, 15, None),
    "longest-row": (19, 15, None),
    "tiny-hands": (23, 17, None),
    "typical": (23, 17, 14),
}


def laid_out(position, size, seat=0, large_indices=False, open_hands=False, events=(), count=False):
    shown = as_they_lie(position if open_hands else masked(position, seat), events, seat)
    sides = tuple((at,) for at in range(position.seats) if count)
    return lay_out(shown, Frame(Rect((0, 0), size), large_indices, counted=sides))


def check(layout, position, size):
    window, regions = Rect((0, 0), size), layout.regions
    assert len(layout.spots) == len(position.rules.pack(position.seats))
    tabled = sorted(card_of(spot.card) for spot in layout.spots_of("meld"))
    assert tabled == sorted(card_of(word) for meld in position.melds for word in meld.table_cards)

    assert len({spot.size for spot in layout.spots_of("meld")}) <= 1
    drawn = [spot for spot in layout.spots if not spot.buried]
    rects = [each.rect for each in drawn]
    for at, each in enumerate(drawn):
        index = Rect(each.rect.topleft, (each.size.index_width, each.size.index_height))
        assert window.contains(index)
        assert each.rect.contains(index)
        assert each.card == HIDDEN or index.collidelist(rects[at + 1 :]) == -1

    places = [regions.own, *regions.opponents]
    fixed = [regions.header, regions.stock, regions.lane, regions.prompt, regions.buttons]
    fixed += [rect for place in places for rect in (place.plate, place.melds, *place.more)]
    assert all(window.contains(region) for region in fixed)
    assert not any(a.colliderect(b) for a, b in combinations(fixed, 2))
    for group in layout.groups:
        assert any(area.contains(group.rect) for area in layout.place_of(group.seat).areas)
        assert not (layout.panel and layout.panel.rect.colliderect(group.rect))
    assert all(regions.lane.contains(spot.rect) for spot in layout.spots_of("row"))
    piles = [layout.next_play, *(each.rect for each in (*layout.groups, *layout.mats))]
    assert not any(a.inflate(1, 1).colliderect(b) for a, b in combinations(piles, 2))
    for spot in layout.spots_of("hand"):
        assert regions.hand.contains(spot.rect.clip(window))
        assert spot.rect.collidelist(fixed) < 0


def smallest_rank(layout, *kinds):
    return min((spot.size.rank for kind in kinds for spot in layout.spots_of(kind)), default=None)


@pytest.mark.parametrize("size", SIZES + ODD_SIZES)
@pytest.mark.parametrize("name", NAMES)
def test_the_crowded_tables_are_legible(name, size):
    position = table_record(name).match.position
    layout = laid_out(position, size)
    check(layout, position, size)
    check(laid_out(position, size, large_indices=True), position, size)
    check(laid_out(position, size, open_hands=True, count=True), position, size)
    for kind, least in zip(("hand", "row", "meld"), LEAST_RANKS[name], strict=True):
        scale = min(size[0] / 1024, size[1] / 640)
        assert least is None or smallest_rank(layout, kind) >= int(least * scale), kind


def test_ranks_are_large_enough_for_older_eyes():
    layouts = {name: laid_out(table_record(name).match.position, (1366, 768)) for name in NAMES}
    assert smallest_rank(layouts["typical"], "row", "meld") >= 16
    assert smallest_rank(layouts["typical"], "hand") >= 22
    assert min(smallest_rank(each, "row", "meld", "hand") for each in layouts.values()) >= 13
    for position, events in steps(fault("partners").match.rounds[0]):
        layout = laid_out(position, (1366, 768), 0, False, position.over, events, position.over)
        assert min(spot.size.rank for spot in layout.spots if spot.card != HIDDEN) >= 16


def test_cards_grow_with_the_window():
    position = table_record("typical").match.position
    small, large = (laid_out(position, size).regions.stock.height for size in (SIZES[1], SIZES[-1]))
    assert large >= 2.9 * small


def test_a_hand_of_nearly_two_packs_fits():
    match = table_record("longest-row").match
    position = match.play(list(takes(match.position))[-1]).position
    assert len(position.hands[0]) > 80
    check(laid_out(position, SIZES[0]), position, SIZES[0])


def steps(played):
    events = events_of(played)
    return [(position, events[:at]) for at, position in enumerate(played.positions())]


def test_a_card_that_is_down_stays_put_as_melds_come_and_grow():
    moves = ["0 draw", "0 meld 5S 6S 7S", "0 meld 9C 9D 9H", "0 layoff 1 4S", "0 layoff 1 8S"]
    moves += ["0 layoff 0 7H", "0 discard 2D", "1 draw", "1 layoff 2 9S", "1 layoff 0 3H"]
    hands = ["4S 5S 6S 7S 8S 9C 9D 9H 7H KC", "9S 3H KD"]
    played = set_up(hands, stock="2D 3D", melds=["4H@1 5H@1 6H@1"], moves=moves).match.rounds[0]
    places = {}
    for position, events in steps(played):
        layout = laid_out(position, (1366, 768), events=events)
        for spot in (*layout.spots_of("meld"), *layout.spots_of("row")):
            assert places.setdefault(spot.card, spot.rect) == spot.rect, spot.card
    assert len(places) == 16


def test_a_lay_off_lies_in_its_meld_with_its_scorers_face_and_goes_to_them_for_the_count():
    melds = ["3H@0 4H@1 5H@1 6H@1 7H@0 8H@0 9H@1"]
    position = set_up(["KC", "5S"], stock="", melds=melds).match.position
    layout = laid_out(position, SIZES[0])
    assert [group.seat for group in layout.groups] == [1]
    assert {spot.card for spot in layout.spots if spot.scorer == 0} == {"3H", "7H", "8H"}
    count = laid_out(position, SIZES[0], open_hands=True, count=True)
    own = {spot.card for spot in count.spots if count.regions.own.melds.contains(spot.rect)}
    assert (own, {spot.scorer for spot in count.spots}) == ({"3H", "7H", "8H"}, {None})
    assert sum(group.seat == 0 for group in count.groups) == 2


@pytest.mark.long
@settings(max_examples=60)
@given(
    preset=st.sampled_from(sorted(PRESETS)),
    seats=st.integers(2, 8),
    decks=st.sampled_from([None, 2]),
    seed=st.integers(0, 10**6),
    size=st.sampled_from(SIZES) | st.tuples(st.integers(1024, 3000), st.integers(640, 2000)),
    large_indices=st.booleans(),
    open_hands=st.booleans(),
)
def test_played_rounds_are_legible_and_keep_their_places(
    preset, seats, decks, seed, size, large_indices, open_hands
):
    rules, chance = replace(PRESETS[preset], decks=decks), Random(seed)
    match = Match.new(rules, seats, seed).deal(chance.choice(rules.deal_sizes(seats)))
    while match.in_round:
        match = match.play(choose("steady", view_of(match.rounds[0], match.position.turn)))
    played, seat = steps(match.rounds[0]), chance.randrange(seats)
    stocks, row_starts, heights = set(), set(), set()
    a_line = 13 if large_indices else 18  # cards
    for position, events in (played[0], *chance.sample(played, min(len(played), 12)), played[-1]):
        layout = laid_out(position, size, seat, large_indices, open_hands, events)
        check(layout, position, size)
        assert all(s.size.rank >= 8 for s in layout.spots if s.card != HIDDEN)
        stocks |= {tuple(spot.rect) for spot in layout.spots_of("stock")[-1:]}
        row_starts |= {spot.rect.x for spot in layout.spots_of("row")[:1]}
        heights |= {
            s.rect.height for s in layout.spots_of("hand") if len(position.hands[seat]) <= a_line
        }
    assert max(map(len, (stocks, row_starts, heights))) == 1


def test_the_table_stays_inside_a_window_of_any_width():
    for width in range(1024, 2000):
        room = Rect(0, 0, width, 1010)
        assert room.contains(regions_for(Frame(room), 2).header)
