"""Shared screens, hints, counting and the other goings-on round a turn, in the window."""

import pytest

from game.engine.cards import HIDDEN
from game.engine.moves import parse_move
from game.seat.hand.targets import LANE, STOCK, Target
from game.storage.errors import StorageError
from game.storage.matches.save import Save
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell.sound import NOTES
from tests.samples import set_up
from tests.ui.table.players import Dragger


def play(person, *moves):
    for move in moves:
        person.make(parse_move(move))


def plates(person):
    return [look.plate for look in person.table.panels.looks()]


def face_up(person, kind):
    return [s.card for s in person.table.board.layout.spots_of(kind) if s.card != HIDDEN]


def test_a_draw_can_only_be_taken_back_and_that_is_assistance():
    with Dragger(set_up(["8C 4C", "5S 9C"])) as person:
        play(person, "0 draw")
        assert not person.find("Undo").enabled
        play(person, "0 discard 8C")
        person.wait_until(lambda: person.local.on_turn)
        person.click("Menu")
        person.click("Take back my turn")
        assert person.moves == []
        assert person.app.profile.matches.entries()[0].assisted


def test_computers_move_one_at_a_time_and_say_what_they_did():
    record = set_up(["8C", "5S 5C 5D 9C KH"], moves=["0 draw", "0 discard 2D"])
    with Dragger(record) as person:
        counts = []
        for _ in range(40):
            person.wait(0.1)
            counts.append(len(person.moves))
        assert all(counts.count(made) >= 5 for made in (2, 3, 4))
        assert plates(person)[1].notes[0].startswith("Drew, melded, discarded")
        person.click("Log")
        told = person.table.state.log[-1].text
        assert told.startswith("West: drew from the stock, melded the 5♣, 5♦ and 5♠, discarded")
        assert person.table.board.layout.regions.table.right <= person.table.log.rect.x < 1024


def test_play_waits_under_a_menu():
    with Dragger(set_up(["8C", "5S 9C"], moves=["0 draw", "0 discard 2D"])) as person:
        person.click("Menu")
        person.wait(10, frame=1)
        assert len(person.moves) == 2
        person.click("Play on")
        person.wait(10, frame=1)
        assert len(person.moves) == 4


def test_a_shared_screen_covers_each_hand_until_its_owner_is_ready():
    with Dragger(set_up(["8C 4C", "5S 9C"], people=(0, 1))) as person:
        person.carry(STOCK, None)
        assert (face_up(person, "hand"), person.moves) == ([], [])
        person.click("Show my hand")
        play(person, "0 draw", "0 discard 8C")
        assert face_up(person, "hand") == face_up(person, "seat") == []
        assert person.prompt == "Next to play: West. Everyone else, look away."
        person.click_at(person.at(Target("hand", 0)))
        assert face_up(person, "hand") == ["5S", "9C"]
    with Dragger() as person:
        person.click("Continue")
        assert face_up(person, "hand") == []


def test_a_double_click_never_reaches_the_button_that_appears_under_it():
    with Dragger(set_up(["8C", "5S"], stock="", people=(0, 1))) as person:
        button = person.find("Show my hand").area
        person.click_at(button.center, times=2)
        assert person.find("Pass").area.collidepoint(person.pointer)
        assert person.moves == []


@pytest.mark.parametrize(("show_taken", "showing"), [(False, []), (True, ["KS"])])
def test_only_cards_seen_to_be_taken_can_show_in_another_hand(show_taken, showing):
    moves = ["0 take 1", "0 discard KS", "1 take 1", "1 discard 9C"]
    record = set_up(["8C", "5S 9C"], moves=moves, preset="family")
    with Dragger(record, show_taken=show_taken) as person:
        assert face_up(person, "seat") == showing
        assert face_up(person, "stock") == []


def test_passing_on_an_empty_stock_ends_the_round_on_the_table():
    with Dragger(set_up(["8C", "5S"], stock="")) as person:
        person.carry(STOCK, None)
        assert "stock is empty" in person.prompt
        person.click("Pass")
        person.wait(30, frame=1)
        assert face_up(person, "seat") == ["5S", "8C"]
        assert [each.total for each in plates(person)] == [-8, -5]
        assert [(each.total, each.gain) for each in person.table.state.plates] == [
            (-8, -8),
            (-5, -5),
        ]
        person.click("Score sheet")
        assert isinstance(person.scene, ScoreSheet)
        person.click("Back")
        person.press("return")
        assert len(person.match.rounds) == 2


def test_a_hint_points_at_a_move_and_marks_the_match():
    with Dragger(set_up(["8C 8D JH QH 3C", "5S 9C 2H"], discards="8S KH")) as person:
        person.click("Hint")
        assert not person.table.record.assisted
        person.click("Show the hint")
        person.wait(0.1)
        assert str(person.advice) == "0 take 2"
        assert "8♠" in person.prompt
        assert person.app.profile.matches.entries()[0].assisted


def test_reduced_motion_puts_cards_in_place_at_once():
    with Dragger(set_up(["2C 2H 4C", "5S"]), reduced_motion=True) as person:
        person.click_at(person.at(STOCK))
        assert person.table.board.sprites.moving == []
        play(person, "0 meld 2C 2D 2H")
        assert (plates(person)[0].gain, person.send()) == (6, False)


def test_an_idle_table_is_not_redrawn():
    with Dragger(set_up(["8C 4C", "5S"])) as person:
        assert not any(person.send() for _ in range(30))


def test_play_goes_on_through_a_full_disk_and_the_player_is_told_once(monkeypatch):
    def full(self, record):
        raise StorageError("The disk is full.")

    told = []
    with Dragger(set_up(["8C 8D 8S 4C", "5S"])) as person:
        monkeypatch.setattr(person.table.host._history, "_tell", told.append)
        with monkeypatch.context() as patch:
            patch.setattr(Save, "write", full)
            play(person, "0 draw", "0 meld 8C 8D 8S")
        person.carry("4C", LANE)
        matches = person.app.profile.matches
        assert matches.read(matches.entries()[0].id).match == person.match
    assert told == ["The disk is full.", "The match is being saved again."]


def test_a_melds_points_fly_to_a_score_that_counts_up_with_rising_notes(monkeypatch):
    with Dragger(set_up(["KC KD KH 4C", "5S"], moves=["0 draw"])) as person:
        heard, panels = [], person.table.panels
        monkeypatch.setattr(person.app, "play_sound", lambda name, side=0: heard.append(name))
        play(person, "0 meld KC KD KH")
        assert [flight.points for flight in panels.animation.flights] == [30]
        gains = [plates(person)[0].gain for _ in range(120) if person.send()]
        assert (gains[0], gains[-1], len(set(gains))) == (0, 30, 7)
        assert [name for name in heard if name in NOTES] == list(NOTES[:6])
        assert plates(person)[0].notes == ("–6 in hand",)


def test_a_take_is_held_face_up_and_sounds_from_its_side(monkeypatch):
    record = set_up(["8C", "5S 5C 9C KH", "2S"], discards="5D", moves=["0 draw", "0 discard 2D"])
    with Dragger(record) as person:
        sides = []
        monkeypatch.setattr(person.app, "play_sound", lambda name, side=0: sides.append(side))
        person.wait_until(lambda: len(person.moves) > 2)
        person.wait(1.3)
        assert (face_up(person, "taken"), person.prompt) == (
            ["5D", "2D"],
            "West took the 5♦ and 2♦.",
        )
        assert sides[0] < -0.3
        person.wait(0.5)
        assert face_up(person, "taken") == face_up(person, "seat") == []


@pytest.mark.parametrize("how", ["click", "key"])
def test_a_click_on_the_felt_or_a_key_hurries_to_ones_own_turn(how):
    record = set_up(
        ["8C", "5S", "JC", "KD"], stock="2D 4S 9H TC 6D", moves=["0 draw", "0 discard 2D"]
    )
    with Dragger(record) as person:
        person.click_at((60, 440)) if how == "click" else person.press("b")
        person.wait(0.2, frame=0.02)
        assert person.local.on_turn


def test_an_older_save_keeps_its_names_and_gains_faces():
    with Dragger(set_up(["8C", "5S", "9C"])) as person:
        looks = person.table.panels.looks()
        assert [(each.plate.name, each.face.face) for each in looks] == [
            ("You", "quiff"),
            ("West", "maud"),
            ("North", "rook"),
        ]


def test_a_round_is_counted_column_by_column_and_a_click_skips_to_the_totals():
    with Dragger(set_up(["KC KD KH", "5S"], moves=["0 draw", "0 meld KC KD KH"])) as person:
        play(person, "0 discard 2D")
        person.wait(1.2)
        share = person.table.panels.animation.share
        assert (share("table"), share("total"), plates(person)[0].total) == (1, 0, 0)
        person.click_at(person.table.board.layout.regions.lane.center)
        assert (share("total"), plates(person)[0].total, len(person.match.rounds)) == (1, 30, 1)


def test_a_click_meant_for_hurry_up_never_draws():
    record = set_up(["8C", "5S"], stock="2D 4S 9H", moves=["0 draw", "0 discard 2D"])
    with Dragger(record) as person:
        person.pause()
        person.move(person.find("Hurry up").area.center)
        person.down()
        person.wait_until(lambda: person.local.on_turn, frame=0.05)
        person.up()
        person.down()
        person.up()
        assert len(person.moves) == 4
        person.click("Draw")
        assert person.moves[4] == "0 draw"


def test_a_control_that_has_not_changed_takes_quick_clicks():
    with Dragger(set_up(["8C 8D 4C", "5S"], discards="8S KH")) as person:
        play(person, "0 take 2", "0 meld 8C 8D 8S")
        person.click("Undo", times=2)
        assert person.moves == []


def test_escape_closes_the_log_before_it_opens_the_menu():
    with Dragger(set_up(["8C", "5S"])) as person:
        person.click("Log")
        person.press("escape")
        assert (person.scene, person.table.log.is_open) == (person.table, False)
