from itertools import groupby

import pygame
import pytest

from game.ui.art.cards import BACKS, card_back, card_face, card_shadow
from game.ui.art.faces import card_index
from game.ui.art.metrics import CardSize
from game.ui.art.paper import IVORY, LILAC, blank
from game.ui.art.symbols import suit_colour
from tests.ui.art.pixels import contrast, pixels

DECK = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
JOKERS = ["JK", "JK=QH", "JK=TS", "JK=AC", "JK=2D"]
SIZES = [
    CardSize(height, round(height * share))
    for height in (30, 47, 61, 96, 173)
    for share in (0.165, 0.2, 0.22, 0.24, 0.3, 0.4)
] + [CardSize.of(500)]


def index_box(face, size):
    return face.subsurface(0, 0, size.index_width, size.index_height)


def paper_under(card, size):
    return index_box(blank(size, LILAC if card.startswith("JK") else IVORY), size).copy()


def ink_bands(card, size):
    """The heights of the runs of rows in an index that hold ink."""
    ink = pygame.mask.from_surface(card_index(card, size, False), threshold=24)
    width, height = ink.get_size()
    row = pygame.Mask((width, 1), fill=True)
    inked = [ink.overlap(row, (0, y)) is not None for y in range(height)]
    return [len(list(rows)) for is_inked, rows in groupby(inked) if is_inked]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_index_box_holds_a_full_height_rank_over_a_suit_and_nothing_else(size):
    for card in DECK + JOKERS:
        face = card_face(card, size)
        assert face.size == (size.width, size.height)
        alone = paper_under(card, size)
        alone.blit(card_index(card, size, False))
        assert pixels(index_box(face, size)) == pixels(alone), card
    for card in DECK:
        rank, suit = ink_bands(card, size)
        assert rank >= size.rank, card
        assert suit >= 0.75 * size.rank, card


@pytest.mark.parametrize("rank", range(12, 60))
def test_a_joker_that_stands_for_a_card_shows_a_cap_a_full_rank_and_a_suit(rank):
    for card in JOKERS[1:]:
        cap, letter, suit = ink_bands(card, CardSize(rank * 3, rank))
        assert letter >= rank
        assert min(cap, suit) >= 0.4 * rank


@pytest.mark.parametrize("size", [CardSize(30, 12), CardSize.of(140)], ids=str)
def test_every_card_has_an_index_of_its_own(size):
    cards = [*DECK, "JK", *(f"JK={card}" for card in DECK)]
    assert len({pixels(index_box(card_face(card, size), size)) for card in cards}) == len(cards)


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("card", ["KC", "KD", "KH", "KS", "JK", "JK=KC", "JK=KD", "JK=KH"])
def test_an_index_stands_out_from_its_paper(card, four_colour):
    size = CardSize.of(150)
    box = index_box(card_face(card, size, four_colour), size)
    suit = box.get_at((round(size.rank * 0.69), round(size.rank * 1.9)))
    paper = box.get_at((3, round(size.rank * 2.2)))
    assert contrast(suit, paper) >= 4.5


def test_four_colours_tell_the_suits_apart():
    assert len({suit_colour(suit) for suit in "CDHS"}) == 2
    assert len({suit_colour(suit, four_colour=True) for suit in "CDHS"}) == 4


@pytest.mark.parametrize("large_indices", [False, True])
@pytest.mark.parametrize("suit", "CDHS")
def test_a_card_has_as_many_separate_pips_as_its_rank(suit, large_indices):
    size = CardSize.of(240, large_indices)
    for count, rank in enumerate("23456789T", 2):
        face = card_face(rank + suit, size).subsurface(5, 5, size.width - 10, size.height - 10)
        ink = pygame.mask.from_threshold(face, suit_colour(suit), (70, 70, 70, 255))
        index_marks = 2 * (3 if rank == "T" else 2)
        assert len(ink.connected_components(20)) == count + index_marks, rank


@pytest.mark.parametrize("large_indices", [False, True])
@pytest.mark.parametrize("height", [60, 80, 106, 130, 170, 400])
def test_pips_keep_out_of_both_indices_and_the_strips_that_a_fan_shows(height, large_indices):
    size = CardSize.of(height, large_indices)
    for card in DECK[:-12]:
        bare = blank(size, IVORY).copy()
        bare.blit(card_index(card, size, False))
        strips = [pygame.Rect(0, 0, size.index_width, height)]
        if not large_indices:
            far = pygame.transform.flip(card_index(card, size, False), True, True)
            bare.blit(far, far.get_rect(bottomright=bare.size))
            strips.append(strips[0].move_to(right=size.width))
        face = card_face(card, size)
        for strip in strips:
            assert pixels(face.subsurface(strip)) == pixels(bare.subsurface(strip)), card


def test_pips_lie_on_plain_paper():
    size = CardSize.of(200)
    between_the_rows = 0, 85, size.width, 30
    four = card_face("4H", size).subsurface(between_the_rows)
    assert pixels(four) == pixels(blank(size, IVORY).subsurface(between_the_rows))


def test_the_court_figures_all_differ():
    size = CardSize.of(200)
    heads = {pixels(card_face(card, size).subsurface(50, 15, 40, 50)) for card in DECK[-12:]}
    assert len(heads) == 12


def test_backs_differ_and_an_unknown_one_is_crimson():
    size = CardSize.of(90)
    assert len({pixels(card_back(size, back)) for back in BACKS}) == len(BACKS)
    assert pixels(card_back(size, "tartan")) == pixels(card_back(size, "crimson"))


@pytest.mark.parametrize("height", [1, 4, 9, 15])
def test_a_card_too_small_to_read_is_still_drawn(height):
    size = CardSize.of(height)
    for picture in card_face("JK=TS", size), card_face("KH", size), card_back(size):
        assert picture.size == (size.width, size.height)


@pytest.mark.parametrize("height", [30, 140, 500])
@pytest.mark.parametrize("lift", [0, 4, 20])
def test_a_shadow_falls_below_its_card_and_fades_before_its_own_edge(height, lift):
    shadow = card_shadow(CardSize.of(height), lift)
    card = pygame.Rect(0, 0, 1, height).move_to(center=shadow.get_rect().center)
    assert shadow.get_at(card.midbottom).a > shadow.get_at(card.midtop).a
    assert shadow.get_at((card.centerx, shadow.height - 1)).a <= 4
