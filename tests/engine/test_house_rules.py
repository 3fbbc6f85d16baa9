"""The worked cases of the house rules, through `rummy replay --json`."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.engine.rules import PRESETS, Rules, changed_switches
from game.engine.switches import SWITCHES

CASES = json.loads((Path(__file__).parents[1] / "data/cases/house-rules.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["about"])
def test_worked_case(case, tmp_path, capsys):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(case["record"]))
    status = main(["replay", str(path), "--json"])
    report = json.loads(capsys.readouterr().out)
    report.get("legal", []).sort()
    assert {key: report.get(key) for key in case["expect"]} == case["expect"], report
    assert status == (0 if case["expect"]["ok"] else 1)


def test_every_house_rule_has_cases():
    in_presets = (changed_switches(preset, Rules()) for preset in PRESETS.values())
    house_rules = set(SWITCHES).difference(*in_presets)
    assert {case["about"].partition(":")[0] for case in CASES} == house_rules
