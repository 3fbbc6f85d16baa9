"""The worked cases of the house rules, through `rummy replay --json`."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.engine.rules import PRESETS, Rules, changed_switches
from game.engine.switches import SWITCHES

FOLDER = Path(__file__).parents[1] / "data/cases"
CASES = [
    case
    for name in ("house-rules.json", "persian-and-more.json")
    for case in json.loads((FOLDER / name).read_bytes())
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_worked_case(case, tmp_path, capsys):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(case["record"]))
    status = main(["replay", str(path), "--json"])
    report = json.loads(capsys.readouterr().out)
    report.get("legal", []).sort()
    assert {key: report.get(key) for key in case["expect"]} == case["expect"], report
    assert status == (0 if case["expect"]["ok"] else 1)


def test_every_switch_is_in_a_preset_or_has_cases():
    in_presets = (changed_switches(preset, Rules()) for preset in PRESETS.values())
    assert not set(SWITCHES).difference(*in_presets, *(case["record"]["rules"] for case in CASES))
