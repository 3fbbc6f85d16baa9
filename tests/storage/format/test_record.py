import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from game.engine.rules import PRESETS
from game.engine.switches import SWITCHES
from game.model.record import MOST_MOVES, MOST_ROUNDS
from game.model.seats import Seat
from game.storage.errors import NewerFormatError, RecordError
from game.storage.format.documents import FORMAT, MOST_BYTES, MOST_LISTS, MOST_NESTING
from game.storage.format.record import dump_record, parse_record, read_record
from tests.storage.samples import document, finished, parsed, played, step

TEXT = json.dumps(document(), indent=2, ensure_ascii=False)
ROUND = document()["rounds"][0]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_record_comes_back_as_it_was_written(preset):
    moment = datetime(2026, 3, 4, 5, 6, tzinfo=UTC)
    record = played(150, preset=preset)
    order = record.match.position.hands[0][::-1]
    record = replace(record, title='<b>"é"', orders={0: order}, assisted=True, last_played=moment)
    again = parse_record(dump_record(record))
    assert again == record
    assert again.last_played == moment


@pytest.mark.parametrize(
    "record", [parsed(document()), played(0), finished(seats=4, partners=True)]
)
def test_set_up_undealt_and_finished_matches_come_back(record):
    assert parse_record(dump_record(record)) == record


def test_a_save_writes_every_switch_in_the_current_format():
    written = json.loads(dump_record(parsed(document())))
    assert (written["format"], list(written["rules"])) == (FORMAT, ["preset", *SWITCHES])
    written["rules"]["preset"] = "classic"
    assert parsed(written).match.rules == replace(PRESETS["600"], target=400)


@pytest.mark.parametrize("switch", [{"out_wins": True}, {"ace_points": 20}])
def test_a_record_of_format_1_may_use_a_later_switch(switch):
    record = played(**switch)
    written = json.loads(dump_record(record))
    assert parsed(written) == parsed(written | {"format": 1}) == record


def test_unknown_keys_survive_a_save_wherever_they_are():
    seats = [{"name": "A", "player": "human", "Hat": 1, "character": "nobody"}] * 2
    odd = document({"myNote": [1]}, seats=seats, **{'Say "hi"\n': {"rounds": None}})
    written = json.loads(dump_record(step(parsed(odd))))
    assert written["seats"] == seats
    assert (written["rounds"][0]["myNote"], written['Say "hi"\n']) == ([1], {"rounds": None})


@pytest.mark.parametrize("seed", [0, 2**128 - 1, 10**999])
def test_a_deal_number_of_any_size_comes_back(seed):
    assert parse_record(dump_record(played(seed=seed))).match.seed == seed


def test_without_seats_the_first_is_a_person_and_the_rest_steady():
    assert [seat.player for seat in parsed(document(seats=None)).seats] == ["human", "steady"]


def test_without_a_seed_each_reload_deals_the_same_cards():
    written = json.loads(dump_record(played(10_000, rounds=1)))
    del written["seed"]
    written["rules"]["rounds"] = None
    first, second = parsed(written), parsed(written)
    saved = parse_record(dump_record(first))
    assert first.match.deal() == second.match.deal() == saved.match.deal()


@pytest.mark.parametrize(
    "data",
    [
        *(
            TEXT.encode(each)
            for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.upper().replace("ZOË", "Zoë").replace("NORTH", "North").encode(),
        TEXT.lower().replace("zoë", "Zoë").replace("north", "North").encode(),
        TEXT.replace("TC", "10♣").replace("0 draw", " 0   draw ").encode(),
        TEXT.replace('"600"', "600").encode(),
    ],
    ids=lambda data: repr(data[:8]),
)
def test_records_as_editors_save_them_read_like_clean_ones(data):
    assert parse_record(data) == parsed(document())


def test_presets_and_choices_may_be_in_any_case():
    record = parsed(document(rules={"Preset": "Family", "Top_Card": "KEEP"}, rounds=[]))
    assert record.match.rules == replace(PRESETS["family"], top_card="keep")


def test_unknown_keys_and_odd_extras_are_ignored():
    odd = document({"note": 1}, note=[], title=5, orders={"0": "XX"}, summary="", last_played="?")
    assert parsed(odd) == parsed(document())


def test_control_codes_in_names_become_spaces():
    seats = [{"name": "A\0B\nC", "player": "human"}] * 2
    assert parsed(document(seats=seats)).seats[0] == Seat("A B C", "human")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b" ", "The file is empty."),
        (b"[1]", "one JSON object"),
        (TEXT.encode("cp1252"), "line 9: This is not UTF-8 text."),
        (TEXT[:100].encode(), "The file is cut short."),
        (b'{\n "format": 1,,', "line 2, column 14: A name in double quotes should come here."),
        (document(format=None), 'The key "format" is missing.'),
        (document(format=0), "There is no format 0."),
        (document(format=True), "format: Expected a whole number, but found true or false."),
        (document(rules={"preset": "gin"}), "rules.preset: 'gin' is not one of the presets"),
        (document(rules={"jokerz": 1}), "no switch 'jokerz'. Did you mean 'jokers'?"),
        (document(rules={"jokers": 5}), "rules: jokers must be from 0 to 4, not 5."),
        (document(rules={"calls": "no"}), "rules.calls: Expected true or false, but found text."),
        (document(rules={"top_card": "x"}), "rules.top_card: Invalid value 'x'."),
        (document(seats=[{"name": "A", "player": "x"}]), "seats[0].player: 'x' is not one of"),
        (document(seats=[]), "needs 2 to 8 seats, not 0"),
        (document(carried=[1]), "2 seats need 2 carried totals"),
        (document({"stock": None}), 'rounds[0]: The key "stock" is missing.'),
        (document({"hands": ["2C", "1X"]}), "rounds[0].hands[1]: '1X' is not a card."),
        (document({"melds": ["JH QH KH"]}), "rounds[0].melds[0]: 'JH QH KH' is not a meld."),
        (document({"stock": "QH"}), "rounds[0]: The Q♥ appears too often"),
        (document({"moves": [7]}), "rounds[0].moves[0]: Expected text"),
        (document(rounds=[ROUND, ROUND]), "rounds[1]: The round before this one is not over."),
        (b" " * (MOST_BYTES + 1), "limit of 4 MiB"),
        (b"[" * 100_000, "limit of 32 levels"),
        (document(note=[[]] * MOST_LISTS), "limit of 100,000 lists"),
        (document(rounds=[ROUND] * (MOST_ROUNDS + 1)), "limit of 1,000 rounds"),
        (document({"moves": ["0 draw"] * (MOST_MOVES + 1)}), "limit of 100,000 moves"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_gets_one_line_with_file_place_and_cause(tmp_path, content, expected):
    path = tmp_path / "bad.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(RecordError) as caught:
        read_record(path)
    (line,) = str(caught.value).splitlines()
    assert line.startswith(f"{path}: ")
    assert expected in line
    assert (caught.value.round_index, caught.value.move) == (None, None)


@pytest.mark.parametrize("move", ["0 dance", "1 draw", "0 discard 2C"])
def test_a_bad_move_is_placed(move):
    with pytest.raises(RecordError, match=r"rounds\[0\].moves\[1\]") as caught:
        parsed(document({"moves": ["0 draw", move]}))
    assert (caught.value.round_index, caught.value.move) == (0, 1)


def test_nesting_is_allowed_up_to_its_limit_and_text_does_not_count():
    note = json.loads("[" * (MOST_NESTING - 1) + "]" * (MOST_NESTING - 1))
    assert parsed(document(note=note, title='\\"' + "[" * 99)).match == parsed(document()).match
    with pytest.raises(RecordError, match="nested"):
        parsed(document(note=[note]))


def test_a_newer_format_is_named_whatever_else_it_holds():
    with pytest.raises(NewerFormatError, match="format 4, from a newer version"):
        parsed({"format": 4, "rules": 7})


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "none.json", tmp_path):
        with pytest.raises(RecordError, match="can't be read"):
            read_record(path)
