"""What the host does differently once somebody plays from elsewhere."""

import pytest

from game.host.calls import CLAIM_SECONDS
from game.host.messages import requests as ask
from game.host.messages.snapshots import Attendance
from game.model.seats import Seat
from game.storage.format.record import dump_record, parse_record
from tests.host.tables import BareHost, play
from tests.host.test_host import CALLABLE, RUN, TURN
from tests.samples import fault, set_up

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
    assert (host.moves, host.snapshot(0).awaited) == (CALLABLE, ("move", (2,)))
    host.wait(0.2)
    assert host.moves == [*CALLABLE, "2 draw"]


def test_the_first_call_wins_and_the_held_draw_is_refused():
    host = after_a_discard()
    host.play("2 draw")
    assert host.play("3 rummy 1") is None and host.play("0 rummy 1")
    host.wait(10)
    assert host.moves == [*CALLABLE, "3 rummy 1"]
    reasons = [[each.reason for each in host.take_refusals(seat)] for seat in range(4)]
    assert reasons == [[], [], ["East called “Rummy!” first."], []]


def claimed(**attendance):
    host = hosting(fault("callable-discard"), **attendance)
    assert host.play("0 discard KS") is None and ask.Undo in host.snapshot(0).may
    assert host.ask(2, ask.Claim()) is None
    return host


def test_a_claim_holds_the_card_and_a_refusal_names_who_called():
    host, called = claimed(), "Cy called “Rummy!” first."
    version = host.version
    assert host.play("1 rummy 1") == host.ask(1, ask.Claim()) == host.ask(0, ask.Undo()) == called
    assert host.play("1 take 1") is None
    host.wait(CLAIM_SECONDS - 1)
    assert host.play("2 rummy 1", "2 layoff 0 KS") is None
    assert host.moves[2:] == ["2 rummy 1", "2 layoff 0 KS"]
    assert [each.reason for each in host.take_refusals(1)] == [called]
    assert host.request(1, version, play("1 rummy 1")).reason == called


def test_a_claim_outlasts_a_change_of_players():
    host = claimed()
    host.attend(host.attendance._replace(stand_ins=frozenset({0})))
    assert host.play("1 rummy 1") == "Cy called “Rummy!” first."


def test_once_a_claim_expires_the_card_is_free_but_the_discard_stays():
    host = claimed(allows_help=True)
    host.wait(CLAIM_SECONDS + 0.1)
    assert host.ask(0, ask.Undo()) and host.ask(0, ask.TakeBack())
    assert host.play("1 rummy 1") is None


@pytest.mark.parametrize("has_guests", [False, True])
def test_a_call_that_is_undone_gives_the_discarder_no_undo(has_guests):
    host = (hosting if has_guests else BareHost)(fault("callable-discard"))
    assert host.play("0 discard KS") is host.play("2 rummy 1") is host.ask(2, ask.Undo()) is None
    assert ask.Undo not in host.snapshot(0).may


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
