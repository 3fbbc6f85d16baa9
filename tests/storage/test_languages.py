"""What storage tells a player can be translated, and what it stores stays English."""

import json
from dataclasses import replace
from datetime import date

import pytest

from game.cli import main
from game.model.seats import usual_seats
from game.progress.daily import deal_of
from game.storage.errors import RecordError
from game.storage.format.record import dump_record, parse_record
from game.storage.profiles.home import Home
from game.words import translate
from tests.made_up import CODE, catalogue, install, made_up, unmarked
from tests.storage.samples import finished, played, stored


@pytest.fixture(autouse=True)
def language(tmp_path, monkeypatch):
    monkeypatch.setenv("RUMMY_LOCALE", str(install(tmp_path / "locale")))
    monkeypatch.setenv("LANGUAGE", CODE)


@pytest.mark.parametrize(
    ("change", "english", "codes"),
    [
        ({"seed": "1"}, "seed: Expected a whole number or null, but found text.", "seed null"),
        ({"carried": [10**10]}, "carried[0]: Expected a whole number <= 1000000000.", "carried"),
        ({"seats": [0] * 101}, "seats: Expected a list of length <= 100.", "seats"),
        ({"seats": [{"name": ""}]}, 'seats[0]: The key "player" is missing.', "seats player"),
        ({"format": 0}, "format: There is no format 0. It should be 1.", "format"),
    ],
)
def test_only_a_files_own_keys_stay_english_in_its_fault(change, english, codes):
    with pytest.raises(RecordError) as refusal:
        parse_record(json.dumps({"format": 2, "rules": {}, "rounds": []} | change).encode())
    assert str(refusal.value) == english
    assert unmarked(translate(str(refusal.value), catalogue())) == codes.split()


def test_names_and_titles_that_the_game_gives_are_stored_in_english(home, matches):
    path = stored(matches, deal_of(date(2026, 3, 1)))
    home.profile.settings = replace(home.profile.settings, seats=usual_seats(2))
    written = json.loads(path.read_bytes())
    assert (written["title"], written["seats"][0]["name"]) == ("Deal of 1 March 2026", "You")
    assert '"West"' in (home.profile.folder / "profile.json").read_text()
    profile = Home(home.root).profile
    (entry,), record = profile.matches.entries(), profile.matches.read(path.stem)
    given = (entry.title, record.title, entry.seats[0].name, profile.settings.seats[1].name)
    assert [unmarked(translate(each, catalogue())) for each in (*given, profile.name)] == [[]] * 5


def test_a_fault_that_was_cached_in_one_language_is_not_shown_in_another(
    home, matches, monkeypatch
):
    def fault():
        again = Home(home.root).profile.matches
        again.entries()
        return again.listed()[0].fault

    stored(matches, played()).write_bytes(b"")
    english = "The file is empty."
    assert translate(fault(), catalogue()) == made_up(english)
    assert translate(fault(), catalogue()) == made_up(english)  # now that it is cached
    monkeypatch.setenv("LANGUAGE", "en")
    assert fault() == english


def test_replay_speaks_this_computers_language_but_its_json_is_english(tmp_path, capsys):
    good, bad = tmp_path / "good.json", tmp_path / "bad.json"
    good.write_bytes(dump_record(finished()))
    bad.write_bytes(b"")
    main(["replay", str(good), str(bad)])
    out, err = capsys.readouterr()
    assert unmarked(out.partition("\n")[2], [seat.name for seat in finished().seats]) == []
    assert made_up("Total") in out
    assert err == f"{bad}: {made_up('The file is empty.')}\n"
    main(["replay", str(bad), "--json"])
    assert json.loads(capsys.readouterr().out)["error"] == f"{bad}: The file is empty."


@pytest.mark.parametrize(
    ("words", "english"),
    [
        ("serve --help", "where a proxy serves the game"),
        ("serve --port x", "should be a number from 0 to 65535"),
        ("play --size 800x600", "--size goes with --screenshot"),
    ],
)
def test_help_and_wrong_commands_are_translated(words, english, capsys):
    with pytest.raises(SystemExit):
        main(words.split())
    assert made_up(english) in " ".join("".join(capsys.readouterr()).split())
