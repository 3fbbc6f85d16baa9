"""A round's line items, and the sums that screens make of them."""

from game.engine.scoring import LineItem, line_items, round_scores, tally, totals_after
from game.engine.view import masked
from tests.engine.samples import set_up

MELDS = ["5H@1 6H@1 7H@1 8H@0"]
GOING_OUT = ["0 draw", "0 meld 9C 9D 9S", "0 discard 2D"]


def test_a_round_is_its_melds_its_hands_and_its_bonuses():
    position = set_up("9C 9D 9S", melds=MELDS, moves=GOING_OUT, out_bonus=25)
    assert list(line_items(position)) == [
        LineItem(1, "table", 18, ("5H", "6H", "7H")),
        LineItem(0, "table", 8, ("8H",)),
        LineItem(0, "table", 27, ("9C", "9D", "9S")),
        LineItem(1, "hand", -20, ("JC", "QS")),
        LineItem(0, "bonus", 25, name="Went out"),
    ]
    assert [tally(position, 0).points(kind) for kind in ("table", "hand", "bonus")] == [35, 0, 25]
    assert (
        round_scores(position) == (tally(position, 0).score, tally(position, 1).score) == (60, -2)
    )


def test_doubled_and_collected_cards_say_so():
    moves = ["0 draw", "0 meld 9C 9D 9H", "0 layoff 0 9S", "0 discard 2D"]
    position = set_up("9C 9D 9H 9S", moves=moves, four_doubles=True, out_collects=True)
    assert list(line_items(position)) == [
        LineItem(0, "table", 72, ("9C", "9D", "9H", "9S"), "Four doubled"),
        LineItem(1, "hand", 0, ("JC", "QS"), "Hand collected"),
        LineItem(0, "bonus", 20, name="Collected"),
    ]


def test_a_bonus_that_is_switched_off_has_no_line():
    assert tally(set_up("9C 9D 9S", moves=GOING_OUT), 0).of("bonus") == []


def test_a_view_counts_only_the_cards_that_it_shows():
    view = masked(set_up("2C AD 9S", melds=MELDS), 0)
    assert tally(view, 0).of("hand") == [LineItem(0, "hand", -26, ("AD", "9S", "2C"))]
    assert round_scores(view) == (8 - 26, 18)


def test_a_team_counts_both_partners_items():
    position = set_up("2C", melds=MELDS, partners=True)
    position = position._replace(hands=(*position.hands, ("3C",), ("4C",)))
    scores = tuple(tally(position, s).score + tally(position, (s + 2) % 4).score for s in range(4))
    assert scores == totals_after((0,) * 4, position) == (3, -6, 3, -6)
