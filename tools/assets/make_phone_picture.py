"""Makes docs/pictures/phone.jpg from the page as it is. It needs Chromium on the PATH."""

import io
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame
from playwright.sync_api import Page, sync_playwright

from game.host.history import InMemory
from game.host.host import Host
from game.host.thinker import Thinker
from game.model.casting import for_a_new_match
from game.model.guests import GuestList
from game.model.settings import Settings
from game.net.addresses import LOOPBACK
from game.net.server.hosting import Hosting
from game.net.server.seating import unname
from game.storage.format.record import read_record

ROOT = Path(__file__).parents[2]
SIZES, GAP, BEZEL = ((390, 664), (740, 360)), 50, 12
GROUND, SAVED = (1280, 800), (960, 600)


def photograph(page: Page, hosting: Hosting) -> list[pygame.Surface]:
    def wait_for(selector: str) -> None:
        while not page.locator(selector).count():
            hosting.room.host.tick(0.1)
            hosting.tick(0.1)
            hosting.room.vouch(0, True)

    def click(selector: str) -> None:
        page.wait_for_timeout(700)  # the page ignores a control that has only just appeared
        page.locator(selector).last.click()

    page.goto(hosting.link())
    page.get_by_label("Your name").fill("Bo")
    page.get_by_role("button", name="Take a seat").click()
    wait_for(".notices button")
    click("[data-act=read]")
    click(".stock")
    wait_for(".mark.new")
    click(".hand .card")
    wait_for(".place.lit")
    pictures = []
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_timeout(500)
        pictures.append(pygame.image.load(io.BytesIO(page.screenshot())))
    return pictures


def main() -> None:
    record = read_record(ROOT / "tests" / "data" / "tables" / "typical.json")
    store = InMemory(replace(record, seats=for_a_new_match(record.seats)))
    host = Host(store, Thinker(), Settings, print)
    unname(host, 0)
    hosting = Hosting(host, GuestList({0: None}), print, LOOPBACK, 0)
    with closing(hosting), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        upright, sideways = photograph(browser.new_page(), hosting)
    picture = pygame.Surface(GROUND)
    picture.fill((232, 222, 200))
    inside = picture.get_rect().inflate(-2 * GAP, 0)
    for screen, place in (
        (upright, upright.get_rect(midleft=inside.midleft)),
        (sideways, sideways.get_rect(midright=inside.midright)),
    ):
        pygame.draw.rect(picture, "black", place.inflate(2 * BEZEL, 2 * BEZEL), border_radius=24)
        picture.blit(screen, place)
    small = pygame.transform.smoothscale(picture, SAVED)
    pygame.image.save(small, ROOT / "docs" / "pictures" / "phone.jpg")


if __name__ == "__main__":
    main()
