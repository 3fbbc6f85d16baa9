"""Dragging, clicking and the keys, case by case."""

import pygame
import pytest

from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.storage.profiles.home import Home
from game.ui.scenes import match_table
from game.ui.table.draw.pictures import FRESH, OWED
from tests.samples import fault, set_up
from tests.ui.samples import sample
from tests.ui.table.players import Person, hand_point

MELD = Target("meld", 0)
RUN = ["4H@1 5H@1 6H@1"]


def drawn(hand, **options):
    return set_up([hand, "4S TC"], moves=["0 draw"], **{"stock": "2D 3D"} | options)


def marks(person):
    return person.table.marks


def tip(person):
    return marks(person).tip().text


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


@pytest.mark.parametrize(
    "where",
    [
        lambda layout: layout.spots_of("row")[-1].rect.center,
        lambda layout: layout.next_discard.move(-12, -30).topleft,
        lambda layout: layout.regions.lane.midright,
        lambda layout: layout.regions.lane.move(0, -6).midtop,
        lambda layout: layout.regions.stock.center,
    ],
)
def test_the_whole_lane_takes_a_discard(where):
    with Person(drawn("9S KC")) as person:
        person.drag(person.at("9S"), where(person.table.board.layout))
        assert person.moves[-1] == "0 discard 9S"


def test_a_card_aimed_at_a_meld_that_it_does_not_fit_is_never_discarded():
    with Person(drawn("9S KC", melds=RUN)) as person:
        person.drag(person.at("9S"), person.table.board.layout.rects_of(MELD)[0].center)
        assert person.moves == ["0 draw"]


def test_a_card_dropped_on_an_opponent_finds_their_meld():
    with Person(drawn("7H KC", melds=["QC@1 QD@1 QS@1", *RUN])) as person:
        person.drag(person.at("7H"), person.table.board.layout.place_of(1).plate.topleft)
        assert person.moves[-1] == "0 layoff 1 7H"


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
        layout = person.table.board.layout
        person.move(layout.regions.lane.center, held=True)
        glowing = [(ring.rect, ring.strong) for ring in marks(person).rings()]
        assert glowing == [
            (layout.rects_of(Target("meld", 1))[0], False),
            (layout.regions.lane, True),
        ]


def test_pointing_at_the_row_lifts_what_would_come_along():
    with Person(set_up(["8C 8D", "5S"], discards="2C 8S KH QD")) as person:
        person.move(person.at(Target("row", 1)))
        assert marks(person).pose().raised == {Target("row", index) for index in (1, 2, 3)}
        assert tip(person) == "3 cards: you must play the 8♠"
        person.click_at(person.pointer)
        pose = marks(person).pose()
        assert pose.raised == {Target("hand", 2)}
        assert [pose.trims[Target("hand", at)].badge for at in (1, 2, 3)] == [None, OWED, FRESH]


def test_a_drawn_card_lands_in_the_gap_that_opened():
    with Person(set_up(["3C 7D KH", "5S"])) as person:
        board = person.table.board
        second = board.layout.spots_of("hand")[1].rect
        person.pause()
        person.move(board.layout.regions.stock.move(2, 30).topleft)
        person.down()
        person.move((second.x - 20, second.centery), held=True)
        assert marks(person).pose().gap == 1
        person.up()
        assert person.hand == "3C 2D 7D KH"


def test_the_hand_keeps_its_order_and_the_turn_its_place_on_resuming():
    with Person(drawn("3C 7D KH")) as person:
        person.drag(person.at("KH"), (person.at("3C")[0] - 20, person.at("3C")[1]))
        person.carry("7D", AREA)
        assert person.hand == "KH 3C 2D"
    with Person() as person:
        person.click("Continue")
        assert (person.moves, person.hand) == (["0 draw"], "KH 3C 7D 2D")


def test_of_twins_the_one_dragged_is_the_one_played():
    with Person(drawn("7S KH 7S", decks=2)) as person:
        person.carry(Target("hand", 2), LANE)
        assert person.hand == "7S KH 2D"


@pytest.mark.parametrize("way_back", ["drag", "click", "undo", "discard"])
def test_cards_come_back_from_waiting(way_back):
    with Person(drawn("7C 7D KH")) as person:
        person.carry("7C", AREA)
        assert "7♣ waits" in person.prompt
        assert person.hand == "7D KH 2D"
        {
            "drag": lambda: person.carry(Target("waiting", 0), None),
            "click": lambda: person.click_at(person.at(Target("waiting", 0))),
            "undo": lambda: person.click("Undo"),
            "discard": lambda: (person.carry("KH", LANE), person.click("Discard it")),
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
        run = person.table.board.layout.rects_of(MELD)[0]
        for end, first, second in ((run.move(-20, 0).midleft, 3, 7), (run.midright, 7, 3)):
            person.press("escape") if person.table.state.question else None
            person.drag(person.at("JK"), end)
            assert person.answers == [f"Joker as {first}♥", f"Joker as {second}♥", "Cancel"]
        person.click("Joker as 7♥")
        assert person.moves[-1] == "0 layoff 0 JK=7H"


def test_a_double_click_plays_a_card_with_one_place_and_never_discards():
    with Person(drawn("3H 7H KC", melds=[*RUN, "7C@1 7D@1 7S@1"])) as person:
        person.click_at(person.at("KC"), times=2)
        person.click_at(person.at("7H"), times=2)
        assert person.moves == ["0 draw"]
        assert person.answers == ["On West's run", "On West's set", "Cancel"]
        person.press("escape")
        person.click_at(person.at("3H"), times=4)
        assert person.moves == ["0 draw", "0 layoff 0 3H"]


def test_a_double_click_on_the_row_makes_one_move():
    with Person(set_up(["3C 9D", "5S"], discards="4S KS", preset="family")) as person:
        person.click_at(person.at("3C"))
        person.click_at(person.at(Target("row", 1)), times=3)
        assert person.moves == ["0 take 1"]


def test_losing_the_focus_lets_go_of_a_card():
    with Person(drawn("7H KC")) as person:
        person.pause()
        person.move(person.at("7H"))
        person.down()
        person.move(person.at(LANE), held=True)
        person.send(pygame.Event(pygame.WINDOWFOCUSLOST))
        person.up()
        assert person.moves == ["0 draw"]


def hold(person, what, point):
    person.pause()
    person.move(person.at(what))
    person.down()
    person.move(point, held=True)


def carried(person):
    return [sprite.spot.target for sprite in person.table.board.sprites.all if sprite.carried]


@pytest.mark.parametrize("wests", [[], ["1 draw"]])
def test_a_drag_from_the_stock_can_begin_before_ones_turn(wests):
    moves = ["0 draw", "0 discard 2D", *wests]
    with Person(set_up(["7H KC", "4S TC"], stock="2D 3D 9H 6C", moves=moves)) as person:
        hold(person, STOCK, hand_point(person.table.board))
        assert person.moves == moves
        person.wait_until(lambda: person.local.on_turn)
        assert carried(person) == [STOCK]
        person.up()
        assert (person.moves[-1], person.hand) == ("0 draw", "7H KC 9H")


def test_the_stocks_last_card_is_let_go_when_another_seat_draws_it():
    record = set_up(["7H KC", "4S TC"], stock="2D 3D", moves=["0 draw", "0 discard 2D"])
    with Person(record) as person:
        hold(person, STOCK, hand_point(person.table.board))
        assert carried(person) == [STOCK]
        person.wait_until(lambda: "1 draw" in person.moves)
        assert carried(person) == []


def test_a_card_held_as_the_round_ends_does_not_stick_to_the_pointer():
    record = set_up(["7H KC", "3S 3C"], moves=["0 draw", "0 discard 2D", "1 draw"])
    with Person(record) as person:
        hold(person, "7H", person.at(LANE))
        assert carried(person)
        person.wait_until(lambda: person.local.position.over)
        person.up()
        assert carried(person) == []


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


def test_each_press_sorts_another_way_and_the_choice_sticks():
    with Person(set_up(["9C 2H 4C 9H 3H 9S", "5S"], stock="4H 3D")) as person:
        orders = []
        for _ in range(3):
            person.click("Sort")
            orders.append(person.hand)
        assert orders == ["9C 9H 9S 2H 3H 4C", "4C 9C 9S 2H 3H 9H", "2H 3H 4C 9C 9S 9H"]
        person.carry(STOCK, None)
        assert person.hand == "2H 3H 4C 4H 9C 9S 9H"
        assert Home().profile.settings.auto_sort == "rank"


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
        person.drag(person.at("8S"), (person.at("3C")[0] - 20, person.at("3C")[1]))
        for card in ("7S", "8S", "9S"):
            person.carry(card, AREA)
        person.click("Undo")
        assert person.hand == "7S 8S 3C 9S KH 2C"
        assert [held.card for held in person.local.arrangement.held if held.fresh] == [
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
    ("selected", "place", "play"), [("7C 7D", AREA, "0 meld 7C 7D 7H"), ("", MELD, "0 layoff 0 7H")]
)
def test_a_row_card_can_be_dragged_straight_to_the_table(selected, place, play):
    with Person(set_up(["7C 7D KH", "5S"], discards="7H 2C", melds=RUN)) as person:
        for card in selected.split():
            person.click_at(person.at(card))
        person.carry(Target("row", 0), place)
        assert person.moves == ["0 take 2", play]


def test_the_cursor_stays_on_its_card_through_a_sort():
    with Person(set_up(["KH AH 9S", "5S"])) as person:
        person.press("d", "s", "x")
        assert person.moves[-1] == "0 discard 2D"


def test_a_card_mostly_in_ones_own_area_goes_there_though_the_pointer_is_above_it():
    with Person(drawn("9S KC")) as person:
        area = person.table.board.layout.regions.own.melds
        person.drag(person.at("9S"), (area.right - 200, area.top - 3))
        assert person.waiting == "9S"


def test_a_card_that_cannot_be_taken_says_so_and_stays_down():
    with Person(set_up(["8C 8D", "5S"], discards="2C 8S")) as person:
        person.move(person.at(Target("row", 0)))
        assert tip(person) == "To take the 2♣ you must play it this turn, and you can't."
        assert not marks(person).pose().raised


def test_a_key_acts_on_the_selection_before_the_cursor():
    with Person(fault("key-lays-off-wrong-card")) as person:
        person.press("d")
        person.select("7H")
        person.press("l")
        assert person.moves[-1] == "0 layoff 0 7H"
        person.select("KC")
        person.press("return")
        assert person.moves[-1] == "0 discard KC"


def test_a_question_shows_each_answer_on_the_table_and_covers_neither_row_nor_hand():
    with Person(drawn("JK KC", melds=RUN, preset="joker")) as person:
        person.carry("JK", MELD)
        for label, words in (("Joker as 7♥", "4H 5H 6H JK=7H"), ("Joker as 3♥", "JK=3H 4H 5H 6H")):
            person.move(person.find(label).area.center)
            assert " ".join(person.table.board.shown.melds[0].cards) == words
        layout = person.table.board.layout
        cards = [spot.rect for kind in ("row", "hand", "meld") for spot in layout.spots_of(kind)]
        assert all(widget.area.collidelist(cards) < 0 for widget in person.scene.widgets)
        person.click("Cancel")
        assert (person.moves, person.hand) == (["0 draw"], "JK KC 2D")


def test_a_new_profile_sorts_into_melds_and_a_tab_picks_one_up_whole():
    with Person(auto_sort=Home().profile.settings.auto_sort) as person:
        match_table.play_new(person.app, drawn("9C 5H KD 9D 6H 9H 7H KH"))
        assert person.hand == "9C 9D 9H 5H 6H 7H KD KH 2D"
        assert [at for at, held in enumerate(person.table.state.cards.hand) if held.is_apart] == [
            3,
            6,
            8,
        ]
        assert [tab.label for tab in person.table.board.layout.tabs] == ["Set · 27", "Run · 18"]
        person.carry(Target("tab", 0), AREA)
        person.click_at(person.at(Target("tab", 0)))
        person.click("Meld for 18")
        assert person.moves[1:] == ["0 meld 9C 9D 9H", "0 meld 5H 6H 7H"]


def test_ones_own_order_outlasts_a_draw_and_a_restart_in_a_sorted_hand():
    with Person(set_up(["3C 7D KH", "5S"]), auto_sort="rank") as person:
        person.drag(person.at("3C"), hand_point(person.table.board))
        person.click_at(person.at(STOCK))
        assert person.hand == "7D KH 3C 2D"
    with Person(auto_sort="rank") as person:
        person.click("Continue")
        assert person.hand == "7D KH 3C 2D"
        person.click("Sort")
        assert (person.hand, person.app.settings.auto_sort) == ("2D 3C 7D KH", "rank")


def test_a_shift_click_selects_a_range(monkeypatch):
    with Person(drawn("KC 5H 6H 7H 8H")) as person:
        person.select("8H")
        monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LSHIFT)
        person.select("5H")
        assert person.selected == "5H 6H 7H 8H"


def test_a_sweep_selects_and_several_melds_go_down_in_one_drop():
    with Person(drawn("KC 9C 9D 9H 5S 6S 7S 7H", melds=RUN), mark_melds=False) as person:
        (left, y), (right, _) = person.at("9C"), person.at("7H")
        person.drag((left, person.table.board.layout.regions.prompt.centery), (right, y))
        assert person.selected == "9C 9D 9H 5S 6S 7S 7H"
        assert person.find("Play for 52").primary
        person.carry("5S", AREA)
        assert person.hand == "KC 2D"


def test_a_double_click_picks_out_a_scattered_meld_and_plays_an_owed_card():
    with Person(set_up(["5H 9C KD 6H 9D 8H 9H", "5S"], discards="7H", stock="2D")) as person:
        person.click_at(person.at(Target("row", 0)))
        person.click_at(person.at("9C"), times=2)
        assert person.selected == "9C 9D 9H"
        person.press("escape")
        person.click_at(person.at("7H"), times=2)
        assert person.moves[-1] == "0 meld 5H 6H 7H 8H"


@pytest.mark.parametrize("way", ["row to table", "hand to row"])
def test_a_take_and_its_meld_are_one_drag_either_way(way):
    with Person(set_up(["AD 3D KH", "5S"], discards="2D KC", stock="9H")) as person:
        if way == "row to table":
            person.carry(Target("row", 0), AREA)
        else:
            person.select("AD 3D")
            person.carry("AD", Target("row", 0))
        assert person.moves == ["0 take 2", "0 meld AD 2D 3D"]


def test_one_card_held_over_a_row_card_lifts_what_would_come_and_takes_it():
    with Person(set_up(["AD 3D KH", "5S"], discards="5C 2D KC", stock="9H")) as person:
        hold(person, "AD", person.at(Target("row", 1)))
        assert marks(person).pose().raised == {Target("row", 1), Target("row", 2)}
        person.up()
        assert person.moves == ["0 take 2", "0 meld AD 2D 3D"]


def test_a_row_card_goes_to_the_meld_that_it_fits_though_the_pointer_is_on_another():
    with Person(set_up(["KH", "5S"], discards="7H", melds=["QC@1 QD@1 QS@1", *RUN])) as person:
        queens = person.table.board.layout.rects_of(MELD)[0]
        person.drag(person.at(Target("row", 0)), (queens.right - 3, queens.centery))
        assert person.moves == ["0 take 1", "0 layoff 1 7H"]


def test_a_double_click_on_a_tab_melds():
    with Person(drawn("9C 9D 9H")) as person:
        person.click_at(person.at(Target("tab", 0)), times=2)
        assert person.moves[-1] == "0 meld 9C 9D 9H"


def test_a_click_on_the_felt_lets_go_of_a_card_that_could_only_wait():
    with Person(drawn("9C KH")) as person:
        person.select("9C")
        person.click_at(person.table.board.layout.regions.own.melds.move(-5, 0).midright)
        assert (person.selected, person.waiting) == ("", "")
