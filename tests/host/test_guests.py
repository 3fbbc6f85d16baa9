"""What the host does differently once somebody plays from elsewhere."""

import pytest

from game.host.call_window import CLAIM_SECONDS
from game.host.messages import requests as ask
from game.host.messages.attendance import Attendance
from game.storage.record import dump_record, parse_record
from game.storage.seats import Seat
from tests.host.tables import BareHost
from tests.host.test_host import CALLABLE, RUN, TURN
from tests.samples import set_up

EVERYBODY = frozenset(range(4))
HANDS = ["QC 4D", "7H 9C", "5S JC", "KD 8S"]


def hosting(record, **attendance):
    host = BareHost(record)
    people = frozenset(host.people)
    host.attend(Attendance(people, **{"allows_help": False} | attendance))
    return host


def after_a_discard(melds=RUN):
    return hosting(set_up(HANDS, melds=melds, moves=CALLABLE, people=EVERYBODY))


@pytest.mark.parametrize("melds", [RUN, []], ids=["a call", "no call"])
def test_a_draw_waits_for_the_same_window_whether_or_not_there_is_a_call(melds):
    host = after_a_discard(melds)
    assert host.play("2 draw") is None
    assert "already waiting" in host.play("2 draw")
    host.wait(2.9)
    assert (host.moves, host.snapshot(0).awaited, host.snapshot(0).calls) == (
        CALLABLE,
        ("move", (2,)),
        (),
    )
    host.wait(0.2)
    assert host.moves == [*CALLABLE, "2 draw"]


def test_the_first_call_wins_and_the_held_draw_is_refused():
    host = after_a_discard()
    host.play("2 draw")
    host.ask(0, ask.Claim())
    assert host.play("3 rummy 1") is None and host.play("0 rummy 1")
    host.wait(10)
    assert host.moves == [*CALLABLE, "3 rummy 1"]
    assert [len(host.take_refusals(seat)) for seat in range(4)] == [0, 0, 1, 0]


def test_a_claim_that_is_not_followed_up_expires_and_cannot_be_repeated():
    host = after_a_discard()
    host.play("2 draw")
    assert host.ask(0, ask.Claim()) is None
    host.wait(CLAIM_SECONDS + 1)
    assert host.moves == CALLABLE and host.ask(0, ask.Claim())
    host.wait(2.1)
    assert host.moves[-1] == "2 draw"


@pytest.mark.parametrize("allows_help", [False, True])
def test_help_is_the_hosts_to_allow(allows_help):
    record = set_up(["8C", "5S"], moves=TURN[:1], people=(0, 1))
    may = hosting(record, allows_help=allows_help).snapshot(0).may
    assert (ask.AskHint in may, ask.TakeBack in may) == (allows_help, allows_help)


def test_no_turn_is_taken_back_from_under_another_person():
    host = hosting(set_up(["8C", "5S"], moves=[*TURN, "1 draw"], people=(0, 1)), allows_help=True)
    assert host.ask(0, ask.TakeBack()) and host.ask(1, ask.TakeBack()) is None


def test_a_stand_in_plays_only_until_the_guest_is_back():
    host = hosting(set_up(["8C", "5S 9C"], moves=TURN, people=(0, 1)), stand_ins=frozenset({1}))
    host.wait(1)
    assert host.moves == [*TURN, "1 draw"]
    host.attend(host.attendance._replace(stand_ins=frozenset()))
    host.wait(10)
    assert host.moves == [*TURN, "1 draw"] and host.record.seats[1].is_person


def test_a_seat_given_to_a_computer_plays_on():
    host = hosting(set_up(["8C", "5S 9C"], moves=TURN, people=(0, 1)))
    host.reseat(1, Seat("Maud", "steady"))
    host.wait(10)
    assert len(host.moves) == 4


def test_the_version_outlives_the_host():
    host = hosting(set_up(["8C", "5S"], moves=TURN, people=(0, 1)))
    host.ask(0, ask.Undo())
    assert BareHost(parse_record(dump_record(host.record))).version == host.version == 1
