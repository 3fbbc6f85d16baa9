"""Each claim about a match is checked against its record."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from game.engine.cards import card_of
from game.engine.match import Match
from game.engine.moves import DRAWS, parse_move
from game.engine.scoring import points, round_scores, table_points
from game.host.publishing import scoreboard_of
from game.model.seats import PERSON, Seat
from game.seat.match_end import match_end
from game.seat.text.narration import Voice
from tests.host.tables import played
from tests.samples import set_up
from tests.seat.sitting import Sitting

GOING_OUT = ["0 draw", "0 meld 2D 2H 2C"]
TABLES = [(2, False, 1), (2, False, 2), (3, False, 3), (4, True, 4), (5, False, 5), (8, True, 6)]


def end_of(record, you):
    names = tuple(f"Seat{at}" for at in range(record.match.seats))
    return match_end(scoreboard_of(record), Voice(names, you))


def carrying(totals, record):
    (first,) = record.match.rounds
    match = Match.new(record.match.rules, len(totals), 1, totals).start(first.deal)
    for move in GOING_OUT:
        match = match.play(parse_move(move))
    return replace(record, match=match)


def figures(words):
    return [int(each) for each in re.findall(r"\b\d+", words)]


def turns_of(played_round):
    """Each turn's seat, what it took from the row, and what it added to its table."""
    positions, moves = list(played_round.positions()), played_round.moves
    starts = [at for at, move in enumerate(moves) if move.verb in DRAWS]
    for start, end in zip(starts, [*starts[1:], len(moves)], strict=True):
        seat, before = moves[start].seat, positions[start]
        taken = before.discards[len(positions[start + 1].discards) :]
        yield seat, taken, table_points(positions[end], seat) - table_points(before, seat)


@pytest.mark.parametrize("table", TABLES)
def test_what_the_match_turned_on_happened_in_the_round_that_swung_it_most(table):
    record = played(*table)
    end = end_of(record, None)
    first, second = (each.team for each in end.standings[:2])
    swings = [
        each.totals[first]
        - each.totals_before[first]
        - each.totals[second]
        + each.totals_before[second]
        for each in record.match.rounds
    ]
    tile = end.tiles[0]
    seat, kind, nth = re.fullmatch(r"Seat(\d)'s (\w+).* round (\d)", tile.text).groups()
    seat, turning = int(seat), record.match.rounds[int(nth) - 1]
    position, said = turning.position, figures(tile.detail)
    assert swings[int(nth) - 1] == max(swings)
    assert position.team(seat) == (second if kind == "hand" else first)
    if kind == "hand":
        assert sorted(tile.cards) == sorted(position.hands[seat])
        assert said == [sum(points(card, position.rules) for card in tile.cards)]
    elif kind == "meld":
        owned = [Counter(each.table_cards) for each in position.melds if each.owner == seat]
        assert any(Counter(tile.cards) <= each for each in owned)
        assert said[0] <= sum(points(card_of(card), position.rules) for card in tile.cards)
    else:
        assert (seat, tile.cards, said[1]) in turns_of(turning)
        assert said[0] == len(tile.cards)
    digs = (p for at, taken, p in turns_of(turning) if position.team(at) == first and taken[1:])
    assert said[-1] >= max(digs, default=0)


@pytest.mark.parametrize("table", TABLES)
def test_every_seat_is_told_something_true_of_its_own_match(table):
    record = played(*table)
    match = record.match
    for you in range(match.seats):
        end, team = end_of(record, you), match.position.team(you)
        ours = [at for at in range(match.seats) if match.position.team(at) == team]
        others = [at for at in range(match.seats) if at not in ours]
        leads = [each.totals[you] - max(each.totals[at] for at in others) for each in match.rounds]
        gains = [
            [b - a for a, b in zip(r.totals_before, r.totals, strict=True)] for r in match.rounds
        ]
        best = sum(0 < each[you] == max(each) for each in gains)
        outs = sum(each.position.went_out in ours for each in match.rounds)
        tabled = sum(table_points(each.position, at) for each in match.rounds for at in ours)
        if team == record.winner:
            true = [
                f"From {-min(leads)} behind after round {leads.index(min(leads)) + 1}",
                f"Won by {leads[-1]} points",
                *["Ahead from the first round to the last"][: min(leads) > 0],
            ]
        else:
            true = [
                *[f"So close: {-leads[-1]} points behind"][: leads[-1] >= -50],
                *(
                    f"You were in the lead after round {n}"
                    for n, by in enumerate(leads, 1)
                    if by > 0
                ),
                f"You had the best score in {best} of the {len(leads)} rounds",
                f"You went out in {outs} of the {len(leads)} rounds",
                f"You put {tabled} points on the table",
            ]
        assert end.line in true
        assert end.headline.startswith("You") == (team == record.winner)
        scores = [round_scores(each.position)[you] for each in match.rounds]
        own = [figures(tile.text) for tile in end.tiles if tile.title == "Your best round"]
        assert bool(own) == (max(scores) > 0)
        assert all(score == scores[nth - 1] == max(scores) for score, nth in own)


@pytest.mark.parametrize("table", TABLES)
def test_the_standings_hold_every_seat_once_and_one_character_speaks(table):
    record = played(*table)
    standings = end_of(record, None).standings
    everybody = [(side, each) for side in standings for each in side.players]
    assert sorted(each.seat for _, each in everybody) == list(range(record.match.seats))
    assert all(side.total == record.match.totals[each.seat] for side, each in everybody)
    assert [side.total for side in standings] == sorted((s.total for s in standings), reverse=True)
    assert all((each.mood == "delighted") == (side.place == 1) for side, each in everybody)
    assert [side.team for side, each in everybody if each.line] == [record.winner]


def test_a_dig_is_told_with_its_cards_and_a_call_as_a_call():
    moves = ["0 take 3", "0 meld QS QH QD", "0 discard 4C"]
    record = set_up(["QD", "2S"], discards="QS 4C QH", moves=moves, rounds=1)
    tile = end_of(record, 0).tiles[0]
    assert (tile.text, tile.cards) == ("Your dig in round 1", ("QS", "4C", "QH"))
    assert tile.detail == "3 cards taken, and 30 points put down"
    moves = ["0 draw", "0 discard TS", "2 rummy 1", "2 layoff 0 TS", "2 discard 3C"]
    meld = "JS@1 QS@1 KS@1"
    record = set_up(
        ["TS", "KH KD KC QH", "3C"], "9S", melds=[meld], moves=moves, rounds=1, calls=True
    )
    assert end_of(record, 0).tiles[0].text == "Seat2's call of “Rummy!” in round 1"


def test_a_meld_is_told_without_what_others_laid_off():
    meld = "9S@1 TS@0 JS@0 QS@0"
    record = set_up(["2H 2C", "2S"], melds=[meld], moves=GOING_OUT, rounds=1)
    tile = end_of(record, 1).tiles[0]
    assert (tile.text, tile.detail) == ("Seat0's meld in round 1", "Worth 30 points")
    assert tile.cards == ("TS", "JS", "QS")


def test_sides_that_tie_share_a_place():
    record = set_up(["2H 2C", "5S", "5H", "9C"], moves=GOING_OUT, rounds=1)
    assert [each.place for each in end_of(record, 0).standings] == [1, 2, 2, 4]


def test_whoever_concedes_is_last_and_nobody_crows():
    record = replace(played(3, False, 3), conceded=played(3, False, 3).winner)
    end = end_of(record, record.conceded)
    last = end.standings[-1]
    assert (end.headline, last.team, last.note) == ("You conceded", record.conceded, "Conceded")
    assert not any(each.line for side in end.standings for each in side.players)
    assert [tile.title for tile in end.tiles] == ["Your best round"]


def test_a_concession_in_the_first_round_tells_of_no_card():
    end = end_of(replace(set_up(["2H 2C", "5S"]), conceded=1), 0)
    assert (end.headline, end.line, end.tiles) == ("Seat1 conceded", "", ())


def test_a_win_by_going_out_is_explained_to_both():
    record = carrying((495, 600), set_up(["2H 2C", "5S"], out_wins=True))
    assert [each.total for each in end_of(record, 0).standings] == [501, 595]
    assert "going out" in end_of(record, 0).line
    assert "whoever went out" in end_of(record, 1).line


def test_a_person_who_loses_is_never_downcast_or_given_words():
    record = carrying((600, 0, 0), set_up(["2H 2C", "QS", "5S"], people=(0, 1)))
    end = end_of(record, 1)
    (person,) = end.standings[-1].players
    assert (person.seat, person.mood, person.line, end.is_victory) == (1, "calm", "", False)
    assert end.line == "The next match starts level"
    assert end_of(record, 0).is_victory


@pytest.mark.parametrize("talk", [True, False])
def test_the_table_has_the_end_only_once_the_match_is_won(talk):
    sitting = Sitting(set_up(["2H 2C", "5S"], rounds=1), talk=talk)
    assert sitting.state.match_end is None
    sitting.play(*GOING_OUT)
    end = sitting.state.match_end
    assert (end.headline, end.is_victory) == ("You win!", True)
    assert bool(end.standings[1].players[0].line) == talk


def test_a_partner_is_named_beside_you():
    record = set_up(["2H 2C", "5S", "3C", "6S"], moves=GOING_OUT, rounds=1, partners=True)
    record = replace(record, seats=(Seat("Ann", PERSON), *record.seats[1:]))
    end = match_end(scoreboard_of(record), Voice.of(record.players))
    assert end.headline == "You and North win!"
    assert [each.name for each in end.standings] == ["Ann & North", "West & East"]
