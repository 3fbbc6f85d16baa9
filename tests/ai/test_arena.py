import json
import re
import sys
from io import StringIO
from pathlib import Path
from statistics import fmean, stdev

import pytest

from game.ai.arena import watchdog
from game.ai.arena.entrants import player_named
from game.ai.arena.rounds import Contest, play_deals, play_round
from game.ai.arena.ways import Ways, ways_of
from game.cli import main
from game.engine.rules import PRESETS
from game.engine.scoring import round_scores
from game.storage.format.record import read_record
from tests.ai.samples import set_up

MANUAL = Path(__file__).parents[2] / "docs" / "bots.md"


@pytest.fixture
def bot(tmp_path):
    def write(source, name="bot.py"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return str(tmp_path / name)

    return write


def arena(capfd, *words):
    status = main(["arena", *map(str, words)])
    return status, *capfd.readouterr()


def test_the_figures_are_those_of_the_records(tmp_path, capfd):
    players = ["sharp", "random", "wily:Pip"]
    options = ["--rules", "600", "--deals", 3, "--seed", 4, "--json", "--records", tmp_path / "r"]
    status, out, _ = arena(capfd, *players, *options)
    records = [read_record(path) for path in sorted((tmp_path / "r").iterdir())]
    rounds = [record.match.rounds[0] for record in records]
    names = [[seat.name for seat in record.seats] for record in records]
    assert status == 0
    assert names[0] == players
    assert (records[0].seats[2].player, records[0].seats[2].character) == ("wily", "pip")
    assert [each.index("sharp") for each in names] == [0, 1, 2] * 3
    assert [len({each.deal for each in rounds[at : at + 3]}) for at in (0, 3, 6)] == [1, 1, 1]
    assert len({each.deal.dealt for each in rounds}) > 1

    leads = []
    for played, seated in zip(rounds, names, strict=True):
        scores = list(round_scores(played.position))
        leads.append(scores.pop(seated.index("sharp")) - fmean(scores))
    by_deal = [fmean(leads[at : at + 3]) for at in (0, 3, 6)]
    result = json.loads(out)
    assert result["lead"] == pytest.approx(fmean(leads))
    assert result["lead_error"] == pytest.approx(stdev(by_deal) / 3**0.5)
    assert (result["rounds"], result["moves"]) == (9, sum(len(each.moves) for each in rounds))


def test_a_seed_gives_the_same_games_however_they_are_shared_out(bot):
    path = bot("import random\nchoose = lambda view, legal: random.choice(legal)")
    contest = Contest(("random", path), PRESETS["classic"], 1, keeps_records=True)
    together = play_deals(contest, range(2))
    assert together[2:] == play_deals(contest, range(1, 2))
    assert together != play_deals(contest._replace(seed=2), range(2))


def test_a_seats_ways_are_counted():
    moves = ["0 draw", "0 discard KH", "1 draw", "1 discard QC", "2 draw", "2 discard 8H"]
    moves += ["1 rummy 1", "1 layoff 0 8H", "1 discard 4D", "2 draw", "2 discard 5D"]
    moves += ["0 take 4", "0 meld KC KD KH", "0 discard 2D", "1 draw", "1 discard 3D"]
    hands = ("KH KC KD", "QC 4D 3D", "8H 2S")
    match = set_up(*hands, row="9S", stock="2D 9C 5D 6S 9H", melds=["5H@2 6H@2 7H@2"], moves=moves)
    assert ways_of(match.rounds[0]) == (
        Ways(0, 4, 1, 1, 0, 1, 0),
        Ways(0, 1, 1, 1, 0, 0, 0),
        Ways(0, 0, 2, 0, 1 + 4, 0, 1),
    )


def test_a_bot_that_seems_to_hang_is_named_and_still_waited_for(bot, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE", 0)
    monkeypatch.setattr(sys, "stderr", StringIO())
    path = bot(
        "import sys, time\n"
        "def choose(view, legal):\n"
        "    for _ in range(3000):\n"
        "        if sys.stderr.getvalue():\n"
        "            return legal[0]\n"
        "        time.sleep(0.01)\n"
    )
    outcomes = play_deals(Contest((path, "random"), PRESETS["classic"], 1), range(1))
    assert [outcome.failure for outcome in outcomes] == [None, None]
    assert sys.stderr.getvalue().count(f"{path} has not answered") == 1


@pytest.mark.parametrize("deals", ["1000001", "9" * 5000, "²"], ids=["many", "endless", "no digit"])
def test_an_absurd_number_of_deals_is_refused(capfd, deals):
    with pytest.raises(SystemExit):
        arena(capfd, "random", "random", "--deals", deals)
    assert "up to 1,000,000" in capfd.readouterr().err


def test_the_manuals_bot_plays_and_what_it_prints_stays_out_of_the_table(bot, capfd):
    source = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    assert len(source.splitlines()) <= 10
    path = bot(source + "print('loaded')")
    status, out, errors = arena(
        capfd, path, "random", "--rules", "joker", "--deals", 5, "--seed", 1
    )
    assert status == 0
    assert re.search(r"bot\.py +-?[\d.]+ ± [\d.]+ +\+[\d.]+ ± [\d.]+ +\d+%", out)
    assert "loaded" in errors and "loaded" not in out


def test_a_bot_is_asked_for_calls_first_and_told_only_what_its_seat_knows(bot, tmp_path):
    log = tmp_path / "asked"
    path = bot(
        "import json\n"
        "def choose(view, legal):\n"
        f"    with open({str(log)!r}, 'a') as log:\n"
        "        print(json.dumps([view, legal]), file=log)\n"
        "    return None if 'rummy' in legal[0] else 'stop'\n"
    )
    moves = ["0 draw", "0 discard KH"]
    match = set_up("KH 9C", "8C", "2S", melds=["TH@1 JH@1 QH@1"], moves=moves)
    play_round(match.rounds[0], [player_named(path, None)] * 3)
    views, legal = zip(*map(json.loads, log.read_text().splitlines()), strict=True)
    assert legal == (["1 rummy 1"], ["2 rummy 1"], ["1 draw", "1 take 1"])
    assert views[1].pop("rules")["top_card"] == "play"
    assert views[1] == {
        "seat": 2,
        "round": 1,
        "dealer": 2,
        "dealt": 7,
        "stock_size": 2,
        "hand": ["2S"],
        "discards": ["KS", "KH"],
        "owed": [],
        "hand_sizes": [2, 1, 1],
        "totals": [0, 0, 0],
        "melds": ["TH@1 JH@1 QH@1"],
        "upcard": "KS",
        "moves": moves,
    }


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (
            "def choose(view, legal):\n    1 / 0",
            "raised ZeroDivisionError: division by zero (line 2)",
        ),
        ("def choose(view, legal):\n    raise SystemExit", "raised SystemExit"),
        ("choose = lambda view, legal: '0 fly'", "returned '0 fly', which is not"),
        ("choose = lambda view, legal: None", "returned None, which is not"),
        ("choose = lambda view, legal: legal", "returned ['"),
        ("choose = (", "can't be loaded: SyntaxError"),
        ("pick = 1", "defines no choose"),
    ],
)
def test_a_bad_bot_is_named(bot, source, complaint):
    path = bot(source)
    (outcome,) = play_deals(Contest((path, "random"), PRESETS["classic"], 1), range(2))
    assert outcome.failure.startswith(f"{path} {complaint}")


def test_a_bad_bot_ends_the_run_with_the_record_so_far(bot, capfd, tmp_path):
    path = bot("choose = lambda view, legal: legal[0] if len(view['moves']) < 6 else 'no'")
    options = ["--rules", "classic", "--deals", 50, "--seed", 1, "--records", tmp_path / "r"]
    status, out, errors = arena(capfd, "steady", path, *options)
    (record,) = (tmp_path / "r").iterdir()
    assert (status, out) == (1, "")
    assert path in errors and str(record) in errors
    assert len(read_record(record).match.rounds[0].moves) >= 6


@pytest.mark.parametrize(
    ("players", "complaint"),
    [
        (["steady", "wizard"], "wizard is no player"),
        (["steady", "sharp:merlin"], "sharp:merlin names no character"),
        (["steady"] * 9, "2 to 8"),
        (["steady", "import os; os._exit(1)"], "died while steady or"),
    ],
)
def test_a_run_that_cannot_go_on_says_why(bot, capfd, players, complaint):
    players = [bot(each) if " " in each else each for each in players]
    status, _, errors = arena(capfd, *players, "--rules", "classic", "--deals", 1, "--seed", 1)
    assert status != 0
    assert complaint in errors and "Traceback" not in errors
