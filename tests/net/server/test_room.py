"""Joining, the public messages, and coming back."""

import math

import pytest

from game.engine.match import Match
from game.engine.rules import PRESETS
from game.host.roster import AWAY_SECONDS
from game.model.casting import with_faces
from game.model.characters import FACES
from game.model.record import Record
from game.model.seats import Seat
from game.net.addresses import NetworkError, read_link
from game.net.server import invitations
from game.storage.format.record import dump_record
from tests.host.test_host import CALLABLE, RUN
from tests.net.rooms import Party, kinds
from tests.samples import fault, set_up


def undealt(preset="classic", players=("human", "steady", "human")):
    seats = tuple(Seat(f"Seat {at}", player) for at, player in enumerate(players))
    return Party(Record(Match.new(PRESETS[preset], len(seats), 3), seats))


@pytest.fixture
def party():
    return Party(set_up(["8C 9C", "5S 7D"], people=(0, 1)))


def test_guests_take_the_lowest_free_seats_and_the_deal_waits_for_all():
    party = undealt()
    ann = party.join()
    assert kinds(ann.heard) == ["welcome", "state"]
    assert ann.heard[1].items() >= {"version": 0, "turn": None, "view": None}.items()
    assert ann.say("ready") == ann.say("ready") == []
    bob = party.join("ann")
    assert [each.last("welcome")["seat"] for each in (ann, bob)] == [0, 2]
    assert [seat.name for seat in party.host.record.seats] == ["Ann", "Seat 1", "ann 2"]
    (state,) = bob.say("ready")
    assert (state["version"], state["view"]["seat"], len(state["view"]["hand"])) == (1, 2, 7)
    late = party.join("Cy")
    assert kinds(late.heard) == ["refused"] and not late.is_open


def test_a_guest_has_the_face_they_ask_for_unless_it_is_worn_or_unknown():
    party = undealt(players=("human", "steady", "human", "human", "human", "human"))
    asked = {"Ann": "bob", "Bo": "bob", "Cy": "maud", "Di": "nobody", "Ed": None}
    for name, face in asked.items():
        party.join(name, face=face)
    faces = [seat.character for seat in with_faces(party.host.record.seats)]
    assert faces[:3] == ["bob", "maud", "beard"] and len(set(faces) & set(FACES)) == 6


@pytest.mark.parametrize(("keys", "dealt"), [({"deal": 9}, 9), ({}, 7)])
def test_a_dealer_who_picks_may_name_the_size(keys, dealt):
    party = undealt("600", ("human", "human"))
    guests = party.join(), party.join("Bob")
    dealer = party.host.record.match.next_dealer
    assert kinds(guests[dealer].say("ready", deal=99)) == ["refused"]
    guests[dealer].say("ready", **keys)
    assert guests[1 - dealer].say("ready", deal=3)[0]["view"]["dealt"] == dealt


def test_a_move_sent_twice_is_made_once_and_a_bad_one_changes_nothing(party):
    ann, bob = party.join(), party.join("Bob")
    for connection, moves in [
        (bob, ["0 draw"]),
        (ann, ["0 draw", "0 discard 2D"]),
        (ann, ["0 fly"]),
    ]:
        assert kinds(connection.play(*moves)) == ["refused"]
    replies = [kinds(ann.say("play", version=0, moves=["0 draw"])) for _ in range(2)]
    assert (replies, party.host.moves) == ([["state"], ["refused"]], ["0 draw"])


def test_a_held_draw_is_refused_when_somebody_calls():
    record = set_up(["QC 4D", "7H 9C", "5S JC"], melds=RUN, moves=CALLABLE, people=(0, 1, 2))
    party = Party(record)
    ann, _, cy = party.join(), party.join("Bob"), party.join("Cy")
    assert cy.play("2 draw") == []
    ann.play("0 rummy 1")
    assert kinds(cy.heard[-2:]) == ["refused", "state"]


def test_a_token_returns_to_its_seat_and_closes_the_older_connection(party):
    party.join()
    old = party.join("Bob")
    token = old.last("welcome")["token"]
    new = party.join("Eve", token=token, invite="wrong")
    assert new.heard[0] == {"type": "welcome", "seat": 1, "token": token}
    assert not old.is_open and party.host.record.seats[1].name == "Bob"
    old.hang_up()
    assert not party.host.attendance.away
    assert token not in dump_record(party.host.record).decode() + str(party.guests)


def test_the_secrets_are_long_enough():
    letters = invitations.new_invitation().replace("-", "")
    assert len(letters) * math.log2(len(set(invitations.ALPHABET))) >= 40
    assert len(bytes.fromhex(invitations.new_token())) * 8 >= 128


def test_after_a_wrong_try_even_the_right_one_waits_but_only_at_that_address(party):
    assert kinds(party.join(invite="AAA").heard) == ["refused"]
    wrong, right = party.join(invite="AAA"), party.join(invite=party.guests.invitation.lower())
    assert party.join("Bob", address="elsewhere").last("welcome")
    party.wait(1.5)
    assert (kinds(wrong.heard), right.heard) == (["refused"], [])
    party.wait(1)
    assert right.last("welcome")


@pytest.mark.parametrize("keys", [{"protocol": 2}, {"token": ""}, {"invite": None}, {"name": 7}])
def test_a_bad_join_is_refused_and_closed(party, keys):
    connection = party.join(**keys)
    assert (kinds(connection.heard), connection.is_open, party.room.seating.free) == (
        ["refused"],
        False,
        (0, 1),
    )


def test_a_name_is_one_short_line(party):
    party.join(" <b>\u202eAnn\n\x1b" + "n" * 500)
    assert party.host.record.seats[0].name == "<b>Ann " + "n" * 17


@pytest.mark.parametrize(
    ("typed", "given"),
    [("Jose\u0301", "Jos\u00e9 2"), ("JO\u200dSÉ", "JO\u200dSÉ 2"), ("\u3164", "Guest")],
)
def test_no_guest_has_a_blank_name_or_one_like_anothers(party, typed, given):
    party.join("Jos\u00e9"), party.join(typed)
    assert party.host.record.seats[1].name == given


def between_rounds():
    return Party(set_up(["8C", "5S"], stock="", moves=["0 pass"], people=(0, 1)))


@pytest.mark.parametrize("yes", [True, False])
def test_a_lost_seat_is_given_back_only_on_anothers_word(yes):
    party = between_rounds()
    ann, bob = party.join(table="page"), party.join("Bob")
    assert kinds(party.join(seat=1).heard) == ["refused"]
    bob.hang_up()
    assert ann.table["plates"][1]["notes"] == ["Away"]
    assert party.join("Bob").last("refused")["away"] == [{"seat": 1, "name": "Bob"}]
    asker = party.join(seat=1)
    assert (kinds(asker.heard), ann.last("presence")["asked_for"]) == (["knocking"], [1])
    ann.say("vouch", seat=1, yes=yes)
    assert asker.heard[1]["type"] == ("welcome" if yes else "refused")


def test_in_a_round_no_guest_is_asked_or_can_agree_but_the_host_can(party):
    ann, bob = party.join(table="page"), party.join("Bob")
    bob.hang_up()
    second_tab = party.join(seat=1)
    assert ann.last("presence")["asked_for"] == []
    assert kinds(ann.say("vouch", seat=1, yes=True)) == ["refused"]
    assert kinds(second_tab.heard) == ["knocking"]
    party.room.vouch(1, True)
    assert kinds(second_tab.heard) == ["knocking", "welcome", "state", "notice"]


def test_everybody_is_told_and_the_earlier_token_takes_the_seat_back_for_good():
    party = between_rounds()
    ann, bob = party.join(), party.join("Bob")
    tokens = [bob.heard[0]["token"]]
    for _ in range(2):
        bob.hang_up()
        bob = party.join(seat=1)
        ann.say("vouch", seat=1, yes=True)
        tokens.append(bob.last("welcome")["token"])
    given = "Bob's seat has been given to a new device."
    assert party.told[-1] == ann.last("notice")["message"] == given
    owner = party.join(token=tokens[0])
    assert owner.last("welcome")["seat"] == 1 and not bob.last("dismissed")["keeps_seat"]
    assert (
        party.told[-1] == ann.last("notice")["message"] == owner.last("notice")["message"] != given
    )
    assert not any(party.join(token=token).is_open for token in tokens[1:])


def test_a_guest_who_was_away_is_told_on_returning():
    party = Party(set_up(["8C", "5S", "7D"], people=(0, 1, 2)))
    ann = party.join()
    ann.hang_up()
    party.join("Bob")
    back = party.join(token=ann.heard[0]["token"])
    assert back.last("notice")["message"] == "Bob has been given seat 2."


@pytest.mark.parametrize("table", [None, "page", "game"])
def test_once_cards_are_dealt_no_free_seat_is_given_unasked(table):
    party = Party(set_up(["8C", "5S"], people=(0, 1)), agrees=False)
    stranger, west = party.join("Eve", table=table), party.join("west", table=table)
    assert kinds(west.heard) == ["knocking"] and "West's seat" in party.room.questions[1]
    if table:  # It can be asked which seat is its own.
        assert [each["name"] for each in stranger.last("refused")["away"]] == ["Ann", "West"]
    else:
        assert kinds(stranger.heard) == ["knocking"]
    party.room.vouch(1, True)
    assert (west.last("welcome")["seat"], party.room.seating.names) == (1, ("Ann", "West"))
    assert party.room.seating.free == (0,)


def test_a_removed_guests_earlier_tokens_go_too(party):
    ann = party.join()
    ann.hang_up()
    party.join(seat=0)
    party.room.vouch(0, True)
    party.room.remove(0)
    assert not party.join(token=ann.heard[0]["token"]).is_open


def test_on_a_phone_a_claim_holds_the_card_and_the_refusal_names_who_called():
    party = Party(fault("callable-discard"))
    ann, bo, cy = (party.join(name, table="page") for name in ("Ann", "Bo", "Cy"))
    assert ann.gesture("drop", "KS", on="lane")["question"]["answers"][1] == "Discard it"
    ann.gesture("answer", number=1)
    cy.gesture("press", button="call")
    assert bo.gesture("tap", on="row", number=1)["prompt"]["text"] == "Cy called “Rummy!” first."
    assert not next(each for each in ann.table["buttons"] if each["key"] == "undo")["is_enabled"]
    cy.gesture("tap", on="row", number=1)
    assert party.host.moves[-1] == "2 rummy 1"


def test_nobody_vouches_for_themselves(party):
    party.join().hang_up()
    asker = party.join(seat=0)
    assert kinds(asker.say("vouch", seat=0, yes=True)) == ["refused"]
    assert party.host.attendance.away == {0, 1}


def test_after_a_wait_the_others_may_call_a_stand_in_who_leaves_on_the_guests_return(party):
    ann, bob = party.join(), party.join("Bob")
    ann.hang_up()
    assert kinds(bob.say("stand in", seat=0)) == ["refused"]
    party.wait(AWAY_SECONDS)
    bob.say("stand in", seat=0)
    party.wait(10)
    assert bob.last("state")["turn"] == 1
    party.join(token=ann.heard[0]["token"])
    assert party.host.people == [0, 1]


def test_where_the_host_plays_a_guest_may_call_a_stand_in_too():
    party = Party(set_up(["8C", "5S", "7D"], people=(0, 1, 2)), guests=(1, 2))
    party.join().hang_up()
    party.wait(AWAY_SECONDS)
    party.join("Bob").say("stand in", seat=1)
    assert party.host.people == [0, 2]


def test_a_removed_guest_has_no_way_back(party):
    invitation, ann = party.guests.invitation, party.join()
    party.room.remove(0)
    again = party.join(token=ann.heard[0]["token"]), party.join(invite=invitation)
    assert not any(connection.is_open for connection in (ann, *again))


def test_no_round_is_dealt_to_the_seat_of_a_guest_who_was_ready_and_then_removed():
    party = undealt()
    ann, bob = party.join(), party.join("Bob")
    ann.say("ready")
    party.room.remove(0)
    assert bob.say("ready") == []


def test_a_computer_in_the_last_free_seat_starts_the_match():
    party = undealt()
    party.join().say("ready")
    party.room.give_to_a_computer(2)
    assert party.host.record.match.in_round and not party.host.record.seats[2].is_person


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (" 192.168.1.7", ("http://192.168.1.7:5500/", "")),
        ("http://[::1]:81/#ABC-DEF", ("http://[::1]:81/", "ABC-DEF")),
        ("https://cards.example/rummy#A", ("https://cards.example/rummy/", "A")),
    ],
)
def test_links_are_read(typed, read):
    assert read_link(typed) == read


@pytest.mark.parametrize("typed", ["", "file:///etc", "a b", "host:99999", "[", "a..b"])
def test_what_is_no_link_is_refused(typed):
    with pytest.raises(NetworkError):
        read_link(typed)
