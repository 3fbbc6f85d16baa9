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
from game.ui.avatars import avatar, likenesses
from game.ui.cascade import Cascade
from game.ui.chart import race_chart
from game.ui.scenes.page import LEFT, RIGHT, Page
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell import clipboard, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.dialogs import Action
from game.ui.shell.widgets import Button, Label, Panel, Picture
from game.ui.table.draw.pictures import halo
from game.words import number
from game.words.numbers import compact, plural


def rating_line(profile: Profile, match_id: str, record: Record) -> str:
    """How that match has just moved it, and whom to try next if that is due."""
    rated = profile.ratings.matches
    if match_id not in rated:
        is_solo = sum(seat.is_person for seat in record.seats) == 1 and not record.assisted
        return "Not rated: only a match begun here, on unseen cards, counts." if is_solo else ""
    if match_id != list(rated)[-1]:
        return ""
    history = list(rated.values())
    after, change = rating.ratings(history)[-1], history[-1].change
    line = f"Your rating is {number(after)} ({number(change, signed=True)})."
    if not (level := rating.suggestion(history)):
        return line
    name = next(each.name for each in CHARACTERS.values() if each.level == level)
    if history[-1].won:
        return f"{line} You are ready for a stronger opponent: try {name} ({level})."
    return f"{line} For a gentler game, try {name} ({level})."


_TOP, _BOTTOM, _SPLIT = 160, 524, 560


def rematch(record: Record) -> Record:
    return Record.shuffled(record.match.rules, record.seats)


def with_the_same_cards(record: Record) -> Record:
    match = record.match
    return Record(Match.new(match.rules, match.seats, match.seed), record.seats)


def copy_deal_number(app: App, seed: int) -> None:
    app.notify("The deal number is copied." if clipboard.copy(str(seed)) else clipboard.BUSY)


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
        self._record, self.on_review = record, on_review
        self.on_rematch = on_rematch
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
        match, record = self._record.match, self._record
        if self.cascade:  # the cards pass behind the lettering
            Panel(self, self.box(LEFT, 12, RIGHT - LEFT, 146), theme.DIALOG)
            Panel(self, self.box(150, _BOTTOM + 6, 740, 40), theme.DIALOG)
        headline = narration.victory(self._ranking[0], match.rules, self._voice)
        if record.conceded is not None:
            headline = f"{self._voice.subject(record.conceded)} conceded"
        Label(
            self,
            self.box(LEFT, 14, 976, 76),
            headline,
            54,
            theme.GOLD,
            bold=True,
            align="centre",
        )
        facts = [title_of(match.rules), plural(len(match.rounds), "round")]
        if _ran_out_of_rounds(match):
            facts.append(f"from round {LAST_ROUND}, the leader wins at any total")
        facts += ["assisted"] * record.assisted
        Label(self, self.box(LEFT, 90, 976, 30), " · ".join(facts), 18, align="centre")
        Label(
            self,
            self.box(LEFT, 120, 976, 28),
            self._rating,
            17,
            theme.GOLD,
            bold=True,
            align="centre",
        )
        self._standings()
        if self._shows_chart:
            Panel(self, self.box(LEFT, _TOP, _SPLIT - LEFT - 12, _BOTTOM - _TOP))
            space = self.box(LEFT + 16, _TOP + 14, _SPLIT - LEFT - 42, _BOTTOM - _TOP - 22)
            Picture(self, space, race_chart(self._scores, space.size, self.scale))
        else:
            self._winners()
        deal = f"Deal number {compact(match.seed)}: paste it under New match to get the same cards."
        Label(self, self.box(LEFT, _BOTTOM + 10, 760, 32), deal, align="right")
        copy = partial(copy_deal_number, self.app, match.seed)
        Button(self, self.box(LEFT + 772, _BOTTOM + 10, 80, 32), "Copy", copy, size=14)
        self.focus = self.footer(
            *[("Winner" if self._shows_chart else "Chart", self._flip)]
            if self._scores.rounds
            else (),
            ("Score sheet", lambda: self.app.push(ScoreSheet(self.app, self._scores))),
            *[("Review", self.on_review)] if self.on_review else (),
            *self._rematches(self.on_rematch) if self.on_rematch else (),
            back="Main menu" if self._just_ended else "Back",
            width=156,
        )[-1]

    def _rematches(self, play: Callable[[Record], object]) -> list[tuple[str, Action]]:
        record = self._record
        return [
            ("Same cards again", lambda: play(with_the_same_cards(record))),
            ("Rematch", lambda: play(rematch(record))),
        ]

    def _flip(self) -> None:
        self._shows_chart = not self._shows_chart
        self.refresh()
        self.focus_on(self._flip)

    def _members(self, team: int) -> list[int]:
        match = self._record.match
        return [seat for seat in range(match.seats) if match.rules.team(seat, match.seats) == team]

    def _winners(self) -> None:
        faces, seats = likenesses(self._record.seats), self._members(self._ranking[0])
        side, pitch = 300 if len(seats) == 1 else 220, (_SPLIT - LEFT - 12) / len(seats)
        for at, seat in enumerate(seats):
            rect = self.box(LEFT + at * pitch, _TOP, pitch, _BOTTOM - _TOP)
            Picture(self, rect, halo(self.px(side), faces[seat].colour))
            Picture(self, rect, avatar(faces[seat], self.px(side), "delighted"))

    def _standings(self) -> None:
        totals, faces = self._record.match.totals, likenesses(self._record.seats)
        pitch = min((_BOTTOM - _TOP - 20) / len(self._ranking), 84)
        top = (_TOP + _BOTTOM - pitch * len(self._ranking)) / 2 + 3
        ground = self.box(_SPLIT, top - 13, RIGHT - _SPLIT, pitch * len(self._ranking) + 20)
        Panel(self, ground, theme.DIALOG)
        for index, team in enumerate(self._ranking):
            place = 1 + sum(rank < self._ranks[team] for rank in self._ranks.values())
            y, height, size = top + index * pitch, pitch - 6, 19 if place > 1 else 22
            fill, ink = (theme.STRIPE, theme.IVORY) if place > 1 else (theme.BRASS, theme.INK)
            Panel(self, self.box(_SPLIT + 12, y, RIGHT - _SPLIT - 24, height), fill, None, 9)
            Label(self, self.box(_SPLIT + 24, y, 24, height), str(place), size, ink, bold=True)
            face = avatar(faces[team], self.px(min(height - 4, 52)))
            Picture(self, self.box(_SPLIT + 48, y, 52, height), face)
            name, colour = self._sides[team], theme.SEATS[team] if place > 1 else ink
            Label(self, self.box(_SPLIT + 110, y, 216, height), name, size, colour, bold=True)
            total = self.box(RIGHT - 112, y, 86, height)
            Label(self, total, number(totals[team]), size, ink, bold=True, align="right")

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
