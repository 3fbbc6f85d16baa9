"""What the site's worker does, without a browser."""

import json
from base64 import b64encode
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from game.ai.lookahead import FORESIGHT
from game.engine.rules import PRESETS
from game.host.thinker import Thinker
from game.progress import daily, par
from game.progress.lessons import read_lessons
from game.site import screens
from game.site.messages import Start
from game.site.session import Session
from game.storage.format.record import dump_record, parse_record
from game.words.message import ENGLISH
from tests.samples import set_up

TODAY = date(2026, 3, 4)
EXAMPLE = Path(__file__).parents[2] / "saves/format-3/browser/storage.json"


class AtOnce:
    """In place of the second worker."""

    failed = False

    def submit(self, task, *arguments):
        self._answers = task(*arguments)

    def answers(self):
        return list(self._answers)

    def close(self):
        pass


class Browser:
    def __init__(self, folder):
        self.files, self._folders = {}, (folder / str(each) for each in count())

    def load(self, match=""):
        self.last, self.notices, self.screen = {}, [], {}
        start = Start(dict(self.files), TODAY, match)
        self.session = Session(next(self._folders), start, ENGLISH, self._hear, AtOnce)
        return self.screen

    def _hear(self, text):
        report = json.loads(text)
        self.last[report["type"]] = report
        if report["type"] == "files":
            changed = self.files | dict(report["changed"])
            self.files = {name: text for name, text in changed.items() if text is not None}
        elif report["type"] == "notice":
            self.notices.append(report["message"])
        elif report["type"] not in ("table", "rules"):
            self.screen = report

    def choose(self, do, key="", value=None):
        choice = {"type": "choice", "do": do, "key": key, "value": value, "today": str(TODAY)}
        self.session.hear(json.dumps(choice))
        return self.screen

    def gesture(self, do, **more):
        gesture = {"type": "gesture", "version": self.table["version"], "do": do}
        self.session.hear(json.dumps(gesture | more))

    def bring(self, data):
        return self.choose("import", "mine.json", b64encode(data).decode())

    @property
    def table(self):
        return self.last["table"]["table"]

    @property
    def record(self):
        return parse_record(self.files[f"matches/{self.screen['match']}.json"].encode())


@pytest.fixture
def browser(tmp_path):
    browser = Browser(tmp_path)
    browser.load()
    return browser


def test_a_match_is_set_up_with_any_rules_and_characters_and_the_next_is_like_it(browser):
    browser.choose("open", "new-match")
    assert browser.choose("rule-set", str(list(PRESETS).index("persian")))["count"] == "4 players"
    browser.choose("seat", "2")
    browser.choose("character", "vesna")
    characters = browser.choose("level", "sharp")["characters"]
    assert {each["key"] for each in characters if not each["is_enabled"]} == {"maud", "fenn"}
    browser.choose("back")
    browser.choose("house-rules")
    assert [row["key"] for row in browser.choose("search", "", "spade")["rows"]] == ["spade_queen"]
    assert "needs a number" in browser.choose("set", "target", None)["problem"]
    assert browser.choose("use")["type"] == "house-rules"
    browser.choose("set", "target", 300)
    browser.choose("pick", "decks", 2)
    browser.choose("use")
    browser.choose("deal")
    first = browser.record
    assert first.match.rules == replace(PRESETS["persian"], target=300, decks=2)
    assert (first.seats[2].name, first.seats[2].player) == ("Vesna", "sharp")

    browser.choose("back")
    browser.choose("delete", browser.last["at-table"]["match"])
    assert (browser.load()["label"], list(browser.files)) == ("Play", ["profile.json"])
    browser.choose("play")
    assert (browser.record.match.rules, browser.record.seats) == (first.match.rules, first.seats)


def test_play_waits_while_a_sheet_is_open_and_master_looks_less_far_ahead(browser, monkeypatch):
    record, asked, move = (
        set_up(["8C KD", "5S 7D"], moves=["0 draw", "0 discard KD"]),
        [],
        Thinker.move,
    )
    monkeypatch.setattr(Thinker, "move", lambda *given: asked.append(given[1]) or move(*given))
    browser.bring(dump_record(record).replace(b'"sharp"', b'"master"'))
    browser.choose("pause", "", True)
    browser.session.tick(5)
    assert not asked
    browser.choose("pause", "", False)
    browser.session.tick(5)
    assert browser.record.match.position.drawn
    assert 0 < asked[0].skill.foresight < FORESIGHT


def test_a_file_that_is_no_record_is_refused_and_a_damaged_save_is_left_as_it_is(browser):
    assert browser.bring(b"[]")["type"] == "title"
    assert browser.notices[0].startswith("That file can't be opened: mine.json: The file should")
    browser.files = files = {"matches/a.json": '{"format": 99}', "../escape.json": "{}"}
    assert browser.load("a")["type"] == "title"
    (row,) = browser.choose("open", "matches")["rows"]
    assert "newer version" in row["lines"][0] and browser.files == files


def test_only_the_oldest_finished_matches_make_room(browser, monkeypatch):
    monkeypatch.setattr(screens, "FINISHED_KEPT", 1)
    begun = set_up(["8C", "5S"])
    records = [begun, *[replace(begun, conceded=0)] * 2, begun]
    ids = [browser.bring(dump_record(each))["match"] for each in records]
    assert [f"matches/{each}.json" in browser.files for each in ids] == [True, False, True, True]


def test_a_lesson_is_noted_as_done_and_leads_to_the_next(browser):
    browser.choose("lesson", "dealers-choice")
    browser.gesture("deal", number=7)
    browser.gesture("press", button="soon")
    assert browser.table["heading"]["title"].startswith("Lesson 8 of 8")
    browser.load()
    done = [
        each["key"] for each in browser.choose("open", "lessons")["lessons"] if each["is_marked"]
    ]
    assert done == ["dealers-choice"]


def test_no_lesson_tells_a_finger_to_click():
    texts = [each.text for each in read_lessons(for_the_page=True)]
    assert not [line for each in texts for line in (*each.say, each.closing) if "click" in line]


def test_a_match_lends_its_table_to_a_quick_lesson(browser):
    match = browser.bring(dump_record(set_up(["8C", "5S", "7D"])))["match"]
    browser.session.tick(0)
    browser.gesture("press", button="lesson")
    assert browser.screen["match"] == ""
    browser.gesture("press", button="skip")
    assert browser.screen["match"] == match
    browser.session.tick(0)
    assert "lesson" not in [each["key"] for each in browser.table["buttons"]]


def test_a_finished_daily_deal_is_set_beside_par_and_kept(browser, monkeypatch):
    deal = daily.deal_of(TODAY)
    (played,) = par.playouts(deal, range(1))
    monkeypatch.setattr(par, "playouts", lambda _deal, numbers: (played for _ in numbers))
    monkeypatch.setattr(par, "_played_out", {})
    card = browser.bring(dump_record(replace(deal, match=played)))["card"]
    assert card["verdict"] == "Silver medal · Level with par!"
    assert browser.load()["about_the_day"] == ["Streak: 1 day", "Silver medal. Level with par!"]
    assert browser.choose("open", "day")["card"] == card


def test_what_a_browser_stored_opens_whole(browser):
    stored = json.loads(EXAMPLE.read_bytes())
    browser.files = {key[6:]: text for key, text in stored.items() if key.startswith("rummy/")}
    title = browser.load()
    assert (title["you"]["name"], title["you"]["face"], title["label"]) == (
        "Ann",
        "bob",
        "Continue",
    )
    profile = browser.session.profile
    assert profile.settings.lessons_done == ("draw-and-discard",)
    assert profile.days[date(2026, 12, 30)].par is not None
    browser.choose("play")
    assert browser.table["cards"]["hand"] and not browser.notices
