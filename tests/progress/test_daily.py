from datetime import date, timedelta

from game.engine.rules import nearest_preset
from game.model.results import DayResult
from game.progress.daily import deal_of, line_to_share, streak
from game.storage.format.record import dump_record, parse_record

DAY = date(2026, 12, 25)


def days(*offsets):
    return {DAY + timedelta(offset): DayResult(100, 90) for offset in offsets}


def test_a_date_keeps_its_rules_its_opponents_and_its_cards():
    record = deal_of(DAY)
    assert nearest_preset(record.match.rules) == "family"
    assert [(s.name, s.player) for s in record.seats[1:]] == [
        ("Ferris", "wily"),
        ("Maud", "steady"),
    ]
    assert " ".join(record.match.deal().position.hands[0]) == "QC JC 9D 5S 8S JH JS"
    assert parse_record(dump_record(record)).day == DAY


def test_the_three_main_presets_come_in_turn_and_no_player_picks_the_deal():
    rules = [deal_of(DAY + timedelta(offset)).match.rules for offset in range(6)]
    assert sorted(map(nearest_preset, rules[:3])) == ["600", "classic", "family"]
    assert list(map(nearest_preset, rules[:3])) == list(map(nearest_preset, rules[3:]))
    assert not any(each.dealer_picks for each in rules)


def test_a_streak_lasts_until_a_whole_day_is_missed_and_outlives_a_clock_set_back():
    assert streak(days(-4, -2, -1), DAY) == 2
    assert streak(days(-2, -1, 0), DAY) == 3
    assert streak(days(-3, -2), DAY) == 0
    assert streak(days(-1, 0, 1), DAY) == 3


def test_the_line_to_share():
    line = "Rummy 500, deal of 2026-12-25: 80 points. 15 short of par. 4 days in a row."
    assert line_to_share(DAY, DayResult(80, 95), 4) == line


def test_the_line_to_share_names_a_medal():
    assert "Bronze medal. 15 short of par." in line_to_share(DAY, DayResult(80, 95, 20), 1)
