import math
import os
from itertools import combinations

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ui.art.felt import FELTS, felt
from game.ui.art.symbols import suit_colour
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


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("colour", [theme.BAD, theme.INK, theme.SEATS[2]])
@pytest.mark.parametrize(("symbol", "suit"), list(zip("♣♦♥♠", "CDHS", strict=True)))
def test_a_suit_keeps_its_own_colour_in_text_of_any(symbol, suit, colour, four_colour):
    picture = text.render(symbol, 40, colour, four_colour=four_colour)
    assert picture.get_at(picture.get_bounding_rect().center)[:3] == suit_colour(suit, four_colour)


def as_a_deuteranope_sees(colour):
    """In CIELAB, by the matrix of Machado, Oliveira and Fernandes (2009)."""
    blind = [(0.3673, 0.8606, -0.2280), (0.2801, 0.6725, 0.0474), (-0.0118, 0.0429, 0.9689)]
    to_xyz = [(0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)]
    light = pygame.Vector3(linear(colour))
    seen = pygame.Vector3([min(max(light.dot(row), 0), 1) for row in blind])
    x, y, z = (seen.dot(row) ** (1 / 3) for row in to_xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def test_the_seats_stay_distinct_under_deuteranopia():
    seen = map(as_a_deuteranope_sees, theme.SEATS)
    assert min(math.dist(*pair) for pair in combinations(seen, 2)) > 15


def test_a_script_that_noto_sans_lacks_comes_from_another_font():
    assert fonts.face_for("é") == fonts.face_for("Ж") == fonts.NOTO
    assert fonts.face_for("ש").path != fonts.NOTO.path
    assert pixels(text.render("ש", 20)) != pixels(text.render("ל", 20))


def linear(colour):
    shares = [channel / 255 for channel in colour[:3]]
    return [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]


def luminance(colour):
    red, green, blue = linear(colour)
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


@pytest.mark.parametrize("word", ["عٍ", "يِ", "بِسْمِ"])
def test_marks_below_arabic_letters_are_drawn_whole_and_with_their_letters(word):
    whole = fonts.font(fonts.face_for(word[0]), 40, False).render(word, True, theme.IVORY)
    drawn = text.render(word, 40)
    assert drawn.get_bounding_rect().size == whole.get_bounding_rect().size
    assert drawn.height == text.line_height(40)


def test_a_hindi_name_is_shaped():
    """Unshaped, its first two letters stand apart, and the vowel follows them."""
    unshaped = fonts.font(fonts.NOTO, 40, False).size("प्रिया")[0]
    assert fonts.face_for("प").path == fonts.NOTO.path
    assert text.measure("प्रिया", 40) < 0.9 * unshaped


def test_the_parts_of_a_right_to_left_name_go_leftwards():
    assert [run for _face, run in text._runs("Bo & בן-דוד לוי 2")] == [
        *("Bo & ", "לוי", " ", "דוד", "-", "בן", " 2")
    ]


@pytest.mark.parametrize("emoji", ["🌻", "👍🏽", "👩\u200d👧", "🇩🇰", "❤\ufe0f"])
def test_an_emoji_is_one_picture_in_its_own_colours(emoji):
    if not fonts._installed(is_emoji=True):
        (pytest.fail if os.environ.get("RUMMY_REQUIRE_FONTS") else pytest.skip)(
            "needs an emoji font"
        )
    picture = text.render(emoji, 40, theme.IVORY)
    assert 40 <= picture.width <= 56 and picture.height == text.line_height(40)
    colours = {tuple(picture.get_at((x, y)))[:3] for x in range(10, 40) for y in range(15, 40)}
    assert len(colours) > 10
    assert text.shorten(f"Mia {emoji * 3}", 40, 190) == f"Mia {emoji}…"


def test_clubs_and_spades_differ_in_small_text():
    club, spade = (
        pygame.mask.from_threshold(text.render(s, 12), (0, 0, 0), (140,) * 3) for s in "♣♠"
    )
    shared = club.overlap_area(spade, (0, 0))
    assert club.count() + spade.count() - 2 * shared >= 12
