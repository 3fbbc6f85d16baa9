import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.art.felt import FELTS, felt
from game.ui.shell import fonts, text, theme


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_wrapping_breaks_between_words_and_keeps_them_all():
    words = "The 8♠ came from the row, so it must be played before you discard."
    lines = text.wrap(words, 16, 150)
    assert len(lines) > 2
    assert " ".join(lines) == words


def test_a_word_too_long_for_a_line_is_split():
    assert "".join(text.wrap("W" * 40, 16, 100)) == "W" * 40


def test_text_that_needs_more_lines_ends_in_an_ellipsis():
    short = text.shorten("Great-aunt Wilhelmina", 16, 90)
    assert short.startswith("Great") and short.endswith("…")
    assert text.render("Great-aunt Wilhelmina", 16, width=90, lines=1).size == (
        text.measure(short, 16),
        text.line_height(16),
    )


@settings(max_examples=60)
@given(st.text("ab W\n\t\0\ud800\u200b\u0301♠♥<>&%{}漢עع", max_size=40), st.integers(40, 200))
def test_any_text_stays_in_its_space(words, width):
    picture = text.render(words, 16, width=width, lines=2)
    assert picture.width <= width
    assert picture.height <= 2 * text.line_height(16)


def test_each_suit_has_its_own_symbol():
    assert len({pixels(text.render(suit, 20)) for suit in "♣♦♥♠\U0010ffff"}) == 5


def test_a_script_that_noto_sans_lacks_comes_from_another_font():
    assert fonts.face_for("é") == fonts.face_for("Ж") == fonts.NOTO
    assert fonts.face_for("ש").path != fonts.NOTO.path
    assert pixels(text.render("ש", 20)) != pixels(text.render("ל", 20))


def luminance(colour):
    shares = [channel / 255 for channel in colour[:3]]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def over(below, colour):
    return pygame.Color(below).lerp(colour[:3], colour[3] / 255)


@pytest.mark.parametrize("name", FELTS)
def test_all_text_has_a_contrast_of_at_least_four_and_a_half(name):
    cloth = felt((200, 125), name)
    lamp = max((cloth.get_at((x, y)) for x in range(90, 110) for y in range(50, 65)), key=luminance)
    panel = over(lamp, theme.PANEL)
    inks = [theme.IVORY, theme.MUTED, theme.GOLD, theme.GOOD, theme.BAD, *theme.SEATS]
    grounds = [panel, over(panel, theme.STRIPE), theme.DIALOG, theme.CONTROL, theme.CONTROL_LIT]
    pairs = [
        *((ink, ground) for ink in inks for ground in grounds),
        *((ink, lamp) for ink in (theme.IVORY, theme.GOLD)),
        *((theme.INK, ground) for ground in (theme.GOLD, theme.BRASS, theme.IVORY, *theme.SEATS)),
        *((theme.DISABLED_TEXT, ground) for ground in (theme.DISABLED, theme.WELL)),
        (theme.IVORY, theme.SELECTION),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
