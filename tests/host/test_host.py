import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from game.engine.cards import HIDDEN
from game.engine.legal import turn_moves
from game.engine.match import Match
from game.engine.moves import parse_move
from game.engine.rules import PRESETS
from game.host.messages import requests as ask
from game.host.messages.snapshots import Attendance
from game.host.scripts import OneRound, Script
from game.model.record import Record
from game.model.seats import Seat
from tests.host.tables import BareHost, play
from tests.samples import set_up

RUN = ["4H@1 5H@1 6H@1"]
TURN = ["0 draw", "0 discard 2D"]
CALLABLE = [*TURN, "1 draw", "1 discard 7H"]


class Careless(Script):
    def ahead(self, match):
        return tuple(map(parse_move, CALLABLE[len(match.rounds[0].moves) :]))


def undealt(preset, *players, seed=1):
    seats = tuple(Seat(f"P{at}", player) for at, player in enumerate(players))
    return Record(Match.new(PRESETS[preset], len(seats), seed), seats)


def test_the_host_and_a_seat_load_no_pygame():
    code = (
        "import sys, game.host.local_link, game.seat.presenter; sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_request_must_come_from_a_person_for_their_own_seat_at_the_latest_version():
    host = BareHost(set_up(["8C", "5S", "9C"], people=(0, 1)))
    assert "not yours" in host.play("2 draw")
    assert "not yours" in host.ask(7, ask.Pause(True))
    assert "only its own" in host.play("0 draw", seat=1)
    assert "only its own" in host.ask(0, ask.Play(()))
    assert "not your turn" in host.play("1 draw")
    assert host.ask(None, play("0 draw"))
    assert "just changed" in host.request(0, host.version + 1, play("0 draw")).reason
    assert (host.moves, host.version) == ([], 0)
    assert host.request(0, 0, play("0 draw")) is None
    assert host.request(0, 0, play("0 discard 8C"))
    assert (host.moves, host.version) == (["0 draw"], 1)


def test_moves_are_made_all_or_none_and_none_may_follow_a_draw():
    host = BareHost(set_up(["7H 9H KC", "5S"], stock="2D 3D", melds=RUN))
    assert host.play("0 draw", "0 discard 2D") == host.play("0 draw", "0 discard AS") is not None
    host.play("0 draw")
    assert "doesn't fit" in host.play("0 layoff 0 7H", "0 layoff 0 9H")
    assert host.moves == ["0 draw"]


def test_undo_and_redo_belong_to_the_seat_that_moved():
    host = BareHost(set_up(["8C", "5S"], moves=TURN, people=(0, 1)))
    assert host.ask(1, ask.Undo())
    assert (host.ask(0, ask.Undo()), host.moves) == (None, TURN[:1])
    assert host.ask(0, ask.Undo()) and host.ask(0, ask.TakeBack()) and host.ask(1, ask.Redo())
    assert (host.ask(0, ask.Redo()), host.moves, host.version) == (None, TURN, 2)


@pytest.mark.parametrize(("guests", "made"), [(set(), 2), ({0}, 4)])
def test_a_menu_stops_play_only_if_nobody_has_joined_from_elsewhere(guests, made):
    host = BareHost(set_up(["8C", "5S 9C"], moves=TURN))
    host.attend(Attendance(frozenset(guests)))
    host.ask(0, ask.Pause(away=True))
    host.wait(10)
    assert len(host.moves) == made
    host.ask(0, ask.Pause(away=False))
    host.wait(10)
    assert len(host.moves) == 4


def test_a_claim_stops_everybody_else_until_it_is_let_go():
    hands = ["QC 4D", "7H 9C", "5S JC", "KD 8S"]
    host = BareHost(set_up(hands, melds=RUN, moves=CALLABLE, people=(0, 2)), call_assist=False)
    assert host.ask(0, ask.Claim()) is None
    assert host.ask(2, ask.Claim()) and host.ask(2, ask.LetGo()) and host.play("2 rummy 1")
    host.wait(10)
    assert host.moves == CALLABLE
    host.ask(0, ask.LetGo())
    assert host.play("2 draw") == "East called “Rummy!” first."
    assert host.moves[4:] == ["3 rummy 1"]


def test_a_round_is_dealt_once_every_person_is_ready_and_the_dealer_has_picked():
    host = BareHost(undealt("600", "human", "human"))
    dealer = host.snapshot(0).next_dealer
    assert host.ask(1 - dealer, ask.PickDeal(9))
    host.ask(dealer, ask.Ready())
    assert host.snapshot(0).awaited == ("ready", (1 - dealer,))
    host.ask(1 - dealer, ask.Ready())
    assert host.snapshot(0).awaited == ("deal size", (dealer,))
    assert "2 to 24" in host.ask(dealer, ask.PickDeal(25))
    host.ask(dealer, ask.PickDeal(9))
    assert len(host.snapshot(0).view.hand) == 9
    assert host.store.record == host.record


def test_a_second_try_is_never_dealt_on():
    host = BareHost(set_up(["8C", "5S"], stock="", moves=["0 pass"]), OneRound())
    assert host.ask(0, ask.Ready())


def test_an_order_is_saved_only_for_the_cards_held():
    host = BareHost(set_up(["8C 4C", "5S"]))
    assert host.ask(0, ask.Arrange(("5S",)))
    host.ask(0, ask.Arrange(("4C", "8C")))
    assert (host.store.record.orders, host.version) == ({0: ("4C", "8C")}, 0)


def test_a_seat_that_may_call_can_have_a_hint_until_it_lets_the_card_go():
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard AH"]
    hands, melds = ["9C 5S 7H", "AH 8C 4S", "3C 6S 9S"], ["AC@1 AD@1 AS@1"]
    host = BareHost(set_up(hands, melds=melds, moves=moves))
    assert host.ask(0, ask.Claim()) is host.ask(0, ask.AskHint()) is None
    host.wait(0.1)
    assert str(host.snapshot(0).hint.move) == "0 rummy 1"
    host.ask(0, ask.LetGo())
    assert host.snapshot(0).hint is None and host.ask(0, ask.AskHint())
    host.wait(10)
    assert len(host.record.match.rounds[0].moves) > len(moves)


def test_a_hint_goes_to_its_seat_alone():
    host = BareHost(set_up(["8C 8D JH", "5S"], discards="8S", people=(0, 1)))
    assert host.ask(1, ask.AskHint())
    host.ask(0, ask.AskHint())
    host.wait(0.1)
    assert host.snapshot(0).hint.move.seat == 0
    assert (host.snapshot(1).hint, host.record.assisted) == (None, True)


@pytest.mark.parametrize("preset", ["classic", "600"])
def test_a_snapshot_is_the_same_whatever_the_hidden_cards_and_the_seed(preset):
    chance, host = Random(5), BareHost(undealt(preset, *["human"] * 3))
    for seat in range(3):
        host.ask(seat, ask.Ready())
    host.ask(host.snapshot(0).next_dealer, ask.PickDeal(7))
    while (match := host.record.match).in_round:
        played = match.rounds[0]
        hands = (played.position.hands[0], *(("AS",) * len(h) for h in played.position.hands[1:]))
        position = played.position._replace(hands=hands, stock=played.position.stock[::-1])
        other = replace(match, seed=99).with_round(played._replace(position=position))
        twin = BareHost(replace(host.record, match=other))
        assert twin.snapshot(0)._replace(version=host.version) == host.snapshot(0)
        assert {card for hand in host.snapshot(None).view.position.hands for card in hand} == {
            HIDDEN
        }
        move = chance.choice(list(turn_moves(match.position)))
        assert host.ask(move.seat, ask.Play((move,))) is None
    ended = host.snapshot(0).view.position
    assert (ended.hands, set(ended.stock) - {HIDDEN}) == (host.record.match.position.hands, set())


@pytest.mark.parametrize(("seats", "most"), [(3, 3), (8, 9)])
def test_the_wait_between_turns_when_opponents_only_draw_and_discard(seats, most):
    hands = [f"{rank}C {rank}D" for rank in "A3579JK2"[:seats]]
    stock = "TH 4H 6S 8H TS QH 4S 6H 8S"
    host = BareHost(
        set_up(hands, discards="QS", stock=stock, decks=2, moves=["0 draw", "0 discard TH"])
    )
    host.wait(most - 0.1)
    assert len(host.moves) == 2 * seats
    assert host.snapshot(0).awaited == ("move", (0,))


def test_hurrying_still_stops_for_a_call():
    hands = ["QC 4D", "7H", "5S JC", "KD 8S"]
    host = BareHost(set_up(hands, stock="2D 3D 9S TC", melds=RUN, moves=TURN), Careless())
    host.ask(0, ask.Hurry())
    host.wait(0.2)
    assert (host.moves, host.snapshot(0).awaited) == (CALLABLE, ("call", (0,)))


def test_with_a_guest_there_is_always_a_window_and_no_hurrying():
    host = BareHost(set_up(["QC", "7H", "5S"], moves=CALLABLE))
    host.attend(Attendance(frozenset({0})))
    assert host.ask(0, ask.Hurry())
    host.wait(1.4)
    assert host.moves == CALLABLE


def test_the_host_says_whether_it_waits_for_time_or_only_for_a_person():
    host = BareHost(set_up(["8C 9D", "5S KD"]))
    host.wait(5)
    assert not host.is_timing
    host.ask(0, ask.AskHint())
    assert host.is_timing
    host.wait(1)
    assert host.snapshot(0).hint and not host.is_timing
    host.play("0 draw")
    host.play("0 discard 9D")
    assert host.is_timing
    host.ask(0, ask.Pause(True))
    assert not host.is_timing
    host.ask(0, ask.Pause(False))
    while host.is_timing:
        host.tick(0.1)
    assert host.snapshot(0).awaited == ("move", (0,))
