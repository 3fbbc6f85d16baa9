"""A list of guests is read, retried and reported like a save."""

import codecs

import pytest

from game.model.guests import GuestList, Ticket
from game.storage.profiles.home import Home
from tests.storage.samples import played, set_aside

GUESTS = GuestList({1: "a digest"}, "AAA-AAA-AAA", earlier={1: ["older"]})


@pytest.fixture
def save(matches):
    save = matches.create(played())
    save.keep_guests(GUESTS)
    return save


def file_of(save):
    return save.path.parent.with_name("hosting") / save.path.name


def read_afresh(match_id):
    home = Home()
    return home.profile.matches.guest_lists.read(match_id), home.take_notices()


def test_a_list_as_the_last_release_wrote_it_is_read(save):
    file_of(save).write_text('{"seats":{"1":"d","2":null},"invitation":"A","port":5501}')
    assert read_afresh(save.id) == (GuestList({1: "d", 2: None}, "A", 5501), [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_that_an_editor_saved_is_read(save, encoding):
    file_of(save).write_bytes(f"{file_of(save).read_text()}\r\n".encode(encoding))
    assert read_afresh(save.id) == (GUESTS, [])


def test_a_list_that_is_cut_short_goes_on_from_its_copy_and_is_set_aside(home, save):
    file_of(save).write_bytes(damaged := file_of(save).read_bytes()[:20])
    guests, (notice,) = read_afresh(save.id)
    assert guests == GUESTS
    assert str(file_of(save)) in notice and "cut short" in notice and "last good copy" in notice
    save.keep_guests(guests)
    assert (read_afresh(save.id), set_aside(home)) == ((GUESTS, []), [damaged])


def test_a_list_that_the_disk_refuses_is_reported_and_written_later(home, matches, bad_disk):
    save = matches.create(played())
    with bad_disk() as cause:
        save.keep_guests(GUESTS)
        assert home.is_behind and matches.guest_lists.read(save.id) == GUESTS
    (notice,) = home.take_notices()
    assert notice.startswith(f"The list of guests can't be saved: {cause}")
    save.write(played(11))
    assert not home.is_behind and read_afresh(save.id) == (GUESTS, [])


def test_the_list_follows_a_match_that_goes_on_in_a_copy(matches, save):
    old = save.path
    old.write_text(old.read_text().replace('"title": ""', '"title": "Edited"'))
    save.write(played(11))
    assert save.path != old and read_afresh(save.id) == (GUESTS, [])
    assert matches.entries()[0].id == save.id


def test_the_list_follows_a_match_that_is_recovered(matches, save):
    save.close()
    save.path.write_bytes(save.path.read_bytes()[:-60])
    match_id, _ = matches.recover(save.id)
    assert read_afresh(match_id) == (GUESTS, [])


def test_a_ticket_that_an_editor_saved_is_read(home):
    home.profile.ticket = ticket = Ticket("http://host/", "AAA", "Zoë", "token")
    path = home.profile.folder / "joined.json"
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes())
    assert Home().profile.ticket == ticket
