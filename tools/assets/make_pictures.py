"""Makes the pictures in docs/pictures from the game as it is."""

import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame

from game.ai.coach.summary import habits
from game.ai.levels import choose
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.engine.view import view_of
from game.host.history import InMemory
from game.host.publishing import scoreboard_of
from game.host.scripts import Script
from game.model.casting import seat_for
from game.model.characters import CHARACTERS
from game.model.record import Record, TableResult
from game.model.seats import PERSON, Seat
from game.progress.tour import tour
from game.seat.modes import Mode
from game.storage.format.record import read_record
from game.storage.profiles.home import Home
from game.ui.app import App
from game.ui.launch import open_app
from game.ui.scenes.match_table import ways_to_sit_down
from game.ui.scenes.results.review import ReviewScene
from game.ui.scenes.setup.new_match import NewMatch
from game.ui.scenes.tables.hosted_table import HostedTable, host_for
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.scenes.title import Title
from game.ui.scenes.tour.tour_map import TourMap
from game.ui.shell.scene import Scene

ROOT = Path(__file__).parents[2]
SEATS = (Seat("You", PERSON), seat_for("rosalind"), seat_for("osric"))
SIZE = (1280, 800)


def played(rounds: int) -> Record:
    match = Match.new(PRESETS["600"], len(SEATS), seed=5)
    for _ in range(rounds):
        match = match.deal(10)
        while match.in_round:
            turn = match.position.turn
            level = "sharp" if turn else "beginner"
            match = match.play(choose(level, view_of(match.rounds[-1], turn)))
    return Record(match, SEATS)


def midway(record: Record) -> Record:
    """The start of the person's turn at which the row and the table hold the most."""
    match = record.match
    turns = [
        (min(len(position.discards), len(position.melds), len(position.hand)), index, step)
        for index, each in enumerate(match.rounds)
        for step, position in enumerate(each.positions())
        if position.turn == 0 and not position.drawn
    ]
    return replace(record, match=match.rewound(*max(turns)[1:]))


def photograph(app: App, scene: Scene, name: str) -> None:
    app.start(scene)
    if isinstance(scene, ReviewScene):
        while not scene.analysis.done:
            time.sleep(0.1)
            app.step((), 0)
        scene.go_to(habits(scene.analysis.notes, scene.seat)[0].notes[0].move_index)
    app.redraw()
    app.step((), 0.5)
    pygame.image.save(app.window.surface, ROOT / "docs" / "pictures" / f"{name}.jpg")


def table_for(app: App, record: Record) -> HostedTable:
    return HostedTable(app, host_for(app, InMemory(record), Script()), Mode(), "")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    record, crowded = played(3), read_record(ROOT / "tests/data/tables/eight-seats.json")
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_app(Home(Path(folder)), SIZE)) as app,
    ):
        app.profile.name = "Ann"
        app.change_settings(face="waves", lessons_done=tuple("12345"))
        for at, table in enumerate(tour().tables[:6]):
            app.profile.keep_visit(table.host, TableResult(True, table.stars[: 3 - at % 3]))
        photograph(app, Title(app), "title")
        photograph(app, TourMap(app, ways_to_sit_down(app)), "tour")
        photograph(app, NewMatch(app, print), "new-match")
        photograph(app, table_for(app, midway(record)), "table")
        photograph(app, table_for(app, record), "round-end")
        crowded = replace(crowded, seats=(SEATS[0], *map(seat_for, list(CHARACTERS)[2:9])))
        photograph(app, table_for(app, crowded), "eight-seats")
        photograph(app, ScoreSheet(app, scoreboard_of(record)), "scores")
        photograph(app, RulesPage(app, record.match.rules, len(SEATS)), "rules")
        photograph(app, ReviewScene(app, record), "review")


if __name__ == "__main__":
    main()
