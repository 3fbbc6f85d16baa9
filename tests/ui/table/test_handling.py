"""Dragging, clicking and the keys, case by case."""

import pygame
import pytest

from game.seat.targets import SLOT, STOCK, ZONE, Target
from game.ui.scenes import match_table
from game.ui.shell.dialogs import Dialog
from game.ui.table.marks import Marks
from game.ui.table.pictures import FRESH, OWED
from tests.samples import set_up
from tests.ui.samples import sample
from tests.ui.table.players import Person, hand_point

MELD = Target("meld", 0)
RUN = ["4H@1 5H@1 6H@1"]


def drawn(hand, **options):
    return set_up([hand, "5S 9C"], moves=["0 draw"], **options)


def marks(person):
    return Marks(person.table.handler, person.table._attention())


def test_a_refused_drop_glides_back_and_says_why():
    with Person(drawn("9S KC 8C", melds=RUN)) as person:
        home = person.table.board.sprite_at(Target("hand", 0)).spot.rect
        person.carry("9S", MELD)
        sprite = person.table.board.sprite_at(Target("hand", 0))
        assert "9♠ doesn't fit" in person.prompt
        assert sprite.rect != home
        person.wait(0.6)
        assert sprite.rect == home
        assert (person.moves, person.hand) == (["0 draw"], "9S KC 8C 2D")


def test_only_the_slot_discards():
    with Person(drawn("9S KC")) as person:
        person.carry("9S", Target("row", 0))
        assert person.moves == ["0 draw"]
        assert "marked place" in person.prompt
        slot = person.table.board.layout.slot
        person.drag(person.at("9S"), (slot.left + 5, slot.top - 6))  # the card covers the slot
        assert person.moves == ["0 draw"]
        person.carry("9S", SLOT)
        assert person.moves[-1] == "0 discard 9S"


def test_a_drop_goes_to_the_legal_meld_that_the_card_overlaps():
    with Person(drawn("7H KC", melds=["QC@1 QD@1 QS@1", *RUN])) as person:
        queens = person.table.board.layout.rects_of(MELD)[0]
        person.drag(person.at("7H"), (queens.right - 3, queens.centery))
        assert person.moves[-1] == "0 layoff 1 7H"


def test_legal_targets_glow_while_dragging():
    with Person(drawn("7H KC", melds=["QC@1 QD@1 QS@1", *RUN])) as person:
        person.move(person.at("7H"))
        person.pause()
        person.down()
        person.move((100, 300), held=True)
        layout = person.table.board.layout
        glowing = [ring.rect for ring in marks(person).rings(layout)]
        assert glowing == [*layout.rects_of(Target("meld", 1)), layout.tray, layout.slot]


def test_pointing_at_the_row_lifts_what_would_come_along():
    with Person(set_up(["8C 8D", "5S"], discards="2C 8S KH QD")) as person:
        person.move(person.at(Target("row", 1)))
        assert marks(person).pose().raised == {Target("row", index) for index in (1, 2, 3)}
        assert marks(person).tip()[1] == "3 cards: you must play the 8♠"
        person.click_at(person.pointer)
        pose = marks(person).pose()
        assert pose.raised == {Target("hand", 2)}
        assert [pose.trims[Target("hand", at)].badge for at in (1, 2, 3)] == [None, OWED, FRESH]


def test_a_drawn_card_lands_in_the_gap_that_opened():
    with Person(set_up(["3C 7D KH", "5S"])) as person:
        board = person.table.board
        second = board.layout.spots_of("hand")[1].rect
        person.pause()
        person.move(board.layout.stock.move(2, 30).topleft)
        person.down()
        person.move((second.x - 20, second.centery), held=True)
        assert marks(person).pose().gap == 1
        person.up()
        assert person.hand == "3C 2D 7D KH"


def test_the_hand_keeps_its_order_and_the_turn_its_place_on_resuming():
    with Person(drawn("3C 7D KH")) as person:
        person.carry("KH", "3C")
        person.carry("7D", ZONE)
        assert person.hand == "KH 3C 2D"
    with Person() as person:
        person.click("Continue")
        assert (person.moves, person.hand) == (["0 draw"], "KH 3C 7D 2D")


def test_of_twins_the_one_dragged_is_the_one_played():
    with Person(drawn("7S KH 7S", decks=2)) as person:
        person.carry(Target("hand", 2), SLOT)
        assert person.hand == "7S KH 2D"


@pytest.mark.parametrize("way_back", ["drag", "click", "undo", "discard"])
def test_cards_come_back_from_the_tray(way_back):
    with Person(drawn("7C 7D KH")) as person:
        person.carry("7C", ZONE)
        person.carry("KH", ZONE)
        assert "7♣ and K♥" in person.prompt
        assert person.hand == "7D KH 2D"
        {
            "drag": lambda: person.carry(Target("tray", 0), None),
            "click": lambda: person.click_at(person.at(Target("tray", 0))),
            "undo": lambda: person.click("Undo"),
            "discard": lambda: person.carry("KH", SLOT),
        }[way_back]()
        assert "7C" in person.hand


def test_several_cards_are_laid_off_in_the_order_that_works():
    with Person(drawn("8H 2H 7H 3H KC", melds=RUN)) as person:
        for card in ("8H", "2H", "7H", "3H"):
            person.click_at(person.at(card))
        person.carry("8H", MELD)
        assert str(person.match.position.melds[0]) == "2H@0 3H@0 4H@1 5H@1 6H@1 7H@0 8H@0"


def test_the_player_says_which_card_a_joker_is():
    with Person(drawn("JK KC", melds=RUN, preset="joker")) as person:
        person.carry("JK", MELD)
        assert [c.label for c in person.scene.controls] == ["Joker as 3♥", "Joker as 7♥", "Cancel"]
        person.click("Joker as 7♥")
        assert person.moves[-1] == "0 layoff 0 JK=7H"


def test_the_player_says_whether_to_lay_off_or_steal():
    melds = ["AC@1 AS@1 JK@1", "QD@0 KD@0 AD@0"]
    with Person(drawn("AH 5C 5D", melds=melds, preset="600")) as person:
        person.carry("AH", MELD)
        assert person.find("Lay off A♥")
        person.click("Steal the joker with A♥")
        assert person.moves[-1] == "0 swap 0 AH"
        assert "Play the joker" in person.prompt


def test_a_second_card_is_never_paid_unasked():
    with Person(drawn("AH AD 5C 5D", melds=["AC@1 AS@1 JK@1"], preset="600")) as person:
        person.carry("AH", MELD)
        assert person.moves == ["0 draw"]
        person.click("Steal the joker with A♦ and A♥")
        assert person.moves[-1] == "0 swap 0 AD AH"


def test_a_double_click_plays_a_card_with_one_place_and_never_discards():
    with Person(drawn("3H 7H KC", melds=[*RUN, "7C@1 7D@1 7S@1"])) as person:
        person.click_at(person.at("KC"), times=2)
        person.click_at(person.at("7H"), times=2)
        assert person.moves == ["0 draw"]
        assert "more than one" in person.prompt
        person.click_at(person.at("3H"), times=4)
        assert person.moves == ["0 draw", "0 layoff 0 3H"]


def test_a_double_click_on_the_row_makes_one_move():
    with Person(set_up(["3C 9D", "5S"], discards="4S KS", preset="family")) as person:
        person.click_at(person.at("3C"))
        person.click_at(person.at(Target("row", 1)), times=3)
        assert person.moves == ["0 take 1"]


def test_the_warning_before_discarding_a_playable_card():
    with Person(drawn("7H KC", melds=RUN)) as person:
        person.carry("7H", SLOT)
        person.click("Keep it")
        assert person.moves == ["0 draw"]
        person.carry("7H", SLOT)
        person.click("Never ask")
        person.click("Undo")
        person.carry("7H", SLOT)
        assert not isinstance(person.scene, Dialog)
        assert person.moves[-1] == "0 discard 7H"


def test_losing_the_focus_lets_go_of_a_card():
    with Person(drawn("7H KC")) as person:
        person.pause()
        person.move(person.at("7H"))
        person.down()
        person.move(person.at(SLOT), held=True)
        person.send(pygame.Event(pygame.WINDOWFOCUSLOST))
        person.up()
        assert person.moves == ["0 draw"]


def test_a_card_can_be_picked_up_while_the_deal_is_in_the_air():
    record = set_up(["3C", "5S"], moves=["0 draw", "0 discard 2D", "1 draw", "1 discard 3D"])
    with Person(record) as person:
        person.table.board.set_pose(marks(person).pose(), deal=True)
        assert person.table.board.sprites.dealing
        person.drag(person.at(STOCK), hand_point(person.table.board))
        assert person.moves[-1] == "0 draw"


def test_input_in_the_frame_before_the_deal_is_ignored():
    with Person() as person:
        match_table.play_new(person.app, sample(rounds=0))
        person.press("d")
        assert person.moves == []


def test_sorting_once_and_automatically():
    with Person(set_up(["9C 2H 4C 9H 3H 9S", "5S"], stock="4H 3D")) as person:
        orders = []
        for _ in range(3):
            person.click("Sort")
            orders.append(person.hand)
        assert orders == ["4C 9C 9S 2H 3H 9H", "2H 3H 4C 9C 9S 9H", "9C 9H 9S 2H 3H 4C"]
        person.app.change_settings(auto_sort="suit")
        person.carry(STOCK, None)
        assert person.hand == "4C 9C 9S 2H 3H 4H 9H"


def test_the_letter_keys_play_a_turn():
    with Person(set_up(["7H 9C 9D 9S KC", "5S"], melds=RUN)) as person:
        person.press("d", "right", "l", "space", "right", "space", "right", "space", "m")
        person.press("left", mod=pygame.KMOD_SHIFT)
        assert person.hand == "2D KC"
        person.press("x", "u", "y")
        assert person.moves == ["0 draw", "0 layoff 0 7H", "0 meld 9C 9D 9S", "0 discard 2D"]


def test_undo_and_redo_put_the_hand_back_as_it_was_held():
    with Person(set_up(["7S 3C 9S KH", "5S"], discards="8S 2C")) as person:
        person.click_at(person.at(Target("row", 0)))
        person.carry("8S", "3C")
        for card in ("7S", "8S", "9S"):
            person.carry(card, ZONE)
        person.click("Undo")
        assert person.hand == "7S 8S 3C 9S KH 2C"
        assert [held.card for held in person.table.screen.arrangement.held if held.fresh] == [
            "8S",
            "2C",
        ]
        person.click("Undo")
        person.click("Redo")
        assert person.hand == "7S 8S 3C 9S KH 2C"


def test_a_double_click_melds_the_selection():
    with Person(drawn("AC AD AS KH")) as person:
        for card in ("AC", "AS", "AD"):
            person.click_at(person.at(card))
        person.click_at(person.at("AS"), times=2)
        assert person.moves[-1] == "0 meld AC AD AS"


@pytest.mark.parametrize(
    ("selected", "place", "play"), [("7C 7D", ZONE, "0 meld 7C 7D 7H"), ("", MELD, "0 layoff 0 7H")]
)
def test_a_row_card_can_be_dragged_straight_to_the_table(selected, place, play):
    with Person(set_up(["7C 7D KH", "5S"], discards="7H 2C", melds=RUN)) as person:
        for card in selected.split():
            person.click_at(person.at(card))
        person.carry(Target("row", 0), place)
        assert person.moves == ["0 take 2", play]


def test_a_drop_on_the_felt_beside_the_row_says_how_to_discard():
    with Person(drawn("9S KC")) as person:
        person.drag(person.at("9S"), (1000, person.table.board.layout.slot.centery))
        assert "marked place" in person.prompt
        assert person.hand == "9S KC 2D"


def test_the_cursor_stays_on_its_card_through_a_sort():
    with Person(set_up(["KH AH 9S", "5S"])) as person:
        person.press("d", "s", "x")
        assert person.moves[-1] == "0 discard 2D"


def test_a_card_mostly_in_the_zone_goes_there_though_the_pointer_is_above_it():
    with Person(drawn("9S KC")) as person:
        zone = person.table.board.layout.zone
        person.drag(person.at("9S"), (zone.right - 200, zone.top - 3))
        assert [held.card for held in person.table.screen.arrangement.tray] == ["9S"]
