"""The people round the table: their plates, their pegs, their faces and what they say."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from game.engine.cards import HIDDEN
from game.engine.scoring import round_scores, table_points, tally
from game.host.messages.snapshots import Attendance, Scoreboard
from game.model.settings import Settings
from game.seat.text import rule_book
from game.seat.text.narration import in_hand, last_turns
from game.seat.text.talk import Reaction
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import text_zoom
from game.ui.table.draw import pictures
from game.ui.table.draw.board import Board
from game.ui.table.draw.plates import Lettering, Plate, Plates
from game.ui.table.draw.score_animation import ScoreAnimation
from game.ui.table.draw.track import draw_header
from game.ui.table.layout.regions import plate_parts

_REACTION_SECONDS = 2.8
_HANDS_TURN = 0.5  # seconds before the first hand is counted
_BETWEEN_HANDS = 0.35
_LAST_COUNT = 1.5


class Standing(NamedTuple):
    """How the match stands round the cards on the board."""

    scores: Scoreboard
    round_number: int
    title: str | None = None
    attendance: Attendance = Attendance()

    @property
    def totals_before(self) -> tuple[int, ...]:
        return self.scores._replace(rounds=self.scores.rounds[: self.round_number - 1]).totals


class SeatPanels:
    standing: Standing

    def __init__(self, board: Board, animation: ScoreAnimation) -> None:
        self._board, self.animation, self._plates = board, animation, Plates()
        self.reactions: dict[int, tuple[Reaction, float]] = {}  # with the seconds left

    def side_of(self, seat: int) -> float:
        """From -1 at the left of the table to 1 at its right."""
        layout = self._board.layout
        table = layout.regions.table
        return (layout.place_of(seat).melds.centerx - table.centerx) / (table.width / 2)

    def react(self, reactions: Sequence[Reaction]) -> None:
        self.reactions |= {each.seat: (each, _REACTION_SECONDS) for each in reactions}

    def set_scores(self) -> None:
        """At once: after a deal or an undo, or on coming to the table."""
        self.count_scores()
        self.animation.settle()

    def count_scores(self) -> None:
        """Points fly from where they were made, and at a round's end from each hand in turn."""
        position, layout, animation = self._board.shown.position, self._board.layout, self.animation
        seats = [(position.turn + step) % position.seats for step in range(position.seats)]
        last_meld = self._last_meld
        for seat in seats:
            groups = [group.rect for group in layout.groups if group.seat == seat]
            played = [g.rect for g in layout.groups if g.seat == seat and g.meld == last_meld]
            start = (played or groups or [layout.place_of(seat).melds])[-1].center
            animation.fly(seat, table_points(position, seat), Vector2(start), self._score_of(seat))
        totals, after = self.standing.totals_before, 0.0
        if position.over:
            after, scores = _HANDS_TURN + animation.is_busy, round_scores(position)
            for seat in seats:
                held = [mat.rect for mat in layout.mats if mat.seat == seat] or [
                    layout.regions.hand
                ]
                start = (held[0] if position.hands[seat] else layout.place_of(seat).melds).center
                animation.fly(seat, scores[seat], Vector2(start), self._score_of(seat), after)
                after += _BETWEEN_HANDS
            totals = self.standing.scores.rounds[self.standing.round_number - 1].totals
        for counter, total in zip(animation.totals, totals, strict=True):
            if total != counter.goal:
                counter.count_to(total, after + _LAST_COUNT)

    @property
    def _last_meld(self) -> int | None:
        shown = self._board.shown
        moves = [
            event.move for event in shown.events if event.move.verb in ("meld", "layoff", "swap")
        ]
        if not moves:
            return None
        return len(shown.position.melds) - 1 if moves[-1].verb == "meld" else moves[-1].number

    def _score_of(self, seat: int) -> Vector2:
        layout = self._board.layout
        return Vector2(plate_parts(layout.place_of(seat).plate, layout.regions).board.center)

    def update(self, seconds: float, settings: Settings) -> bool:
        before = len(self.reactions)
        self.reactions = {
            seat: (reaction, left - seconds)
            for seat, (reaction, left) in self.reactions.items()
            if left > seconds
        }
        is_counting = self.animation.update(seconds * settings.animation_speed)
        if settings.reduced_motion:
            self.animation.settle()
        return is_counting or len(self.reactions) != before

    def plates(self) -> list[Plate]:
        shown, scores, animation = self._board.shown, self.standing.scores, self.animation
        position, turns = shown.position, last_turns(shown.events, scores.seats)
        in_play, found = not position.over and any(position.hands), []
        for seat, player in enumerate(scores.players):
            on_turn, note = in_play and seat == position.turn, turns[seat]
            hand, total, gain = position.hands[seat], animation.totals[seat], animation.gains[seat]
            if seat == position.went_out:
                note = ("went out",)
            elif position.over:
                counted = tally(position, seat)
                note = (f"{counted.table_points}, less {counted.hand_points} in hand",)
            elif hand and HIDDEN not in hand and seat == shown.seat:
                note = (in_hand(position, seat),)
            if absence := self.standing.attendance.remark_on(seat):
                note = (absence,)
            role = "" if player.is_person else f"{player.player} computer"
            is_partner = position.rules.partner(shown.seat, scores.seats) == seat
            reaction = self.reactions.get(seat)
            found.append(
                Plate(
                    self._board.faces[seat],
                    player.name,
                    "your partner" if is_partner else role,
                    total.shown,
                    gain.shown,
                    note,
                    None if seat == shown.seat or position.over else len(hand),
                    reaction[0].mood if reaction else "thinking" if on_turn and role else "calm",
                    on_turn,
                    seat == position.dealer,
                    position.over and not total.left,
                    gain.is_counting,
                )
            )
        return found

    def draw(self, canvas: Canvas, settings: Settings, header_end: int) -> None:
        layout, plates = self._board.layout, self.plates()
        style = Lettering(text_zoom(settings), settings.four_colour)
        for seat, plate in enumerate(plates):
            self._plates.draw(canvas, plate, layout.place_of(seat).plate, layout.regions, style)
        position, (scores, count, title, _) = self._board.shown.position, self.standing
        reached = {position.team(seat): plate.total for seat, plate in enumerate(plates)}
        for seat, plate in enumerate(plates):
            is_in_total = (
                position.over
                and self.animation.totals[seat].left < self.animation.totals[seat].beats
            )
            reached[position.team(seat)] += (
                0 if is_in_total or plate.is_gain_counted else plate.gain
            )
        pegs = [] if title else [(plates[team].face, total) for team, total in reached.items()]
        rules = scores.rules
        usual = f"round {count} of {rules.rounds}" if rules.rounds else f"round {count}"
        title = title or f"{rule_book.title(rules)} · {usual}"
        draw_header(canvas, layout.regions, header_end, title, rules, pegs)

    def draw_over(self, canvas: Canvas, settings: Settings) -> None:
        regions = self._board.layout.regions
        self.animation.draw(canvas, regions.px(30))
        for seat, (reaction, _) in self.reactions.items():
            if reaction.line and settings.talk:
                size = regions.px(14 * text_zoom(settings))
                self._draw_bubble(canvas, seat, text.render(reaction.line, size, theme.INK))

    def _draw_bubble(self, canvas: Canvas, seat: int, line: Surface) -> None:
        """Beside the plate where there is room, or else over the name, not the last turn."""
        regions, place = self._board.layout.regions, self._board.layout.place_of(seat).plate
        px, (_, portrait, board) = regions.px, plate_parts(place, regions)
        rect: Rect = line.get_rect().inflate(px(20), px(4))
        rect.midleft = board.right + px(10), board.centery
        if rect.right > place.right + px(20):
            rect.topleft = portrait.right + px(4), board.top - px(4)
        rect.clamp_ip((0, 0), canvas.size)
        pictures.draw_speech(canvas, line, rect, rect.height // 2, px(9))
