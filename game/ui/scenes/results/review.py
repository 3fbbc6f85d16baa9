"""Steps through a finished round with all hands face up, beside the coach's notes on it."""

from dataclasses import replace

import pygame
from pygame import Rect

from game.ai.coach import report
from game.ai.coach.review import Note
from game.engine.moves import Plan
from game.engine.position import Position
from game.host import publishing
from game.host.history import InMemory
from game.host.scripts import OneRound
from game.model.record import Record
from game.progress.analysis import Analysis
from game.seat import cards, plates
from game.seat.hand.targets import involved
from game.seat.modes import SecondTry
from game.seat.state import Prompt
from game.seat.text import narration
from game.ui.app import App, AppScene
from game.ui.scenes.results.review_notes import NotesPanel
from game.ui.scenes.tables.hosted_table import HostedTable, host_for
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.layout import Column, Row, grid
from game.ui.shell.scene import MENU_KEYS
from game.ui.shell.widgets.controls import Button, Slider, Stepper
from game.ui.shell.widgets.display import Label, Panel
from game.ui.table.draw.board import Board, Ring
from game.ui.table.draw.card_painter import Pose
from game.ui.table.draw.pictures import Trim
from game.ui.table.draw.prompt_line import write_prompt
from game.ui.table.draw.score_animation import ScoreAnimation
from game.ui.table.draw.seat_panels import SeatPanels
from game.ui.table.layout.regions import Frame
from game.ui.table.marks import ADVICE
from game.words import _, joined, pgettext, sentences

_SIDE = 262
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_HOME: -(10**6), pygame.K_END: 10**6}


def open_review(app: App, record: Record, round_index: int | None = None) -> None:
    app.push(ReviewScene(app, record, round_index))


class ReviewScene(AppScene):
    keys = (
        (_("Left, Right"), _("One move back or on")),
        (_("Home, End"), _("First or last move")),
        *MENU_KEYS,
    )

    def __init__(self, app: App, record: Record, round_index: int | None = None) -> None:
        super().__init__(app)
        self._record, self.board = record, Board()
        self._panels = SeatPanels(self.board, ScoreAnimation(len(record.seats), lambda *_: None))
        self._voice = narration.Voice.of(record.players)
        self.seat = next((seat for seat, each in enumerate(record.seats) if each.is_person), 0)
        self._rounds = publishing.finished_rounds(record.match)
        self._begin(len(self._rounds) - 1 if round_index is None else round_index)

    @property
    def record(self) -> Record:
        return self._record

    def _begin(self, round_index: int) -> None:
        self.round_index, self.step = round_index, 0
        self.analysis = Analysis([self._rounds[round_index]], self._record.seats)

    def _open(self, round_index: int) -> None:
        self.analysis.close()
        self._begin(round_index)
        self.refresh()

    def _sit(self, seat: int) -> None:
        self.seat = seat
        self.refresh()

    def closed(self) -> None:
        self.analysis.close()

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self._rounds[self.round_index].moves))
        self._show()

    # The side panel.

    def build(self) -> None:
        self._side = Rect(self.size[0] - self.px(_SIDE + 8), self.px(8), self.px(_SIDE), 0)
        self._side.height = self.size[1] - self.px(16)
        played, last = self._rounds[self.round_index], len(self._rounds)
        rounds = {n: _("Round {round} of {rounds}", round=n + 1, rounds=last) for n in range(last)}
        steppers = [
            Stepper(_("Round"), rounds, self.round_index, self._open, wraps=False),
            Stepper(_("Player"), dict(enumerate(self._voice.names)), self.seat, self._sit),
        ]
        steps = range(len(played.moves) + 1)
        self._slider = Slider(
            pgettext("noun", "Move"), steps, self.step, self.go_to, lambda at: f"{at}/{steps[-1]}"
        )
        back = Button(_("Previous"), lambda: self.go_to(self.step - 1)).sized(height=34)
        on = Button(_("Next"), lambda: self.go_to(self.step + 1)).sized(height=34)
        self._status, self._notes = Label("", 14, theme.MUTED, top=True), None
        if self.analysis.done and not self.analysis.failed:
            self._notes = NotesPanel(
                played, self.analysis.notes, self.seat, self._voice.names, self.go_to
            )
        self._again = Button(_("Try it again from here"), self._try_again, primary=True, size=14)
        leave = Button(_("Back"), self.back, size=14)
        Column(
            *(each.sized(height=34) for each in (*steppers, self._slider)),
            grid([back, on], 2, gap=6),
            (self._notes or self._status).grow(),
            Row(*(each.sized(height=48) for each in (self._again.grow(), leave)), gap=6),
            gap=6,
            pad=10,
            on=Panel(),
        ).place(self, self._side)
        self.focus = on
        self._show()

    def update(self, seconds: float) -> bool:
        analysis = self.analysis
        has_news = analysis.poll()
        if has_news and analysis.done:
            self.refresh()
        if not self._notes:
            self._status.label = (
                _("This round could not be analysed, but you can still step through it.")
                if analysis.failed
                else _("Weighing each decision… {share}%", share=round(analysis.progress * 100))
            )
        return self.board.update(seconds, self.app.settings) or has_news

    # The table.

    def _at(self, step: int) -> Record:
        return replace(self._record, match=self._record.match.rewound(self.round_index, step))

    def _show(self) -> None:
        record = self._at(self.step)
        position = publishing.hands_up(record.match.position)
        scores = publishing.scoreboard_of(record)
        events = publishing.events_of(record.match.rounds[-1])
        area = Rect(0, 0, self._side.x - self.px(4), self.size[1])
        frame = Frame(area, self.settings.large_indices, 50, has_buttons=False)
        self.board.lay_out(cards.as_they_lie(position, events, self.seat), frame)
        heading = plates.heading(scores.rules, self.round_index + 1)
        self._panels.show(
            heading, plates.plates(scores, position, events, self.seat), position.over
        )
        self._panels.set_scores()
        note = self._note()
        marked = note if note and (note.is_mistake or note.gain) else None
        self._point_at(marked.best if marked and marked.seat == self.seat else (), position)
        self._line = self._remark(marked, position) if marked else Prompt(self._story())
        if self._notes:
            self._notes.show(self.step, note)
        self._slider.value, self._again.enabled = self.step, not position.over
        self.app.redraw()

    def _note(self) -> Note | None:
        """On the choice that is about to be made. Where several are, the reviewed seat's."""
        open_now = [n for n in self.analysis.notes if n.move_index == self.step and not n.is_forced]
        return max(open_now, key=lambda n: (n.seat == self.seat, n.cost), default=None)

    def _remark(self, note: Note, position: Position) -> Prompt:
        whose = "" if note.seat == self.seat else self._voice.names[note.seat]
        return Prompt(joined("\n", [whose, *report.comparison(position, note)]), "remark")

    def _point_at(self, moves: Plan, position: Position) -> None:
        """Raises the cards of all the moves, and rings the place where the first goes."""
        hand = [held.card for held in self.board.shown.hand]
        marks = [involved(move, position, hand) for move in moves]
        raised = [card for each, _ in marks for card in each]
        self.board.set_pose(Pose(frozenset(raised), dict.fromkeys(raised, Trim(ADVICE))))
        place = marks[0][1] if marks else None
        rects = self.board.layout.rects_of(place) if place else []
        self._rings = [Ring(rect, ADVICE, strong=True) for rect in rects]

    def _story(self) -> str:
        played = self._rounds[self.round_index]
        if not self.step:
            return sentences(narration.opening(played.start, self._voice), _("Step on with Next."))
        story = narration.sentence(publishing.events_of(played)[self.step - 1], self._voice)
        is_last = self.step == len(played.moves)
        return sentences(story, narration.ending(played.position, self._voice) if is_last else "")

    def draw(self, canvas: Canvas) -> None:
        regions = self.board.layout.regions
        self.board.draw_felt(canvas, self.settings, invites_play=False)
        self.board.draw_cards(canvas, self.settings)
        self._panels.draw(canvas, self.settings, regions.header.right)
        for ring in self._rings:
            self.board.draw_ring(canvas, ring)
        write_prompt(canvas, self._line, regions, self.settings)
        self.board.draw_flying(canvas)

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
        record = replace(self._at(self.step), orders={}, groups={}, assisted=True)
        host = host_for(self.app, InMemory(record), OneRound())
        note = _("This is a second try: the match itself stays as it was.")
        self.app.push(HostedTable(self.app, host, SecondTry(), note))
