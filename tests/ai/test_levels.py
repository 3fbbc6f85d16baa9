from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.ai.appraisal import Appraiser, no_choice
from game.ai.levels import SKILLS, choose, computer
from game.ai.memory import recall
from game.ai.options import draws
from game.engine.legal import turn_moves
from game.engine.melds import extensions
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.model.seats import LEVELS
from game.words.levels import LEVEL_NAMES, LEVEL_NOTES
from tests.ai.samples import deal, random_round, set_up, steps, view
from tests.samples import fault, table_record

RIVAL = "2C 4S 6S 8S TS QD"
LONG_STOCK = "2D 3D 4D 5D 6D 8D TD JD 2S 3S"
SOUND, PROMPT, UPPER = LEVELS[1:], LEVELS[:3], LEVELS[3:]


def turn(level, played):
    """The round after the rest of this turn."""
    seat = played.position.turn
    while played.position.turn == seat and not played.position.over:
        played = played.play(choose(level, view_of(played, seat)))
    return played


def test_a_record_can_hold_every_level():
    assert LEVELS == tuple(SKILLS) == tuple(LEVEL_NAMES) == tuple(LEVEL_NOTES)


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS)
def test_each_level_finishes_rounds_under_any_rules(level):
    for seed in range(3):
        *_, played = steps(random_round(Random(f"{level} {seed}")), [level])
        assert played.position.ending in ("out", "pass", "last draw")


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.parametrize("ending", [{"stock": "2D"}, {"melds": ["9D@1 TD@1 JD@1"]}])
def test_digs_for_a_meld_when_the_stock_or_a_rival_is_about_to_go_out(level, ending):
    match = set_up("AC AD 5H", "2C", row="AH 9C 3S 7D", **ending)
    assert str(choose(level, view(match))) == "0 take 4"


def test_a_beginner_looks_at_the_top_of_the_row_only():
    assert choose("beginner", view(set_up("AC AD 5H", "2C", row="AH 9C 3S 7D"))).verb == "draw"
    assert str(choose("beginner", view(set_up("AC AD 5H", "2C", row="AH 9C")))) == "0 take 2"


def test_only_a_beginner_completes_a_meld_in_the_row():
    culprits = set()
    for rank, pair in product("AK9", ("5C 5H", "7C 8C", "3H 4H", "JC JH")):
        card, row = f"{rank}H", f"{rank}S 7S {rank}C"
        match = set_up(f"{card} {pair}", RIVAL, row=row, stock=LONG_STOCK, moves=["0 draw"])
        culprits |= {level for level in LEVELS if choose(level, view(match)).table_cards == (card,)}
    assert culprits == {"beginner"}


def test_sharp_remembers_what_was_taken_and_steady_does_not():
    def thrown(level, taken):
        moves = ["0 draw", "0 discard 9C", "1 take 4", "1 meld 5C 5D 5H", "1 discard 9C", "0 draw"]
        stock = "KD KH 7D 8D TD JD QD"
        match = set_up("9C JS JH", "5C 5D 8H", row=f"5H {taken}", stock=stock, moves=moves)
        return choose(level, view(match)).table_cards[0]

    assert thrown("sharp", "TS QS") != "JS" and thrown("sharp", "TH QH") != "JH"
    assert thrown("steady", "TS QS") == thrown("steady", "TH QH")


@pytest.mark.parametrize("level", SOUND)
def test_steals_a_joker(level):
    melds = ["JH@1 JK=QH@1 KH@1"]
    match = set_up("QH 5C 5D", "2C", melds=melds, moves=["0 draw"], preset="600")
    assert str(choose(level, view(match))) == "0 swap 0 QH"


@pytest.mark.parametrize("level", SOUND)
def test_on_an_empty_stock_takes_what_scores_and_otherwise_passes(level):
    assert str(choose(level, view(set_up("AC AD 5H", "2C", row="AH", stock="")))) == "0 take 1"
    assert choose(level, view(set_up("AC AD 5H", "2C", row="9H", stock=""))).verb == "pass"


@pytest.mark.parametrize("level", SOUND)
def test_lays_off_where_the_next_card_can_follow(level):
    assert turn(level, fault("misses-going-out").match.rounds[0]).position.went_out == 1


@pytest.mark.parametrize("level", SOUND)
@pytest.mark.parametrize(
    ("hand", "options"),
    [
        ("7C 7D 7H 7S 8H 9H", {}),
        ("4H 5H 6H 7H 7C 7D 9C", {"stock": "7S 2D 3D"}),
        ("9C 9D 5H 6H", {"row": "9H 7H QS"}),
        ("QH 5C 5S", {"preset": "600", "melds": ["JH@1 JK=QH@1 KH@1"]}),
        ("9H JK", {"preset": "joker", "melds": ["5H@1 6H@1 7H@1"]}),
    ],
)
def test_goes_out_to_win_the_match(level, hand, options):
    target = PRESETS[options.get("preset", "classic")].target
    match = set_up(hand, RIVAL, carried=(target - 1, 0), **({"stock": LONG_STOCK} | options))
    assert match.with_round(turn(level, match.rounds[0])).winner == 0


def test_winning_and_losing_the_match_count_beside_the_points():
    def gain_by_going_out(carried):
        seen = view(set_up("AC AD", RIVAL, row="AH", stock=LONG_STOCK, carried=carried))
        appraiser, (draw, *_, out) = Appraiser(seen, recall(seen)), draws(seen)
        assert out.position.went_out == 0
        return appraiser.value(out) - appraiser.value(draw)

    usual = gain_by_going_out((0, 0))
    assert gain_by_going_out((460, 480)) > usual + 10
    assert gain_by_going_out((420, 560)) < usual - 10


@pytest.mark.parametrize("level", LEVELS[2:])
def test_does_not_go_out_to_lose_the_last_round_of_a_short_match(level):
    assert not turn(level, fault("goes-out-to-lose").match.rounds[-1]).position.over


def test_master_goes_out_there_in_an_earlier_round():
    earlier = fault("goes-out-to-lose").match.rounds[-1]._replace(number=1)
    assert turn("master", earlier).position.went_out == 1


def test_a_bonus_counts_for_the_seat_that_is_nearer_to_going_out():
    def worth(seat, bonus):
        seen = view_of(fault("duel").match.rounds[0].rewound(32), seat)
        rules = replace(seen.position.rules, out_bonus=bonus)
        seen = seen._replace(position=seen.position._replace(rules=rules))
        return Appraiser(seen, recall(seen)).lead(no_choice(seen))

    assert worth(0, 100) > worth(0, 0) + 10
    assert worth(1, 100) < worth(1, 0) - 10


@pytest.mark.parametrize("level", LEVELS[2:])
def test_a_dear_ace_is_not_kept_against_a_rival_who_is_about_to_go_out(level):
    options = {"melds": ["5H@1 6H@1 7H@1"], "moves": ["0 draw"], "stock": "QH 8C 7C 9S JC"}
    match = set_up("AS 9C KD 4D", "2C", row="TS", ace_points=200, **options)
    assert choose(level, view(match)).table_cards == ("AS",)


@pytest.mark.parametrize("level", PROMPT)
def test_the_lower_levels_leave_no_meld_in_the_hand(level):
    for seed in range(3):
        before = None
        for played in steps(deal("book", 2, seed), [level]):
            if played.moves[-1].verb == "discard":
                assert not any(move.verb == "meld" for move in turn_moves(before.position))
            before = played


def test_master_lets_the_row_grow_while_nobody_is_near_going_out():
    hand = "2H 3H 9C QS 7D KC 5C 8H JC"
    match = set_up(hand, RIVAL + " 9H 5S KD", row="4H", stock=LONG_STOCK + " 7C 8C TC QC AS")
    assert choose("master", view(match)).verb == "draw"
    assert choose("steady", view(match)).verb == "take"


def test_calls_are_made_and_a_beginner_misses_many():
    called = dict.fromkeys(LEVELS, 0)
    hands = [rank + suit for rank in "23456" for suit in "CDS"]
    for hand in hands:
        moves = ["0 draw", "0 discard KH"]
        match = set_up("KH 9C", "8C", hand, stock="9D 8D 7D", melds=["TH@1 JH@1 QH@1"], moves=moves)
        for level in LEVELS:
            called[level] += str(computer(level).call(view(match, 2))) == "2 rummy 1"
            assert computer(level).call(view(match, 0)) is None
    assert 0 < called.pop("beginner") < len(hands) * 0.6
    assert set(called.values()) == {len(hands)}


@pytest.mark.parametrize("level", UPPER)
def test_the_upper_levels_keep_a_card_that_could_be_called(level):
    for other in ("AS", "5S", "9D", "KD"):
        hands = f"QH {other}", "2C 4C 6C 8C", "4S 7S 9S JS"
        match = set_up(*hands, row="QS 4H QC", stock=LONG_STOCK, moves=["0 draw"])
        assert choose(level, view(match)).table_cards != ("QH",)


@pytest.mark.parametrize("level", LEVELS)
def test_plays_through_the_row_being_turned_over(level):
    match = set_up("7C 9D KH", RIVAL, row="AH 5C JS", stock="2D", turn_over=True)
    *_, played = steps(match.rounds[0], [level])
    assert played.position.turned_over


def test_a_row_of_a_hundred_cards_is_not_searched_for_a_way_out_at_every_depth(monkeypatch):
    searched = []
    monkeypatch.setattr(
        "game.ai.options.fullest", lambda candidate: searched.append(candidate) or candidate
    )
    played = table_record("longest-row").match.rounds[-1]
    assert choose("master", view_of(played, played.position.turn))
    assert max((candidate.taken for candidate in searched), default=0) <= 32


def test_cards_worth_thousands_are_played_for():
    match = set_up("JK 5C 5D", RIVAL, moves=["0 draw"], stock="9D", jokers=1, joker_points=10_000)
    assert "JK" not in turn("master", match.rounds[0]).position.hands[0]


@pytest.mark.parametrize("level", LEVELS)
def test_the_dealer_picks_a_size_that_is_allowed(level):
    for count in range(2, 9):
        for lead in (-200, 0, 200):
            totals = (lead,) + (0,) * (count - 1)
            size = computer(level).deal_size(PRESETS["600"], totals, 0, Random(count))
            assert size in PRESETS["600"].deal_sizes(count)


def test_the_better_levels_deal_few_to_guard_a_lead_and_many_to_catch_up():
    sharp = computer("sharp")
    ahead, behind = (sharp.deal_size(PRESETS["600"], (300, 0), seat, Random(1)) for seat in (0, 1))
    assert ahead < 10 < 16 < behind


@pytest.mark.parametrize("level", UPPER)
def test_the_upper_levels_seldom_throw_a_card_that_fits_the_table(level):
    thrown = []
    for seed in range(4):
        for played in steps(deal("classic", 3, seed), [level]):
            if played.moves[-1].verb == "discard" and not played.position.over:
                melds, rules = played.position.melds, played.position.rules
                fits = {card for meld in melds for card in extensions(meld.table_cards, rules)}
                thrown.append(played.moves[-1].table_cards[0] in fits)
    assert len(thrown) > 40 and sum(thrown) <= len(thrown) / 50


@pytest.mark.parametrize("level", ["steady", "sharp", "master"])
def test_in_persian_a_take_that_makes_four_jokers_is_made_and_doubled(level):
    hands = "JK JK JK 4C 9D", "5S 2C 8H", "9C KD 3H", "4S 6C JH"
    match = set_up(*hands, row="JK 8S", stock="2D 3D 4D 5D 6D", preset="persian")
    played = next(each for each in steps(match.rounds[0], [level]) if each.position.turn)
    assert [meld.doubled for meld in played.position.melds] == [True]


def test_in_persian_a_joker_that_can_make_no_set_is_thrown_away():
    hands = "JK 4C 4D 5C", "5S", "9C KD 3H", "4S"
    match = set_up(*hands, row="8S", stock="6D 2D 3D", moves=["0 draw"], preset="persian")
    assert str(choose("master", view(match))) == "0 discard JK"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_opening_once_it_has_begun(level):
    moves = ["0 draw", "0 meld 7C 7D 7H"]
    match = set_up(
        "7C 7D 7H KH 9C 2S", "5S", melds=["TH@1 JH@1 QH@1"], moves=moves, opening_points=30
    )
    assert str(choose(level, view(match))) == "0 layoff 0 KH"
