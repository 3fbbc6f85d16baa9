"""Which matches move the rating, through the real scenes."""

import shutil
from dataclasses import replace
from datetime import datetime

import pytest

from game.engine.rules import PRESETS
from game.model.record import Record
from game.model.seats import usual_seats
from game.progress.rating import START, ratings
from game.storage.format.record import dump_record
from game.storage.profiles.home import Home
from game.ui.scenes import match_table
from tests.storage.format.test_examples import SAVES
from tests.storage.samples import stored
from tests.ui.samples import finished
from tests.ui.table.players import Clicker


@pytest.fixture
def person():
    with Clicker(reduced_motion=True) as person:
        yield person


def rating_history():
    return ratings(list(Home().profile.ratings.matches.values()))


def concede(person):
    """Gives what the result says."""
    for label in ("Menu", "Concede…", "Concede"):
        person.click(label)
    return person.words()


def test_new_cards_are_rated_and_the_same_cards_again_are_not(person):
    person.click("Play")
    assert "Your rating is 874 (–26)" in concede(person)
    person.click("This deal…")
    person.click("Same cards again")
    assert "Not rated" in concede(person)
    person.click("Play again")
    assert "Your rating is 851 (–23)" in concede(person)
    assert rating_history() == [START, 874, 851]


def test_a_deal_number_that_is_typed_is_not_rated(person):
    person.click("New match")
    person.fill("Deal number", str(2**100))
    person.click("Deal")
    assert "Not rated" in concede(person)


def test_neither_a_deletion_nor_its_undoing_changes_the_rating(person):
    person.click("Play")
    concede(person)
    for label in ("Main menu", "Matches", "Delete"):
        person.click(label)
    assert rating_history() == [START, 874]
    for label in ("Back", "Statistics"):
        person.click(label)
    assert "Rating\n874" in person.words()
    person.app.profile.matches.undo_delete()
    person.app.go_home()
    assert rating_history() == [START, 874]


def test_a_match_that_is_brought_in_is_not_rated(person, tmp_path):
    (tmp_path / "won.json").write_bytes(dump_record(finished()))
    person.drop(tmp_path / "won.json")
    person.app.go_home()
    assert len(person.app.profile.matches.entries()) == 1 and rating_history() == [START]


@pytest.mark.parametrize("in_another_profile", [False, True])
def test_playing_on_in_a_copy_spoils_the_match_itself(person, in_another_profile):
    home, own = person.app.home, person.app.profile
    person.click("Play")
    record, (entry,) = replace(person.table.record, is_unseen=False), own.matches.entries()
    if in_another_profile:
        home.switch(home.create_profile("Spy").id)
    match_table.play_new(person.app, record)
    home.switch(own.id)
    match_table.resume(person.app, entry.id)
    assert "Not rated" in concede(person)


def test_only_the_first_try_at_a_daily_deal_is_rated(person):
    person.click("Today's deal")
    person.click("Deal")
    profile, seed = person.app.profile, person.table.record.match.seed
    assert profile.ratings.holder_of(seed) == profile.matches.entries()[0].id
    person.app.go_home()
    for label in ("Matches", "Delete", "Back", "Today's deal", "Deal"):
        person.click(label)
    assert not profile.ratings.awaited


def test_a_match_that_ended_just_before_a_crash_is_rated_at_the_next_start():
    with Clicker() as person:
        person.click("Play")
        record = person.table.record
    (path,) = Home().profile.matches.folder.glob("*.json")
    path.write_bytes(dump_record(replace(record, conceded=0)))
    with Clicker():
        assert rating_history() == [START, 874]


def test_a_match_dated_in_the_future_takes_neither_continue_nor_the_rating_line(person):
    future = replace(finished(), last_played=datetime(2999, 1, 1).astimezone())
    unfinished = replace(future, match=future.match.rewound(0, 3), title="From the future")
    person.click("Play")
    for name, record in (("won", future), ("begun", unfinished)):
        (person.app.profile.matches.folder / f"{name}.json").write_bytes(dump_record(record))
    person.app.go_home()
    assert "From the future" not in person.words()
    person.click("Continue")
    assert "Your rating is 874 (–26)" in concede(person)


def test_a_rating_from_an_earlier_release_stays_and_its_unfinished_match_still_counts(rummy_home):
    shutil.copytree(SAVES / "format-1/home", rummy_home)
    stored(Home().profile.matches, Record.shuffled(PRESETS["classic"], usual_seats(3)))
    with Clicker() as person:
        person.wait_until(lambda: person.app.profile.ratings.is_begun)
        earned = rating_history()
        assert earned == [START, 970]  # as that release showed it
        person.click("Continue")
        assert "Your rating is" in concede(person)
        for entry in person.app.profile.matches.entries():
            person.app.profile.matches.delete(entry.id)
        person.app.go_home()
    assert rating_history()[:-1] == earned
