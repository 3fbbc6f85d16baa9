"""Measures the site on loopback in a phone-sized Chromium: its size, start, `master` and drags.

python -m tools.bench.time_site [--days N | --rounds N]

Chromium's own throttling leaves workers alone. So the process that has both the page and its worker
is stopped for three quarters of the time, which needs Linux or macOS, and the effect is measured.
"""

import argparse
import json
import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import timedelta
from multiprocessing.synchronize import Event
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, Playwright, sync_playwright

from game.ai.levels import computer
from game.ai.lookahead import FORESIGHT
from game.engine.match import Match
from game.engine.rules import Rules
from game.engine.view import view_of
from game.model.casting import seat_for
from game.model.record import Record
from game.model.seats import PERSON, YOU, Seat
from game.progress import daily, par
from game.site.table import SITE_FORESIGHT
from game.storage.format.record import dump_record
from tools.site import build

SLOWDOWN, STARTS, TURNS = 4, 3, 6
CHROMIUM = shutil.which("chromium")
REST = 300  # milliseconds between two sweeps of the finger
SLICE = 0.002  # seconds for which the browser runs at a time

# Presses the gold button as soon as it can be, and notes when there are cards in the hand.
TO_A_TABLE = """window.atTable = new Promise((done, fail) => {
  setTimeout(fail, 120000);
  const timer = setInterval(() => {
    document.querySelector("[data-do=play]")?.click();
    if (!document.querySelector(".hand .card")) return;
    clearInterval(timer);
    requestAnimationFrame(() => done(performance.now()));
  }, 20);
})"""
TITLE_SHOWN = """Math.max(
  performance.getEntriesByName("first-contentful-paint")[0].startTime,
  ...performance.getEntriesByType("resource")
    .filter(({ name }) => /\\/(cards.png|wordmark.svg)$/.test(name))
    .map(({ responseEnd }) => responseEnd))"""
SPIN = """() => {
  const start = performance.now();
  let sum = 0;
  for (let step = 0; step < 1e8; step++) sum = Math.imul(sum ^ step, 31);
  self.sum = sum;
  return performance.now() - start;
}"""
# How long each computer's move took to come, and each frame while a carried card was moving.
WATCH = """window.moves = [], window.frames_ = [];
let [version, since, wasTheirs, last] = [];
window.hear = ({ table }) => {
  if (!table || table.version === version) return;
  if (wasTheirs) moves.push(performance.now() - since);
  [version, since] = [table.version, performance.now()];
  wasTheirs = table.phase === "play" && !table.is_your_turn;
};
requestAnimationFrame(function frame(now) {
  if (last) frames_.push(now - last);
  last = window.isMoving && document.querySelector(".ghost") && now;
  requestAnimationFrame(frame);
})"""
LISTEN = """Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => data.length && window.hear?.(JSON.parse(data)));
  }
}"""


def one_visit(playwright: Playwright, address: str, profile: str) -> tuple[float, float]:
    """In a browser that has just been opened. Seconds to the title, and to a table."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=CHROMIUM, viewport={"width": 390, "height": 750}
    ) as context:
        page = context.pages[0]
        page.wait_for_timeout(2000)  # for the browser's own start
        page.add_init_script(TO_A_TABLE)
        page.goto(address)
        table = page.evaluate("atTable")
        title = page.evaluate(TITLE_SHOWN)
        page.go_back()
        page.wait_for_selector(".kept:not(:empty)", timeout=120_000)
        return title / 1000, table / 1000


def _hold_back(ids: list[int], done: Event) -> None:
    try:
        while not done.is_set():
            start = time.perf_counter()
            time.sleep(SLICE)
            for each in ids:
                os.kill(each, signal.SIGSTOP)
            time.sleep((time.perf_counter() - start) * (SLOWDOWN - 1))
            for each in ids:
                os.kill(each, signal.SIGCONT)
    finally:
        for each in ids:
            os.kill(each, signal.SIGCONT)


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    ids = [each["id"] for each in processes if each["type"] == "renderer"]
    context = multiprocessing.get_context("spawn")
    done = context.Event()
    helper = context.Process(target=_hold_back, args=(ids, done))
    helper.start()
    time.sleep(2)  # for it to start
    try:
        yield
    finally:
        done.set()
        helper.join()


@contextmanager
def at_a_table(browser: Browser, address: str, record: Record) -> Iterator[Page]:
    """Where the computers don't pause."""
    settings = {"pace": 0, "reduced_motion": True, "lessons_offered": ["calling", "stealing"]}
    files = {
        "rummy": json.dumps({"settings": {"warns": False}}),
        "rummy/profile.json": json.dumps({"format": 3, "settings": settings}),
        "rummy/matches/a.json": dump_record(record).decode(),
    }
    with browser.new_context(
        viewport={"width": 390, "height": 750}, has_touch=True, service_workers="block"
    ) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(files)})")
        page.add_init_script(TO_A_TABLE)
        page.add_init_script(LISTEN)
        page.goto(address)
        page.wait_for_selector(".hand .card")
        yield page


def play_turns(page: Page) -> None:
    """Draws and discards, and sweeps a card to and fro for as long as the others think."""
    touches = page.context.new_cdp_session(page)

    def touch(kind: str, *points: tuple[float, float]) -> None:
        at = [{"x": x, "y": y} for x, y in points]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": at})

    def point(selector: str) -> tuple[float, float]:
        box = page.locator(selector).last.bounding_box()
        assert box
        return box["x"] + 12, box["y"] + 20

    def drag(source: str, target: str) -> None:
        touch("touchStart", point(source))
        touch("touchMove", point(target))
        touch("touchEnd")

    for _ in range(TURNS):
        x, y = point(".hand .card")
        touch("touchStart", (x, y))
        while page.locator(".table.play:not(.your-turn)").count():
            page.evaluate("window.isMoving = true")
            for step in (*range(30, 200, 10), *range(200, 30, -10)):
                touch("touchMove", (x - step / 2, y - step))
            page.evaluate("window.isMoving = false")
            page.wait_for_timeout(REST)
        touch("touchCancel")
        if not page.locator(".table.play").count():
            return
        drag(".stock", ".hand .card")
        page.wait_for_selector(".hand .mark.new")
        page.wait_for_timeout(500)  # for the cards to land
        version = page.get_attribute(".table", "data-version")
        drag(".hand .card", ".lane")
        page.wait_for_selector(f".table:not([data-version='{version}']), .answers")
        if page.locator(".answers").count():
            return


def against_masters(browser: Browser, address: str, *rivals: str) -> None:
    seats = (Seat(YOU, PERSON), *map(seat_for, rivals))
    record = Record(Match.new(Rules(calls=False), len(seats), 1), seats)
    with at_a_table(browser, address, record) as page:
        page.wait_for_selector(".your-turn")
        usual = min(page.workers[0].evaluate(SPIN) for _ in range(3))
        with slowed(browser):
            slowdown = min(page.workers[0].evaluate(SPIN) for _ in range(2)) / usual
            page.evaluate(WATCH)
            play_turns(page)
        moves, frames = page.evaluate("[moves, frames_]")
    print(f"{len(seats)} seats, with the worker slowed {slowdown:.1f} times:")
    print(f"  the slowest of {len(moves)} moves by master: {max(moves) / 1000:.2f} s (limit 3)")
    print(
        f"  {len(frames)} frames of dragging: median {median(frames):.0f} ms, "
        f"95% within {quantiles(frames, n=20)[-1]:.0f} ms, "
        f"99% within {quantiles(frames, n=100)[-1]:.0f} ms, the longest {max(frames):.0f} ms"
    )


def compare_par(browser: Browser, address: str, days: int) -> None:
    for deal in (daily.deal_of(daily.FIRST_DAY + timedelta(each)) for each in range(days)):
        with at_a_table(browser, address, deal) as page:
            start = time.perf_counter()
            heading = page.locator("header h1", has_text=" · par ").inner_text()
            seconds = time.perf_counter() - start
        native = sum(par.Par.of(list(par.playouts(deal, range(par.PLAYOUTS)))).rounds)
        print(f"{heading.splitlines()[0]}, after {seconds:.0f} s; natively {native}")


def compare_masters(rounds: int) -> None:
    """Without a browser: how often less looking ahead changes a move, with two seats."""
    players = [computer("master", work=work) for work in (FORESIGHT, SITE_FORESIGHT, 0)]
    moves = []
    for seed in range(rounds):
        match = Match.new(Rules(), 2, seed).deal()
        while match.in_round:
            view = view_of(match.rounds[-1], match.position.turn)
            moves.append([player.move(view) for player in players])
            match = match.play(moves[-1][0])
    on_the_site, with_none = (sum(each[at] != each[0] for each in moves) for at in (1, 2))
    print(f"Of {len(moves)} moves, {on_the_site} differ on the site, and {with_none} with none.")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--days", type=int, default=0, help="compare so many days' par instead")
    parser.add_argument("--rounds", type=int, help="compare so many rounds of moves instead")
    options = parser.parse_args()
    if options.rounds:
        compare_masters(options.rounds)
        return
    days, site = options.days, build.arranged(*build.gather())
    print(f"size: {sum(map(len, site.values())) / 2**20:.1f} MiB (limit 20)")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build.write(site, Path(scratch, "site"))
        server = build.server_of(Path(scratch, "site"))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        for run in range(0 if days else STARTS):
            title, first = one_visit(playwright, address, f"{scratch}/{run}")
            _, later = one_visit(playwright, address, f"{scratch}/{run}")
            print(
                f"title {title:.2f} s (limit 1), a table {first:.2f} s at first (limit 6) "
                f"and {later:.2f} s later (limit 3); load {os.getloadavg()[0]:.1f}"
            )
        with closing(playwright.chromium.launch(executable_path=CHROMIUM)) as browser:
            compare_par(browser, address, days)
            for rivals in () if days else (["vesna"], ["vesna", "aldous"]):
                against_masters(browser, address, *rivals)
    print(f"load {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
