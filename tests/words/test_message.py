import pickle
from datetime import date

import pytest

from game.engine.errors import RulesError
from game.words import _, capitalised, either, joined, listed, ngettext, number, translate
from game.words.cards import names
from game.words.catalogues import catalogue_for
from game.words.dates import long_date
from tests import made_up
from tests.made_up import made_up as other


@pytest.fixture(scope="module")
def catalogue():
    return made_up.catalogue()


def test_a_message_is_its_english():
    assert names(["TH", "JK", "JK"]) == "10♥ and two jokers"
    assert either(["a", "b", "c"]) == "a, b or c"
    assert long_date(date(2026, 3, 9)) == "9 March 2026"
    assert [ngettext("{n} card", "{n} cards", n) for n in (1, 1200)] == ["1 card", "1,200 cards"]
    assert [number(-1200.4), number(5, signed=True), number(0, True)] == ["–1,200", "+5", "0"]


def test_messages_inside_messages_are_translated(catalogue):
    said = translate(capitalised(joined(" · ", [names(["JK", "7C"]), "", "Ann"])), catalogue)
    assert said == f"{other('Joker and')} 7♣ · Ann"


def test_what_a_player_typed_is_never_looked_up_or_filled(catalogue):
    assert translate("joker", catalogue) == "joker"
    assert translate(listed(["{last}", "joker"]), catalogue) == f"{{last}} {other('and')} joker"


def test_it_is_still_a_message_after_pickling_and_raising(catalogue):
    error = pickle.loads(pickle.dumps(RulesError(_("joker"))))
    assert translate(str(error), catalogue) == other("joker")


def test_the_first_language_that_we_have_is_chosen(tmp_path, monkeypatch):
    monkeypatch.setenv("RUMMY_LOCALE", str(made_up.install(tmp_path)))
    assert translate(_("joker"), catalogue_for(["zz", "xx_YY"])) == other("joker")
    assert translate(_("joker"), catalogue_for(["zz"])) == "joker"
