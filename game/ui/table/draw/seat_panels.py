"""The people round the table: their plates, their pegs, their faces and what they say."""

from collections.abc import Sequence

from msgspec.structs import replace
from pygame import Rect, Surface, Vector2

from game.model.seats import PERSON, Seat
from game.model.settings import Settings
from game.seat.state import Effect, Heading, Plate
from game.ui.avatars import likeness_of
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import text_zoom
from game.ui.table.draw import pictures
from game.ui.table.draw.board import Board
from game.ui.table.draw.plates import Lettering, Look, Plates
from game.ui.table.draw.score_animation import ScoreAnimation
from game.ui.table.draw.track import draw_header
from game.ui.table.layout.regions import plate_parts

_REACTION_SECONDS = 2.8
_HANDS_TURN = 0.5  # seconds before the first hand is counted
_BETWEEN_HANDS = 0.35
_LAST_COUNT = 1.5


class SeatPanels:
    def __init__(self, board: Board, animation: ScoreAnimation) -> None:
        self._board, self.animation, self._pictures = board, animation, Plates()
        self.reactions: dict[int, tuple[Effect, float]] = {}  # with the seconds left

    def show(self, heading: Heading, plates: Sequence[Plate], is_over: bool) -> None:
        """The figures stay as they were until they are set or counted."""
        self._heading, self._plates, self._is_over = heading, plates, is_over
        seats = (Seat(plate.name, PERSON, plate.face) for plate in plates)
        self._board.faces = tuple(map(likeness_of, seats, theme.SEATS))

    def side_of(self, seat: int) -> float:
        """From -1 at the left of the table to 1 at its right."""
        layout = self._board.layout
        table = layout.regions.table
        return (layout.place_of(seat).melds.centerx - table.centerx) / (table.width / 2)

    def react(self, effect: Effect) -> None:
        self.reactions[effect.seat or 0] = effect, _REACTION_SECONDS

    def set_scores(self) -> None:
        """At once: after a deal or an undo, or on coming to the table."""
        self.count_scores()
        self.animation.settle()

    def count_scores(self, first: int = 0) -> None:
        """Points fly from where they were made, and at a round's end from each hand in turn."""
        shown, layout, animation = self._board.shown, self._board.layout, self.animation
        seats = [(first + step) % len(self._plates) for step in range(len(self._plates))]
        for seat in seats:
            groups = [group for group in layout.groups if group.seat == seat]
            groups.sort(key=lambda group: max(shown.melds[group.meld].ages))
            start = groups[-1].rect if groups else layout.place_of(seat).melds
            points = self._plates[seat].on_table
            animation.fly(seat, points, Vector2(start.center), self._score_of(seat))
        after = (_HANDS_TURN + animation.is_busy) * self._is_over
        for seat in seats if self._is_over else ():
            held = next((mat.rect for mat in layout.mats if mat.seat == seat), layout.regions.hand)
            start = held if shown.hands[seat] else layout.place_of(seat).melds
            points = self._plates[seat].gain
            animation.fly(seat, points, Vector2(start.center), self._score_of(seat), after)
            after += _BETWEEN_HANDS
        for counter, plate in zip(animation.totals, self._plates, strict=True):
            if plate.total != counter.goal:
                counter.count_to(plate.total, after + _LAST_COUNT)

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

    def looks(self) -> list[Look]:
        found = []
        for seat, plate in enumerate(self._plates):
            total, gain = self.animation.totals[seat], self.animation.gains[seat]
            mood = self.reactions[seat][0].mood if seat in self.reactions else plate.mood
            now = replace(plate, total=total.shown, gain=gain.shown, mood=mood)
            is_counted = self._is_over and not total.left
            found.append(Look(now, self._board.faces[seat], is_counted, gain.is_counting))
        return found

    def draw(self, canvas: Canvas, settings: Settings, header_end: int) -> None:
        layout, looks = self._board.layout, self.looks()
        style = Lettering(text_zoom(settings), settings.four_colour)
        reached = {look.plate.team: look.plate.total for look in looks}
        for seat, (look, total) in enumerate(zip(looks, self.animation.totals, strict=True)):
            self._pictures.draw(canvas, look, layout.place_of(seat).plate, layout.regions, style)
            if not (look.is_gain_counted or (self._is_over and total.is_counting)):
                reached[look.plate.team] += look.plate.gain
        pegs = [(looks[team].face, total) for team, total in reached.items()]
        draw_header(canvas, layout.regions, header_end, self._heading, pegs)

    def draw_over(self, canvas: Canvas, settings: Settings) -> None:
        regions = self._board.layout.regions
        self.animation.draw(canvas, regions.px(30))
        for seat, (reaction, _) in self.reactions.items():
            if reaction.line:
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
