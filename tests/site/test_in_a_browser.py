"""The built site in a phone-sized Chromium, from a folder of a host that knows nothing of it."""

import json
import os
import shutil
import threading
from dataclasses import replace
from datetime import date

import pytest

from game import cli
from game.engine.match import Match
from game.engine.rules import Rules
from game.model.casting import seat_for
from game.model.record import Record
from game.model.results import DayResult
from game.model.seats import PERSON, YOU, Seat
from game.progress import daily, par
from game.storage.format.record import dump_record, parse_record
from game.words import catalogues
from game.words.catalogues import Translation
from tests import made_up
from tests.e2e.window import PATIENCE, until
from tests.samples import set_up
from tests.site.test_session import EXAMPLE
from tests.web.phones import SIDEWAYS, UPRIGHT, Handset, at, held, touch
from tools.site import build

pytestmark = pytest.mark.browser

FOLDER = "games/rummy 500"
HASTY = json.dumps({"format": 3, "settings": {"pace": 0, "reduced_motion": True}})
ONE_ROUND = Record(
    Match.new(Rules(rounds=1, deal_for_two=7), 2, 4), (Seat(YOU, PERSON), seat_for("maud"))
)
IN_A_TURN = set_up(["8C 9C KD", "5S 7D"], moves=["0 draw"], stock="2D 3D 9H QS 4C 6H")
STORED_MATCHES = "Object.entries(localStorage).filter(([key]) => key.startsWith('rummy/matches/'))"
FILL_THE_STORE = """for (let size = 2 ** 22; size >= 1; size /= 2)
  try { for (;;) localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size)); }
  catch {}"""


@pytest.fixture(scope="module")
def parts(browser, tmp_path_factory):
    """With no browser, nothing is fetched."""
    with pytest.MonkeyPatch.context() as patch:
        folder = made_up.install(tmp_path_factory.mktemp("locale"))
        for path in catalogues.files().values():
            shutil.copy(path, folder)
        patch.setenv("RUMMY_LOCALE", str(folder))
        return build.gather()


class Host:
    def __init__(self, folder, parts):
        self.folder, self.asked = folder / FOLDER, []
        asked, slow = self.asked, threading.Lock()
        self.slow_notices = slow  # while it is held, that file doesn't come

        class Ignorant(build.Handler):
            extensions_map = build.Handler.extensions_map | {".wasm": "application/octet-stream"}

            def log_request(self, *_):
                asked.append(self.path)
                if self.path.endswith("NOTICES.txt"):
                    with slow:
                        pass

        self.publish(*parts)
        self._server = build.server_of(folder, handler=Ignorant)
        self.address = f"http://127.0.0.1:{self._server.server_port}/games/rummy%20500/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def publish(self, files, runtime):
        site = build.arranged(files, runtime)
        build.write(site, self.folder)
        self.version = next(iter(site)).partition("/")[0]

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture
def host(tmp_path, parts):
    host = Host(tmp_path, parts)
    yield host
    host.stop()


def visit(phone, host, record=None):
    """With computers that don't pause."""
    files = {"rummy/profile.json": HASTY}
    if record:
        files["rummy/matches/a.json"] = dump_record(record).decode()
    phone.page.add_init_script(
        f"localStorage.length || Object.assign(localStorage, {json.dumps(files)})"
    )
    phone.page.goto(host.address)


def wait_until_kept(phone):
    phone.wait_for(".kept:not(:empty)")


def stored(page):
    ((_key, text),) = page.evaluate(STORED_MATCHES)
    return parse_record(text.encode())


def moves(record):
    return list(map(str, record.match.rounds[-1].moves))


def exported(phone, label):
    with phone.page.expect_download() as download:
        phone.press(label)
    return download.value.path()


def test_a_round_is_played_offline_through_a_reload_and_replays_to_the_same_scores(
    phone, host, tmp_path, capsys
):
    page, requests = phone.page, []
    page.context.on("request", lambda request: requests.append(request.url))
    page.add_init_script("navigator.storage.persist = async () => (window.hasAsked = true)")
    visit(phone, host)
    wait_until_kept(phone)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert not manifest["errors"] and manifest["manifest"]["startUrl"] == host.address
    host.stop()
    page.context.set_offline(True)
    page.reload()
    phone.press("Matches")
    (tmp_path / "match.json").write_bytes(dump_record(ONE_ROUND))
    with page.expect_file_chooser() as chooser:
        phone.press("Import a match…")
    chooser.value.set_files(tmp_path / "match.json")

    has_reloaded = False
    for _ in range(200):
        phone.wait_for(".table.your-turn, .table.won")
        if phone.has(".table.won"):
            break
        record, version = stored(page), page.get_attribute(".table", "data-version")
        if record.match.position.drawn and record.match.position.melds and not has_reloaded:
            has_reloaded, hand = True, phone.cards(".hand .card")
            page.reload()
            phone.wait_for(".table.your-turn")
            assert (phone.cards(".hand .card"), stored(page)) == (hand, record)
            continue
        touch(phone, replace(record, version=version))
        phone.wait_for(f".table:not([data-version='{version}'])")
    assert has_reloaded and page.evaluate("window.hasAsked")

    names, totals = phone.texts(".round-end bdi"), phone.texts(".round-end .total")
    shown = {name: int(total.replace("–", "-")) for name, total in zip(names, totals, strict=True)}
    phone.press("Menu")
    assert cli.main(["replay", str(exported(phone, "Export the match")), "--json"]) == 0
    replayed = json.loads(capsys.readouterr().out)
    assert replayed["round_over"] and replayed["totals"] == [shown["You"], shown["Maud"]]
    phone.press("Close")
    phone.press("See the result")
    phone.press("Main menu")
    phone.wait_for("[data-do=play]")
    assert [each for each in requests if each.endswith("pyodide.asm.wasm")]  # the worker's too
    assert not [each for each in requests if not each.startswith((host.address, "blob:"))]
    assert not [each for each in host.asked if "/languages/" in each]


def test_the_tab_that_was_opened_last_has_the_match(phone, host):
    # As if it were frozen in the background, this tab misses the news of the other.
    phone.page.add_init_script(
        """for (const kind of ["storage", "visibilitychange"])
             addEventListener(kind, (event) => event.stopImmediatePropagation())"""
    )
    visit(phone, host, IN_A_TURN)
    phone.press("Continue")
    phone.wait_for(".table.your-turn")
    other = phone.page.context.new_page()
    other.goto(host.address)
    other.get_by_role("button", name="Continue").wait_for(timeout=PATIENCE * 1000)
    phone.page.bring_to_front()
    phone.drag(held("KD"), ".lane")
    phone.page.get_by_text("The game is open in another tab.").wait_for()
    assert moves(stored(other)) == ["0 draw"]
    phone.press("Play here")
    other.get_by_text("The game is open in another tab.").wait_for()
    phone.wait_for(held("KD"))


def test_a_full_store_says_so_and_offers_the_match_and_is_tried_again(phone, host):
    visit(phone, host, IN_A_TURN)
    phone.press("Continue")
    phone.wait_for(".table.your-turn")
    phone.page.evaluate(FILL_THE_STORE)
    phone.drag(held("KD"), ".lane")
    phone.wait_for(".your-turn .stock.lit")
    assert phone.texts(".unsaved span")[0].startswith("Not saved")
    assert moves(stored(phone.page)) == ["0 draw"]
    rescued = moves(parse_record(exported(phone, "Export").read_bytes()))
    assert rescued[:3] == ["0 draw", "0 discard KD", "1 draw"]
    phone.page.evaluate("localStorage.removeItem('filler')")
    phone.tap(at("stock"))
    phone.page.wait_for_selector(".unsaved", state="detached")
    until(lambda: moves(stored(phone.page)) == [*rescued, "0 draw"], "the save")


def test_what_a_released_site_stored_opens_with_its_switches(phone, host):
    phone.page.add_init_script(f"Object.assign(localStorage, {EXAMPLE.read_text('utf-8')})")
    phone.page.goto(host.address)
    phone.page.locator(".corner", has_text="Ann").tap()
    assert phone.page.get_attribute("[data-key=sound]", "aria-checked") == "false"
    phone.page.go_back()
    phone.press("Continue")
    phone.wait_for(".hand .card")


def test_back_closes_a_sheet_before_it_leaves_the_table(phone, host):
    visit(phone, host, IN_A_TURN)
    phone.press("Continue")
    phone.press("Log")
    phone.wait_for("dialog[open]")
    phone.page.evaluate("history.back()")
    until(lambda: not phone.has("dialog[open]"), "the sheet to close")
    phone.drag(held("KD"), ".lane")
    phone.wait_for(".your-turn .stock.lit")
    phone.page.go_back()
    phone.wait_for("[data-do=play]")


def test_a_browser_that_refuses_all_storage_still_plays(phone, host):
    phone.page.add_init_script(
        """for (const [owner, name] of [[window, "localStorage"], [navigator, "serviceWorker"]])
             Object.defineProperty(owner, name, {get() { throw new DOMException("Denied") }})"""
    )
    phone.page.goto(host.address)
    phone.press("Play")
    phone.wait_for(".table .unsaved")
    assert parse_record(exported(phone, "Export").read_bytes()).match.seats == 3


def test_an_update_comes_whole_or_not_at_all_and_waits_for_the_title(phone, host, parts):
    page, (files, runtime), old = phone.page, parts, host.version
    look = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      await new Promise((done) => (worker.onstatechange = done, setTimeout(done, 60000)));
      return Boolean(registration.waiting);
    }"""
    loaded = "performance.getEntriesByType('resource').map(({ name }) => name.split('/')[5])"
    visit(phone, host, IN_A_TURN)
    wait_until_kept(phone)
    phone.press("Continue")
    newer = files | {"NOTICES.txt": b"Newer"}
    host.publish(newer, runtime)
    archive = host.folder / host.version / "game.zip"
    archive.write_bytes(b"half uploaded")
    assert not page.evaluate(look)
    broken_at = archive.stat().st_mtime
    host.publish(newer, runtime)
    os.utime(archive, (broken_at, broken_at))  # as when the rest comes in the same second
    host.asked.clear()
    assert page.evaluate(look)
    assert not [each for each in host.asked if "pyodide" in each]
    host.stop()

    page.reload()
    phone.drag(held("KD"), ".lane")
    phone.wait_for(".your-turn .stock.lit")
    assert set(page.evaluate(loaded)) - {"manifest.json"} == {old}
    page.go_back()
    with page.expect_event("load"):
        phone.press("Update")
    wait_until_kept(phone)
    assert phone.texts(".kept") == ["Ready to play with no network."]
    phone.press("Continue")
    phone.wait_for(".your-turn .stock.lit")
    assert set(page.evaluate(loaded)) - {"manifest.json"} == {host.version} != {old}
    assert [name.split()[1] for name in page.evaluate("caches.keys()")] == [host.version]


def test_an_update_spares_a_still_newer_version_that_is_on_its_way(phone, host, parts):
    page, (files, runtime) = phone.page, parts
    look = "navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})"
    visit(phone, host)
    wait_until_kept(phone)
    host.publish(files | {"NOTICES.txt": b"Newer"}, runtime)
    newer = host.version
    page.evaluate(look)
    phone.wait_for("[data-do=update]")
    host.publish(files | {"NOTICES.txt": b"Newest"}, runtime)
    with host.slow_notices:
        page.evaluate(look)
        until(lambda: any(f"{host.version}/NOTICES" in each for each in host.asked), "the fetch")
        with page.expect_event("load"):
            phone.press("Update")
        assert [name.split()[1] for name in page.evaluate("caches.keys()")] == [newer, host.version]
    with page.expect_event("load"):
        phone.press("Update")
    host.stop()
    page.reload()
    wait_until_kept(phone)
    assert page.evaluate("RELEASE.version") == host.version


def test_an_old_browser_is_told_so_and_a_broken_download_can_be_tried_again(phone, host):
    (host.folder / host.version / "game.zip").unlink()
    phone.page.goto(host.address)
    phone.page.get_by_role("button", name="Try again").wait_for()
    host.asked.clear()
    phone.page.add_init_script("delete String.prototype.isWellFormed")
    phone.page.reload()
    phone.page.get_by_text("This browser is too old").wait_for()
    faces = phone.page.locator(".royal .face")
    assert "cards.png" in faces.first.evaluate("(face) => getComputedStyle(face).backgroundImage")
    assert not [each for each in host.asked if "pyodide" in each]


def test_the_daily_deal_has_the_same_cards_and_par_as_in_the_window(phone, host):
    day = date(2026, 3, 4)
    phone.page.add_init_script("Date = class extends Date { constructor() { super(2026, 2, 4) } }")
    visit(phone, host)
    phone.page.locator("[data-key=day]").tap()
    phone.press("Deal")
    phone.wait_for(".hand .card")
    deal = daily.deal_of(day)
    assert stored(phone.page).match.rounds[0].deal == deal.match.deal().rounds[0].deal
    native = par.Par.of(list(par.playouts(deal, range(par.PLAYOUTS)))).beside(DayResult(0))
    heading = phone.page.locator("header h1", has_text=" · par ")
    heading.wait_for(timeout=300_000)
    assert f" · par {native.par} " in heading.text_content()


@pytest.mark.parametrize("code", [made_up.CODE, *catalogues.files()])
def test_one_language_is_fetched_and_kept_and_every_menu_has_room_for_it(
    browser, host, parts, code
):
    phone = Handset(browser, locale=f"{code}-XX")
    page = phone.page

    def check(selector, then):
        phone.wait_for(selector)
        for size in (SIDEWAYS, UPRIGHT):
            phone.resize(size)
            assert phone.cut_short() + phone.small_controls() == [], selector
        if code == made_up.CODE:
            assert made_up.unmarked(page.inner_text("#room"), [host.version]) == []
            assert [kind for kind, _ in phone.faults()] == ["html-lang-valid"]  # as it is made up
        for control in then.split():
            page.locator(control).first.tap()

    visit(phone, host, IN_A_TURN)
    if code == made_up.CODE:  # each is kept in the same way
        wait_until_kept(phone)
        host.stop()
        page.reload()
    back = "[data-do=back]"
    label = Translation(parts[0][f"languages/{code}.po"].decode()).gettext("New match")
    assert page.locator("[data-key=new-match]").inner_text() == label != "New match"
    check("[data-do=play]", "[data-key=new-match]")
    check(".small-table", "button.sitter")
    check(".cast", f"{back} [data-do=house-rules]")
    check(".tabs", f"{back} .seating>.aside {back} [data-key=day]")
    check(".rivals", f"{back} [data-key=matches]")
    check(".saved", f"{back} .corner")
    check("form", f"{back} [data-key=lessons]")
    check(".guide", ".entry")
    check(".line.guided", "")
    fetched = {each.rpartition("/")[2] for each in host.asked if "/languages/" in each}
    assert fetched == {f"{code}.js", f"{code}.po"}
    page.context.close()
    assert not phone.errors
