"""Steps through a finished round with all hands face up, and lists its costliest decisions."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect, Surface

from game.ai.coach import Mistake
from game.host import publishing
from game.host.analysis import Analysis
from game.host.history import InMemory
from game.host.messages.deeds import deed_of
from game.host.scripts import OneRound
from game.seat import narration
from game.seat.arrangement import Arrangement
from game.seat.sorting import sorted_hand
from game.seat.targets import involved
from game.storage.record import Record
from game.ui.app import App, AppScene
from game.ui.faces import likenesses
from game.ui.scenes.hosted_table import HostedTable
from game.ui.shell import theme
from game.ui.shell.scene import MENU_KEYS
from game.ui.shell.widgets import Button, Label, Panel, Slider, Stepper, Tile
from game.ui.table.board import Board, Pose, Ring
from game.ui.table.company import Company, Standing
from game.ui.table.controls import Tool
from game.ui.table.counting import Counting
from game.ui.table.floor import Frame
from game.ui.table.marks import ADVICE
from game.ui.table.pictures import Trim
from game.ui.table.places import Shown
from game.ui.table.prompt_line import write_prompt

_SIDE = 262
_LISTED = 4
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -(10**6), pygame.K_END: 10**6}


class SecondTry(HostedTable):
    menu_note = "This is a second try: the match itself stays as it was."

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app, InMemory(record), OneRound(), "A second try: nothing here counts")

    def after_the_round(self) -> tuple[Tool, list[Tool]]:
        return Tool("Back to the review", self.app.pop), [Tool("Score sheet", self.open_scores)]


def open_review(app: App, record: Record, round_index: int | None = None) -> None:
    app.push(ReviewScene(app, record, round_index))


class ReviewScene(AppScene):
    keys = (("Left, Right", "One move back or on"), ("Home, End", "First or last move"), *MENU_KEYS)

    def __init__(self, app: App, record: Record, round_index: int | None = None) -> None:
        super().__init__(app)
        self._record, self.board = record, Board(likenesses(record.seats))
        self._company = Company(self.board, Counting(len(record.seats), lambda *_: None))
        self._voice = narration.Voice.of(record.seats)
        self._people = [seat for seat, each in enumerate(record.seats) if each.is_person] or [0]
        self._rounds = publishing.finished_rounds(record.match)
        self.analysis: Analysis | None = None
        self._open(len(self._rounds) - 1 if round_index is None else round_index, self._people[0])

    @property
    def record(self) -> Record:
        return self._record

    def _open(self, round_index: int, seat: int) -> None:
        self.closed()
        self.round_index, self.seat, self.step = round_index, seat, 0
        self.analysis = Analysis(self._record.match, round_index, seat)
        self._arrangement = Arrangement((), ())
        self._listed: list[Mistake] = []
        self.refresh()

    def closed(self) -> None:
        if self.analysis:
            self.analysis.close()

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self._rounds[self.round_index].moves))
        self._show()

    # The side panel.

    def _place(self, x: float, y: float, width: float, height: float) -> Rect:
        return Rect(self._side.x + self.px(x), self.px(y), self.px(width), self.px(height))

    def build(self) -> None:
        self._side = Rect(self.size[0] - self.px(_SIDE + 8), self.px(8), self.px(_SIDE), 0)
        self._side.height = self.size[1] - self.px(16)
        Panel(self, self._side)
        wide, half, foot = _SIDE - 20, (_SIDE - 26) / 2, self.size[1] / self.scale
        rounds = {n: f"Round {n + 1} of {len(self._rounds)}" for n in range(len(self._rounds))}
        turn = partial(self._open, seat=self.seat)
        Stepper(
            self,
            self._place(10, 18, wide, 34),
            "Round",
            rounds,
            self.round_index,
            turn,
            wraps=False,
        )
        steps = range(len(self._rounds[self.round_index].moves) + 1)
        rect = self._place(10, 58, wide, 34)
        self._slider = Slider(
            self, rect, "Move", steps, self.step, self.go_to, lambda step: f"{step}/{steps[-1]}"
        )
        Button(self, self._place(10, 98, half, 34), "Previous", lambda: self.go_to(self.step - 1))
        self.focus = Button(
            self, self._place(16 + half, 98, half, 34), "Next", lambda: self.go_to(self.step + 1)
        )
        heading = self._place(10, 140, wide, 32)
        if len(self._people) > 1:
            people = {seat: self._voice.names[seat] for seat in self._people}
            Stepper(
                self, heading, "Player", people, self.seat, partial(self._open, self.round_index)
            )
        else:
            Label(self, heading, "Costliest decisions", 17, theme.GOLD, bold=True)
        self._status = Label(self, self._place(10, 174, wide, 42), "", 14, theme.MUTED, top=True)
        for row, mistake in enumerate(self._listed):
            self._list(row, mistake)
        rect = self._place(10, foot - 98, wide, 38)
        self._again = Button(self, rect, "Try it again from here", self._try_again, primary=True)
        Button(self, self._place(10, foot - 54, wide, 38), "Back", self.back)
        self._show()

    def _list(self, row: int, mistake: Mistake) -> None:
        top, position = 220 + row * 80, self._at(mistake.move_index).match.position
        go = partial(self.go_to, mistake.move_index)
        Tile(self, self._place(10, top, _SIDE - 20, 75), f"Decision {row + 1}", go)
        cost = f"Move {mistake.move_index}: about {mistake.points} points"
        Label(self, self._place(20, top + 4, _SIDE - 40, 24), cost, 15, theme.GOLD, bold=True)
        played = narration.in_brief(deed_of(position, mistake.played))
        verdict = (
            f"You {played}. Better: {narration.as_an_order(deed_of(position, mistake.better))}."
        )
        Label(self, self._place(20, top + 28, _SIDE - 40, 44), verdict, 14, top=True)

    def update(self, seconds: float) -> bool:
        before = self._status.label
        if analysis := self.analysis:
            analysis.poll()
            if analysis.mistakes[:_LISTED] != self._listed:
                self._listed = analysis.mistakes[:_LISTED]
                self.refresh()
            if not analysis.done:
                self._status.label = f"Weighing each decision… {analysis.progress:.0%}"
            elif analysis.failed:
                self._status.label = "The analysis stopped early, so this list may be short."
            elif self._listed:
                self._status.label = "Judged only on what could be known at the time."
            else:
                self._status.label = "None stands out: no other move was clearly better."
        return self.board.update(seconds, self.app.settings) or self._status.label != before

    # The table.

    def _at(self, step: int) -> Record:
        return replace(self._record, match=self._record.match.rewound(self.round_index, step))

    def _show(self) -> None:
        record = self._at(self.step)
        position, rules = publishing.hands_up(record.match.position), record.match.rules
        self._arrangement.follow(position.hands[self.seat])
        self._arrangement.sort("suit", rules)
        hands = tuple(sorted_hand(hand, "suit", rules) for hand in position.hands)
        deeds = publishing.deeds_of(record.match.rounds[-1])
        shown = Shown(position, self.seat, hands, tuple(self._arrangement.held), deeds=deeds)
        area = Rect(0, 0, self._side.x - self.px(4), self.size[1])
        self.board.lay_out(shown, Frame(area, self.settings.large_indices, 50, has_buttons=False))
        self._company.standing = Standing(publishing.scoreboard_of(record), self.round_index + 1)
        self._company.set_scores()
        mistake = next((each for each in self._listed if each.move_index == self.step), None)
        cards, place = (
            involved(mistake.better, position, self._arrangement.held) if mistake else ([], None)
        )
        self.board.set_pose(Pose(frozenset(cards), dict.fromkeys(cards, Trim(ADVICE))))
        rects = self.board.layout.rects_of(place) if place else []
        self._rings = [Ring(rect, ADVICE, strong=True) for rect in rects]
        self._line = (
            (f"The better move here. {mistake.reason}", theme.GOLD)
            if mistake
            else (self._story(), theme.IVORY)
        )
        self._slider.value, self._again.enabled = self.step, not position.over
        self.app.redraw()

    def _story(self) -> str:
        played = self._rounds[self.round_index]
        if not self.step:
            return f"{narration.opening(played.start, self._voice)} Step on with Next."
        move, before = played.moves[self.step - 1], played.rewound(self.step - 1).position
        deed = narration.told(deed_of(before, move), self._voice)
        story = f"{self._voice.subject(move.seat)} {deed}."
        is_last = self.step == len(played.moves)
        return f"{story} {narration.ending(played.position, self._voice)}" if is_last else story

    def draw(self, surface: Surface) -> None:
        floor = self.board.layout.floor
        self.board.draw(surface, self.settings, invites_play=False)
        self._company.draw(surface, self.settings, floor.header.right)
        for ring in self._rings:
            self.board.draw_ring(surface, ring)
        write_prompt(surface, *self._line, floor, self.settings)
        self.board.draw_flying(surface, self.app.settings)

    def handle(self, event: pygame.Event) -> bool:
        if (
            event.type == pygame.KEYDOWN
            and event.key in _STEPS
            and not isinstance(self.focus, Stepper)
        ):
            self.go_to(self.step + _STEPS[event.key])
            return True
        return False

    def _try_again(self) -> None:
        record = replace(self._at(self.step), orders={}, assisted=True)
        self.app.push(SecondTry(self.app, record))
