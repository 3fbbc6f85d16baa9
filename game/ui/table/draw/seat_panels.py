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


class SeatPanels:
    def __init__(self, board: Board, animation: ScoreAnimation) -> None:
        self._board, self.animation, self._pictures = board, animation, Plates()
        self.reactions: dict[int, tuple[Effect, float]] = {}  # with the seconds left

    def show(self, heading: Heading, plates: Sequence[Plate], is_over: bool) -> None:
        """The figures stay as they were until they are set or counted."""
        self._heading, self._plates, self._is_over = heading, plates, is_over
        seats = (Seat(plate.name, PERSON, plate.face) for plate in plates)
        self._board.faces = tuple(
            map(likeness_of, seats, (theme.SEATS[plate.team] for plate in plates))
        )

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

    def count_scores(self) -> None:
        """Points fly from where they were made. At a round's end the count starts."""
        shown, layout = self._board.shown, self._board.layout
        if self._is_over:
            self.animation.flights.clear()
            self.animation.start_the_count()
            return
        newest = max(layout.groups, key=lambda g: max(shown.melds[g.meld].ages), default=None)
        for seat, plate in enumerate(self._plates):
            start = newest.rect if newest else layout.place_of(seat).melds
            self.animation.fly(seat, plate.gain, Vector2(start.center), self._score_of(seat))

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
        """Once the round is over its gains are in the totals, as far as they have been counted."""
        found, to_come = [], 1 - self.animation.share("total")
        for seat, (plate, gain) in enumerate(zip(self._plates, self.animation.gains, strict=True)):
            mood = self.reactions[seat][0].mood if seat in self.reactions else plate.mood
            now = replace(plate, gain=gain.shown, mood=mood)
            if self._is_over:
                gained = sum(each.gain for each in self._plates if each.team == plate.team)
                now = replace(now, total=round(plate.total - gained * to_come), gain=0)
            found.append(Look(now, self._board.faces[seat], gain.is_counting))
        return found

    def draw(self, canvas: Canvas, settings: Settings, header_end: int) -> None:
        layout, looks = self._board.layout, self.looks()
        style = Lettering(text_zoom(settings), settings.four_colour)
        reached = {plate.team: plate.total for plate in self._plates}
        for seat, look in enumerate(looks):
            reached[look.plate.team] += look.plate.gain
            place, said = layout.place_of(seat).plate, self.reactions.get(seat)
            if said and said[0].line and place != layout.regions.own.plate:
                look = look._replace(plate=replace(look.plate, notes=("",)))
            if not self._is_under_the_panel(seat):
                self._pictures.draw(canvas, look, place, layout.regions, style)
        pegs = [(looks[team].face, total) for team, total in reached.items()]
        draw_header(canvas, layout.regions, header_end, self._heading, pegs, style.zoom)

    def _is_under_the_panel(self, seat: int) -> bool:
        layout = self._board.layout
        return bool(layout.panel and layout.panel.rect.colliderect(layout.place_of(seat).plate))

    def draw_over(self, canvas: Canvas, settings: Settings) -> None:
        regions = self._board.layout.regions
        self.animation.draw(canvas, regions.px(30))
        for seat, (reaction, _) in self.reactions.items():
            if reaction.line and not self._is_under_the_panel(seat):
                size = regions.px(14 * text_zoom(settings))
                self._draw_bubble(canvas, seat, text.render(reaction.line, size, theme.INK))

    def _draw_bubble(self, canvas: Canvas, seat: int, line: Surface) -> None:
        """At the portrait: beside one's own, and in the place of anybody else's note."""
        regions, place = self._board.layout.regions, self._board.layout.place_of(seat).plate
        px, (_fan, portrait, board, writing) = regions.px, plate_parts(place, regions)
        rect: Rect = line.get_rect().inflate(px(20), px(4))
        rect.topleft = writing.x, board.centery - px(1)
        if place == regions.own.plate:
            rect.midleft = portrait.right + px(10), portrait.centery
        rect.clamp_ip((0, 0), canvas.size)
        pictures.draw_speech(canvas, line, rect, rect.height // 2, px(9))
