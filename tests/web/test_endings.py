"""The page at the end of a round and of a match, and its score pad."""

import pytest

from game.engine.match import Match
from game.engine.rules import Rules
from game.model.record import Record
from game.model.seats import usual_seats
from tests.net.served import served
from tests.samples import fault, set_up
from tests.storage.samples import played, step
from tests.web.phones import SIDEWAYS, UPRIGHT, Handset, held

pytestmark = pytest.mark.browser

# The page's frames come only when a test asks for one.
FRAMES = """let waiting = [];
window.requestAnimationFrame = (then) => waiting.push(then);
window.frameAt = (time) => waiting.splice(0).forEach((then) => then(time));"""
HELD_TIMERS = """() => {
  const soon = setTimeout;
  window.later = [];
  window.setTimeout = (then, delay) => (delay > 1000 ? later.push(then) : soon(then, delay));
}"""
FIGURES = ".round-end td[data-to]:not(.uncounted)"


def last_card(**rules):
    """The 7♥ goes out, for 22 points against a hand of 10."""
    melds = ["4H@0 5H@0 6H@0"]
    return set_up(["7H", "KD"], stock="3C", melds=melds, moves=["0 draw"], **rules)


def go_out(phone):
    phone.drag(held("7H"), "button.meld")
    phone.reaches(1)
    phone.drag(held("3C"), ".lane")
    phone.wait_for(".round-end")


def test_a_round_is_counted_up_until_a_tap_skips_the_rest(browser):
    phone = Handset(browser, reduced_motion="no-preference")
    phone.page.add_init_script(FRAMES)
    with served(last_card(), haste=0) as hosting:
        phone.join(hosting.link())
        phone.page.emulate_media(reduced_motion="reduce")  # so that the cards hold still
        phone.drag(held("7H"), "button.meld")
        phone.reaches(1)
        phone.page.emulate_media(reduced_motion="no-preference")
        phone.drag(held("3C"), ".lane")
        phone.wait_for(".round-end")
        phone.page.evaluate("frameAt(1), frameAt(846)")
        assert phone.texts(FIGURES) == ["+11", "0", "0", "0"]
        phone.tap(".round-end h2")
        assert phone.texts(FIGURES) == ["+22", "+22", "22", "0", "–10", "–10", "–10"]
    phone.page.context.close()


def test_a_face_reacts_for_a_while(phone):
    with served(last_card(), haste=0) as hosting:
        phone.join(hosting.link())
        face = phone.page.locator(".own .portrait")
        calm = face.get_attribute("style")
        phone.page.evaluate(HELD_TIMERS)
        go_out(phone)
        assert face.get_attribute("style") != calm
        phone.page.evaluate("later.forEach((then) => then())")
        assert face.get_attribute("style") == calm


def test_the_result_follows_the_last_count_and_a_reload_goes_straight_to_it(phone):
    with served(last_card(rounds=1), haste=0) as hosting:
        phone.join(hosting.link())
        go_out(phone)
        phone.press("See the result")
        assert phone.texts("h1, .podium b") == ["You win!", "22", "–10"]
        phone.page.reload()
        phone.press("Last round")
        assert phone.texts(".round-end h2") == ["You went out"]


def test_the_result_offers_invite_and_leave_until_the_table_closes(phone):
    with served(last_card(rounds=1), haste=0) as hosting:
        phone.join(hosting.link())
        go_out(phone)
        phone.press("See the result"), phone.press("Invite")
        phone.wait_for("dialog[open] .qr")
        phone.press("Close"), phone.press("Leave")
        phone.tap("dialog [data-act=leave]")
        phone.press("Take my seat back")
        phone.wait_for(".match-end [data-key=again]")
        hosting.room.guests.is_over = True
    phone.page.get_by_text("The host has closed the table, and the evening is over.").wait_for()
    assert phone.texts(".match-end .tool") == ["Last round", "Scores"]


def test_the_count_says_whom_the_next_round_waits_for(phone):
    with served(last_card(people=(0, 1))) as hosting:
        phone.join(hosting.link())
        go_out(phone)
        phone.press("Next round")
        phone.page.locator(".round-end").get_by_text("Waiting for Guest 2").wait_for()


@pytest.mark.parametrize(("seats", "rules"), [(2, {}), (4, {"partners": True}), (8, {"decks": 2})])
def test_both_endings_fit_either_way_up_and_pass_axe(phone, seats, rules):
    with served(played(10_000, seats=seats, rounds=2, **rules)) as hosting:
        phone.join(hosting.link(), "Bartholomew Featherstone")
        for button in ("Last round", "See the result"):
            for size in (SIDEWAYS, UPRIGHT):
                phone.resize(size)
                assert phone.cut_short() + phone.small_controls() == []
            assert phone.faults() == []
            phone.press(button)


def test_partners_share_a_colour_and_a_total_and_stand_together(phone):
    with served(fault("partners"), haste=0) as hosting:
        phone.join(hosting.link())
        colours = phone.page.locator(".plate h2").evaluate_all(
            "all => all.map((each) => getComputedStyle(each).color)"
        )
        assert colours[0] == colours[1] != colours[2] == colours[3]
        assert phone.texts(".round-end :is(bdi, .total)") == [
            *("Ann", "140", "Maud"),
            *("Vesna", "70", "Rook"),
        ]
        phone.press("Scores")
        assert phone.texts(".pad bdi, .pad tfoot td") == [
            "Ann",
            "Maud",
            "Vesna",
            "Rook",
            "140",
            "70",
        ]


def test_after_20_rounds_the_names_and_totals_stay_in_sight(phone):
    def is_in_sight(selector):
        box, sheet = (
            phone.page.locator(each).first.bounding_box() for each in (selector, "dialog")
        )
        return sheet["y"] < box["y"] < box["y"] + box["height"] < sheet["y"] + sheet["height"]

    record = Record(Match.new(Rules(rounds=20), 4, 1, (120, 0, -35, 5)), usual_seats(4))
    while record.match.winner is None:
        record = step(record)
    with served(record) as hosting:
        phone.join(hosting.link())
        phone.press("Scores")
        assert phone.texts(".pad tbody tr:first-child > *") == ["Carried", "120", "0", "–35", "5"]
        for line in ("last", "first"):
            assert all(
                map(is_in_sight, (".pad bdi", ".pad tfoot td", f".pad tbody tr:{line}-child"))
            )
            phone.page.locator("dialog .scroll").evaluate("each => each.scrollTo(0, 0)")
        assert phone.cut_short() == []
