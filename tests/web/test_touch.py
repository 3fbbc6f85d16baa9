"""What a finger does on the page, and what it must not do by accident."""

import pytest

from tests.e2e.window import until
from tests.host.test_host import RUN
from tests.net.served import served
from tests.samples import set_up, table_record
from tests.web.phones import Handset, at, held, made

pytestmark = pytest.mark.browser

HEARD = """window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  heard.push(this.buffer.duration);
  start.call(this);
};"""
ARRIVALS = """WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      window.arrived = JSON.parse(data).table?.version ?? window.arrived;
    });
  }
}"""
CHOSEN = "[aria-pressed=true]"


def drawn(hand, **more):
    return set_up([hand, "2H 8D"], moves=["0 draw"], people=(0, 1), **more)


def test_a_second_tap_does_not_answer_the_question_that_the_first_raised(phone):
    with served(drawn("7H KD", melds=RUN)) as hosting:
        phone.join(hosting.link())
        phone.tap(held("7H"))
        phone.wait_for(".lane .lit")
        with phone.in_no_time():
            phone.tap(".lane")
            phone.press("Never ask")
        phone.press("Keep it")
        phone.wait_for(".tool.main")
        assert hosting.room.host.moves == ["0 draw"]


def test_a_second_tap_does_not_deal_the_next_round(phone):
    with served(set_up(["8C", "5S"], stock=""), haste=0) as hosting:
        phone.join(hosting.link())
        with phone.in_no_time():
            phone.press("Pass")
            phone.press("Next round")
        phone.press("Scores")
        assert phone.has(".table.count") and len(hosting.room.host.record.match.rounds) == 1


def test_a_second_tap_on_close_does_not_reach_the_table(phone):
    with served(set_up(["8C 8S KD", "5S"], discards="8D", people=(0, 1))) as hosting:
        phone.join(hosting.link())
        phone.press("Rules")
        with phone.in_no_time():
            phone.press("Close")
            phone.press("Draw")
        phone.tap(at("row", 0))
        phone.reaches(1)
        assert phone.has(held("8D"))


def test_cards_are_chosen_and_played_as_fast_as_one_likes(phone):
    with served(drawn("9C 9D 9S KD")) as hosting:
        phone.join(hosting.link())
        with phone.in_no_time():
            phone.tap(held("9C"), held("9D"), held("9S"))
            phone.press("Meld for 27")
        made(hosting, "0 meld 9C 9D 9S")


def test_a_slide_of_13_pixels_is_still_a_tap(phone):
    with served(set_up(["8C KD", "5S"], people=(0, 1))) as hosting:
        phone.join(hosting.link())
        phone.slide(".stock", 13)
        phone.reaches(1)
        phone.slide(held("8C"), 13)
        phone.wait_for(".lane .lit")
        phone.slide(held("KD"), 13)
        assert phone.page.locator(CHOSEN).count() == 2
        phone.slide(held("8C"), 13)
        phone.page.get_by_role("button", name="Discard the king").wait_for()
        phone.slide(".tool.main", 13)
        made(hosting, "0 discard KD")


def test_a_row_card_is_dragged_to_its_meld(phone):
    with served(
        set_up(["8C KD", "5S"], "KS 7H 2C", melds=RUN, people=(0, 1), calls=False)
    ) as hosting:
        phone.join(hosting.link())
        phone.drag(at("row", 1), at("meld", 0))
        phone.wait_for(".answers")
        assert phone.cards(".coming") == ["7H", "2C"]
        phone.tap(".answers .urged")
        made(hosting, "0 layoff 0 7H")


def test_a_card_that_lies_over_its_meld_is_laid_off_though_the_finger_is_beside_it(phone):
    with served(drawn("7H KD 9C", melds=RUN)) as hosting:
        phone.join(hosting.link())
        phone.tap(held("7H"))
        box = phone.page.wait_for_selector(".meld.lit").bounding_box()
        beside = box["x"] + box["width"] + 6, box["y"] + box["height"] + 6
        phone.drag(held("7H"), beside)
        made(hosting, "0 layoff 0 7H")


def test_cards_are_dragged_to_the_row_card_that_they_meld_with(phone):
    with served(set_up(["9D 9S KD", "5S"], "2C 9C", people=(0, 1))) as hosting:
        phone.join(hosting.link())
        phone.tap(held("9D"), held("9S"))
        phone.drag(held("9D"), at("row", 1))
        made(hosting, "0 meld 9C 9D 9S")


def test_a_finger_opens_a_gap_and_closes_it_and_it_is_kept(phone):
    def lies(*groups):
        wanted = [card for group in groups for card in group.split()], [g[:2] for g in groups[1:]]
        until(lambda: (phone.cards(".hand .card"), phone.cards(".apart")) == wanted, str(groups))

    with served(set_up(["5C 6C 5D", "2H 8D"], people=(0, 1))) as hosting:
        phone.join(hosting.link())
        phone.press("Sort")
        lies("5C 6C", "5D")
        with phone.holding(held("5D")):
            lies("5C 6C 5D")
        with phone.holding(held("6C")):
            lies("5C", "6C 5D")
        phone.drag(held("5D"), ".hand")
        lies("5D", "5C", "6C")
        phone.page.reload()
        lies("5D", "5C", "6C")


def test_a_move_waits_until_the_card_that_is_carried_is_at_rest(phone, browser):
    with served(set_up(["8C KD", "5S 6D"], people=(0, 1))) as hosting:
        phone.join(hosting.link())
        other = Handset(browser)
        other.join(hosting.link(), "Bo")
        other.page.add_init_script(ARRIVALS)
        other.page.reload()
        other.reaches(0)
        other.page.clock.install(time=0)
        other.page.clock.pause_at(60)
        with other.carrying(held("5S")) as move:
            move()
            other.wait_for(CHOSEN)
            phone.tap(".stock")
            until(lambda: other.page.evaluate("window.arrived") == 1, "the move")
            assert other.has(".table[data-version='0']")
            other.page.clock.run_for(100)
            assert other.has(".table[data-version='1']") and other.has(".ghost")
        other.page.context.close()


def test_cards_that_are_still_on_their_way_do_not_shrink_the_table(browser):
    phone = Handset(browser, reduced_motion="no-preference")
    roominess = "document.querySelector('#room').style.getPropertyValue('--roominess')"
    with served(drawn("8C KD")) as hosting:
        phone.join(hosting.link())
        phone.page.context.new_cdp_session(phone.page).send(
            "Animation.setPlaybackRate", {"playbackRate": 0}
        )
        phone.drag(held("KD"), ".lane")
        phone.wait_for(".lane [data-card=KD]")
        before = phone.page.evaluate(roominess)
        assert phone.page.evaluate("document.getAnimations().length")
        assert phone.page.evaluate(f"dispatchEvent(new Event('resize')), {roominess}") == before
    phone.page.context.close()


def test_a_wrapped_hand_keeps_its_groups_whole(phone):
    hand = "AC 2C 3C 4C 5C 6C 7C 8C 9C 5D 6D 7D 9S TS JS"
    with served(set_up([hand, "2H 8D"], people=(0, 1))) as hosting:
        phone.join(hosting.link())
        phone.press("Sort")
        phone.wait_for(".apart")
        cards = phone.page.locator(".hand .card").all()
        lines = {(each.get_attribute("data-card")[1], each.bounding_box()["y"]) for each in cards}
        assert len(lines) == 3 and len({top for _, top in lines}) == 2


def test_the_smallest_meld_that_is_lit_is_large_enough_to_tap(phone):
    melds = [f"{rank}C@{at} {rank}D@{at} {rank}S@{at}" for at, rank in enumerate("3456789T")]
    hands = ["7H KD", *(f"{rank}H" for rank in "A2JQK34")]
    record = set_up(hands, stock="2D", melds=melds * 2, moves=["0 draw"], decks=2)
    with served(record, haste=0) as hosting:
        phone.join(hosting.link())
        phone.tap(held("7H"))
        phone.wait_for(".meld.lit")
        box = phone.page.locator(".meld.lit").first.bounding_box()
        assert box["height"] < 40 and phone.small_controls() == []
        phone.page.touchscreen.tap(box["x"] + 9, box["y"] + box["height"] / 2 - 21)
        made(hosting, "0 layoff 4 7H")


def test_the_focus_shows_on_a_chosen_card(phone):
    with served(drawn("7H KD")) as hosting:
        phone.join(hosting.link())
        phone.page.locator(held("7H")).press("Enter")
        phone.wait_for(CHOSEN)
        focused = phone.page.locator(".hand").screenshot()
        phone.page.evaluate("document.activeElement.blur()")
        assert phone.has(CHOSEN) and phone.page.locator(".hand").screenshot() != focused


def test_moves_are_announced_inside_an_open_sheet(phone):
    with served(set_up(["8C KD", "5S 6D"], people=(0, 1))) as hosting:
        phone.join(hosting.link())
        phone.page.evaluate("""document.querySelector(".stock").click();
            document.querySelector("[data-key=scores]").click()""")
        phone.page.locator("dialog [role=log]").get_by_text("You drew").wait_for()


def test_a_move_is_heard_unless_sound_is_off(phone):
    phone.page.add_init_script(HEARD)
    with served(drawn("9C 9D 9S KD")) as hosting:
        with phone.page.expect_response("**/sounds/win.wav"):  # after those of the cards
            phone.join(hosting.link())
        phone.tap(held("9C"), held("9D"), held("9S"))
        phone.press("Meld for 27")
        until(lambda: phone.page.evaluate("heard.length") == 1, "the meld's sound")
        phone.press("Menu")
        phone.page.get_by_role("switch", name="Sound").tap()
        phone.press("Close")
        phone.press("Undo")
        phone.reaches(2)
        assert phone.page.evaluate("heard.length") == 1


def test_the_menus_choices_outlast_a_reload_and_never_ask_is_one_of_them(phone):
    def switches():
        phone.press("Menu")
        return [each.is_checked() for each in phone.page.get_by_role("switch").all()]

    with served(drawn("7H KD", melds=RUN)) as hosting:
        phone.join(hosting.link())
        phone.drag(held("7H"), ".lane")
        phone.press("Never ask")
        phone.reaches(1)
        assert switches() == [True, False, False, True, True]
        phone.page.get_by_role("switch", name="A colour for each suit").tap()
        with phone.page.expect_response("**/art/cards-four.png"):
            phone.page.reload()
        assert switches() == [True, False, True, True, True]


def test_a_hint_marks_its_cards_and_their_place(phone):
    with served(set_up(["9C 9D 9S", "2H 8D"], moves=["0 draw"])) as hosting:
        hosting.room.allow_help(True)
        phone.join(hosting.link())
        phone.press("Hint")
        phone.press("Show the hint")
        phone.wait_for(".own .place.advised")
        assert set(phone.cards(".hand .advised")) == {"9C", "9D", "9S"}


def test_a_hint_about_a_discard_shows_each_cards_danger(phone):
    with served(set_up(["9C KD 4H", "2H 8D 5S 6S"], discards="KS KH", moves=["0 draw"])) as hosting:
        hosting.room.allow_help(True)
        phone.join(hosting.link())
        phone.press("Hint")
        phone.press("Show the hint")
        phone.wait_for('.hand [data-card="KD"] .mark.high')
        assert phone.page.locator(".hand .mark").count() == 4
        phone.page.locator('.hand [data-card="KD"]').tap(position={"x": 8, "y": 12})
        phone.page.get_by_text("a rival can take 3 cards").first.wait_for()


def test_a_guest_picks_a_face(phone):
    with served(table_record("typical"), haste=0) as hosting:
        phone.page.goto(hosting.link())
        phone.page.get_by_label("Your name").fill("Ann")
        phone.page.get_by_label("Face 3").tap()
        phone.press("Take a seat")
        phone.wait_for(".table")
        assert hosting.room.host.record.seats[0].character == "beard"
