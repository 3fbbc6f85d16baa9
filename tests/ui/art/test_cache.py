from pygame import Surface

from game.ui.art.cache import cached


def squares(mebibytes):
    @cached(mebibytes)
    def square(side, name=""):
        return Surface((side, side), depth=32)

    return square


def test_the_picture_unused_for_longest_goes_when_memory_is_spent():
    square = squares(mebibytes=1.5)
    first, second = square(512, "first"), square(512, "second")
    square(512, "first")
    square(512, "third")
    assert square(512, "first") is first
    assert square(512, "second") is not second


def test_one_picture_larger_than_the_budget_is_kept_beside_small_ones_but_not_two():
    square = squares(mebibytes=1)
    large, small = square(1024), square(64)
    assert square(1024) is large
    assert square(64) is small
    square(1025)
    assert square(1024) is not large
