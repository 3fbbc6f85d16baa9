"""Finished rounds: everybody's cards and sums, the scores so far, and the race to the target."""

from collections.abc import Callable, Iterable
from functools import partial

from game.engine import scoring
from game.engine.rules import title_of
from game.host.messages.snapshots import Scoreboard
from game.seat.text import rule_book
from game.seat.text.narration import Voice
from game.ui import card_pictures
from game.ui.app import App
from game.ui.avatars import team_likenesses
from game.ui.chart import race_chart
from game.ui.scenes.page import Paged, heading, panel, portrait
from game.ui.shell import theme
from game.ui.shell.layout import Column, Layers, Part, Row, Ruler, Space, aligned
from game.ui.shell.text import Align
from game.ui.shell.widgets.base import widest
from game.ui.shell.widgets.controls import Button, Stepper, Tile
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, joined, number, pgettext

_MOST_ON_ONE_PAGE = 4  # with more seats, the cards and the history take turns
_HISTORY, _ROUND_WIDTH, _AROUND_ROUNDS = 570, 56, 92  # widths: the last is margins and totals
_NAMES, _LONG_NAMES = 110, 220  # the width of their column; past that they wrap
_FACE = 34
_HEAD = 26
_LINE = 52  # of the history, where there is room
_ROUND = pgettext("heading", "Round")


def _head(title: str, align: Align = "left") -> Label:
    return Label(title, 14, theme.MUTED, align=align)


def _column(head: Part, cells: Iterable[Part]) -> Part:
    return Column(head.sized(height=_HEAD), *(cell.sized(height=_LINE) for cell in cells), gap=0)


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
        self._faces = team_likenesses(scores.players, scores.rules)
        self._seats = sorted(
            range(scores.seats), key=lambda at: scores.rules.team(at, scores.seats)
        )
        self.page = max(len(self._rounds) - 1, 0)
        self._cards_shown = bool(self._rounds)
        self._sum = _("Team") if scores.rules.has_teams(scores.seats) else _("Total")

    def build(self) -> None:
        rules, seats, count = self._scores.rules, self._scores.seats, len(self._rounds)
        self.paginate(self._rounds, 1)
        crowded = seats > _MOST_ON_ONE_PAGE
        if count and not crowded:
            cards = self._cards().sized(height=40 + min(84 * seats, 232))
            body: Part = Column(cards, self._history().grow())
        else:
            body = self._cards() if self._cards_shown else self._history()
        foot: list[Part] = []
        if count > 1:
            pages = {n: _("Round {n} of {count}", n=n + 1, count=count) for n in range(count)}
            foot += [Stepper(_ROUND, pages, self.page, self.turn_to, wraps=False), Space()]
        if crowded and count:
            foot.append(
                Button(_("All rounds") if self._cards_shown else _("The cards"), self._flip)
            )
        if self.on_review and count:
            foot.append(Button(_("Review"), partial(self.on_review, self.page)))
        back = Button(_("Back"), self.back, primary=True)
        note = joined(", ", (title_of(rules), rule_book.goal(rules)))
        self.show(heading(self._headline(), note), body, *foot, back, back=None)
        self.focus = back

    def _flip(self) -> None:
        self._cards_shown = not self._cards_shown
        self.refresh()

    def _headline(self) -> str:
        if not self._rounds:
            return _("No round has finished yet")
        position, n = self._rounds[self.page].position, self.page + 1
        if position.ending == "stalled":
            return _("Round {n}: play stalled", n=n)
        if position.ending == "last draw":
            return _("Round {n}: the stock ran out", n=n)
        is_out, name = position.ending == "out", self._voice.names[position.turn]
        if position.turn == self._voice.you:
            return _("Round {n}: You went out", n=n) if is_out else _("Round {n}: You passed", n=n)
        if is_out:
            return _("Round {n}: {name} went out", n=n, name=name)
        return _("Round {n}: {name} passed", n=n, name=name)

    @property
    def _names_width(self) -> float:
        needed = widest(Ruler.of(self), self._voice.names, 16, bold=True) / self.scale
        return min(max(_FACE + needed + 8, _NAMES), _LONG_NAMES)

    def _player(self, seat: int) -> Part:
        face = self._faces[seat]
        name = Label(self._voice.names[seat], 16, face.colour, bold=True).sized(width=0).grow()
        return Row(portrait(face, _FACE - 4), name, gap=4).sized(self._names_width)

    def _cards(self) -> Part:
        """Those on the table and those in hand share the width, by how many there are."""
        position = self._rounds[self.page].position
        tallies = [scoring.tally(position, seat) for seat in range(position.seats)]
        tabled = max(sum(len(item.cards) for item in tally.of("table")) for tally in tallies)
        held = max(map(len, position.hands))
        share = min(max((tabled + 2) / (tabled + held + 4), 0.25), 0.75)
        head = Row(
            Space(self._names_width),
            *(Space(0), _head(_("On the table")).sized(0).grow(share)),
            *(Space(0), _head(_("In hand")).sized(0).grow(1 - share)),
            _head(_ROUND, "right"),
            Space(0),
            _head(self._sum, "right"),
            pad=(8, 0),
        )
        rows = (self._tally(seat, tallies[seat], share) for seat in self._seats)
        return panel(*aligned((head.sized(height=22), *rows)), gap=4, pad=(8, 8))

    def _tally(self, seat: int, tally: scoring.Tally, share: float) -> Row:
        played = self._rounds[self.page]
        notes = [
            _("{reason}: {points} bonus", reason=item.name, points=number(item.points, signed=True))
            for item in tally.of("bonus")
        ]
        if not notes and seat == played.position.went_out:
            notes = [_("Went out")]
        held = self._spread(tally.of("hand")).grow() if tally.of("hand") else None
        in_hand = Row(held, Label(joined(", ", notes + tally.remarks), 15, theme.GOLD), gap=0)
        colour = theme.BAD if tally.score < 0 else theme.GOOD
        return Row(
            self._player(seat),
            Label(number(tally.points("table"), signed=True), align="right"),
            self._spread(tally.of("table")).sized(0).grow(share),
            Label(number(tally.points("hand"), signed=True), align="right"),
            in_hand.sized(0).grow(1 - share),
            Label(number(tally.score, signed=True), 19, colour, bold=True, align="right"),
            Space(0),
            Label(number(played.totals[seat]), 19, bold=True, align="right"),
            pad=(8, 2),
            on=Panel(theme.STRIPE, None, 8),
        ).sized(height=80)

    def _spread(self, items: Iterable[scoring.LineItem]) -> Part:
        groups = [item.cards for item in items]
        return Picture(lambda room: card_pictures.spread(groups, room, self.px(64), self.settings))

    def _history(self) -> Part:
        scores = self._scores
        across = int((_HISTORY - _AROUND_ROUNDS - self._names_width) // _ROUND_WIDTH)
        first = max(min(self.page - across // 2, len(self._rounds) - across), 0)
        players = map(self._player, self._seats)
        totals = (Label(number(scores.totals[at]), bold=True, align="right") for at in self._seats)
        table = Row(
            _column(_head(_ROUND), players),
            *map(self._round, range(len(self._rounds))[first : first + across]),
            Space(),
            _column(_head(self._sum, "right"), totals),
            gap=3,
        )
        if not self._rounds:
            note = _("Each round's cards and scores will be here once it is over.")
            aside = Column(Space(_HEAD), Label(note, 16, theme.MUTED), gap=4)
            return panel(Row(table.sized(520), aside.grow(), gap=40), pad=(16, 10))
        chart = Picture(lambda room: race_chart(scores, room, self.text_px(100) / 100))
        return Row(panel(table, pad=(14, 10)).sized(_HISTORY), panel(chart.grow(), pad=10).grow())

    def _round(self, index: int) -> Part:
        scores = scoring.round_scores(self._rounds[index].position)
        figures = (Label(number(scores[at], signed=True), 15, align="centre") for at in self._seats)
        tile = Tile(_("Round {n}", n=index + 1), partial(self.turn_to, index), index == self.page)
        return Layers(tile, _column(_head(str(index + 1), "centre"), figures)).sized(
            _ROUND_WIDTH - 3
        )
