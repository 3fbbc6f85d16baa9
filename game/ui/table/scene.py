"""The table in the window: draws the presenter's state, and sends it the gestures."""

from collections.abc import Sequence

import pygame
from msgspec.structs import replace
from pygame import Rect

from game.host.messages.snapshots import Link
from game.seat.buttons import Screens
from game.seat.gestures import Answer, Choose, Deal, Gesture, Press, TurnAway
from game.seat.hand.targets import STOCK, Target
from game.seat.modes import Mode
from game.seat.presenter import Presenter
from game.seat.state import Effect, QuestionShown, TableState
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import ARROWS, Scene, Shell, text_zoom
from game.ui.shell.widgets.base import PRESS_KEYS
from game.ui.shell.widgets.controls import Button
from game.ui.table.controls import Controls, MenuButton
from game.ui.table.deal_question import DealQuestion
from game.ui.table.draw.board import Board
from game.ui.table.draw.ghost_hand import GhostHand
from game.ui.table.draw.log import Log
from game.ui.table.draw.prompt_line import add_question, speak_prompt, write_prompt
from game.ui.table.draw.round_end import RoundEndPainter
from game.ui.table.draw.score_animation import ScoreAnimation
from game.ui.table.draw.seat_panels import SeatPanels
from game.ui.table.input.keyboard import KEYS, SHORTCUTS, Keyboard
from game.ui.table.input.pointer import Pointer
from game.ui.table.layout.regions import Frame
from game.ui.table.marks import Attention, Marks
from game.words import _

_SKIPPING = (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)  # the count


class TableScene(Scene):
    keys = KEYS
    auto_focus = False
    notice_top = 36  # under the header's buttons

    def __init__(self, app: Shell, links: Sequence[Link], screens: Screens, mode: Mode) -> None:
        super().__init__(app)
        self.log = Log(self)
        self._screens, self._mode = {"log": self.log.toggle, **screens}, mode
        self.sit_down(links)

    def sit_down(self, links: Sequence[Link]) -> None:
        """At first, and again if the table gets other seats or another match."""
        app = self.app
        self.presenter = Presenter(links, app, self._screens, self._mode)
        self.state: TableState = self.presenter.state()  # as it was last laid out
        self.board = Board()
        self.panels = SeatPanels(self.board, ScoreAnimation(len(self.state.plates), self._sound))
        self.pointer = Pointer(self.presenter, self.board, self.act, app.input.guard)
        self.keyboard = Keyboard(self.board, self.act)
        self._ghost = GhostHand(self.board)
        self._answers: Sequence[Button] = ()
        self._dealing: DealQuestion | None = None
        self._lay_out()
        self.panels.set_scores()

    def act(self, gesture: Gesture) -> None:
        self.presenter.act(gesture)
        if gesture == Press("call"):
            self.keyboard.point_at(Target("row", len(self.state.cards.row)))
        self._follow()

    # Following the presenter.

    def update(self, seconds: float) -> bool:
        is_dealing, settings = self.board.sprites.dealing, self.settings
        self.presenter.update(0 if is_dealing else seconds)
        self._follow()
        self.pointer.update(seconds)
        state, advice = self.state, self.state.advice
        is_acted = advice and advice.is_acted and not (self.pointer.drag or is_dealing)
        changed = self._ghost.update(advice if is_acted else None, seconds, settings)
        changed |= self.board.update(seconds, settings) | self.panels.update(seconds, settings)
        if any(each.key == "ready" for each in state.buttons):
            self.act(Press("ready"))  # whoever has sat down at the window is ready
        return changed

    def settle(self) -> None:
        """Deals if need be, and finishes every animation."""
        self.act(Press("ready"))
        self.board.settle()
        self.panels.animation.settle()

    def covered(self) -> None:
        self.pointer.cancel()
        self.presenter.act(TurnAway(is_away=True))
        self._take_in(self.presenter.state())
        self.board.settle()
        self.panels.animation.settle()

    def uncovered(self) -> None:
        self.focus = None
        self.act(TurnAway(is_away=False))

    def _follow(self) -> None:
        before, state = self.state, self.presenter.state()
        if state is before or self.app.scene is not self:
            return
        self._take_in(state)
        if state.question != before.question:
            self.focus = None
            self.refresh()
            self.focus = self._answers[state.question.usual] if state.question else None
            self.app.input.guard()
        elif state.phase != before.phase or state.deal != before.deal:
            self.focus = None
            self.refresh()
        elif not self._controls.can_show(state.buttons):
            self.refresh()
        elif not state.question:
            self._controls.show(state.buttons)
        self.app.redraw()

    def _take_in(self, state: TableState) -> None:
        before, self.state = self.state, state
        last = before.effects[-1].number if before.effects else 0
        effects = [each for each in state.effects if each.number > last]
        kinds = {each.kind for each in effects}
        if has_moved := kinds & {"deal", "move", "undo"}:
            self.pointer.table_changed()
        self.board.lay_out(state.cards, self._frame)
        if has_moved:
            self._move_the_cursor(before)
        if state.advice != before.advice and state.advice and not state.advice.is_acted:
            self.keyboard.point_at(next(iter(state.advice.cards), STOCK))
        self._lay_out(deal="deal" in kinds)
        if kinds & {"deal", "undo"}:
            self.panels.reactions.clear()
        if kinds & {"deal", "undo"} or state.phase == "lobby":
            self.panels.set_scores()
        elif "move" in kinds:
            self.panels.count_scores()
        for effect in effects:
            self._play(effect)
        if before.phase == "play" != state.phase:
            self.app.input.guard()  # a click that was meant for the round must not end the count

    def _move_the_cursor(self, before: TableState) -> None:
        """To the stock as a turn begins, and then to the card that came."""
        fresh = [at for at, held in enumerate(self.state.cards.hand) if held.mark]
        if self.state.may_pick_up:
            self.keyboard.point_at(STOCK)
        elif fresh and not before.may_play:
            self.keyboard.point_at(Target("hand", fresh[0]))

    def _play(self, effect: Effect) -> None:
        if effect.sound:
            self._sound(effect.sound, effect.seat)
        if effect.kind in ("reaction", "sign", "nudge"):
            self.panels.react(effect)

    def _sound(self, name: str, seat: int | None) -> None:
        self.app.play_sound(name, 0 if seat is None else self.panels.side_of(seat))

    # Showing.

    def build(self) -> None:
        state, self._answers = self.state, ()
        self._lay_out()
        regions = self.board.layout.regions
        self._controls = Controls(
            self, state.buttons, self.board.layout, lambda key: self.act(Press(key))
        )
        if self.log.is_open:
            close = MenuButton(_("Close"), self.log.toggle, size=14)
            close.place(
                self, Rect(self.size[0] - self.px(92), self.px(6), self.px(86), self.px(28))
            )
        if state.deal:
            self._dealing = self._dealing or DealQuestion(state.deal, lambda n: self.act(Deal(n)))
            self._dealing.build(self, regions.hand)
        else:
            self._dealing = None
        if state.question:
            for button in self._controls.widgets:
                button.enabled = False
            self._answers = add_question(
                self, state.question, regions, lambda number: self.act(Answer(number))
            )
            self._lay_out()

    @property
    def _frame(self) -> Frame:
        state, area = self.state, Rect(0, 0, self.log.rect.x, self.size[1])
        sides = state.round_end.sides if state.round_end else ()
        counted = tuple(tuple(line.seat for line in side.lines) for side in sides)
        prompt_height = 36 if state.prompt.speaker is None else 58
        return Frame(area, self.settings.large_indices, prompt_height, counted=counted)

    def _lay_out(self, deal: bool = False) -> None:
        state = self.state
        self.panels.show(state.heading, state.plates, is_over=state.phase in ("count", "won"))
        if state.question and (tried := self.presenter.preview(self._considered(state.question))):
            self.board.try_out(state.cards, tried, self._frame)
        else:
            self.board.lay_out(state.cards, self._frame)
            self.board.set_pose(self.marks.pose(), deal)

    def _considered(self, question: QuestionShown) -> int:
        """The answer under the pointer, or else the one that has the focus. It is lit."""
        buttons = list(enumerate(self._answers[: len(question.answers)]))
        pointed = (at for at, each in buttons if each.area.collidepoint(self.pointer.point))
        focused = (at for at, each in buttons if each is self.focus)
        number = next(focused if self.app.by_keyboard else pointed, question.usual)
        for at, each in buttons:
            each.primary = at == number
        return number

    @property
    def _takes_cards(self) -> bool:
        return self.state.phase == "play" and self.presenter.mode.takes_cards

    @property
    def marks(self) -> Marks:
        by_keyboard = self.app.by_keyboard and not self.focus and self._takes_cards
        over = self.keyboard.cursor if by_keyboard else self.pointer.over
        attention = (
            Attention() if self.state.question else Attention(over, self.pointer.drag, by_keyboard)
        )
        return Marks(self.presenter, self.state, self.board, attention)

    def draw(self, canvas: Canvas) -> None:
        state, settings, regions = self.state, self.settings, self.board.layout.regions
        self.board.draw_felt(canvas, settings, invites_play=state.may_play and not state.question)
        if state.round_end and (panel := self.board.layout.panel):
            share = self.panels.animation.share
            painter = RoundEndPainter(canvas, self.board.layout, text_zoom(settings), share)
            end = state.round_end
            if self.presenter.local.awaits_the_others:  # The panel covers the prompt.
                end = replace(end, race=state.prompt.text)
            painter.draw(end, panel, self.panels.looks())
        self.board.draw_cards(canvas, settings)
        self.log.draw(canvas, state.log, self.board.faces)
        self.panels.draw(canvas, settings, self._controls.header_starts)
        if state.question or state.round_end:
            return
        self.marks.draw(canvas)
        self._ghost.draw(canvas, settings)  # it passes under the lesson's words
        if (speaker := state.prompt.speaker) is not None:
            speak_prompt(canvas, state.prompt, self.board.faces[speaker], regions, settings)
        elif not state.deal:
            write_prompt(canvas, self.marks.danger or state.prompt, regions, settings)

    def draw_over(self, canvas: Canvas) -> None:
        self.board.draw_flying(canvas)
        self.panels.draw_over(canvas, self.settings)
        self.marks.draw_tip(canvas, self.settings)
        if sweep := self.pointer.sweep:
            clear = (*theme.GOLD, 0)
            outline = theme.plate(sweep.rect.size, self.px(4), clear, theme.GOLD, self.px(1.5))
            canvas.blit(outline, sweep.rect)

    # Input.

    def dispatch(self, event: pygame.Event) -> None:
        self.presenter.update()
        self._follow()
        is_release = event.type == pygame.MOUSEBUTTONUP
        if is_release and (self.pointer.drag or self.pointer.sweep):
            self.pointer.handle(event)
        else:
            super().dispatch(event)
        if is_release and not (self.state.question or self.state.deal):
            self.focus = None  # Enter belongs to the cards again
        if self.app.scene is self:
            self._lay_out()
            self.app.redraw()

    def handle(self, event: pygame.Event) -> bool:
        if self.log.handle(event) or (self._dealing and self._dealing.handle(event, self)):
            return True
        if self.panels.animation.is_counting and event.type in _SKIPPING:
            self.board.settle()
            self.panels.animation.settle()
            return True
        if self.state.question:
            if event.type == pygame.MOUSEMOTION:
                self.pointer.point = event.pos
            elif event.type == pygame.MOUSEBUTTONDOWN:
                self.act(Answer(None))
            return False
        if event.type != pygame.KEYDOWN:
            if self.presenter.mode.takes_cards:
                self.pointer.handle(event)
            return False
        if self.pointer.drag or self.pointer.sweep:
            if event.key == pygame.K_ESCAPE:
                self.pointer.cancel()
            return True
        self.pointer.cancel()
        if self.focus and event.key in PRESS_KEYS:
            return False
        for button in self.state.buttons:
            if button.is_enabled and event.key in SHORTCUTS.get(button.key, ()):
                self.act(Press(button.key))
                return True
        if self._takes_cards and event.key in ARROWS:
            self.focus = None
        return self._takes_cards and self.keyboard.handle(event, self.state)

    def back(self) -> None:
        if self.state.question:
            self.act(Answer(None))
        elif self.log.is_open:
            self.log.toggle()
        elif self.focus or self.state.chosen:
            self.focus = None
            self.act(Choose())
        else:
            self.act(Press("menu"))
