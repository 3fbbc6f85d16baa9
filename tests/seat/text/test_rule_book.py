"""The Rules page follows from the switches, and all of it can be translated."""

from dataclasses import replace

import pytest

from game.engine.rules import Rules
from game.engine.switches import SWITCHES
from game.seat.text import rule_book
from game.words import translate
from tests import made_up

BASE = Rules(jokers=1)


def changed(key):
    """Rules in which this one switch has another value, and seats at which that matters."""
    switch, value = SWITCHES[key], getattr(BASE, key)
    if switch.choices:
        other = list(switch.choices)[-1]
    else:
        other = (value or 0) + 1 if switch.limits else not value
    return replace(BASE, **{key: other}), 2 if key == "deal_for_two" else 4


@pytest.mark.parametrize("key", SWITCHES)
def test_every_switch_changes_the_rules_page(key):
    rules, seats = changed(key)
    assert rule_book.chapters(rules, seats) != rule_book.chapters(BASE, seats)


@pytest.mark.parametrize("key", SWITCHES)
def test_all_that_is_said_of_a_switch_can_be_translated(key):
    rules, seats = changed(key)
    texts = [rule_book.title(rules), rule_book.goal(rules), *rule_book.summary(rules, seats)]
    for chapter in rule_book.chapters(rules, seats):
        texts += [chapter.title, *chapter.paragraphs, *(each.caption for each in chapter.examples)]
    catalogue = made_up.catalogue()
    assert [text for text in texts if made_up.unmarked(translate(text, catalogue))] == []


@pytest.mark.parametrize(
    ("key", "other"),
    [
        ("out_wins", {"rounds": 3}),
        ("must_discard", {"floating": True}),
        ("call_top_only", {"calls": False}),
        ("joker_as_card", {"jokers": 0}),
        ("joker_as_card", {"jokers": 4, "jokers_wild": False}),
        ("swaps", {"jokers": 4, "jokers_wild": False}),
        ("ace_low", {"round_the_corner": True}),
    ],
)
def test_a_switch_that_another_overrides_is_not_mentioned(key, other):
    on, off = (Rules(**other, **{key: value}) for value in (True, False))
    assert rule_book.summary(on, 4) == rule_book.summary(off, 4)
    assert rule_book.chapters(on, 4) == rule_book.chapters(off, 4)


def test_partners_are_mentioned_only_at_a_table_that_makes_teams():
    assert rule_book.chapters(Rules(partners=True), 3) == rule_book.chapters(Rules(), 3)
