"""Deals, the ends of rounds and matches, and what a seat can see."""

from dataclasses import replace
from itertools import cycle
from random import Random

import pytest

from game.engine.cards import HIDDEN
from game.engine.deals import opening_position
from game.engine.errors import RulesError
from game.engine.legal import legal_moves
from game.engine.match import Match, Round
from game.engine.moves import parse_move
from game.engine.referee import apply
from game.engine.rules import PRESETS, Rules
from game.engine.scoring import winner
from game.engine.view import masked, seen_in_hands, view_of
from tests.engine.samples import dense_play, set_up

DEAL = Match.new(Rules(), 3, 20260101).deal().rounds[0].deal


def test_a_seed_always_gives_the_same_cards():
    assert (DEAL.dealer, *map(" ".join, (*DEAL.hands, DEAL.discards, DEAL.stock[:5]))) == (
        0,
        "AS 9S 8S QD 8H KD 4H",
        "2C 8D 2D JH JD 9D 5H",
        "3D 9H 8C QH QS 5D 6C",
        "TH",
        "7D KH JC 3H 2S",
    )


def test_the_deal_moves_clockwise_and_the_cards_do_not_depend_on_the_play():
    def second_deal(chance):
        match = Match.new(Rules(), 3, 20260101).deal()
        while match.in_round:
            match = match.play(chance.choice(list(legal_moves(match.position))))
        return match.deal().rounds[1].deal

    one, other = second_deal(Random(1)), second_deal(Random(2))
    assert one == other
    assert one.dealer == (DEAL.dealer + 1) % 3
    assert one.stock != DEAL.stock


def test_any_seat_may_deal_first():
    assert {Match.new(Rules(), 5, seed).next_dealer for seed in range(50)} == set(range(5))


def test_the_dealer_picks_up_to_tiny_hands():
    match = Match.new(PRESETS["600"], 2, 1)
    assert len(match.deal(24).position.stock) == 5
    with pytest.raises(RulesError, match="deal 2 to 24 cards each to 2 seats, not 25"):
        match.deal(25)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"stock": DEAL.stock[1:]}, "is missing: a deal must hold the whole pack."),
        ({"stock": (*DEAL.stock, "8S")}, "The 8♠ appears too often: the pack has 1."),
        ({"stock": (*DEAL.stock, "JK")}, "The joker appears too often: the pack has none."),
        ({"hands": (("8S",), *DEAL.hands[1:])}, "Seat 0 must hold the 7 cards dealt, not 1."),
        ({"hands": ((), *DEAL.hands[1:])}, "Seat 0 starts with an empty hand."),
        ({"discards": ()}, "A deal turns up one card, not 0."),
        ({"dealer": 3}, "The dealer must be a seat from 0 to 2, not 3."),
    ],
)
def test_a_deal_that_could_not_have_happened(changes, reason):
    with pytest.raises(RulesError, match=reason):
        opening_position(Rules(), DEAL._replace(**changes))


@pytest.mark.parametrize("first", ["take 1", "draw"])
def test_ten_idle_turns_a_seat_stall_the_round(first):
    position, turns = set_up("4C 9H", preset="family"), 0
    for seat in cycle((0, 1)):
        position = apply(position, parse_move(f"{seat} {'take 1' if turns else first}"))
        position = apply(position, parse_move(f"{seat} discard {position.hand[-1]}"))
        turns += 1
        if position.over or turns > 30:
            break
    assert (position.ending, turns) == ("stalled", 21 if first == "draw" else 20)


@pytest.mark.parametrize(
    ("switches", "totals", "rounds", "expected"),
    [
        ({}, (499, 0), 3, None),
        ({}, (0, 500), 3, 1),
        ({}, (510, 510), 3, None),
        ({"must_pass_target": True}, (500, 0), 3, None),
        ({"must_pass_target": True}, (501, 0), 3, 0),
        ({}, (-90, -80), 49, None),
        ({}, (-90, -80), 50, 1),
        ({}, (-80, -80), 50, None),
        ({"must_go_out": True}, (600, 0), 49, None),
        ({"must_go_out": True}, (600, 0), 50, 0),
        ({"rounds": 60}, (600, 0), 59, None),
        ({"rounds": 60}, (600, 0), 60, 0),
    ],
)
def test_who_has_won(switches, totals, rounds, expected):
    passed = set_up("4C", stock="", moves=["0 pass"], **switches)
    assert winner(totals, rounds, passed) == expected


def test_a_view_is_the_same_however_the_unseen_cards_lie():
    rules = replace(PRESETS["600"], calls=True)
    match, chance = Match.new(rules, 3, 5).deal(7), Random(5)
    while match.in_round:
        played, position = match.rounds[0], match.position
        unseen = [*position.hands[1], *position.hands[2], *position.stock]
        chance.shuffle(unseen)
        one, two = (tuple(unseen.pop() for _ in hand) for hand in position.hands[1:])
        redealt = position._replace(hands=(position.hands[0], one, two), stock=tuple(unseen))
        deal = played.deal._replace(hands=(), stock=())
        view = view_of(Round(deal, redealt, played.totals_before, played.moves, redealt), 0)
        assert view == view_of(played, 0)
        assert view.hand == position.hands[0]
        assert list(map(len, view.position.hands)) == list(map(len, position.hands))
        assert view.position.stock == (HIDDEN,) * len(position.stock)
        match = match.play(chance.choice(list(legal_moves(position))))


def test_a_seat_has_the_same_moves_in_its_view():
    for position in (each for seed in range(100) for each in dense_play(Random(seed))):
        for seat in range(position.seats):
            if seat == position.turn or not position.drawn:
                seen, real = (
                    [move for move in legal_moves(each) if move.seat == seat]
                    for each in (masked(position, seat), position)
                )
                assert seen == real


def test_cards_are_seen_from_their_taking_to_their_playing():
    start = set_up("7C 7D 9H 4C", "7H JS KS", ["7S@1 8S@1 JK=9S@1"], preset="600", stock="9S 3D")
    played = Round(DEAL, start, (0, 0), (), start)
    for move, seen in [
        ("0 take 3", ("7H", "JS", "KS")),
        ("0 meld 7C 7D 7H", ("JS", "KS")),
        ("0 discard KS", ("JS",)),
        ("1 draw", ("JS",)),
        ("1 discard 9S", ("JS",)),
        ("0 take 1", ("JS", "9S")),
        ("0 swap 0 9S", ("JS", "JK")),
    ]:
        played = played.play(parse_move(move))
        assert seen_in_hands(played) == (seen, ())
