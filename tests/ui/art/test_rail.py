import weakref

import pytest

from game.ui.art.felt import felt
from game.ui.art.rail import table_top
from tests.ui.art.pixels import luminance, pixels

TOP, RAIL = 40, 20


def is_wood(colour):
    return colour.r > 60 and colour.r > 1.3 * colour.g > 1.3 * colour.b


@pytest.mark.parametrize("size", [(1024, 640), (641, 1001), (2560, 700)])
def test_the_rail_runs_along_the_top_round_the_corners_and_off_the_bottom(size):
    table = table_top(size, "blue", TOP, RAIL)
    width, height = size
    assert table.size == size
    assert set(pixels(table)[3::4]) == {255}
    top = [(x, TOP + RAIL // 2) for x in range(4 * RAIL, width // 2 + 1)]
    side = [(RAIL // 2, y) for y in range(TOP + 4 * RAIL, height)]
    for x, y in [*top, (30, TOP + 30), *side]:
        assert is_wood(table.get_at((x, y)))
        assert is_wood(table.get_at((width - 1 - x, y)))
    room = table.get_at((width // 2, TOP - 1))
    assert luminance(room) < 0.01
    assert table.get_at((RAIL // 2, TOP + RAIL // 2)) == room
    assert table.get_at((width - 1, TOP)) == room


def test_the_felt_is_shaded_beside_the_rail_and_untouched_within():
    table, cloth = table_top((400, 300), "slate", TOP, RAIL), felt((400, 300), "slate")
    within = 3 * RAIL, TOP + 3 * RAIL, 400 - 6 * RAIL, 200
    assert pixels(table.subsurface(within)) == pixels(cloth.subsurface(within))
    beside = 200, TOP + RAIL + 1
    assert luminance(table.get_at(beside)) < 0.7 * luminance(cloth.get_at(beside))


def test_a_table_is_kept_until_the_window_changes_and_leaves_the_felts_cache_alone():
    cloth = felt((1200, 700), "green")
    table = weakref.ref(table_top((1300, 700), "green", TOP, RAIL))
    assert table_top((1300, 700), "green", TOP, RAIL) is table()
    table_top((1400, 700), "green", TOP, RAIL)
    assert table() is None
    assert felt((1200, 700), "green") is cloth


@pytest.mark.parametrize("size", [(1, 1), (100, 60)])
def test_a_window_too_small_for_the_corners_is_still_drawn(size):
    assert table_top(size, "green", TOP, RAIL).size == size
