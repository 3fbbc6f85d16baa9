"""A family's evening, on phones and a television."""

from contextlib import ExitStack
from dataclasses import replace

import pytest

from game.engine.match import Match
from game.engine.rules import PRESETS
from game.model.record import Record
from game.model.seats import Seat
from tests.e2e.window import until
from tests.net.served import served
from tests.samples import set_up
from tests.web.phones import Handset, touch

pytestmark = pytest.mark.browser


@pytest.fixture
def new_phone(browser):
    def close(phone):
        phone.page.context.close()
        assert not phone.errors

    def another(*size):
        stack.callback(close, phone := Handset(browser, *size))
        return phone

    with ExitStack() as stack:
        yield another


def play_until(host, phones, condition):
    """`phones` are by seat."""
    while not condition():
        record, version = host.record, host.version
        assert record.match.in_round or condition(), "the round ended too soon"
        if record.version == version and record.match.in_round:
            if phone := phones.get(record.match.position.turn):
                phone.reaches(version)
                touch(phone, record)
            until(lambda: host.version != version, f"a move after version {version}")  # noqa: B023


def test_an_evening(new_phone):
    rules = replace(PRESETS["family"], rounds=2, deal_size=3)
    seats = Seat("", "human"), Seat("", "human"), Seat("Maud", "steady")
    with served(Record(Match.new(rules, 3, 1), seats), haste=10) as hosting:
        room, host = hosting.room, hosting.room.host
        room.guests.grows = True

        # Three join a table that was laid for two, and one moves to another browser.
        ann, first_bo, cy, bo = new_phone(), new_phone(), new_phone(), new_phone()
        for phone, name in ((ann, "Ann"), (first_bo, "Bo"), (cy, "Cy")):
            phone.join(hosting.link(), name)
        first_bo.press("Menu"), first_bo.press("Move to another device")
        bo.page.goto(first_bo.page.get_by_label("Or copy this link").input_value())
        bo.wait_for(".own .plate:has-text('Bo')")
        first_bo.page.get_by_text("Your seat is open somewhere else.").wait_for()
        assert bo.page.url == hosting.link() and ann.faults() == []
        for phone in (ann, bo, cy):
            phone.press("I'm ready")
        ann.reaches(1)

        # A latecomer watches.
        di = new_phone()
        di.join(hosting.link(), "Di")
        assert not di.has(".hand") and len(di.texts(".plate")) == 4 and di.faults() == []

        # One sleeps, and is stood in for until the round is over.
        with cy.asleep():
            until(lambda: room.away == (3,), "the sleeping page to be away")
            play_until(host, {0: ann, 1: bo}, lambda: host.awaited == ("move", (3,)))
            ann.press("Call a stand-in")
            play_until(host, {0: ann, 1: bo}, lambda: not host.record.match.in_round)
        until(lambda: not room.away, "the page to wake")
        ann.press("Yes")  # to the latecomer
        cy.page.get_by_text("Your stand-in played").wait_for()
        cy.press("Log")
        makers = {line.partition(":")[0] for line in cy.texts(".turns li")}
        assert "Cy's stand-in" in makers and "You" not in makers
        cy.press("Close")

        # The latecomer sits down at the next deal, and the match is played out.
        phones = {0: ann, 1: bo, 2: di, 3: cy}
        assert room.seating.names[2] == "Maud"
        while host.record.winner is None:  # a tie takes another round
            for seat in host.people:
                phones[seat].read_notices()
                phones[seat].press("Next round")
            until(lambda: host.record.match.in_round, "the deal")
            di.wait_for(".own .plate:has-text('Di')")
            di.read_notices()
            play_until(host, phones, lambda: not host.record.match.in_round)

        # All play again, one of them after a reload.
        first, winner = host.store, room.seating.names[host.record.winner]
        di.page.reload()
        di.page.get_by_text(f"Matches won this evening: {winner} (1)").wait_for()
        for phone in (ann, bo, cy):
            phone.press("See the result")
            phone.press("Play again")
        ann.page.get_by_text("Waiting for Di to choose Play again.").wait_for()
        di.press("Play again")
        for phone in phones.values():
            phone.wait_for(".table.play .hand .card")
        assert room.seating.names == ("Ann", "Bo", "Di", "Cy")
        assert first.record.winner is not None and host.version > first.record.version


def test_a_television_watches_across_a_reload_and_shows_reactions_unless_muted(new_phone):
    with served(set_up(["8C", "5S", "7D"], people=(0, 1)), haste=0) as hosting:
        ann, bo, television = new_phone(), new_phone(), new_phone((1280, 720))
        ann.join(hosting.link()), bo.join(hosting.link(), "Bo")
        television.page.goto(hosting.link())
        television.press("Just watch")
        television.wait_for(".watched")
        television.page.reload()
        television.wait_for(".watched")
        assert television.cards("[data-card]") == ["KS"]
        bo.press("Menu")
        bo.page.get_by_role("switch", name="Show people's reactions").tap()
        bo.press("Close")
        television.page.evaluate("window.setTimeout = () => 0")  # so that it stays
        ann.press("React"), ann.press("Well played!")
        television.wait_for("[data-plate='0'] .said:has-text('Well played!')")
        ann.tap("[data-target='stock 0']")
        bo.reaches(1)
        assert not bo.has(".said") and "Well played" not in "".join(bo.texts(".news"))


def test_a_guest_renames_leaves_comes_back_and_is_told_when_the_list_is_lost(new_phone):
    record, ann = set_up(["8C", "5S"], people=(0, 1)), new_phone()
    with served(record, haste=0) as hosting:
        ann.join(hosting.link())
        ann.press("Menu"), ann.press("Change my name or face")
        ann.page.get_by_role("textbox", name="Your name").fill("Annie")
        ann.press("Save")
        ann.wait_for(".own .plate:has-text('Annie')")
        ann.press("Menu"), ann.press("Leave the table"), ann.press("Leave")
        until(lambda: hosting.room.host.people == [1], "the stand-in")
        ann.press("Take my seat back")
        ann.wait_for(".your-turn")
    ann.page.get_by_text("The host has closed the table.").wait_for()
    with served(record, port=hosting.server.port):
        ann.page.get_by_text("Your seat is not on the host's list").wait_for()
        assert ann.page.get_by_label("Invitation").is_visible()
