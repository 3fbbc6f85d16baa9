import pytest
from pygame import Rect

from game.ui.shell import text
from game.ui.shell.layout import Column, Row, Space, aligned, grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Panel
from game.words import _

LONG = "Far too many words to go on one line of a narrow column"


@pytest.fixture
def lay(driver):
    return lambda part, width=400, height=300: part.place(driver.scene, Rect(0, 0, width, height))


def test_parts_that_grow_share_what_is_left_by_weight(lay):
    parts = Panel().sized(80), Panel().grow(), Panel().grow(2)
    lay(Row(*parts, None, gap=10))
    assert [(each.area.left, each.area.width) for each in parts] == [(0, 80), (90, 100), (200, 200)]


def test_a_part_that_grows_gets_at_least_what_its_text_needs(lay):
    long, short = Label(LONG).grow(), Label("A").grow()
    lay(Row(long, short), width=600)
    assert long.area.width == text.measure(LONG, 16) > short.area.width


def test_the_widest_part_wraps_and_the_next_row_moves_down(lay):
    label, button, below = Label(LONG), Button("Copy", print), Label("Below")
    lay(Column(Row(label, button), below, gap=0), width=240)
    assert button.area.width > text.measure("Copy", 16, True) and button.area.right == 240
    lines = text.wrap(LONG, 16, label.area.width)
    assert len(lines) > 2 and below.area.top == len(lines) * text.line_height(16)


def test_text_gives_way_before_a_sized_part(lay):
    label, picture = Label(LONG), Panel().sized(100, 250)
    lay(Column(label, picture, gap=0), width=200)
    assert (label.area.height, picture.area) == (50, Rect(50, 50, 100, 250))


def test_aligned_rows_agree_on_their_widths(lay):
    first, second = Label("1"), Label("2")
    lay(Column(*aligned([Row(Label("A"), first), Row(Label("A longer name"), second)])))
    assert first.area.left == second.area.left == text.measure("A longer name", 16) + 10


def test_a_grid_keeps_its_columns_in_a_short_last_row(lay):
    cells = [Label("A"), Label(LONG), Label("B")]
    lay(grid(cells, 2))
    assert [(each.area.left, each.area.width) for each in cells] == [(0, 195), (205, 195), (0, 195)]


def test_a_button_is_as_wide_as_its_translation(lay, drawn):
    plain, marked = Button("Cancel", print), Button(_("Cancel"), print)
    lay(Row(plain, marked, Space()))
    assert marked.area.width > plain.area.width + 10
