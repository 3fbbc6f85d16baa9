import pytest

from game.ui.art.felt import FELTS, felt
from game.ui.shell.theme import IVORY
from tests.ui.art.pixels import contrast, luminance, pixels


@pytest.mark.parametrize("name", FELTS)
def test_ivory_text_reads_on_the_brightest_speck_of_a_felt(name):
    rgba = pixels(felt((640, 400), name))
    brightest = [max(rgba[channel::4]) for channel in range(3)]
    assert contrast(IVORY, brightest) >= 4.5


@pytest.mark.parametrize("name", FELTS)
def test_a_felt_is_opaque_and_darkens_towards_its_corners(name):
    cloth = felt((333, 201), name)
    assert cloth.size == (333, 201)
    assert set(pixels(cloth)[3::4]) == {255}
    assert luminance(cloth.get_at((166, 100))) > 2 * luminance(cloth.get_at((0, 200)))


def test_an_unknown_felt_is_green():
    assert pixels(felt((40, 30), "tartan")) == pixels(felt((40, 30), "green"))
