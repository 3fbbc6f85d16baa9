import json
from datetime import date, timedelta
from functools import reduce

from game.engine.match import Match
from game.engine.moves import parse_move
from game.progress.mistake_finder import MOST_KEPT, costliest, keep
from game.progress.mistakes import note_try, waiting
from game.storage.profiles.home import Home
from tests.samples import set_up

DAY = date(2026, 12, 25)
PASSED = set_up(["AC AD 5H", "2C"], discards="AH", stock="", moves=["0 pass"])


def with_a_mistake():
    profile, (found,) = Home().profile, costliest(PASSED, 0)
    keep(profile, found)
    return profile, found, *found


def test_only_the_first_try_of_a_day_counts_and_one_that_is_learned_is_not_found_again():
    profile, found, key = with_a_mistake()
    for days, is_right in [(0, False), (0, True), (1, True), (1, True), (2, False)]:
        note_try(profile, key, is_right, DAY + timedelta(days))
        assert not waiting(profile, DAY + timedelta(days))
        assert waiting(Home().profile, DAY + timedelta(days + 1))
    note_try(profile, key, True, DAY + timedelta(3))
    keep(profile, found)
    assert not waiting(Home().profile, DAY + timedelta(4))


def test_the_oldest_go_when_there_are_too_many():
    profile, found, key = with_a_mistake()
    keep(profile, newer := {str(at): found[key] for at in range(MOST_KEPT)})
    assert [each.id for each in waiting(Home().profile, DAY)] == list(newer)


def test_a_spoilt_one_is_passed_over():
    profile, _, key = with_a_mistake()
    path = profile.folder / "profile.json"
    written = json.loads(path.read_bytes())
    good = written["mistakes"][key]
    spoilt = [{"record": {}}, {"answers": []}, {"answers": [["0 take 9"]]}, {"played": []}]
    written["mistakes"] |= {str(at): good | each for at, each in enumerate(spoilt)} | {"x": 3}
    path.write_text(json.dumps(written))
    assert [each.id for each in waiting(Home().profile, DAY)] == [key]


def test_an_ending_from_any_seat_is_judged_once_the_turn_is_over():
    moves = ["0 draw", "0 discard KD", "1 draw", "1 discard AS", "0 pass"]
    record = set_up(["2C 9S", "AC AD AH"], discards="7H", stock="KD AS", moves=moves)
    keep(profile := Home().profile, *costliest(record, 1))
    (dilemma,) = waiting(profile, DAY)
    start = dilemma.start.match
    assert start.position == record.match.rewound(0, 3).position
    assert not dilemma.is_done(start) and dilemma.start.seats[1].name == "You"
    right, wrong = (reduce(Match.play, dilemma.options[at].plan, start) for at in (0, -1))
    assert dilemma.verdict(right).is_right and not dilemma.verdict(wrong).is_right
    other = dilemma.verdict(start.play(parse_move("1 discard AH")))
    assert [(line.is_chosen, line.mark[:12]) for line in other.lines] == [
        (False, "Best"),
        (True, ""),
        (False, "In the match"),
    ]
