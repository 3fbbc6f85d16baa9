"""The end of a visit: who won, which stars were earned, and what that has opened."""

from collections.abc import Iterator
from functools import partial

from game.model.record import Record
from game.progress.tour import Gains, Progress, Table, beside
from game.ui import card_pictures
from game.ui.app import App
from game.ui.avatars import team_likenesses
from game.ui.scenes import tour_parts as parts
from game.ui.scenes.results import podium
from game.ui.scenes.results.result import Result
from game.ui.scenes.results.review import open_review
from game.ui.scenes.tour.tour_map import SitDown, TourMap
from game.ui.scenes.tour.visit import NO_STARS, rule_set_name
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, joined


class VisitResult(Result):
    def __init__(
        self, app: App, table: Table, record: Record, gains: Gains, rating: str, sit_down: SitDown
    ) -> None:
        review = partial(open_review, app, record) if record.conceded is None else None
        super().__init__(app, record, None, review, rating=rating)
        self._table, self._gains, self._sit_down = table, gains, sit_down
        self._result = table.result_of(record)

    def build(self) -> None:
        table, record, end = self._table, self.record, self._end
        faces = team_likenesses(record.seats, record.match.rules)
        why_none = NO_STARS if record.assisted else ""
        if record.conceded is not None:
            why_none = _("A visit that is conceded earns no stars.")
        stars = Column(
            *map(self._star, parts.goals(table)),
            Label(why_none, 14, theme.MUTED) if why_none else None,
            gap=4,
            pad=(18, 12),
            on=Panel(theme.DIALOG),
        )
        body = Row(podium.standings(end.standings, faces).grow(), stars.sized(360), gap=14)
        news = list(self._news())
        ways = self._buttons()
        about = joined(" · ", (table.place, table.game))
        last = grid(news, len(news), gap=12) if news else podium.tiles(end.tiles, self.settings)
        self.show(
            podium.headline(about, end.headline, end.line, self._rating),
            Column(body.grow(), last, gap=12),
            Space(),
            Row(*ways),
            back=_("Main menu"),
        )
        self.focus = ways[-1]

    def _star(self, goal: parts.Goal) -> Part:
        is_held = goal.key in Progress(self.app.profile).stars_at(self._table)
        is_new = goal.key in self._gains.stars
        note = parts.how_far(goal.feat, self.record.match) if goal.feat else ""
        if is_held:
            note = _("A new star!") if is_new else _("Earned before")
        below = Label(note, 14, theme.GOLD if is_new else theme.MUTED) if note else None
        return parts.star_line(is_held, 54, Label(goal.words, bold=True), below).grow()

    def _news(self) -> Iterator[Part]:
        table, after = self._table, beside(self._table, 1)
        if self._gains.is_first_win:
            face = parts.host_picture(after or table, 64)
            if after:
                yield _tile(face, _("A new table is open"), after.place)
            else:
                yield _tile(face, _("The tour is complete"), _("You beat all twelve"))
            cards = Picture(card_pictures.fan(table.cards, self.px(42), self.settings))
            yield _tile(cards.sized(76, 64), _("Kept under New match"), rule_set_name(table))
        for prize in self._gains.prizes:
            picture = parts.prize_picture(prize, 64)
            yield _tile(picture, _("Yours, in Settings"), parts.prize_name(prize))

    def _ways_on(self) -> list[Button]:
        app, table = self.app, self._table
        after = beside(table, 1) if self._result.won else None
        label = _("On to {host}", host=after.name) if after else _("The tour")
        onward = Button(label, lambda: app.start(TourMap(app, self._sit_down, after or table)))
        label = _("Play again") if self._result.won else _("Try again")
        again = Button(label, lambda: self._sit_down.play(table.visit(app.profile.seat)))
        return [again, onward] if self._result.won else [onward, again]


def _tile(picture: Part, title: str, news: str) -> Part:
    words = Column(Space(), Label(title, 13, theme.GOLD), Label(news, bold=True), Space(), gap=0)
    return Row(picture, words.sized(0).grow(), gap=12, pad=(14, 8), on=Panel(theme.DIALOG))
