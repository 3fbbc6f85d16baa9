"""Finished rounds: everybody's cards and sums, the scores so far, and the race to the target."""

from collections.abc import Callable
from functools import partial

from game.engine import scoring
from game.engine.rules import title_of
from game.host.messages.snapshots import Scoreboard
from game.seat.text import rule_book
from game.seat.text.narration import Voice
from game.ui import card_pictures
from game.ui.app import App
from game.ui.avatars import avatar, likenesses
from game.ui.chart import race_chart
from game.ui.scenes.page import BOTTOM, BUTTON, FOOT, LEFT, RIGHT, TOP, Paged
from game.ui.shell import theme
from game.ui.shell.widgets import Label, Panel, Picture, Stepper, Tile
from game.words import number

_MOST_ON_ONE_PAGE = 4  # with more seats, the cards and the history take turns
_ROUNDS_ACROSS = 6
_HEAD = 32
_WITH_CARDS: tuple[scoring.Kind, ...] = ("table", "hand")


class ScoreSheet(Paged):
    """Each page is a round. One in progress has no page, so no hidden card can show."""

    def __init__(
        self,
        app: App,
        scores: Scoreboard,
        on_review: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._scores, self.on_review = scores, on_review
        self._rounds, self._voice = scores.rounds, Voice.of(scores.players)
        self._faces = likenesses(scores.players)
        self.page = max(len(self._rounds) - 1, 0)
        self._cards_shown = bool(self._rounds)
        self._sum = "Team" if self._scores.rules.has_teams(self._scores.seats) else "Total"

    def build(self) -> None:
        rules, seats = self._scores.rules, self._scores.seats
        self.paginate(self._rounds, 1)
        self.heading(self._headline(), f"{title_of(rules)}, {rule_book.goal(rules)}")
        crowded = seats > _MOST_ON_ONE_PAGE
        if self._rounds and not crowded:
            split = TOP + _HEAD + 8 + seats * min(84, 232 / seats)
            self._cards(split)
            self._history(split + 10)
        elif self._cards_shown:
            self._cards(BOTTOM)
        else:
            self._history(TOP)
        if len(self._rounds) > 1:
            pages = {n: f"Round {n + 1} of {len(self._rounds)}" for n in range(len(self._rounds))}
            rect = self.box(LEFT, FOOT, 200, BUTTON)
            Stepper(self, rect, "Round", pages, self.page, self.turn_to, wraps=False)
        buttons: list[tuple[str, Callable[[], object]]] = []
        if crowded and self._rounds:
            buttons.append(("All rounds" if self._cards_shown else "The cards", self._flip))
        if self.on_review and self._rounds:
            buttons.append(("Review", partial(self.on_review, self.page)))
        buttons.append(("Back", self.back))
        self.focus = self.footer(*buttons, back=None)[-1]

    def _flip(self) -> None:
        self._cards_shown = not self._cards_shown
        self.refresh()

    def _headline(self) -> str:
        if not self._rounds:
            return "No round has finished yet"
        position = self._rounds[self.page].position
        count, name = self.page + 1, self._voice.subject(position.turn)
        return {
            "out": f"Round {count}: {name} went out",
            "pass": f"Round {count}: {name} passed",
            "stalled": f"Round {count}: play stalled",
            "last draw": f"Round {count}: the stock ran out",
        }[position.ending or "pass"]

    def _name(self, seat: int, y: float, height: float, width: float) -> None:
        colour = theme.SEATS[seat]
        side = min(height - 2, 30)
        face = avatar(self._faces[seat], self.px(side))
        Picture(self, self.box(LEFT + 12, y, 30, height), face)
        name, middle = self._voice.names[seat], y + height / 2
        other = self._scores.rules.partner(seat, self._scores.seats)
        if other is not None and height >= 44:
            partner = self._voice.names[other]
            Label(
                self, self.box(LEFT + 46, middle + 2, width, 20), f"with {partner}", 13, theme.MUTED
            )
            middle -= 8
        Label(self, self.box(LEFT + 46, middle - 13, width, 26), name, 16, colour, bold=True)

    def _cards(self, bottom: float) -> None:
        played, seats = self._rounds[self.page], self._scores.seats
        Panel(self, self.box(LEFT, TOP, RIGHT - LEFT, bottom - TOP))
        tallies = [scoring.tally(played.position, seat) for seat in range(seats)]
        tabled, held = (
            max(sum(len(item.cards) for item in tally.of(kind)) for tally in tallies)
            for kind in _WITH_CARDS
        )
        table_width = 560 * min(max((tabled + 2) / (tabled + held + 4), 0.25), 0.75)
        columns = ((212, table_width), (282 + table_width, 560 - table_width))
        for (x, width), title in zip(columns, ("On the table", "In hand"), strict=True):
            Label(self, self.box(x, TOP + 6, width, 24), title, 14, theme.MUTED)
        for x, title in ((846, "Round"), (916, self._sum)):
            Label(self, self.box(x, TOP + 6, 66, 24), title, 14, theme.MUTED, align="right")
        pitch = min((bottom - TOP - _HEAD - 8) / seats, 84)
        for seat, tally in enumerate(tallies):
            y, height = TOP + _HEAD + seat * pitch, pitch - 4
            Panel(self, self.box(LEFT + 8, y, RIGHT - LEFT - 16, height), theme.STRIPE, None, 8)
            self._name(seat, y, height, 86)
            for (x, width), kind in zip(columns, _WITH_CARDS, strict=True):
                groups, points = [item.cards for item in tally.of(kind)], tally.points(kind)
                space = self.box(x, y + 2, width, height - 4)
                spread = card_pictures.spread(groups, space.size, self.px(64), self.app.settings)
                Picture(self, space, spread)
                figure = self.box(x - 58, y, 50, height)
                Label(self, figure, number(points, signed=True), align="right")
            bonuses = [f"{b.name}: {number(b.points, True)} bonus" for b in tally.of("bonus")]
            if out := ", ".join(bonuses) or "Went out" * (seat == played.position.went_out):
                Label(self, self.box(columns[1][0], y, columns[1][1], height), out, 15, theme.GOLD)
            colour = theme.BAD if tally.score < 0 else theme.GOOD
            score, total = number(tally.score, signed=True), number(played.totals[seat])
            Label(self, self.box(844, y, 68, height), score, 19, colour, bold=True, align="right")
            Label(self, self.box(914, y, 68, height), total, 19, bold=True, align="right")

    def _history(self, top: float) -> None:
        seats = self._scores.seats
        split = 570 if self._rounds else RIGHT
        Panel(self, self.box(LEFT, top, split - LEFT, BOTTOM - top))
        pitch = min((BOTTOM - top - _HEAD - 20) / seats, 52)
        first = max(min(self.page - _ROUNDS_ACROSS // 2, len(self._rounds) - _ROUNDS_ACROSS), 0)
        Label(self, self.box(LEFT + 28, top + 12, 90, 26), "Round", 14, theme.MUTED)
        for column, played in enumerate(self._rounds[first : first + _ROUNDS_ACROSS]):
            index, x = first + column, 158 + column * 56
            rect = self.box(x, top + 10, 53, _HEAD + seats * pitch)
            Tile(self, rect, f"Round {index + 1}", partial(self.turn_to, index), index == self.page)
            head = self.box(x, top + 12, 53, 26)
            Label(self, head, str(index + 1), 14, theme.MUTED, align="centre")
            for seat, score in enumerate(scoring.round_scores(played.position)):
                cell = self.box(x, top + _HEAD + 8 + seat * pitch, 53, pitch)
                Label(self, cell, number(score, signed=True), 15, align="centre")
        Label(self, self.box(494, top + 12, 60, 26), self._sum, 14, theme.MUTED, align="right")
        for seat, total in enumerate(self._scores.totals):
            y = top + _HEAD + 8 + seat * pitch
            self._name(seat, y, pitch, 86)
            Label(self, self.box(494, y, 60, pitch), number(total), bold=True, align="right")
        if self._rounds:
            Panel(self, self.box(split + 10, top, RIGHT - split - 10, BOTTOM - top))
            space = self.box(split + 22, top + 10, RIGHT - split - 32, BOTTOM - top - 14)
            Picture(self, space, race_chart(self._scores, space.size, self.scale))
        else:
            note = "Each round's cards and scores will be here once it is over."
            Label(self, self.box(600, top + 40, 380, 60), note, 16, theme.MUTED)
