"""The end of a match."""

from collections.abc import Callable
from functools import partial

from game.engine.match import Match
from game.engine.rules import title_of
from game.engine.scoring import LAST_ROUND, winner
from game.host.publishing import scoreboard_of
from game.model.characters import CHARACTERS
from game.model.record import Record
from game.progress import rating
from game.seat.text import narration
from game.storage.profiles.profile import Profile
from game.ui.app import App
from game.ui.avatars import Likeness, avatar, likenesses
from game.ui.cascade import Cascade
from game.ui.chart import race_chart
from game.ui.scenes.page import (
    Page,
    panel,
    portrait,
)
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell import clipboard, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.layout import Column, Layers, Part, Row, Space
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.ui.table.draw.pictures import halo
from game.words import _, joined, ngettext, number, sentences
from game.words.levels import LEVEL_NAMES
from game.words.numbers import compact


def rating_line(profile: Profile, match_id: str, record: Record) -> str:
    """How that match has just moved it, and whom to try next if that is due."""
    rated = profile.ratings.matches
    if match_id not in rated:
        is_solo = sum(seat.is_person for seat in record.seats) == 1 and not record.assisted
        return _("Not rated: only a match begun here, on unseen cards, counts.") if is_solo else ""
    if match_id != list(rated)[-1]:
        return ""
    history = list(rated.values())
    after, change = number(rating.ratings(history)[-1]), number(history[-1].change, signed=True)
    line = _("Your rating is {rating} ({change}).", rating=after, change=change)
    if not (level := rating.suggestion(history)):
        return line
    name = next(each.name for each in CHARACTERS.values() if each.level == level)
    rival = {"name": name, "level": LEVEL_NAMES[level]}
    if history[-1].won:
        advice = _("You are ready for a stronger opponent: try {name} ({level}).", **rival)
    else:
        advice = _("For a gentler game, try {name} ({level}).", **rival)
    return sentences(line, advice)


def rematch(record: Record) -> Record:
    return Record.shuffled(record.match.rules, record.seats)


def _with_the_same_cards(record: Record) -> Record:
    match = record.match
    return Record(Match.new(match.rules, match.seats, match.seed), record.seats)


def copy_deal_number(app: App, seed: int) -> None:
    app.notify(_("The deal number is copied.") if clipboard.copy(str(seed)) else clipboard.BUSY)


def _ran_out_of_rounds(match: Match) -> bool:
    """Whether the same totals would have won nothing before the limit."""
    rounds = len(match.rounds)
    is_past_limit = rounds >= LAST_ROUND and (match.rules.rounds or 0) < LAST_ROUND
    return is_past_limit and winner(match.totals, LAST_ROUND - 1, match.position) is None


def _rank(record: Record, team: int) -> tuple[bool, int]:
    """Whoever concedes is last, and under some rules the winner need not have the highest total."""
    match = record.match
    if record.conceded is None:
        return team != record.winner, -match.totals[team]
    return team == match.rules.team(record.conceded, match.seats), -match.totals[team]


def _glowing(face: Likeness) -> Part:
    glow = Picture(lambda room: halo(min(room) * 5 // 6, face.colour))
    picture = Picture(lambda room: avatar(face, min(room) * 5 // 6, "delighted"))
    return Layers(glow, picture).grow()


class Result(Page):
    def __init__(
        self,
        app: App,
        record: Record,
        on_rematch: Callable[[Record], object] | None,
        on_review: Callable[[], object] | None = None,
        just_ended: bool = True,
        rating: str = "",
    ) -> None:
        super().__init__(app)
        self._record, self._on_rematch, self._on_review = record, on_rematch, on_review
        match = record.match
        self._scores, self._voice = scoreboard_of(record), narration.Voice.of(record.players)
        self._sides = self._voice.sides(match.rules)
        self._ranks = {team: _rank(record, team) for team in self._sides}
        self._ranking = sorted(self._sides, key=self._ranks.__getitem__)
        self._just_ended = just_ended
        celebrate = just_ended and any(
            seat.is_person and match.rules.team(index, match.seats) == record.winner
            for index, seat in enumerate(record.seats)
        )
        self._shows_chart = False
        self._rating = rating
        self.cascade = Cascade() if celebrate and not app.settings.reduced_motion else None
        if celebrate:
            app.play_sound("win")

    @property
    def record(self) -> Record:
        return self._record

    def build(self) -> None:
        seed = self._record.match.seed
        # The falling cards pass behind the lettering.
        grounds = [Panel(theme.DIALOG) if self.cascade else None for _each in range(2)]
        head = Column(
            Label(self._headline(), 54, theme.GOLD, bold=True, align="centre").sized(height=76),
            Label(self._facts(), 18, align="centre"),
            Label(self._rating, 17, theme.GOLD, bold=True, align="centre"),
            gap=2,
            pad=(8, 4),
            on=grounds[0],
        )
        advice = _(
            "Deal number {number}: paste it under New match to get the same cards.",
            number=compact(seed),
        )
        copy = Button(_("Copy"), partial(copy_deal_number, self.app, seed), size=14)
        deal = Row(Label(advice), copy.sized(height=32), pad=(14, 4), on=grounds[1])
        race = panel(Picture(lambda size: race_chart(self._scores, size, self.scale)).grow())
        left = race if self._shows_chart else self._winners()
        middle = Row(left.sized(width=0).grow(), self._standings().sized(440), gap=12)
        buttons = self._buttons()
        buttons[-1].primary = True
        body = Column(middle.sized(height=0).grow(), Row(Space(), deal, Space()), gap=6)
        self.show(head, body, *buttons, back=_("Main menu") if self._just_ended else _("Back"))
        self.focus = buttons[-1]

    def _headline(self) -> str:
        conceded = self._record.conceded
        if conceded is None:
            return narration.victory(self._ranking[0], self._record.match.rules, self._voice)
        if conceded == self._voice.you:
            return _("You conceded")
        return _("{name} conceded", name=self._voice.names[conceded])

    def _facts(self) -> str:
        match = self._record.match
        facts = [title_of(match.rules), ngettext("{n} round", "{n} rounds", len(match.rounds))]
        if _ran_out_of_rounds(match):
            facts.append(_("from round {last}, the leader wins at any total", last=LAST_ROUND))
        return joined(" · ", [*facts, _("assisted") if self._record.assisted else ""])

    def _buttons(self) -> list[Button]:
        app, record, buttons = self.app, self._record, []
        if self._scores.rounds:
            buttons.append(Button(_("Winner") if self._shows_chart else _("Chart"), self._flip))
        buttons.append(Button(_("Score sheet"), lambda: app.push(ScoreSheet(app, self._scores))))
        if self._on_review:
            buttons.append(Button(_("Review"), self._on_review))
        if play := self._on_rematch:
            buttons += [
                Button(_("Same cards again"), lambda: play(_with_the_same_cards(record))),
                Button(_("Rematch"), lambda: play(rematch(record))),
            ]
        return buttons

    def _flip(self) -> None:
        self._shows_chart = not self._shows_chart
        self.refresh()
        self.focus_on(self._flip)

    def _winners(self) -> Part:
        match, everybody = self._record.match, enumerate(likenesses(self._record.seats))
        faces = [f for at, f in everybody if match.rules.team(at, match.seats) == self._ranking[0]]
        return Row(*map(_glowing, faces))

    def _standings(self) -> Part:
        totals, faces = self._record.match.totals, likenesses(self._record.seats)
        height, rows = min(336 / len(self._ranking) - 6, 78), []
        for team in self._ranking:
            place = 1 + sum(rank < self._ranks[team] for rank in self._ranks.values())
            fill, ink = (theme.STRIPE, theme.IVORY) if place > 1 else (theme.BRASS, theme.INK)
            label = partial(Label, size=19 if place > 1 else 22, colour=ink, bold=True)
            name = label(self._sides[team], colour=theme.SEATS[team] if place > 1 else ink)
            row = Row(
                label(str(place)).sized(16),
                portrait(faces[team], min(height - 4, 52)),
                name.sized(width=0).grow(),
                label(number(totals[team]), align="right"),
                pad=(13, 0),
                on=Panel(fill, None, 9),
            )
            rows.append(row.sized(height=height))
        return Column(Space(), Column(*rows, gap=6, pad=12, on=Panel(theme.DIALOG)), Space(), gap=0)

    def update(self, seconds: float) -> bool:
        return self.cascade is not None and self.cascade.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.cascade:
            self.cascade.draw(canvas, self.px(96), self.settings)

    def covered(self) -> None:
        self.cascade = None

    def back(self) -> None:
        (self.app.go_home if self._just_ended else self.app.pop)()
