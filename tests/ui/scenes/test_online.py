"""The desktop game as a host, and as a guest."""

import pygame
import pytest

from game.engine.match import Match
from game.engine.rules import PRESETS
from game.host.roster import AWAY_SECONDS, NUDGE_SECONDS
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import Seat
from game.net.addresses import seat_link
from game.net.server.http import HttpHandler
from game.net.server.invitations import digest
from game.progress.statistics import outcomes_of
from game.seat.hand.targets import LANE, STOCK
from game.storage.disk import backup_of
from game.ui.scenes import match_table
from game.ui.scenes.match_table import MatchTable
from game.ui.scenes.online.guest_table import GuestTable
from game.ui.scenes.online.lobby import Lobby
from game.ui.shell import clipboard
from tests.e2e.window import until
from tests.net.served import Caller, fetch, served
from tests.samples import set_up, with_totals
from tests.ui.table.players import Dragger


def comes(driver, condition):
    """Frames go by, in no time of the table's, until the network has brought something."""
    until(lambda: (driver.send(seconds=0), condition())[1], "news from the network")


def knock(driver, link, name="Bob"):
    driver.click("Play with family")
    driver.click("Join a match")
    driver.fill("Link or address", link)
    driver.fill("Your name", name)
    driver.click("Join")


def join(driver, link):
    knock(driver, link)
    comes(driver, lambda: isinstance(driver.scene, GuestTable))


@pytest.fixture
def person():
    with Dragger(warn_discard=False) as person:
        yield person


def test_play_with_family_hosts_in_two_clicks_under_the_profiles_name_and_face(person):
    person.app.profile.name = "Ann"
    person.app.change_settings(face="bun")
    person.click("Play with family")
    assert "same Wi-Fi" in person.words()
    person.click("Host a match")
    room = person.table.session.hosting.room
    assert room.guests.invitation in person.words()
    assert (room.host.record.seats[0], room.seating.free) == (Seat("Ann", "human", "bun"), (1,))


def test_the_lobby_fills_as_people_come_and_starts_with_whoever_is_there(person):
    person.click("Play with family")
    person.fill("Name", "Gran")
    person.click("Host a match")
    link = person.table.session.hosting.link()
    with Caller(link) as ann, Caller(link) as bo, Caller(link) as cy:
        for guest, name in ((ann, "Ann"), (bo, "Bo"), (cy, "Cy")):
            guest.send("join", protocol=1, invite=guest.invite, name=name, table="game")
            comes(person, lambda name=name: name in person.words())
        person.click("Add a computer")
        bo.send("leave")
        comes(person, lambda: "Bo\n" not in person.words())
        person.click("Start")
        plates = person.table.state.plates
        assert [each.name for each in plates[:3]] == ["Gran", "Ann", "Cy"] and plates[3].role
        assert len(person.hand.split()) == 7


def test_invite_guests_has_a_guest_chosen_and_cannot_go_on_with_none(person):
    match_table.play_new(person.app, set_up(["8C", "5S"]))
    person.click("Menu"), person.click("Invite guests…")
    person.choose("Seat 2", "Computer")
    assert not person.find("Go on").enabled
    person.click("Cancel"), person.click("Menu"), person.click("Invite guests…")
    person.click("Go on")
    assert isinstance(person.scene, Lobby)


@pytest.mark.parametrize(
    ("labels", "winner"),
    [(["Concede…", "Concede"], 1), (["End the match…", "End the match"], 0)],
)
def test_the_host_concedes_or_ends_the_match_with_guests_there(person, labels, winner):
    record = with_totals(set_up(["8C", "5S"], people=(0, 1)), 90, 20)
    match_table.play_new(person.app, record, GuestList({1: digest("token")}))
    with Caller(person.table.session.hosting.link()) as west:
        west.send("join", protocol=1, token="token")
        comes(person, lambda: isinstance(person.scene, MatchTable))
        for label in ("Menu", *labels):
            person.click(label)
        comes(person, lambda: person.main_button.label == "See the result")
        person.click("See the result")
        assert [west.next("state")["winner"] for _ in range(2)] == [None, winner]
        assert person.find("Play again")


def at_the_table(person, record):
    """Hosts it, with seat 1 a guest's."""
    match_table.play_new(person.app, record, GuestList({1: digest("token")}))
    person.click("To the table")
    return person.table.session.hosting


def test_the_host_cannot_concede_to_a_shared_lead(person):
    hosting = at_the_table(person, with_totals(set_up(["8C", "5S", "7D"], people=(0, 1)), 90, 5, 5))
    person.click("Menu"), person.click("Concede…")
    assert "The lead would be shared" in person.words() and hosting.room.host.record.winner is None


def test_the_result_shows_the_invitation_and_asks_before_the_evening_ends(person):
    moves = ["0 draw", "0 meld 8C 9C TC", "0 discard 2D"]
    hosting = at_the_table(person, set_up(["8C 9C TC", "5S"], moves=moves, people=(0, 1), rounds=1))
    person.wait(10, frame=1)
    person.click("Menu"), person.click("Leave the table"), person.click("Stay")
    person.click("See the result"), person.click("Invite…")
    assert hosting.room.guests.invitation in person.words()
    person.click("Close"), person.click("Leave the table")
    assert "The table closes for everybody" in person.words()
    person.click("End the evening")
    assert person.find("Play with family") and "Continue" not in person.words()


def test_an_evening_goes_on_after_a_break_with_its_seats_and_tally(person):
    hosting = at_the_table(person, with_totals(set_up(["8C", "5S"], people=(0, 1)), 90, 20))
    hosting.room.end()
    person.click("Menu"), person.click("Leave the table"), person.click("Take a break")
    person.click("Continue")
    assert person.table.session.hosting.link() == hosting.link()
    with Caller(hosting.link()) as west:
        west.send("join", protocol=1, token="token"), west.send("again")
        comes(person, lambda: person.table.host.attendance.again)
        person.wait(10, frame=1)
        person.click("See the result"), person.click("Play again")
        comes(person, lambda: person.local.in_round)
        assert person.table.host.attendance.wins == (1, 0)


def test_closing_the_window_on_a_guest_asks_first(person):
    hosting = at_the_table(person, set_up(["8C", "5S"], people=(0, 1)))
    closing = pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)
    with Caller(hosting.link()) as west:
        west.send("join", protocol=1, token="token")
        comes(person, lambda: hosting.room.has_guests)
        person.send(*closing), person.click("Stay")
        assert person.app.running and isinstance(person.scene, MatchTable)
        person.send(*closing), person.click("Close the table")
        assert not person.app.running


def test_escape_puts_off_a_question_about_a_seat(person):
    hosting = at_the_table(person, set_up(["8C", "5S", "7D"], people=(0, 1)))
    with Caller(hosting.link()) as cy:
        cy.send("join", protocol=1, invite=cy.invite, name="Cy", table="game", watch="meanwhile")
        comes(person, lambda: "Cy would like" in person.words())
        assert person.find("Give the seat").primary
        person.press("escape")
        person.wait(20, frame=10)
        assert isinstance(person.scene, MatchTable) and hosting.room.questions
        person.wait(20, frame=10)
        assert "Cy would like" in person.words()


def test_a_nudge_gets_through_a_menu(person):
    hosting = at_the_table(person, set_up(["8C", "5S"], people=(0, 1)))
    person.click("Menu")
    person.wait(NUDGE_SECONDS + 5, frame=5)
    with Caller(hosting.link()) as west:
        west.send("join", protocol=1, token="token"), west.send("nudge", seat=0)
        comes(person, lambda: "West: Over to you" in (person.app.toasts.showing or ""))


def test_a_copy_reacts_mutes_rests_renames_and_leaves(person):
    with served(set_up(["8C", "5S"], people=(0, 1)), haste=0) as hosting:
        host = hosting.room.host
        join(person, hosting.link())
        person.click("React"), person.click("Well played!")
        comes(person, lambda: person.table.panels.reactions)
        person.click("React"), person.click("Show reactions"), person.click("Close")
        with Caller(hosting.link()) as ann:
            ann.join(), ann.send("react", kind="wow")
            comes(person, lambda: len(person.local.snapshot.attendance.signals) == 2)
        assert [each.line for each in person.table.state.effects] == ["Well played!"]
        person.click("Menu"), person.click("Play for me")
        comes(person, lambda: person.main_button.label == "Take my seat back")
        person.click("Take my seat back")
        comes(person, lambda: person.table.state.is_your_turn)
        person.click("Menu"), person.click("Change my name…")
        person.fill("Name", "Robert")
        person.click("OK")
        comes(person, lambda: person.table.state.plates[0].name == "Robert")
        person.click("Menu"), person.click("Leave the table")
        comes(person, lambda: "a stand-in plays for you" in person.words())
        assert host.people == [1]


def test_a_copy_takes_a_seat_by_its_link(person):
    with served(set_up(["8C", "5S"])) as hosting, Caller(hosting.link()) as ann:
        join(person, seat_link(hosting.link(), ann.join()["token"]))
        assert (person.hand, ann.next("dismissed")["keeps_seat"]) == ("8C", True)


def test_a_copy_that_comes_late_watches_and_then_sits_down(person):
    record = set_up(["8C 9C TC", "5S"], moves=["0 draw"])
    with served(record) as hosting, Caller(hosting.link()) as ann:
        ann.join()
        join(person, hosting.link())
        assert {spot.card for spot in person.table.board.layout.spots} == {"KS", "??"}
        ann.send("play", version=0, moves=["0 meld 8C 9C TC", "0 discard 2D"])
        ann.send("vouch", seat=1, yes=True), ann.send("ready")
        comes(person, lambda: len(person.hand.split()) == 13)


def test_a_guest_brings_the_face_of_their_profile(driver):
    driver.app.change_settings(face="turban")
    with served(set_up(["8C", "5S"], people=(0, 1))) as hosting:
        join(driver, hosting.link())
        assert hosting.room.host.record.seats[0] == Seat("Bob", "human", "turban")


def test_a_new_match_waits_in_the_lobby_and_a_computer_can_fill_a_seat(person):
    person.click("New match")
    for seat in ("Seat 2", "Seat 3"):
        for label in (seat, "A guest", "Done"):
            person.click(label)
    person.click("Invite the guests")
    hosting = person.table.session.hosting
    assert hosting.room.guests.invitation in person.words()
    person.wait(31, frame=4)
    assert "firewall" in person.words()
    with Caller(hosting.link()) as ann:
        ann.send("join", protocol=1, invite=ann.invite, name="Ann")
        ann.send("ready")
        comes(person, lambda: "Ann\nReady\n" in person.words())
        person.click("Use a computer")
        person.click("Start")
        person.fill("Name", "Gran")
        person.click("OK")
        comes(person, lambda: person.local.in_round)
        seats = [(seat.name, seat.is_person) for seat in person.table.record.seats]
        assert seats[:2] == [("Gran", True), ("Ann", True)] and not seats[2][1]
        assert person.app.profile.name == "Gran"
        assert person.local.people == [0]


def test_a_saved_match_takes_guests_and_with_no_person_here_shows_no_hand(person):
    match_table.play_new(person.app, set_up(["8C 9C", "5S 7D"]))
    for label in ("Menu", "Invite guests…"):
        person.click(label)
    for seat in ("Seat 1", "Seat 2"):
        person.choose(seat, "Guest")
    person.click("Go on")
    invitation = person.table.session.hosting.room.guests.invitation
    person.click("To the table")
    assert {spot.card for spot in person.table.board.layout.spots} == {"KS", "??"}
    person.app.go_home()
    person.click("Continue")
    assert isinstance(person.scene, Lobby) and invitation in person.words()


def test_the_host_vouches_calls_a_stand_in_and_removes(person):
    match_table.play_new(person.app, set_up(["8C", "5S"], people=(0, 1)), GuestList({1: "lost"}))
    hosting = person.table.session.hosting
    person.wait(AWAY_SECONDS + 5, frame=5)
    person.click("Stand in")
    assert person.table.host.people == [0]
    with Caller(hosting.link()) as bob:
        bob.send("join", protocol=1, invite=bob.invite, seat=1)
        comes(person, lambda: "seat back" in person.words())
        person.click("Give the seat")
        comes(person, lambda: isinstance(person.scene, MatchTable))
        assert bob.next("welcome")["seat"] == 1
        for label in ("Guests", "Remove…", "Remove"):
            person.click(label)
        assert bob.next("dismissed") and hosting.room.seating.free == (1,)


def test_the_result_goes_on_hosting_and_the_next_match_keeps_the_guests_seats(person):
    moves = ["0 draw", "0 meld 8C 9C TC", "0 discard 2D"]
    record = set_up(["8C 9C TC", "5S"], moves=moves, people=(0, 1), rounds=1)
    match_table.play_new(person.app, record, GuestList({1: None}))
    table, link = person.table, person.table.session.hosting.link()
    with Caller(link) as ann:
        ann.send("join", protocol=1, invite=ann.invite, name="West")
        comes(person, lambda: "West's seat" in person.words())
        person.click("Give the seat")
        comes(person, lambda: isinstance(person.scene, MatchTable))
        token = ann.next("welcome")["token"]
    person.wait(5)
    person.click("See the result")
    with Caller(link) as ann:
        ann.send("join", protocol=1, token=token)
        ann.send("again")
        comes(person, lambda: "Ready to play again: West." in person.words())
        person.click("Play again")
        comes(person, lambda: person.scene is table)
        assert (ann.next("welcome")["seat"], table.record.winner) == (1, None)
        assert len(person.hand.split()) == 13
    assert sorted(each.finished for each in person.app.profile.matches.entries()) == [False, True]


def test_a_copy_joins_returns_to_its_seat_and_keeps_the_finished_match(person):
    record = set_up(
        ["5S 7D", "8C 9C TC"], moves=["0 draw", "0 discard 2D"], people=(0, 1), rounds=1
    )
    with served(record) as hosting, Caller(hosting.link()) as ann:
        ann.join()
        join(person, hosting.link())
        person.carry(STOCK, None)
        comes(person, lambda: "3D" in person.hand)
        person.app.go_home()
        person.click("Play with family")
        person.click("Join a match")
        person.click("Back to my seat")
        comes(person, lambda: isinstance(person.scene, GuestTable))
        person.wait(1)
        person.select("8C 9C TC")
        person.click("Meld for 27")
        person.wait(1)
        person.carry("3D", LANE)
        comes(person, lambda: person.main_button.label == "See the result")
    person.click("See the result")
    assert "You win!" in person.words() and person.find("Review")
    profile = person.app.profile
    assert [each.won for each in outcomes_of(profile, profile.matches.entries())] == [True]


def test_a_copy_plays_again_once_the_others_have_asked_too(person):
    record = set_up(["8C 9C TC", "5S"], moves=["0 draw"], people=(0, 1), rounds=1)
    with served(record) as hosting, Caller(hosting.link()) as ann:
        join(person, hosting.link())
        ann.join()
        person.wait(1)
        person.select("8C 9C TC")
        person.click("Meld for 27")
        person.wait(1)
        person.carry("2D", LANE)
        comes(person, lambda: person.main_button.label == "See the result")
        person.wait(10, frame=1)
        person.click("See the result")
        assert "Matches won this evening: Bob (1) · Ann (0)" in person.words()
        person.click("Play again")
        comes(person, lambda: "Waiting for Ann to choose Play again." in person.words())
        ann.send("again")
        comes(person, lambda: isinstance(person.scene, GuestTable))
        assert len(person.hand.split()) == 13 and len(person.app.profile.matches.entries()) == 1


def test_a_guest_who_deals_is_asked_once(person):
    match = next(m for n in range(9) if not (m := Match.new(PRESETS["600"], 2, n)).next_dealer)
    with served(Record(match, (Seat("A", "human"), Seat("B", "steady"))), haste=0) as hosting:
        knock(person, hosting.link())
        comes(person, lambda: "how many cards" in person.words())
        person.click(person.table.state.deal.most_label)
        person.send()
        assert isinstance(person.scene, GuestTable)
        comes(person, lambda: len(person.hand.split()) == 24)


def test_a_wrong_invitation_is_explained(person):
    with served(set_up(["8C", "5S"])) as hosting:
        knock(person, hosting.link() + "X")
        comes(person, lambda: "not the right one" in person.words())


def hosted(person, guests):
    """Gives the file of its list of guests."""
    match_table.play_new(person.app, set_up(["8C", "5S"], people=(0, 1)), guests)
    person.app.go_home()
    return next((person.app.profile.folder / "hosting").glob("*.json"))


@pytest.mark.parametrize("is_missing", [False, True])
def test_without_its_list_no_seat_becomes_this_screens_unasked(person, is_missing):
    path = hosted(person, GuestList({1: "digest"}))
    for each in (path, backup_of(path)):
        each.unlink() if is_missing else each.write_text('{"seats": {"1"')
    person.click("Continue")
    assert [person.find(seat).value for seat in ("Seat 1", "Seat 2")] == [True, True]
    person.choose("Seat 1", "At this screen")
    person.click("Go on")
    assert (person.local.people, person.table.session.hosting.room.seating.free) == ([0], (1,))


@pytest.mark.parametrize(("taken", "people"), [(None, [0]), ("digest", [])])
def test_the_window_has_its_seat_back_from_serve_unless_it_was_given(person, taken, people):
    hosted(person, GuestList({0: taken, 1: "digest"}, lent=[0]))
    person.click("Continue")
    assert person.local.people == people


def test_guests_are_told_when_a_seat_moves_to_the_hosts_screen(person):
    guests = GuestList({1: digest("token")})
    match_table.play_new(person.app, set_up(["8C", "5S"], people=(0, 1)), guests)
    with Caller(person.table.session.hosting.link()) as west:
        west.send("join", protocol=1, token="token")
        comes(person, lambda: isinstance(person.scene, MatchTable))
        for label in ("Guests", "Change the seats"):
            person.click(label)
        person.choose("Seat 2", "At this screen")
        person.click("Go on")
        assert west.next("notice")["message"] == "West's seat is now played at the host's screen."
    person.app.go_home()
    person.click("Continue")
    assert person.local.people == [0, 1]


def test_the_question_goes_when_its_asker_does(person):
    match_table.play_new(person.app, set_up(["8C", "5S"], people=(0, 1)), GuestList({1: "lost"}))
    with Caller(person.table.session.hosting.link()) as bob:
        bob.send("join", protocol=1, invite=bob.invite, seat=1)
        comes(person, lambda: "seat back" in person.words())
    comes(person, lambda: isinstance(person.scene, Lobby))


def test_continue_skips_a_lobby_that_nobody_came_to(person):
    match_table.play_new(person.app, begun := set_up(["8C", "5S"]))
    empty = Record.shuffled(PRESETS["classic"], (Seat("Ann", "human"), Seat("", "human")))
    match_table.play_new(person.app, empty, GuestList({1: None}))
    person.click("Stop hosting")
    person.click("Continue")
    assert person.table.record.match == begun.match


def test_the_lobby_looks_again_for_addresses_and_takes_a_public_url(person, monkeypatch):
    hosted(person, GuestList({1: None}))
    person.click("Continue")
    assert "not on a network" in person.words()
    monkeypatch.setattr(
        "game.net.server.hosting.page_addresses", lambda *_: ["http://10.1.2.3:5500/"]
    )
    person.wait(3)
    assert "10.1.2.3:5500" in person.words()
    assert "Scan this" in person.words() and "not on a network" not in person.words()
    person.click("Public URL…")
    person.fill("Public URL", "a b")
    person.click("OK")
    assert "That is no address" in person.words()
    person.fill("Public URL", "https://cards.example")
    person.click("OK")
    person.click("Stop hosting")
    person.click("Continue")
    hosting = person.table.session.hosting
    assert "https://cards.example" in person.words()
    assert fetch(hosting, "/", Host="cards.example")[0] == 200


def test_a_busy_clipboard_closes_nothing(person, monkeypatch):
    def busy(*_):
        raise pygame.error("Couldn't open clipboard")

    for name in ("put_text", "get_text"):
        monkeypatch.setattr(pygame.scrap, name, busy)
    hosted(person, GuestList({1: None}))
    for label in ("Continue", "Copy the link", "Public URL…"):
        person.click(label)
    person.fill("Public URL", "kept")
    person.press("a", "x", "v", mod=pygame.KMOD_CTRL)
    assert (person.app.toasts.showing, person.find("Public URL").text) == (clipboard.BUSY, "kept")


def test_a_host_that_refuses_is_not_said_to_be_silent(person, monkeypatch):
    monkeypatch.setattr(HttpHandler, "_is_ours", lambda *_: False)
    with served(set_up(["8C", "5S"])) as hosting:
        knock(person, hosting.link())
        comes(person, lambda: "refuses the game (HTTP 403)" in person.words())
