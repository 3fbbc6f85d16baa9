from datetime import datetime
from itertools import count

from game.engine.rules import PRESETS, Rules
from game.model.seats import Seat
from game.progress.statistics import outcomes, statistics
from game.storage.matches.entries import Entry
from game.storage.profiles.home import Home
from tests.storage.samples import finished, stored

DAYS = count(1)


def entry(scores, winner, players=("human", "steady"), rules=PRESETS["classic"], assisted=False):
    day, seats = next(DAYS), tuple(Seat(f"P{at}", each) for at, each in enumerate(players))
    when = datetime.fromordinal(700_000 + day)
    return Entry(
        str(day), "", rules, seats, day, assisted, False, when, (), winner, len(scores), scores
    )


def of(entries, name="", **filters):
    return statistics(outcomes(entries, name), **filters)


def test_with_no_matches_there_are_no_figures():
    assert of([]) == (0, 0, 0, 0, None, None, 0, 0, ())


def test_wins_rounds_and_streaks():
    entries = [entry(((50, 10), (10, 10)), winner) for winner in (0, 0, 0, 1, 0, 1, 1)]
    figures = of([*entries, entry(((-30, 5),), None)][::-1])
    assert figures[:-1] == (7, 4, 15, 7, 26, 50, -2, 3)
    assert [point.win_rate for point in figures.series[:5]] == [1, 1, 1, 0.75, 0.8]
    assert figures.series[0] == (entries[0].last_played, True, 30, 1)


def test_a_hosted_match_counts_for_the_seat_at_this_screen_or_of_this_name():
    hosted = entry(((10, 20, 30),), 2, ("human",) * 3)._replace(totals=(10, 20, 30))

    def scores(name, guests):
        return [each.scores for each in outcomes([hosted], name, {hosted.id: guests})]

    assert scores("Me", {0}) == [(20,)]
    assert scores("Me", {0, 1, 2}) == []
    assert scores("p2", {0, 1, 2}) == [(30,)]


def test_a_match_conceded_before_a_round_ended_has_no_average():
    assert of([entry((), 1)._replace(totals=(0, 0), conceded=0)]).series[0].average_round is None


def test_by_rules_and_strongest_opponent_with_assisted_matches_apart():
    entries = [
        entry(((1, 0),), 0),
        entry(((2, 0, 0),), 0, ("human", "expert", "beginner")),
        entry(((3, 0),), 0, rules=PRESETS["600"]),
        entry(((4, 0),), 0, ("human", "human")),
        entry(((5, 0),), 0, assisted=True),
    ]

    def chosen(**filters):
        return [point.average_round for point in of(entries, **filters).series]

    assert chosen() == [1, 2, 3, 4]
    assert chosen(level="expert") == [2]
    assert chosen(level="human") == [4]
    assert chosen(level="steady", rules=PRESETS["classic"]) == [1]
    assert chosen(assisted=True) == [5]


def test_partners_win_and_score_together_and_are_not_opponents():
    players = ("expert", "beginner", "human", "beginner")
    entries = [entry(((30, 40, 20, 5),), 0, players, Rules(partners=True))]
    figures = of(entries, level="beginner")
    assert (figures.matches_won, figures.rounds_won, figures.best_round) == (1, 1, 50)


def test_among_people_the_profile_is_the_seat_of_its_name():
    entries = [entry(((1, 9),), 1, ("human", "human"))]
    assert (of(entries, "p1").matches_won, of(entries, "Other").matches_won) == (1, 0)


def test_a_match_between_computers_does_not_count():
    assert of([entry(((1, 9),), 1, ("steady", "steady"))]).rounds == 0


def test_an_imported_copy_counts_once():
    matches = Home().profile.matches
    matches.import_file(stored(matches, finished()))
    figures = of(matches.entries())
    assert (figures.matches, figures.rounds) == (1, 2)
    assert figures.average_round == finished().match.totals[0] / 2


def test_an_earlier_copy_adds_nothing_and_one_that_has_parted_only_its_own_rounds():
    whole = entry(((50, 10), (20, 30), (40, 0)), 0)
    earlier = whole._replace(scores=whole.scores[:2], winner=None)
    assert of([earlier, whole]) == of([whole])
    assert of([earlier, whole._replace(assisted=True)]).rounds == 0
    parted = whole._replace(scores=((50, 10), (90, 0), (40, 0)), winner=None)
    figures = of([parted, earlier, whole])
    assert (figures.matches, figures.rounds, figures.rounds_won) == (1, 5, 4)
