"""Getting in, carrying on and going on, with no sockets."""

from dataclasses import replace

import pytest

from game.ai.coach.review import decisions
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.host.messages.requests import Ready, TakeSeat
from game.host.roster import AWAY_SECONDS, NUDGE_SECONDS, SIGNAL_SECONDS, SLOW_SECONDS
from game.model.guests import Pending
from game.model.record import Record
from game.model.seats import Seat
from game.net.protocol import limits
from game.storage.format.record import dump_record, parse_record
from game.storage.format.summary import Habits, habits_in
from tests.net.rooms import Party, kinds
from tests.samples import set_up, with_totals

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
OUT = ["0 draw", "0 meld 8C 9C TC", "0 discard 2D"]


def gathering(players=("human", "human"), grows=True, preset="classic", **rules):
    match = Match.new(replace(PRESETS[preset], **rules), len(players), 3)
    party = Party(Record(match, tuple(Seat(f"Seat {at}", each) for at, each in enumerate(players))))
    party.guests.grows = grows
    return party


def pages(party, count):
    return [party.join(name, table="page") for name in NAMES[:count]]


def playing(people=(0, 1), **keys):
    party = Party(set_up(["8C 9C TC", "5S KD", "7D JH"], people=people, **keys))
    return party, *pages(party, len(people))


def names(party):
    return " ".join(party.room.seating.names)


# Getting in.


def test_seats_fill_as_people_come_and_the_ninth_watches():
    party = gathering()
    ann, *_others, ivy = pages(party, 9)
    assert [plate["name"] for plate in ann.table["plates"]] == list(NAMES[:8])
    assert ivy.table["is_watching"] and "taken" in ivy.last("presence")["prospect"]


def test_a_program_is_given_only_a_seat_that_is_free():
    party = gathering()
    pages(party, 2)
    assert kinds(party.join("Cy").heard) == ["refused"]


def test_whoever_is_ready_stays_so_when_another_comes_or_goes():
    party = gathering()
    ann, bo = pages(party, 2)
    bo.press("I'm ready")
    cy = party.join("Cy", table="page")
    cy.press("I'm ready")
    token = ann.token
    assert not ann.say("leave")[0]["keeps_seat"]
    assert (names(party), bo.last("welcome")["seat"], cy.table["cards"]["you"]) == ("Bo Cy", 0, 1)
    assert len(cy.table["cards"]["hand"]) == 13
    assert party.join(token=token).last("refused")["reason"] == "You have given up your seat."


def test_leaving_before_the_deal_frees_the_seat_for_the_next_to_come():
    party = gathering(grows=False)
    ann, bo = party.join(), party.join("Bo", table="page")
    ann.say("ready"), ann.say("leave")
    assert bo.table["plates"][0].items() >= {"name": "A free seat", "is_free": True}.items()
    assert bo.press("I'm ready")["prompt"]["text"] == "Waiting for another guest."
    assert party.join("Cy").last("welcome")["seat"] == 0 and not party.host.record.match.rounds


@pytest.mark.parametrize(
    ("come", "rules", "label", "people"),
    [
        (2, {}, "Start anyway", [True, True]),
        (1, {}, "Start with a computer", [True, False]),
        (3, {"partners": True}, "Start anyway", [True, True, True, False]),
    ],
)
def test_those_present_go_on_without_one_who_never_came(come, rules, label, people):
    party = gathering(["human"] * 4, grows=False, **rules)
    ann, *others = pages(party, come)
    for each in (*others, ann):
        assert label not in each.buttons
        each.press("I'm ready")
    ann.press(label)
    assert [seat.is_person for seat in party.host.record.seats] == people
    assert ann.table["phase"] == "play"


def test_one_who_is_to_pick_the_deal_can_start_too():
    party = gathering(["human"] * 3, grows=False, preset="600")
    ann, bo = pages(party, 2)
    for each in (ann, bo):
        each.press("I'm ready")
    assert party.host.record.match.next_dealer < 2
    assert all("Start anyway" in each.buttons for each in (ann, bo))


def test_no_guest_starts_for_a_host_who_plays_and_the_host_needs_nobody_to_be_ready():
    party = Party(gathering(["human"] * 3).host.record, guests=(1, 2))
    ann = party.join(table="page")
    assert ann.press("I'm ready")["prompt"]["text"] == "Waiting for the host to start."
    assert ann.table["plates"][0]["notes"] == ["Starts the match"]
    party.wait(SLOW_SECONDS, step=10)
    for kind, keys in (("ask", {"version": 0, "what": "start"}), ("stand in", {"seat": 0})):
        assert kinds(ann.say(kind, **keys)) == ["refused"]
    party.join("Bo")
    party.room.start()
    assert party.host.record.match.in_round


def test_scanning_twice_takes_no_second_seat_and_the_token_moves_it():
    party = gathering()
    ann = party.join(table="page", address="http://here/")
    assert "Move to another device" in party.join("ann", table="page").last("refused")["reason"]
    assert ann.last("codes")["to_move"] not in ([], ann.last("codes")["to_join"])
    assert party.join(token=ann.token, table="page").table["cards"]["you"] == 0
    assert ann.last("dismissed")["keeps_seat"] and party.room.seating.free == (1,)


def test_a_guest_renames_but_not_as_another_nor_in_a_flood():
    party, ann, bo = playing()
    ann.say("rename", name="BO", face="bun")
    ann.say("rename", name="Zed")
    assert party.host.record.seats[0] == Seat("BO 2", "human", "bun")
    assert bo.last("notice")["message"] == "Ann is now called BO 2."
    party.wait(limits.RENAME_SECONDS)
    ann.say("rename", name="Zed")
    assert party.host.record.seats[0] == Seat("Zed", "human", "bun")


def test_a_lost_seat_is_explained_even_after_a_restart():
    party, ann, _bo = playing()
    ann.hang_up()
    party.room.remove(0)
    reasons = [party.restarted().join(token=each).heard[0]["reason"] for each in (ann.token, "?")]
    assert "given your seat up" in reasons[0] and "new invitation" in reasons[0]
    assert "list was lost" in reasons[1]


def test_guests_see_the_name_of_a_kept_rule_set():
    party, ann, _bo = playing()
    party.host.attend(party.host.attendance._replace(rules_name="Gran's"))
    party.settle()
    assert ann.table["heading"]["title"] == "Gran's"


# Watchers and latecomers.


def test_a_watcher_can_do_nothing_and_there_is_a_limit_to_them():
    party, _ann, _bo = playing()
    watchers = [party.join(watch="only") for _ in range(limits.WATCHERS + 1)]
    assert [each.is_open for each in watchers] == [True] * limits.WATCHERS + [False]
    messages = {"ready": {}, "again": {}, "react": {"kind": "wow"}, "rename": {"name": "X"}}
    messages |= {"play": {"version": 0, "moves": ["0 draw"]}, "stand in": {"seat": 0}}
    for kind, keys in messages.items():
        assert watchers[0].say(kind, **keys)[0]["reason"] == "You are only watching."
    assert not party.join(watch="only", invite="AAA").is_open


def test_a_removed_guest_learns_no_new_invitation_by_watching():
    party, _ann, _bo = playing()
    second_tab = party.join(table="page", watch="only")
    party.room.remove(0)
    party.settle()
    assert not second_tab.is_open and party.guests.invitation not in str(second_tab.heard)


def test_a_latecomer_sits_only_if_somebody_agrees_and_only_at_the_next_deal():
    once_round = ["0 draw", "0 discard 4H", "1 draw", "1 discard 3D", "2 draw", "2 discard 9H"]
    party, ann, bo = playing(stock="4H 3D 9H 2D 6C", moves=once_round)
    cy = party.join("Cy", table="page")
    assert cy.table["is_watching"] and ann.last("presence")["asked_for"] == []
    (told,) = (each["prospect"] for each in cy.heard if each["type"] == "presence")
    assert told.startswith("You take North's seat at the next deal, if")
    assert kinds(ann.say("vouch", seat=2, yes=True)) == ["refused"]
    party.wait(5)  # for the time to call
    for move in OUT:
        ann.say("play", version=party.host.version, moves=[move])
    assert cy.table["is_watching"] and "Cy would like" in ann.last("presence")["questions"][0]
    ann.say("vouch", seat=2, yes=True)
    ann.press("Next round")
    assert cy.table["is_watching"] and names(party) == "Ann Bo North"
    bo.press("Next round")
    assert (cy.last("welcome")["seat"], names(party)) == (2, "Ann Bo Cy")
    assert bo.last("notice")["message"] == "Cy has taken North's seat."
    assert "??" not in str(cy.table["cards"]["hand"]) and cy.table["phase"] == "play"
    party.room.end()
    party.settle()
    assert cy.table["match_end"]["line"] == "A computer played part of this match in your seat"


@pytest.mark.parametrize("yes", [True, False])
def test_the_hosts_answer_holds_while_the_latecomers_phone_sleeps(yes):
    party, ann, bo = playing()
    cy = party.join("Cy", table="page")
    party.room.vouch(2, yes)
    cy.hang_up()
    assert names(party) == "Ann Bo North"
    for move in OUT:
        ann.say("play", version=party.host.version, moves=[move])
    ann.press("Next round"), bo.press("Next round")
    back = party.join(token=cy.token, table="page")
    assert back.last("welcome")["seat"] == (2 if yes else None) and not party.room.questions


def test_a_latecomer_has_no_part_in_a_match_that_ends_before_the_next_deal():
    party, ann, bo = playing()
    cy = party.join("Cy", table="page")
    party.room.vouch(2, True)
    for move in OUT:
        ann.say("play", version=party.host.version, moves=[move])
    party.room.end()
    ann.say("again")
    assert cy.table["is_watching"] and names(party) == "Ann Bo North"
    bo.say("again")
    assert len(cy.table["cards"]["hand"]) == 7 and names(party) == "Ann Bo Cy"


def test_a_host_who_started_with_only_a_computer_can_still_be_joined():
    party = Party(gathering().host.record, guests=(1,))
    party.room.start()
    ann = party.join(table="page")
    assert ann.table["is_watching"] and "Ann would like" in party.room.questions[1]
    party.host.end(conceded=0)
    party.room.play_again()
    party.settle()
    assert len(ann.table["cards"]["hand"]) == 13 and party.host.attendance.guests == {1}


def test_a_latecomer_whom_a_restart_has_forgotten_watches_again():
    party, _ann, _bo = playing()
    token = party.join("Cy", table="page").token
    back = party.restarted().join("Cy", table="page", token=token, watch="meanwhile")
    assert "if somebody at the table agrees" in back.last("presence")["prospect"]


# Carrying on.


def test_play_for_me_lasts_until_the_seat_is_taken_back_and_the_log_says_who_played():
    party, ann, _bo = playing()
    assert ann.press("Play for me")["is_your_turn"] is False
    party.wait(10)
    ann.hang_up()
    party = party.restarted()
    ann = party.join(token=ann.token, table="page")
    assert party.host.people == [1]
    ann.press("Take my seat back")
    assert party.host.people == [0, 1]
    assert ann.table["log"][1]["text"].startswith("Ann's stand-in: drew from the stock, melded")
    assert ann.last("notice")["message"].startswith("Your stand-in played 1 turn: drew")


def test_nobody_is_praised_for_what_a_stand_in_played_even_after_a_restart():
    party, ann, bo = playing(rounds=1)
    ann.press("Play for me")
    party.wait(20)
    party = party.restarted()
    ann, bo = (party.join(token=each.token, table="page").table["match_end"] for each in (ann, bo))
    assert (ann["line"], ann["tiles"]) == ("A computer played part of this match in your seat", [])
    assert "computer" not in bo["line"] and bo["tiles"]


def test_a_move_made_before_the_stand_in_came_stays_ones_own():
    party, ann, _bo = playing()
    ann.press("Draw")
    ann.press("Play for me")
    party.wait(10)
    makers = [turn["text"].partition(":")[0] for turn in ann.table["log"][1:3]]
    assert makers == ["You", "Ann's stand-in"]


def test_after_the_deal_a_stand_in_plays_on_for_one_who_leaves_and_the_token_returns():
    party = Party(set_up(["8C", "5S"], people=(0, 1)))
    ann, bo = party.join(), party.join("Bo")
    ann.say("leave")
    assert not ann.is_open and party.host.people == [1]
    party = party.restarted()
    party.wait(5)
    assert party.join(token=bo.token).last("state")["turn"] == 1
    assert party.join(token=ann.token).last("welcome")["seat"] == 0
    assert party.host.people == [0, 1]


def test_ready_and_the_dealers_pick_survive_a_restart():
    party = gathering(preset="600")
    guests, dealer = [party.join(), party.join("Bo")], party.host.record.match.next_dealer
    guests[dealer].say("ready", deal=9)
    other = party.restarted().join(token=guests[1 - dealer].token)
    assert other.say("ready")[0]["view"]["dealt"] == 9


def test_what_a_list_has_pending_is_left_out_if_it_makes_no_sense():
    party, odd = gathering(), frozenset({9})
    party.guests.pending = Pending(odd, odd, 0, odd, 99)
    host = party.restarted().host
    assert (host.people, host.awaited) == ([0, 1], ("ready", (0, 1)))


def test_stand_ins_are_offered_for_all_who_are_away_and_for_a_free_seat():
    party = Party(set_up(["8C", "5S", "7D", "TD"], people=range(4)))
    ann, bo, cy = pages(party, 3)
    ann.hang_up(), bo.hang_up()
    party.wait(AWAY_SECONDS, step=10)
    offers = {label: each["place"] for label, each in cy.buttons.items() if "stand-in" in label}
    assert offers == {
        "Call a stand-in": "main",
        "A stand-in for Bo": "menu",
        "A stand-in for Guest 4": "menu",
    }
    for label in offers:
        cy.press(label)
    assert party.host.people == [2]


def test_a_slow_player_is_hurried_only_by_somebody_and_can_take_the_seat_back():
    party, ann, bo = playing()
    before = ann.table
    assert kinds(bo.say("nudge", seat=0)) == ["refused"]
    party.wait(SLOW_SECONDS - 5, step=5)
    assert kinds(bo.say("stand in", seat=0)) == ["refused"]
    party.wait(5)
    assert ann.table == before
    bo.press("Nudge Ann")
    assert kinds(bo.say("nudge", seat=0)) == ["refused"]
    nudge = {"kind": "nudge", "seat": 1, "line": "Over to you, Ann.", "sound": "turn"}
    assert ann.table["effects"][-1].items() >= nudge.items()
    party.wait(NUDGE_SECONDS, step=5)
    assert "Nudge Ann" in bo.buttons
    bo.press("A stand-in for Ann")
    assert ann.press("Take my seat back")["is_your_turn"]
    party.wait(1)
    assert "A stand-in for Ann" not in bo.buttons


def test_a_program_takes_its_seat_back_by_playing():
    party = Party(set_up(["8C", "5S"], people=(0, 1)))
    ann, bo = party.join(), party.join("Bo")
    party.wait(SLOW_SECONDS, step=10)
    bo.say("stand in", seat=0)
    ann.play("0 draw")
    assert (party.host.moves, party.host.people) == (["0 draw"], [0, 1])


def test_reactions_are_fixed_reach_watchers_and_cannot_flood():
    party, ann, bo = playing()
    watcher = party.join(table="page", watch="only")
    assert kinds(bo.say("react", kind="free text")) == ["refused"]
    for _ in range(20):
        bo.press("(a modest cough)")
    party.wait(SIGNAL_SECONDS)
    bo.press("Oh no!")
    for each in (ann, watcher):
        signs = [(e["seat"], e["mood"], e["sound"]) for e in each.table["effects"]]
        assert signs == [(1, "coughing", "cough"), (1, "dismayed", "")]


@pytest.mark.parametrize(("conceded", "winner"), [(None, 1), (1, 2)])
def test_a_match_that_is_cut_short_has_a_result_and_no_more_moves(conceded, winner):
    party = Party(with_totals(set_up(["8C", "5S", "7D"], people=(0, 1)), 5, 40, 20))
    ann, bo = party.join(), party.join("Bo", table="page")
    party.host.end(conceded)
    party.wait(5)
    assert ann.last("state").items() >= {"winner": winner, "turn": None, "version": 1}.items()
    assert kinds(ann.play("0 draw")) == ["refused"]
    assert bo.table["match_end"] and "Play again" in bo.buttons
    assert parse_record(dump_record(party.host.record)).winner == winner


# Going on.


def won(people=(0, 1), **rules):
    return Party(set_up(["8C 9C TC", "5S", "7D"], moves=OUT, people=people, rounds=1, **rules))


@pytest.mark.parametrize("dealer_picks", [False, True])
def test_again_deals_a_new_match_once_all_present_have_sent_it(dealer_picks):
    party = won(people=(0, 1, 2), dealer_picks=dealer_picks)
    ann, bo, cy = (party.join(name) for name in NAMES[:3])
    old, invitation, version = party.host.store, party.guests.invitation, party.host.version
    assert ann.say("again") == ann.say("again") == bo.say("again") == []
    cy.hang_up()
    if party.host.awaited == ("deal size", (2,)):
        party.join(token=cy.token)
        party.settle()
    state = ann.last("state")
    assert state["version"] > version and state["winner"] is None and state["view"]["hand"]
    assert old.record.winner == 0 and old.record.match.seed != party.host.record.match.seed
    assert (party.guests.invitation, names(party)) == (invitation, "Ann Bo Cy")
    assert party.join(token=cy.token).last("welcome")["seat"] == 2
    assert kinds(ann.say("again")) == ["refused"]


def test_the_tally_counts_the_evening_and_one_who_dawdles_can_be_left_out():
    party = won()
    ann, bo = pages(party, 2)
    assert ann.press("Play again")["evening"] == {
        "tally": "Matches won this evening: Ann (1) · Bo (0) · North (0)",
        "waiting": "Waiting for Bo to choose Play again.",
    }
    party.wait(SLOW_SECONDS, step=10)
    ann.press("Go on without Bo")
    assert "Take my seat back" in bo.buttons
    party.host.end(conceded=1)
    tally = party.restarted().join(token=ann.token, table="page").table["evening"]["tally"]
    assert tally == "Matches won this evening: Ann (2) · Bo (0) · North (0)"


@pytest.mark.parametrize("sleeps", [False, True])
def test_one_who_chose_play_for_me_is_asked_too_and_plays_the_next_match(sleeps):
    party, ann, bo = playing(rounds=1)
    bo.press("Play for me")
    if sleeps:
        bo.hang_up()
    for move in OUT:
        ann.say("play", version=party.host.version, moves=[move])
    if sleeps:
        bo = party.join(token=bo.token, table="page")
    assert ann.press("Play again")["evening"]["waiting"] == "Waiting for Bo to choose Play again."
    bo.press("Play again")
    assert party.host.record.match.in_round and party.host.people == [0, 1]


def test_guests_are_promised_their_seats_back_only_if_the_evening_can_go_on():
    ended, back = won(), "you will be back"
    ended.room.end_the_evening()
    for party, words in ((gathering(), back), (won(), back), (ended, "the evening is over")):
        (ann,) = pages(party, 1)
        party.room.close()
        assert words in ann.last("closing")["message"]


def test_a_seat_that_is_nobodys_has_a_stand_in_in_the_next_match():
    party = won()
    party.join().say("again")
    assert party.host.record.match.in_round and party.host.people == [0]


def test_in_the_next_match_latecomers_get_the_computers_seat_and_then_a_new_one():
    party = won()
    ann, bo, cy, di = pages(party, 4)
    onlooker = party.join(table="page", watch="only")
    ann.press("Play again"), bo.press("Play again")
    assert names(party) == "Ann Bo Cy Di" and onlooker.table["is_watching"]
    assert [(each.table["cards"]["you"], each.table["phase"]) for each in (cy, di)] == [
        (2, "play"),
        (3, "play"),
    ]


def test_the_save_tells_a_stand_ins_moves_from_its_owners():
    party, ann, _bo = playing(rounds=1)
    ann.press("Draw")
    ann.press("Play for me")
    party.wait(20)
    record = parse_record(dump_record(party.host.record))
    (played,) = record.match.rounds
    assert played.position.went_out == 0 and played.stand_ins == set(range(1, len(played.moves)))
    assert [each.moves for each in decisions(played, record.seats)] == [played.moves[:1]]
    assert habits_in(played, 0) == Habits() != habits_in(played._replace(stand_ins=frozenset()), 0)
    assert not played.rewound(1).stand_ins


def test_the_hosts_own_seat_is_told_of_its_stand_in_and_stays_ready_over_a_restart():
    party = Party(set_up(["8C 9C TC", "5S KD"], people=(0, 1)), guests=[1])
    (bo,) = pages(party, 1)
    party.room.stand_in(0)
    party.wait(20)
    for request in (TakeSeat(), Ready()):
        assert not party.host.request(0, party.host.version, request)
    party.settle()
    assert party.told[-1].startswith("Your stand-in played 1 turn: drew")
    assert (
        party.restarted().join(token=bo.token, table="page").press("Next round")["phase"] == "play"
    )


def test_nobody_is_late_while_the_host_is_still_in_the_lobby():
    party = Party(gathering(["human"] * 3).host.record, guests=[1, 2])
    ann, _bo = pages(party, 2)
    ann.press("I'm ready")
    party.wait(SLOW_SECONDS + 10, step=10)
    assert not (party.host.attendance.slow or party.host.attendance.overdue)
