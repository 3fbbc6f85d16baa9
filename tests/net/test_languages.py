"""Each guest is told things in their own language."""

from contextlib import closing

import pytest
from websockets.datastructures import Headers

from game.model.guests import Ticket
from game.net.client.remote_link import RemoteLink
from game.net.languages import HEADER, catalogue_asked_for, own_languages
from tests.e2e.window import until
from tests.host.test_host import undealt
from tests.made_up import install, made_up
from tests.net.served import Caller, served


@pytest.fixture(autouse=True)
def locale(tmp_path, monkeypatch):
    monkeypatch.setenv("RUMMY_LOCALE", str(install(tmp_path / "locale")))


@pytest.mark.parametrize(
    ("given", "is_made_up"),
    [
        (["xx"], True),
        (["de-CH, de;q=0.9, XX-yy;q=0.8, en;q=0.7"], True),
        (["en;q=0.2,xx;q=0.5"], True),
        (["de", "xx"], True),
        ([], False),
        (["en-GB,xx;q=0.9"], False),
        (["xx;q=0"], False),
        (["*, ;q=, xx;q=many, ../locale/xx"], False),
    ],
)
def test_the_header_picks_the_catalogue(given, is_made_up):
    catalogue = catalogue_asked_for(Headers((HEADER, each) for each in given))
    assert catalogue.gettext("March") == (made_up("March") if is_made_up else "March")


@pytest.mark.parametrize(
    ("chosen", "sent"), [("pt_BR.UTF-8:de_DE@euro", "pt-BR,de-DE"), ("C.UTF-8", "en"), ("é", "en")]
)
def test_the_game_asks_for_this_computers_languages(monkeypatch, chosen, sent):
    monkeypatch.setenv("LANGUAGE", chosen)
    assert own_languages() == sent


def test_two_guests_at_one_table_read_two_languages():
    no_stand_in, moved = "No computer can stand in there now.", "Your seat is open somewhere else."
    with (
        served(undealt("classic", "human", "human")) as hosting,
        Caller(hosting.link()) as ann,
        Caller(hosting.link(), additional_headers={HEADER: "xx"}) as bo,
    ):
        for guest, said in ((ann, str), (bo, made_up)):
            token = guest.join()["token"]
            guest.send("stand in", seat=5)
            refusal = guest.next("refused")
            assert (refusal["reason"], refusal["message"]) == (no_stand_in, said(no_stand_in))
        with Caller(hosting.link()) as other_device:
            other_device.join(token=token)
            dismissal = bo.next("dismissed")
        assert (dismissal["reason"], dismissal["message"]) == (moved, made_up(moved))


def test_another_copy_of_the_game_shows_a_refusal_in_its_own_language(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "xx")
    with (
        served(undealt("classic", "human", "human")) as hosting,
        closing(RemoteLink(Ticket(hosting.addresses[0], "wrong", "Bo"))) as link,
    ):
        until(lambda: link.listen() or link.ending, "the refusal")
        assert link.ending.reason.startswith("That invitation is not the right one.")
        assert link.ending.message == made_up(link.ending.reason)
