import json
import shutil
from datetime import datetime
from pathlib import Path

from game.model.seats import LEVELS, Seat
from game.progress import rating
from game.progress.rating import LEVEL_RATINGS, START, meetings, rate, ratings, suggestion
from game.progress.statistics import Outcome, outcomes
from game.storage.format.summary import Habits, habits_in
from game.storage.profiles.home import Home
from tests.samples import set_up

SAVES = Path(__file__).parents[2] / "saves"


def match(level, won, assisted=False, character=None):
    seats = (Seat("You", "human"), Seat("West", level, character))
    return Outcome(datetime.now(), None, level, assisted, won, 0, (), 0, Habits(), seats, {1: won})


def test_the_levels_ratings_rise():
    assert list(LEVEL_RATINGS) == list(LEVELS)
    assert list(LEVEL_RATINGS.values()) == sorted(set(LEVEL_RATINGS.values()))


def rated(*results):
    history = []
    for outcome in results:
        history += filter(None, [rate(outcome, history)])
    return history


def test_beating_a_stronger_level_gains_more_and_losing_to_it_costs_less():
    def change(level, won):
        return ratings(rated(match(level, won)))[-1] - START

    assert change("sharp", True) > change("beginner", True) > 0
    assert 0 > change("sharp", False) > change("beginner", False)


def test_assisted_matches_and_those_between_people_are_not_rated():
    assert rated(match("expert", True, assisted=True), match("human", True)) == []


def test_another_opponent_is_suggested_only_when_it_is_due():
    assert suggestion(rated(match("beginner", True))) is None
    assert suggestion(rated(*[match("beginner", True)] * 6)) == "steady"
    assert suggestion(rated(*[match("sharp", False)] * 6)) == "steady"
    assert suggestion(rated(*[match("beginner", False)] * 6)) is None


def test_the_record_against_a_character_counts_older_saves_by_the_face_that_they_gain():
    played = [
        match("steady", True),
        match("sharp", False, character="maud"),
        match("sharp", True, character="pip"),
    ]
    assert meetings(played) == {"maud": (1, 1), "pip": (1, 0)}


def test_a_win_with_hints_counts_against_a_character_and_is_not_rated():
    helped = match("sharp", True, assisted=True, character="fenn")
    assert meetings([helped]) == {"fenn": (1, 0)} and rate(helped, []) is None


def test_habits_are_counted_from_the_moves():
    moves = ["0 take 3", "0 meld 8C 8D 8S", "0 swap 1 QH", "0 layoff 2 JK=9S", "0 discard 2C"]
    moves += ["1 draw", "1 discard 7H", "2 draw", "2 discard 3H", "0 rummy 1", "0 layoff 0 3H"]
    moves += ["0 discard 4D", "1 draw", "1 discard 2S", "2 pass"]
    melds = ["4H@1 5H@1 6H@1", "JH@1 JK=QH@1 KH@1", "TS@2 JS@2 QS@2"]
    hands, options = ["8C 8D QH KC", "7H 2S", "3H 5C"], {"preset": "joker", "swaps": True}
    record = set_up(hands, "8S 2C 4D", "9C TD AS", melds, moves, **options)
    assert habits_in(record.match.rounds[0], 0) == Habits(0, 1, 1, 1, 1, 10, 24 + 15)


def test_the_habits_of_a_save_from_the_first_release_are_rebuilt_without_changing_it(rummy_home):
    shutil.copytree(SAVES / "format-1/home", rummy_home)
    files = sorted(rummy_home.glob("profiles/*/matches/*.json"))
    before = [path.read_bytes() for path in files]
    assert all("habits" not in json.loads(data)["summary"] for data in before)
    matches = Home().profile.matches
    matches.survey()
    matches.catalogue.read(replay=False)
    assert [entry.habits for entry in matches.listed()] == [None, None]
    results = outcomes(matches.entries(), "")
    assert all(each.habits.best_turn > 0 for each in results)
    assert [path.read_bytes() for path in files] == before


def test_older_saves_are_rated_as_their_release_rated_them(monkeypatch):
    profile = Home().profile
    monkeypatch.setattr(rating, "outcomes_of", lambda *_: [match("master", True)] * 40)
    rating.carry_over(profile)
    expected = START
    for count in range(40):
        expected += round(
            (96 if count < 6 else 40) * (1 - 1 / (1 + 10 ** ((1780 - expected) / 400)))
        )
    assert ratings(list(profile.ratings.matches.values()))[-1] == expected
