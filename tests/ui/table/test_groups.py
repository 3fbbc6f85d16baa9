"""Groups in the hand, by mouse and by key, and in a hand of several lines."""

from random import Random

import pygame
import pytest

from game.engine.cards import DECK
from game.seat.hand.targets import STOCK, Target
from game.ui.table.layout.hand_fan import groups_of
from tests.samples import set_up
from tests.ui.table.players import Person, hand_point

RECORD = set_up(["9C 9D 9H 4S 5S KD QC", "7S"], stock="2D 3D")


def groups(person):
    return " ".join("| " * held.is_apart + held.card for held in person.table.state.cards.hand)


def rect_of(person, card):
    return person.table.board.layout.rects_of(Target("hand", person.hand.split().index(card)))[0]


@pytest.mark.parametrize(
    ("beside", "widths", "expected"),
    [
        ("9C", -1.1, "KD | 9C 9D 9H | 4S 5S | QC"),
        ("9C", -0.5, "KD 9C 9D 9H | 4S 5S | QC"),
        ("9H", 0.3, "9C 9D 9H KD | 4S 5S | QC"),
        ("9H", 0.56, "9C 9D 9H | KD | 4S 5S | QC"),
        ("4S", -0.3, "9C 9D 9H | KD 4S 5S | QC"),
        ("4S", 0.3, "9C 9D 9H | 4S KD 5S | QC"),
        ("KD", 0.15, "9C 9D 9H | 4S 5S | QC KD"),
        ("KD", 0.7, "9C 9D 9H | 4S 5S | QC | KD"),
    ],
)
def test_a_dropped_card_joins_a_group_that_it_is_near_or_stands_apart(beside, widths, expected):
    with Person(RECORD, auto_sort="melds") as person:
        there = rect_of(person, beside)
        end = there.centerx + round(there.width * widths), there.centery
        person.drag(rect_of(person, "KD").center, end)
        assert groups(person) == expected


def test_a_group_that_is_carried_whole_stays_one_and_a_drawn_card_opens_no_gap():
    with Person(RECORD, auto_sort="melds") as person:
        person.drag(person.at(Target("tab", 0)), rect_of(person, "5S").move(9, 0).center)
        person.drag(person.at(STOCK), hand_point(person.table.board))
        assert groups(person) == "4S 5S | 9C 9D 9H | QC KD 2D"


def test_the_keys_open_gaps_cross_them_and_group_a_selection():
    with Person(RECORD, auto_sort="melds") as person:
        person.table.keyboard.point_at(Target("hand", 6))
        person.press("g")
        assert groups(person) == "9C 9D 9H | 4S 5S | QC | KD"
        for expected in ("4S 5S | QC KD", "4S 5S | KD QC", "4S 5S KD | QC"):
            person.press("left", mod=pygame.KMOD_SHIFT)
            assert groups(person) == f"9C 9D 9H | {expected}"
        person.select("4S QC")
        person.press("g")
        assert groups(person) == "9C 9D 9H | 4S QC | 5S KD"
        person.select("4S KD")
        person.press("s")
        assert groups(person) == "9C 9D 9H | 4S 5S | QC KD"


@pytest.mark.parametrize("sort", ["melds", "suit"])
@pytest.mark.parametrize("count", [22, 30, 40])
def test_a_hand_of_several_lines_keeps_its_groups_whole_and_apart(count, sort):
    cards = Random(count).sample(DECK, count + 3)
    record = set_up([" ".join(cards[3:]), cards[0]], cards[1], cards[2])
    with Person(record, auto_sort=sort) as person:
        spots = person.table.board.layout.spots_of("hand")
        assert len({spot.rect.y for spot in spots}) > 1
        for group in groups_of(person.table.state.cards.hand):
            first, before = spots[group[0]], spots[group[0] - 1]
            assert {spots[at].rect.y for at in group} == {first.rect.y}
            if group[0] and before.rect.y == first.rect.y:
                assert first.rect.x - before.rect.x > first.size.index_width * 1.5
