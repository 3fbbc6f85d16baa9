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
from game.seat.arrangement import Held
from game.ui.table.layout import lay_out
from game.ui.table.places import Frame, Shown
from tests.samples import TABLES, table_record

SIZES = [(1024, 640), (1280, 720), (1366, 768), (1920, 1080), (3840, 2160)]
NAMES = sorted(path.stem for path in TABLES.glob("*.json"))


def laid_out(position, size, seat=0, large_indices=False, open_hands=False):
    seen = masked(position, seat)
    hand = tuple(map(Held, position.hands[seat]))
    shown = Shown(seen, seat, position.hands if open_hands else seen.hands, hand)
    scale = min(size[0] / 1024, size[1] / 640)
    return lay_out(shown, Frame(Rect((0, 0), size), scale, large_indices, 44))


def check(layout, position, size):
    window = Rect((0, 0), size)
    assert len(layout.spots) == len(position.rules.pack(position.seats))
    tabled = sorted(card_of(spot.word) for spot in layout.spots_of("meld"))
    assert tabled == sorted(card_of(word) for meld in position.melds for word in meld.words)

    drawn = [*layout.spots, *layout.markers]
    rects = [each.rect for each in drawn]
    for at, each in enumerate(drawn):
        assert window.contains(each.rect)
        index = Rect(each.rect.topleft, (each.size.index_width, each.size.index_height))
        assert each.rect.contains(index)
        assert each.word == HIDDEN or index.collidelist(rects[at + 1 :]) == -1

    row = [spot.rect for spot in layout.spots_of("row")]
    regions = [layout.header, layout.stock, layout.slot, layout.bar, layout.hand]
    regions += [panel.rect for panel in layout.panels] + [rect.unionall(row) for rect in row[:1]]
    assert all(window.contains(region) for region in regions)
    assert not any(a.colliderect(b) for a, b in combinations(regions, 2))
    panels = {panel.seat: panel for panel in layout.panels}
    assert all(panels[group.seat].rect.contains(group.rect) for group in layout.groups)
    piles = [layout.tray, *(group.rect for group in layout.groups)]
    piles += [rect for p in layout.panels[:-1] for rect in (p.heading, p.hand) if rect.width]
    assert not any(a.colliderect(b) for a, b in combinations(piles, 2))
    assert all(layout.hand.contains(spot.rect) for spot in layout.spots_of("hand"))
    assert layout.hand.bottom > size[1] * 0.97, "the window is filled"


def smallest_rank(layout, *kinds):
    return min(spot.size.rank for kind in kinds for spot in layout.spots_of(kind))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", NAMES)
def test_the_crowded_tables_are_legible(name, size):
    position = table_record(name).match.position
    check(laid_out(position, size), position, size)
    check(laid_out(position, size, large_indices=True), position, size)


def test_ranks_are_large_enough_for_older_eyes():
    layouts = {name: laid_out(table_record(name).match.position, (1366, 768)) for name in NAMES}
    assert smallest_rank(layouts["typical"], "row", "meld") >= 16
    assert smallest_rank(layouts["typical"], "hand") >= 22
    assert min(smallest_rank(each, "row", "meld", "hand") for each in layouts.values()) >= 12


def test_cards_grow_with_the_window():
    position = table_record("typical").match.position
    small, large = (laid_out(position, size).stock.height for size in (SIZES[1], SIZES[-1]))
    assert large >= 2.9 * small


def test_a_hand_of_nearly_two_packs_fits():
    match = table_record("longest-row").match
    position = match.play(list(takes(match.position))[-1]).position
    assert len(position.hands[0]) > 80
    check(laid_out(position, SIZES[0]), position, SIZES[0])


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
def test_played_positions_are_legible(preset, seats, decks, seed, size, large_indices, open_hands):
    rules, chance = replace(PRESETS[preset], decks=decks), Random(seed)
    match = Match.new(rules, seats, seed).deal(chance.choice(rules.deal_sizes(seats)))
    while match.in_round:
        match = match.play(choose("steady", view_of(match.rounds[0], match.position.turn)))
    positions = list(match.rounds[0].positions())
    for position in (positions[0], chance.choice(positions), positions[-1]):
        layout = laid_out(position, size, chance.randrange(seats), large_indices, open_hands)
        check(layout, position, size)
        assert all(s.size.rank >= 8 for s in layout.spots if s.word != HIDDEN)
