import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import main
from game.storage.format.record import dump_record
from tests.storage.samples import document, finished

CASES = json.loads((Path(__file__).parents[2] / "data/cases/rules.json").read_bytes())


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*records, as_json=True):
        paths = [tmp_path / f"{index}.json" for index in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            path.write_text(json.dumps(record))
        status = main(["replay", *map(str, paths), *["--json"] * as_json])
        out, errors = capsys.readouterr()
        lines = out.splitlines()
        return status, [json.loads(line) for line in lines] if as_json else lines, errors

    return run


def in_one_order(key, value):
    def cards_sorted(text):
        words = text.split()
        cards = [word for word in words if not word[0].islower() and not word.isdigit()]
        is_run = len({word.partition("@")[0][-2] for word in cards} - {"J"}) > 1
        return words if is_run and "swap" not in words else sorted(words)

    if key == "melds":
        return [cards_sorted(meld) for meld in value]
    return sorted(map(cards_sorted, value)) if key in ("legal", "owed") else value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_worked_case(replay, case):
    status, (report,), _ = replay(case["record"])
    assert status == (0 if case["expect"]["ok"] else 1)
    for key, expected in case["expect"].items():
        assert in_one_order(key, report[key]) == in_one_order(key, expected)


def test_each_file_gets_a_line_and_any_bad_one_fails_the_run(replay):
    status, (junk, illegal, good), errors = replay(7, document({"moves": ["1 draw"]}), document())
    assert (status, errors) == (1, "")
    assert junk == {"ok": False, "round": None, "move": None, "error": junk["error"]}
    assert (illegal["ok"], illegal["round"], illegal["move"]) == (False, 0, 0)
    assert good == {
        "ok": True,
        "round_over": False,
        "turn": 1,
        "round_scores": [20, 20],
        "totals": [120, 95],
        "winner": None,
        "melds": ["JH@1 QH@1 KH@1", "5C@0 5D@0 JK@0"],
        "owed": [],
        "legal": ["1 draw", "1 take 1"],
    }


def test_a_match_that_waits_for_its_first_deal(replay):
    _, (report,), _ = replay(document(rounds=[]))
    assert (report["turn"], report["totals"], report["legal"]) == (None, [120, 95], [])


def test_a_conceded_match_has_a_winner_and_no_more_moves(replay):
    _, (report,), _ = replay(document(conceded=0))
    assert [report[key] for key in ("winner", "round_over", "turn", "legal")] == [1, True, None, []]


def test_a_target_that_need_only_be_reached(replay):
    _, (heading, *_), _ = replay(document(rules={"preset": "classic"}, rounds=[]), as_json=False)
    assert heading.endswith("Classic 500, to 500")


def test_the_score_sheet(replay):
    status, (heading, *sheet), errors = replay(document(), 7, as_json=False)
    assert heading.endswith("0.json: Rummy 600, house rules, to beat 400")
    assert sheet == [
        "                Zoë  North",
        "Carried         120     95",
        "Total           120     95",
        "Round 1 so far   20     20",
        "North to play.",
    ]
    assert status == 1
    assert "1.json: The file should hold" in errors


def test_the_score_sheet_names_both_winning_partners(replay):
    record = replace(finished(seats=4, partners=True), title="Sunday")
    _, sheet, _ = replay(json.loads(dump_record(record)), as_json=False)
    assert "Sunday" in sheet[0]
    assert sheet[-2].split() == ["Team", "total", *map(str, record.match.totals)]
    assert sheet[-1] == ("You and North won.", "West and East won.")[record.match.winner]
