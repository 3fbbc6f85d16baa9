"""Makes the pictures in docs/pictures from the game as it is."""

import os
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from math import prod
from pathlib import Path

import pygame

from game.ai.coach.summary import habits
from game.ai.levels import choose
from game.engine.match import Match
from game.engine.position import Position
from game.engine.rules import PRESETS
from game.engine.scoring import round_scores
from game.engine.view import view_of
from game.host.history import InMemory
from game.host.scripts import Script
from game.model.casting import seat_for
from game.model.record import Record
from game.model.results import TableResult
from game.model.seats import PERSON, Seat
from game.progress.analysis import Analysis
from game.progress.tour import tour
from game.seat.modes import Mode
from game.storage.profiles.home import Home
from game.ui.app import App
from game.ui.launch import open_app
from game.ui.scenes.match_table import ways_to_sit_down
from game.ui.scenes.results.result import Result
from game.ui.scenes.results.review import ReviewScene
from game.ui.scenes.setup.new_match import NewMatch
from game.ui.scenes.tables.hosted_table import HostedTable, host_for
from game.ui.scenes.title import Title
from game.ui.scenes.tour.tour_map import TourMap
from game.ui.shell.scene import Scene

ROOT = Path(__file__).parents[2]
SEATS = (Seat("Ann", PERSON, "waves"), seat_for("rosalind"), seat_for("ferris"))
SIZE, SMALL = (1280, 800), (960, 600)


def played(seed: int, level: str = "wily", rounds: int = 50) -> Record:
    """`level` plays for the person."""
    match = Match.new(PRESETS["600"], len(SEATS), seed)
    while match.winner is None and len(match.rounds) < rounds:
        match = match.deal(10)
        while match.in_round:
            turn = match.position.turn
            view = view_of(match.rounds[-1], turn)
            match = match.play(choose(SEATS[turn].player if turn else level, view))
    return Record(match, SEATS)


def fullness(position: Position) -> int:
    melds = [sum(meld.owner == seat for meld in position.melds) for seat in range(len(SEATS))]
    on_the_table = prod(min(each, 2) for each in melds)
    return on_the_table * min(len(position.discards), 9) ** 2 * min(len(position.hand), 10) ** 2


def midway(records: list[Record]) -> Record:
    """The moment of the person's at which the row, the table and the hand hold the most."""
    turns = [
        (fullness(position), at, index, step)
        for at, record in enumerate(records)
        for index, each in enumerate(record.match.rounds)
        for step, position in enumerate(each.positions())
        if position.turn == 0 and not position.over
    ]
    _, at, index, step = max(turns)
    return Record(records[at].match.rewound(index, step), SEATS)


def after_the_best_round(record: Record) -> Record:
    rounds = record.match.rounds
    best = max(range(len(rounds) - 1), key=lambda at: round_scores(rounds[at].position)[0])
    return replace(record, match=record.match.rewound(best, len(rounds[best].moves)))


def wait_for(app: App, analysis: Analysis) -> None:
    while not analysis.done:
        time.sleep(0.1)
        app.step((), 0)


def photograph(app: App, scene: Scene, name: str, size: tuple[int, int] = SMALL) -> None:
    app.start(scene)
    if isinstance(scene, Result) and scene.judged:
        wait_for(app, scene.judged.analysis)
        scene.cascade = None
    if isinstance(scene, ReviewScene):
        wait_for(app, scene.analysis)
        scene.go_to(habits(scene.analysis.notes, scene.seat)[0].notes[0].move_index)
    app.redraw()
    app.step((), 0.5)
    picture = pygame.transform.smoothscale(app.window.surface, size)
    pygame.image.save(picture, ROOT / "docs" / "pictures" / f"{name}.jpg")


def table_for(app: App, record: Record) -> HostedTable:
    return HostedTable(app, host_for(app, InMemory(record), Script()), Mode(), "")


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    records = [played(seed) for seed in range(10)]
    won = next(record for record in records if record.winner == 0)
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
        photograph(app, table_for(app, midway(records)), "table", SIZE)
        photograph(app, table_for(app, after_the_best_round(won)), "round-end")
        photograph(app, ReviewScene(app, played(5, "beginner", rounds=3)), "review")
        photograph(app, Result(app, won, print, print, you=0), "result")


if __name__ == "__main__":
    main()
