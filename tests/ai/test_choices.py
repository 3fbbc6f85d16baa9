from dataclasses import replace
from functools import cache
from itertools import islice
from random import Random

import pytest

from game.ai import lookahead
from game.ai.choices import dangers, ranked, standing
from game.ai.computer import Computer, Skill
from game.ai.levels import computer
from game.ai.memory import recall
from game.ai.plays import Candidate
from game.ai.search.replies import play_on
from game.ai.search.trials import filled
from game.ai.value.reading import heap_of
from game.ai.value.sketch import WAITING
from game.engine.cards import parse_cards
from game.engine.legal import discards, takes
from game.engine.moves import parse_move
from game.engine.referee import apply, refusal
from game.engine.scoring import table_scores
from game.engine.view import view_of
from game.model.characters import Temperament
from tests.ai.samples import deal, random_round, set_up, steps, view
from tests.samples import fault

STOCK = "2D 3D 4D 5D 6D 8D TD JD 2S 3S"


@cache
def duel(move_count):
    played = fault("duel").match.rounds[0].rewound(move_count)
    return view_of(played, played.position.turn)


def test_every_draw_and_every_discard_is_ranked_once():
    for played in islice(steps(deal("600", 2, 2), ["steady"]), 14):
        position = played.position
        choices = ranked(view_of(played, position.turn), work=0)
        values, firsts = [c.value for c in choices], [c.candidate.moves[0] for c in choices]
        assert values == sorted(values, reverse=True)
        if position.drawn:
            assert sorted(m for m in firsts if m.verb == "discard") == sorted(discards(position))
        else:
            assert sorted(firsts) == [parse_move(f"{position.turn} draw"), *sorted(takes(position))]


def test_a_call_is_ranked_against_keeping_quiet():
    options = {"melds": ["TH@1 JH@1 QH@1"], "moves": ["0 draw", "0 discard KH"]}
    call, quiet = ranked(view(set_up("KH 9C", "8C", "2C 5S", stock=STOCK, **options), 2))
    assert (str(call.candidate.moves[0]), quiet.candidate.moves) == ("2 rummy 1", ())
    assert call.value > quiet.value + 5


def test_a_course_that_was_played_is_ranked_among_the_rest():
    seen = view(set_up("7C 7D 7H 7S 9C KD", "2C 4S", stock=STOCK, moves=["0 draw"]))
    odd = Candidate((), seen.position).then(*map(parse_move, ["0 meld 7C 7H 7S", "0 discard 7D"]))
    assert odd in [each.candidate for each in ranked(seen, 0, also=[odd])][3:]


def test_looking_ahead_moves_only_the_best_few():
    plain, searched = ({c.candidate: c.value for c in ranked(duel(1), work)} for work in (0, 1500))
    moved = [at for at, each in enumerate(plain) if plain[each] != searched[each]]
    assert moved and max(moved) < 5


@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 40), marks=pytest.mark.long)])
def test_looking_ahead_gives_legal_moves_under_any_rules(seeds):
    player = Computer(Skill(foresight=1), Temperament())
    for seed in seeds:
        played = random_round(Random(seed)) if seed % 2 else deal("600", 2 + seed % 5, seed)
        for _ in range(12 if seed < 2 else 200):
            if not (position := played.position).over:
                move = player.move(view_of(played, position.turn))
                played = played.play(move)
                assert played.position == apply(position, move)


def test_any_one_deuce_takes_the_row():
    seen = duel(21)
    danger = dangers(seen)["2C"]
    assert danger.punishers["2H"] == len(seen.position.discards) + 1 - seen.position.discards.index(
        "2D"
    )
    assert 0.1 < danger.chance < 0.9 and not danger.certain


def test_a_card_that_a_rival_was_seen_to_want_is_certain_danger():
    moves = ["0 draw", "0 discard 9C", "1 take 4", "1 meld 5C 5D 5H", "1 discard 9C", "0 draw"]
    match = set_up("9C JS 2H", "5C 5D", row="5H TS QS", stock="KD KH 7D", moves=moves)
    found = dangers(view(match))
    assert found["JS"][:3] == (1, 1, {}) and found["2H"][:3] == (0, 0, {})


@pytest.mark.parametrize("seats", [2, 3])
def test_the_chance_of_winning_follows_the_totals(seats):
    def chance(*totals):
        hands = ["7C 9D KH 2C", "4S 6S 8S QD", "3C 5H JS AD"][:seats]
        match = set_up(*hands, stock=STOCK, carried=(*totals, totals[-1])[:seats])
        return standing(view(match)).win_chance

    assert chance(0, 0) == pytest.approx(1 / seats, abs=0.08)
    assert chance(0, 480) < 0.02 < chance(0, 100) < chance(100, 0) < chance(480, 380) < 1


def test_a_match_that_is_over_is_won_or_lost():
    moves = ["0 take 1", "0 meld AC AD AH"]
    match = set_up("AC AD", "2C", row="AH", moves=moves, carried=(490, 0))
    assert [standing(view(match, seat)).win_chance for seat in (0, 1)] == [1, 0]


@pytest.mark.parametrize(("rounds", "melds"), [(None, True), (1, False)])
def test_against_three_cards_master_melds_for_points_and_holds_to_win_a_last_round(rounds, melds):
    """In playouts, melding scores about 25 points more, and wins the round less often."""
    played = fault("duel").match.rounds[0].rewound(27)
    rules = replace(played.position.rules, rounds=rounds)
    played = played._replace(position=played.position._replace(rules=rules))
    while played.position.turn == 1:
        played = played.play(computer("master").move(view_of(played, 1)))
    assert (table_scores(played.position)[1] >= 60) == melds


def test_looking_ahead_ends_when_no_card_is_unseen():
    played = fault("nothing-unseen").match.rounds[-1]
    seen = view_of(played, played.position.turn)
    assert not recall(seen).unseen
    assert refusal(played.position, computer("master").move(seen)) is None


@pytest.mark.parametrize(("first_turn", "is_hasty"), [(["1 meld 9C 9D 9H"], True), ([], False)])
def test_a_rival_who_has_melded_at_once_is_imagined_to_do_so_again(
    first_turn, is_hasty, monkeypatch
):
    def imagine(mind, trials, odds, seat, *_):
        table = filled(trials[0].table, odds, odds.cards)
        table.hands[1] = heap_of(parse_cards("3C 3D 3H 2S 4H 6S TH KC 8C"))
        before = table.points[1]
        play_on(mind, table, seat, WAITING, 1)
        melded.append(table.points[1] > before)
        return [0.0] * len(trials)

    melded, stock = [], "2H KH 4D " + " ".join(rank + suit for rank in "A57JQ" for suit in "CDHS")
    hands = "2D 2C 4C 6C 6H 8S TS TD KD KS", "9C 9D 9H 3C 3D 3H 2S 4H 6S TH KC 8C"
    moves = ["0 draw", "0 discard 2H", "1 draw", *first_turn, "1 discard KH", "0 draw"]
    monkeypatch.setattr(lookahead, "corrections", imagine)
    ranked(view(set_up(*hands, row="8D", stock=stock, moves=moves)))
    assert melded == [is_hasty]
