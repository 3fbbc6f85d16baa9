"""Every language has every message, with the right slots, and the game reads them rightly."""

from datetime import date
from functools import cache
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from game.ai.coach.fact_words import sequel
from game.ai.coach.facts import RivalTook
from game.model.seats import YOU
from game.seat.text.narration import side_name
from game.ui.art.faces import DRAWN_LETTERS
from game.words import _, decimal, ngettext, number, translate
from game.words.cards import LETTERS, name, names
from game.words.catalogues import Translation, catalogue_for, language_of, own_names
from game.words.dates import long_date
from tools import words

LANGUAGES = {"da": "Dansk", "de": "Deutsch", "es": "Español", "fr": "Français"}
translations = cache(words.translations)


@cache
def wanted():
    return read_po(BytesIO(words.TEMPLATE.read_bytes()))


def test_each_language_is_offered_by_its_own_name():
    assert own_names() == {"en": "English", **LANGUAGES}


def test_no_message_is_missing():
    assert words.missing(wanted(), translations()) == [], "see: python -m tools.words --help"


@pytest.mark.parametrize("code", LANGUAGES)
def test_slots_cards_and_letters_are_right(code):
    assert list(words.slips(wanted(), translations()[code])) == []
    letters = translate(LETTERS, catalogue_for([code]))
    assert len(set(letters)) == 4 and set(letters) <= set(DRAWN_LETTERS)


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_game_reads_what_babel_does(code):
    ours = catalogue_for([code])
    for each in translations()[code]:
        if each.pluralizable and all(each.string):
            assert tuple(ours.ngettext(*each.id, n) for n in (1, 2)) == each.string
        elif each.id and each.string and not each.pluralizable:
            assert ours.pgettext(each.context or "", each.id) == each.string


def test_faults_in_a_translation_are_noticed():
    english = b"""
msgid "AJQK"\nmsgstr ""\n
msgid "Take the {card}."\nmsgstr ""\n
msgid "The Q\xe2\x99\xa0 scores {n}"\nmsgstr ""\n
msgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] ""\nmsgstr[1] ""\n
#: game/a.py\nmsgid "Pass"\nmsgstr ""\n"""
    faulty = """
msgid "AJQK"\nmsgstr "ABDK"\n
msgid "Take the {card}."\nmsgstr "Nimm {karte}."\n
msgid "The Q♠ scores {n}"\nmsgstr "Q♠ zählt {n}"\n
msgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] "eine Karte"\nmsgstr[1] "Karten"\n
#, fuzzy\nmsgid "Pass"\nmsgstr "Passen"\n"""
    template, german = read_po(BytesIO(english)), read_po(BytesIO(faulty.encode()))
    assert list(words.slips(template, german)) == ["Nimm {karte}.", "Q♠ zählt {n}", "Karten"]
    assert words.missing(template, {"de": german}) == [{"en": "Pass", "in": "game/a.py", "de": ""}]
    # In play, what can't be used stays English.
    edited = Translation(faulty.replace("\n", "\r\n"))
    said = _("Take the {card}.", card="7♣"), _("Pass"), _("Back"), name("QS")
    assert [translate(each, edited) for each in said] == ["Take the 7♣.", "Pass", "Back", "D♠"]


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("da", "E♠, D♥ og en joker|9. marts 2026|12.000|0,5|0 runder"),
        ("de", "A♠, D♥ und Joker|9. März 2026|12.000|0,5|0 Runden"),
        ("es", "A♠, Q♥ y un comodín|9 de marzo de 2026|12.000|0,5|0 rondas"),
        ("fr", "A♠, D♥ et un joker|9 mars 2026|12\xa0000|0,5|0 manche"),
    ],
)
def test_cards_dates_numbers_and_plurals_are_the_languages_own(code, expected):
    said = names(["AS", "QH", "JK"]), long_date(date(2026, 3, 9)), number(12_000), decimal(0.5, 1)
    rounds = ngettext("{n} round", "{n} rounds", 0)
    assert "|".join(translate(e, catalogue_for([code])) for e in (*said, rounds)) == expected


def test_a_sentence_that_begins_with_a_joker_has_a_capital():
    said = _("The {card} goes with your {cards}.", card=name("JK"), cards=name("7C"))
    assert translate(said, catalogue_for(["da"])) == "En joker passer til 7♣ på din hånd."


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "da_DK.UTF-8"}, "da"),
        ({"LANG": "da_DK.UTF-8", "LC_ALL": "fr_CA"}, "fr"),
        ({"LANG": "da_DK.UTF-8", "LANGUAGE": "pt_BR:es:de"}, "es"),
        ({"LANG": "da_DK.UTF-8", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_the_system_names_the_language(monkeypatch, variables, code):
    for each in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(each, variables.get(each, ""))
    assert language_of(catalogue_for()) == code


def test_partners_and_the_player_called_you_are_named_in_the_languages_own_way():
    spanish = catalogue_for(["es"])
    assert translate(side_name(["Ana", "Luis"]), spanish) == "Ana y Luis"
    said = (translate(sequel(RivalTook(seat, 3), [YOU, "Ana"]), spanish) for seat in (0, 1))
    assert list(said) == ["Después tomaste tres cartas.", "Después Ana tomó tres cartas."]
