"""A phone-sized Chromium, worked by touch."""

import os
import shutil
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path

import pytest

from game.ai.levels import choose
from game.engine.view import view_of
from game.seat.text.narration import Voice
from game.seat.text.plan_names import answer
from tests.e2e.window import PATIENCE, until

UPRIGHT, SIDEWAYS = (360, 640), (664, 340)
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# The page's guard reads this clock. A second passes at each reading, unless a test holds it still.
CLOCK = "let now = 0; performance.now = () => (now += window.isHasty ? 0 : 1000);"
# Buttons and lines whose text is wider or taller than they are, or that leave the screen.
CUT_SHORT = """() => [...document.querySelectorAll("header button, .tool, .line, label, h1,"
  + ".plate, .plate > *, .round-end td, .round-end .scroll, .step, .tile")]
  .filter((e) => e.clientWidth > 1 && !e.matches(".said, .dealer"))
  .filter((e) => e.scrollWidth > e.clientWidth + 1 || (e.scrollHeight > e.clientHeight + 4
    && !e.matches(".scroll"))
    || e.getBoundingClientRect().right > innerWidth + 1).map((e) => `cut short: ${e.innerText}`)"""
# A card in a fan is as wide as the strip that shows. A meld is a control only while it is lit.
SMALL_CONTROLS = """() => [...document.querySelectorAll("button:not(.meld:not(.lit)), input")]
  .filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    const reach = parseFloat(getComputedStyle(each, "::before").height) || 0;
    const least = each.matches(".fan .card") ? 24 : 44;
    return width && (width < least - 0.1 || Math.max(height, reach) < 43.9);
  }).map((each) => `too small: ${each.ariaLabel ?? each.outerHTML}`)"""


def require(thing, what):
    if not thing:
        (pytest.fail if os.environ.get("RUMMY_REQUIRE_BROWSER") else pytest.skip)(f"needs {what}")
    return thing


@contextmanager
def chromium():
    program = require(shutil.which("chromium"), "Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])
        try:
            yield browser
        finally:
            browser.close()


class Handset:
    def __init__(self, browser, size=UPRIGHT, **options):
        looks = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"} | options
        self.page = browser.new_context(**looks).new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.page.add_init_script(CLOCK)
        self.resize(size)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self._touches = self.page.context.new_cdp_session(self.page)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("dispatchEvent(new Event('resize'))")

    def join(self, link, name="Ann"):
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(name)
        self.press("Take a seat")
        self.page.wait_for_selector(".table, .match-end")
        self.read_notices()

    def read_notices(self):
        while self.has(".told"):
            self.page.locator(".told button:visible").tap()
            if self.has("dialog[open]"):
                self.press("Close")

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).tap()

    def point(self, selector):
        """On the part that always shows: a card's index, or the far corner of a place."""
        found = self.page.locator(selector).first
        found.scroll_into_view_if_needed()
        box = found.bounding_box()
        if selector in (".own", ".lane"):
            return box["x"] + box["width"] - 3, box["y"] + box["height"] - 8
        return box["x"] + 8, box["y"] + 14

    def tap(self, *selectors):
        for selector in selectors:
            self.page.touchscreen.tap(*self.point(selector))

    def drag(self, source, target):
        x, y = self.point(source)
        to_x, to_y = self.point(target) if isinstance(target, str) else target
        self._touch("touchStart", (x, y))
        self._touch("touchMove", (x, y - 20))
        self._touch("touchMove", (to_x, to_y))
        self._touch("touchEnd")

    def slide(self, selector, pixels):
        x, y = self.point(selector)
        self._touch("touchStart", (x, y))
        self._touch("touchMove", (x + pixels, y))
        self._touch("touchEnd")

    @contextmanager
    def holding(self, selector):
        self._touch("touchStart", self.point(selector))
        yield
        self._touch("touchEnd")

    @contextmanager
    def carrying(self, selector):
        """Lifts a card, and keeps it up. It gives a way to move it a little."""
        x, y = self.point(selector)
        heights = cycle((40, 50))
        with self.holding(selector):
            yield lambda: self._touch("touchMove", (x, y - next(heights)))

    @contextmanager
    def in_no_time(self):
        """All that is done meanwhile is done in one moment."""
        self.page.evaluate("performance.now(), window.isHasty = true")
        yield
        self.page.evaluate("window.isHasty = false")

    @contextmanager
    def asleep(self):
        """Its script stands still, while the browser goes on answering the socket's pings."""
        self._touches.send("Debugger.enable")
        self._touches.send("Debugger.pause")
        yield
        self._touches.send("Debugger.disable")

    def _touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def cards(self, selector):
        return self.page.locator(selector).evaluate_all("all => all.map((e) => e.dataset.card)")

    def wait_for(self, selector):
        self.page.wait_for_selector(selector, state="attached")

    def reaches(self, version):
        self.wait_for(f".table:not(.offline)[data-version='{version}']")

    def cut_short(self):
        return self.page.evaluate(CUT_SHORT)

    def small_controls(self):
        return self.page.evaluate(SMALL_CONTROLS)

    def faults(self):
        """What axe-core finds."""
        self.page.evaluate(require(AXE.exists() and AXE.read_text(), "axe-core: npm install"))
        found = self.page.evaluate("axe.run()")["violations"]
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]


def held(card, twin=0):
    return f".hand [data-id='{card}/{twin}']"


def at(kind, number=0):
    return f"[data-target='{kind} {number}']"


def made(hosting, move):
    until(lambda: hosting.room.host.moves[-1:] == [move], move)


def touch(phone, record):
    """Makes the move that `steady` would. A single card is dragged, and several are tapped."""
    position = record.match.position
    move = choose("steady", view_of(record.match.rounds[-1], position.turn))
    if move.verb == "pass":
        return phone.press("Pass")
    if move.verb == "draw":
        return phone.tap(at("stock"))
    if move.verb == "take":
        phone.tap(at("row", len(position.discards) - move.number))
        return phone.tap(".answers .urged") if move.number > 1 else None
    place = {"meld": ".own", "discard": ".lane"}.get(move.verb, at("meld", move.number))
    cards = [held(card, move.cards[:index].count(card)) for index, card in enumerate(move.cards)]
    phone.tap(*cards, place) if cards[1:] else phone.drag(cards[0], place)
    phone.wait_for(f".answers, .table:not([data-version='{record.version}'])")
    if phone.has(".answers"):
        label = answer(position, (move,), Voice.of(record.seats), False)
        wanted = "Discard it" if move.verb == "discard" else label
        texts = [each.replace("\ufe0e", "") for each in phone.texts(".answers button")]
        phone.page.locator(".answers button").nth(texts.index(wanted)).tap()
    return None
