"""The phone page in a real browser. Run with `python3 tools/run.py test -m browser`."""

from dataclasses import replace
from itertools import product

import pytest

from game.engine.match import Match
from game.engine.rules import PRESETS
from game.host.roster import AWAY_SECONDS
from game.model.record import Record
from game.model.seats import Seat, usual_seats
from game.net.addresses import spoken
from game.net.server.http import HttpHandler
from game.words import catalogues
from tests import made_up
from tests.e2e.window import until
from tests.host.test_host import CALLABLE, RUN
from tests.net.served import Caller, served
from tests.samples import TABLES, set_up, table_record
from tests.storage.samples import finished
from tests.web.phones import SIDEWAYS, UPRIGHT, Handset, at, held, made
from tools.assets.make_page_art import other_letters

pytestmark = pytest.mark.browser

# The boxes that are cut off by the screen, and the cards whose index something else covers.
HIDDEN_PARTS = """() => [...document.querySelectorAll(".hand .card, .lane .card, .tools .tool")]
  .filter((each) => {
    const row = each.closest(".lane .fan"); // the only part that may need scrolling
    if (row) row.scrollTop += each.getBoundingClientRect().y - row.getBoundingClientRect().y;
    const { x, y, right } = each.getBoundingClientRect();
    const top = document.elementFromPoint(x + 8, y + 20);
    return right > innerWidth || !each.contains(top);
  }).map((each) => each.outerHTML)"""
ALL_TEXT = """() => [document.title, ...document.body.innerText.split("\\n"),
  ...[...document.querySelectorAll("[aria-label], [data-mark]")]
    .map((e) => e.ariaLabel ?? e.dataset.mark)]"""


def test_taps_and_drags_make_every_move_of_a_turn(phone):
    melds = ["JH@1 JK=QH@1 KH@1", "4S@0 5S@0 6S@0"]
    hands = ["QH 5C 5D 7S 9D 9H 2C KD", "2H 8D"]
    record = set_up(hands, "3S 9C", "2D 3D", melds=melds, people=(0, 1), jokers=2, swaps=True)
    with served(record) as hosting:
        phone.join(hosting.link())
        phone.drag(at("row", 1), ".hand")
        phone.reaches(1)
        for count, card in enumerate(("9C", "9D"), 1):
            phone.drag(held(card), ".own")
            phone.wait_for(at("waiting", count - 1))
        phone.tap(held("9H"), ".own")
        made(hosting, "0 meld 9C 9D 9H")
        phone.reaches(2)
        phone.drag(held("QH"), at("meld", 0))
        phone.reaches(3)
        phone.tap(held("5C"), held("5D"), held("JK"))
        phone.press("Meld for 25")
        phone.reaches(4)
        phone.tap(held("7S"))
        phone.wait_for(at("meld", 1) + ".lit")
        phone.tap(at("meld", 1))
        phone.reaches(5)
        phone.press("Undo")
        phone.reaches(6)
        phone.press("Redo")
        phone.reaches(7)
        phone.drag(held("KD"), held("2C"))
        until(lambda: hosting.room.host.record.orders[0] == ("KD", "2C"), "the new order")
        phone.press("Sort")
        phone.wait_for(held("2C") + ":first-child")
        phone.drag(held("KD"), ".lane")
        made(hosting, "0 discard KD")
        verbs = [move.split()[1] for move in hosting.room.host.moves]
        assert verbs == ["take", "meld", "swap", "meld", "layoff", "discard"]


def test_a_call(phone):
    record = set_up(["QC 4D", "7H 9C", "5S JC"], melds=RUN, moves=CALLABLE, people=(0, 2))
    with served(record, haste=0) as hosting:
        phone.join(hosting.link())
        phone.press("Rummy!")
        phone.page.get_by_role("button", name="Let it go").wait_for()
        phone.tap(at("row", 2))
        made(hosting, "0 rummy 1")
        until(lambda: phone.page.title().startswith("Your turn"), "the title to tell the turn")


def test_the_dealers_choice(phone):
    match = next(m for n in range(9) if not (m := Match.new(PRESETS["600"], 2, n)).next_dealer)
    with served(Record(match, (Seat("A", "human"), Seat("B", "steady"))), haste=0) as hosting:
        phone.join(hosting.link())
        phone.press("I'm ready")
        phone.press("One card more")
        assert phone.faults() + phone.small_controls() == []
        phone.press("Deal")
        phone.reaches(1)
        assert hosting.room.host.record.match.position.dealt == 8


def test_a_whole_turn_by_keyboard_with_its_news_read_out(phone):
    def use(name):
        wanted = page.get_by_role("button", name=name).first
        wanted.wait_for()
        until(
            lambda: wanted.evaluate("e => e == document.activeElement") or keys.press("Tab"), name
        )
        keys.press("Enter")

    page, keys = phone.page, phone.page.keyboard
    with served(set_up(["TC TD TH 4S", "2H 8D"], people=(0, 1))) as hosting:
        phone.join(hosting.link())
        for name in ("Draw from the stock", "2 of diamonds", "2 of diamonds"):
            use(name)
        for name in ("10 of clubs", "10 of diamonds", "10 of hearts", "Meld for 30"):
            use(name)
        phone.reaches(2)
        use("4 of spades")
        use("Discard the 4 of spades")
        made(hosting, "0 discard 4S")
        page.get_by_role("log").get_by_text("You discarded the 4 of spades.").wait_for()


@pytest.mark.parametrize("name", sorted(path.stem for path in TABLES.iterdir()))
def test_crowded_tables_fit_either_way_up_and_pass_axe(phone, name):
    with served(table_record(name), haste=0) as hosting:
        phone.join(hosting.link(), "Bartholomew Featherstone")
        for size in (UPRIGHT, SIDEWAYS):
            phone.resize(size)
            assert phone.page.evaluate(HIDDEN_PARTS) + phone.cut_short() == []
            assert phone.small_controls() == []
        assert phone.faults() == []


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *product(["typical", "eight-seats", "round-over", "result", "lobby"], [made_up.CODE]),
        *product(["typical", "result", "lobby"], catalogues.files()),
    ],
)
def test_every_language_fits_and_leaves_no_english(browser, name, code, monkeypatch, tmp_path):
    """English can be told from the made-up language only, and axe-core need hear only one."""

    def faults():
        texts = phone.page.evaluate(ALL_TEXT) if is_made_up else []
        english = [each for each in texts if made_up.unmarked(each, ["Ann", "XXX", *typed])]
        return english + phone.cut_short() + phone.small_controls()

    if is_made_up := code == made_up.CODE:
        monkeypatch.setenv("RUMMY_LOCALE", str(made_up.install(tmp_path)))
    others = {
        "round-over": set_up(["8C", "5S"], stock="", moves=["0 pass"]),
        "result": finished(),
        "lobby": Record(Match.new(PRESETS["600"], 2, 1), usual_seats(2)),
    }
    phone = Handset(browser, locale=code)
    with served(others.get(name) or table_record(name), haste=0) as hosting:
        typed = [spoken(hosting.addresses[0]), hosting.room.guests.invitation]
        phone.page.goto(hosting.link())
        phone.page.locator("[name=name]").fill("Ann")
        assert (phone.page.get_attribute("html", "lang"), faults()) == (code, [])
        phone.page.keyboard.press("Enter")
        phone.wait_for(".table, .match-end")
        assert faults() == []
        if name == "result":
            phone.tap("[data-act='last round']")
        while phone.has("[data-act=read]"):
            phone.tap("[data-act=read]")
        for size in (SIDEWAYS, UPRIGHT):
            phone.resize(size)
            assert phone.page.evaluate(HIDDEN_PARTS) + faults() == []
        for sheet in ("react", "scores", "rules", "menu", "log")[: 4 if name == "lobby" else 5]:
            phone.tap(f"header [data-key={sheet}]")
            phone.wait_for("dialog[open]")
            assert faults() == []
            phone.tap("[data-act=close]")
        for sheet in ("invite", "rename", "move", "leave") * (name == "lobby"):
            phone.tap("header [data-key=menu]", f"dialog [data-key={sheet}]")
            phone.wait_for(f"dialog .scroll[data-key={sheet}]")
            assert faults() + (phone.faults() if is_made_up else []) == []
            phone.tap("[data-act=close]")
    phone.page.context.close()


def test_a_card_has_the_languages_letter_and_is_read_out_by_its_name(browser):
    phone = Handset(browser, locale="fr-CA")
    with served(set_up(["KH 8C", "5S"], moves=["0 draw"]), haste=0) as hosting:
        phone.page.goto(hosting.link())
        phone.page.locator("[name=name]").fill("Ann")
        phone.page.keyboard.press("Enter")
        king = phone.page.locator(".hand [data-card=KH] .face")
        assert "art/letters.png" in king.evaluate("(e) => getComputedStyle(e).backgroundImage")
        column = king.evaluate("(e) => e.style.getPropertyValue('--x')")
        assert other_letters()[int(column)] == "KR"
        aloud = "import('/draw/art.js').then((art) => art.aloud('R♥, 10♣'))"
        assert phone.page.evaluate(aloud) == "roi de cœur, 10 de trèfle"
    phone.page.context.close()


def test_between_rounds_the_felt_fills_the_screen_below_the_header(phone):
    with served(set_up(["8C", "5S"], stock="", moves=["0 pass"])) as hosting:
        phone.join(hosting.link())
        header, felt = (phone.page.locator(each).bounding_box() for each in ("header", ".felt"))
        assert (header["y"], felt["y"], felt["width"]) == (0, header["height"], UPRIGHT[0])


def test_the_door_and_the_sheets_pass_axe_and_names_stay_text(phone):
    name = "<img src=x><b>Bob"
    with served(set_up(["8C", "5S"], people=(0, 1))) as hosting, Caller(hosting.link()) as bob:
        bob.join(invite=bob.invite, name=name)
        phone.page.goto(hosting.addresses[0])
        phone.page.get_by_label("Your name").fill("Ann")
        assert phone.faults() == []
        phone.page.get_by_label("Invitation").fill(bob.invite.lower().replace("-", " "))
        phone.press("Take a seat")
        for sheet in ("Scores", "Log", "Rules", "Menu"):
            phone.press(sheet)
            assert phone.faults() == [] and not phone.has("img")
            phone.press("Close")
        assert phone.page.get_by_role("heading", name=name).is_visible()


def test_the_page_tells_the_rules_that_are_being_played(phone):
    record = Record(Match.new(PRESETS["600"], 2, 1), (Seat("", "human"), Seat("West", "steady")))
    with served(record) as hosting:
        phone.join(hosting.link())
        phone.press("Rules")
        for line in ("2 jokers, the dealer picks", "Jokers can be stolen"):
            assert phone.page.locator("dialog").get_by_text(line).is_visible()
        assert (
            phone.page.locator("dialog").get_by_text("A joker is worth 20", exact=True).is_visible()
        )
        assert phone.page.get_by_role("img", name="joker as queen of hearts").count() == 1


def test_the_newest_notice_comes_first_and_none_is_dismissed_unseen(phone):
    def height():
        return phone.page.locator(".felt").bounding_box()["height"]

    told = [f"Guest {number} has been given seat {number}." for number in range(1, 7)]
    with served(set_up(["8C", "5S"]), haste=0) as hosting:
        phone.join(hosting.link())
        hosting.room.announce(told[0])
        phone.page.get_by_role("button", name="OK").wait_for()
        with_one = height()
        for message in told[1:]:
            hosting.room.announce(message)
        phone.wait_for(f".told > span > :first-child:text-is('{told[-1]}')")
        assert height() == with_one and phone.texts(".told button:visible") == ["More"]
        assert phone.cut_short() + phone.small_controls() + phone.faults() == []
        phone.press("More")
        assert phone.texts("dialog li") == told[::-1] and not phone.has(".told")


def test_a_reload_keeps_the_seat_and_a_new_browser_can_ask_for_it(browser, phone):
    other = Handset(browser)
    record = set_up(["8C", "5S"], stock="", moves=["0 pass"], people=(0, 1))
    with served(record, haste=AWAY_SECONDS / 10) as hosting:
        phone.join(hosting.link())
        other.join(hosting.link(), "Bob")
        other.page.reload()
        other.wait_for(".own [data-plate='1']:has-text('Bob')")
        other.page.context.close()
        phone.read_notices()
        phone.press("A stand-in for Bob")
        phone.page.get_by_text("computer standing in").wait_for()
        other = Handset(browser)
        other.page.goto(hosting.link())
        other.page.get_by_label("Your name").fill("Bob")
        other.press("Take a seat")
        other.press("Ask for Bob's seat back")
        phone.press("Yes")
        other.wait_for(".own [data-plate='1']:has-text('Bob')")
        phone.page.get_by_text("Bob's seat has been given to a new device.").wait_for()


def test_a_browser_that_is_too_old_is_told_so(phone):
    phone.page.add_init_script("delete window.HTMLDialogElement")
    with served(set_up(["8C", "5S"])) as hosting:
        phone.page.goto(hosting.link())
        assert phone.page.get_by_text("It needs iOS 15.4").is_visible() and not phone.has("form")


def test_a_refused_websocket_is_told_from_a_host_that_is_gone(phone, monkeypatch):
    answer = HttpHandler.answer

    def refusing(http, request, peer):
        return answer(
            http, replace(request, path="/no") if request.path == "/play" else request, peer
        )

    monkeypatch.setattr(HttpHandler, "answer", refusing)
    with served(set_up(["8C", "5S"])) as hosting:
        phone.page.goto(hosting.link())
        phone.page.get_by_label("Your name").fill("Ann")
        phone.press("Take a seat")
        phone.page.get_by_text("(a WebSocket) is refused").wait_for()
    phone.page.get_by_text("The host can't be reached").wait_for()
