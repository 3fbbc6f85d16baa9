"""The table's questions agree with `legal`."""

from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import questions
from game.engine.cards import DECK, JOKER, RANKS, card_of, parse_cards, without
from game.engine.legal import plays
from game.engine.melds import is_run, melds_in
from game.engine.referee import apply
from game.engine.rules import PRESETS
from game.words.cards import name
from tests.engine.samples import dense_play, set_up

seeds = st.integers(0, 2**32)


def drawn_positions(seed):
    return [each for each in dense_play(Random(seed)) if each.drawn and not each.over]


def selections(hand, largest):
    return {each for size in range(1, largest + 1) for each in combinations(sorted(hand), size)}


def result(position, index):
    cards = position.melds[index].table_cards
    return cards if is_run(cards) else tuple(sorted(cards))


def results_by_lay_offs(position, index, cards):
    if not cards:
        yield result(position, index)
        return
    for move in plays(position):
        if (move.verb, move.number) == ("layoff", index) and move.cards[0] in cards:
            rest = without(cards, move.cards)
            yield from results_by_lay_offs(apply(position, move), index, rest)


@settings(max_examples=200)
@given(seeds)
def test_plans_are_legal_complete_and_otherwise_explained(seed):
    for position in drawn_positions(seed):
        steals = [move for move in plays(position) if move.verb == "swap"]
        for index in range(len(position.melds)):
            for cards in selections(position.hand, 3):
                plans = questions.plans_on_meld(position, index, cards)
                wanted = [*set(results_by_lay_offs(position, index, cards))] + [
                    result(apply(position, steal), index)
                    for steal in steals
                    if (steal.number, steal.table_cards) == (index, cards)
                ]
                found = [result(played(position, plan), index) for plan in plans]
                assert sorted(found) == sorted(wanted)
                assert plans or questions.why_not_on_meld(position, index, cards)


def played(position, plan):
    for move in plan:
        position = apply(position, move)
    return position


@settings(max_examples=100)
@given(seeds)
def test_readings_are_the_melds_of_exactly_those_cards(seed):
    for position in drawn_positions(seed)[:1]:
        rules = position.rules
        for cards in selections(position.hand, 5):
            found = questions.readings(cards, rules)
            wanted = [
                table_cards
                for table_cards in melds_in(cards, rules)
                if len(table_cards) == len(cards)
            ]
            assert sorted(found) == sorted(wanted)
            if not found and not questions.could_start_meld(cards, rules):
                reason = questions.why_no_meld(cards, rules)
                assert reason
                assert all(name(card) in reason for card in cards)


@pytest.mark.parametrize("preset", ["classic", "book"])
def test_a_pair_starts_a_meld_if_some_third_card_completes_it(preset):
    rules = PRESETS[preset]
    for pair in combinations((*(rank + "H" for rank in RANKS), "AH", "AS", "2S", JOKER, JOKER), 2):
        wanted = any(any(melds_in((*pair, third), rules)) for third in DECK)
        assert questions.could_start_meld(pair, rules) == wanted, pair


@settings(max_examples=400)
@given(seeds)
def test_a_card_can_be_played_if_a_legal_play_holds_it(seed):
    for position in drawn_positions(seed):
        playable = {card for move in plays(position) for card in move.cards}
        assert {c for c in position.hand if questions.can_be_played(position, c)} == playable


@pytest.mark.parametrize(("preset", "count"), [("classic", 1), ("book", 2)])
def test_thirteen_cards_of_a_suit(preset, count):
    suit = tuple(rank + "H" for rank in reversed(RANKS))
    assert len(questions.readings(suit, PRESETS[preset])) == count


def test_thirteen_cards_that_make_nothing_are_explained():
    cards = parse_cards("AH 2H 3H 4H 5H 9H TH JH QH KH 4C JK JK")
    position = set_up(" ".join(cards), melds=["6H@1 7H@1 8H@1"], moves=["0 draw"], preset="joker")
    assert "all one suit" in questions.why_no_meld(cards, position.rules)
    assert questions.plans_on_meld(position, 0, cards) == []
    assert "4♣ doesn't fit" in questions.why_not_on_meld(position, 0, cards)


def test_ten_cards_go_onto_a_run_in_an_order_that_works():
    cards = parse_cards("KH AH JK 3H 4H 5H 9H JK JH QH")
    position = set_up(" ".join(cards), melds=["6H@1 7H@1 8H@1"], moves=["0 draw"], preset="joker")
    plans = questions.plans_on_meld(position, 0, cards)
    runs = {tuple(map(card_of, played(position, plan).melds[0].table_cards)) for plan in plans}
    middle = parse_cards("JK 3H 4H 5H 6H 7H 8H 9H JK JH QH KH")
    assert runs == {("AH", *middle), (*middle, "AH")}


@pytest.mark.parametrize(
    ("preset", "cards", "reason"),
    [
        ("classic", "KH AH QH", "The Q♥, K♥ and A♥ don't make a meld: the ace is only low in this"),
        ("book", "2H KH AH", "The K♥, A♥ and 2♥ don't make a meld: a run can't go round the"),
        ("classic", "KH AH", "The A♥ and K♥ can't be in one run: the ace is only low"),
        ("joker", "KH JK 2H", "The 2♥, K♥ and joker can't be in one run: a run can't go round"),
        ("classic", "9H 5H 6H", "The 5♥, 6♥ and 9♥ don't make a meld: a run must be in sequence."),
        ("classic", "9H 5C", "The 5♣ and 9♥ don't start a set or a run."),
    ],
)
def test_why_cards_make_no_meld(preset, cards, reason):
    assert questions.why_no_meld(parse_cards(cards), PRESETS[preset]).startswith(reason)
