from itertools import pairwise
from random import Random
from typing import get_args

from game.engine.view import masked
from game.host.publishing import events_of
from game.model.casting import with_faces
from game.model.characters import CHARACTERS
from game.seat.text.talk import LINES, OWN_LINES, Occasion, Talk
from tests.samples import set_up
from tests.ui.samples import sample


def said(record, hide):
    talk = Talk(with_faces(record.seats), Random(1))
    for played in record.match.rounds:
        for event, after in zip(events_of(played), list(played.positions())[1:], strict=True):
            yield talk.react(event, masked(after, None) if hide and not after.over else after)


def test_no_word_or_face_depends_on_a_hidden_card():
    record = sample("600", seats=4, rounds=3, size=9)
    assert list(said(record, hide=True)) == list(said(record, hide=False))


def test_talk_is_sparing_and_varied_and_the_computers_own():
    moments = list(said(sample(seats=4, rounds=6), hide=True))
    lines = [each for reactions in moments for each in reactions if each.line]
    assert len(moments) / 40 < len(lines) < len(moments) / 8
    assert all(one.line != other.line for one, other in pairwise(lines))
    assert {each.seat for each in lines} == {1, 2, 3}


def test_there_is_a_character_with_lines_of_its_own_for_each_court_card():
    assert sorted(each.court for each in CHARACTERS.values()) == [
        r + s for r in "JKQ" for s in "CDHS"
    ]
    assert (set(OWN_LINES), set(LINES)) == (set(CHARACTERS), set(get_args(Occasion)))


def test_a_last_card_is_announced_once():
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard 3D"]
    moves += ["0 draw", "0 discard 4D", "1 draw", "1 discard 6D"]
    record = set_up(["8C KC", "5S"], stock="2D 3D 4D 6D 7C 9C JC", moves=moves)
    occasions = [each.occasion for reactions in said(record, hide=True) for each in reactions]
    assert occasions.count("last card") == 1
