"""The end of a match."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.match import Match
from game.host.publishing import scoreboard_of
from game.model.characters import CHARACTERS
from game.model.record import Record
from game.progress import mistake_finder, rating
from game.progress.tour import table_of
from game.seat.gestures import Press
from game.seat.match_end import match_end
from game.seat.text.narration import Voice
from game.storage.profiles.profile import Profile
from game.ui.app import App
from game.ui.avatars import team_likenesses
from game.ui.scenes.page import Page
from game.ui.scenes.results import podium
from game.ui.scenes.results.cascade import Cascade
from game.ui.scenes.results.play_and_luck import PlayAndLuck
from game.ui.scenes.tables.score_sheet import ScoreSheet
from game.ui.shell import clipboard
from game.ui.shell.canvas import Canvas
from game.ui.shell.dialogs import Choice, Dialog
from game.ui.shell.layout import Column, Row, Space
from game.ui.shell.widgets.controls import Button
from game.ui.table.scene import TableScene
from game.words import _, compact, joined, number, sentences
from game.words.levels import LEVEL_NAMES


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
    if record.visit or not (level := rating.suggestion(history)):  # the tour has its own order
        return line
    name = next(each.name for each in CHARACTERS.values() if each.level == level)
    rival = {"name": name, "level": LEVEL_NAMES[level]}
    if history[-1].won:
        advice = _("You are ready for a stronger opponent: try {name} ({level}).", **rival)
    else:
        advice = _("For a gentler game, try {name} ({level}).", **rival)
    return sentences(line, advice)


def rematch(record: Record) -> Record:
    table = table_of(record)
    return (
        table.visit(record.seats[0]) if table else Record.shuffled(record.match.rules, record.seats)
    )


def _with_the_same_cards(record: Record) -> Record:
    match = record.match
    return Record(Match.new(match.rules, match.seats, match.seed), record.seats)


def copy_deal_number(app: App, seed: int) -> None:
    app.notify(_("The deal number is copied.") if clipboard.copy(str(seed)) else clipboard.BUSY)


class OpenTable(NamedTuple):
    """A table with guests, which stays open underneath."""

    table: TableScene
    invite: Callable[[], object]
    leave: Callable[[], object]


class Result(Page):
    shows_practice = True

    def __init__(
        self,
        app: App,
        record: Record,
        on_rematch: Callable[[Record], object] | None,
        on_review: Callable[..., object] | None = None,
        just_ended: bool = True,
        rating: str = "",
        you: int | None = None,
        open_table: OpenTable | None = None,
    ) -> None:
        """`you` is the seat that is spoken to."""
        super().__init__(app)
        self._record, self._on_rematch, self._on_review = record, on_rematch, on_review
        self._just_ended, self._rating, self._open_table = just_ended, rating, open_table
        self._underneath = table = open_table.table if open_table else None
        self._told = table.state if table else None
        you = table.presenter.local.voice.you if table else you
        self._scores, voice = scoreboard_of(record), Voice.of(record.players)
        voice = voice if you is None else voice._replace(you=you)
        end = match_end(self._scores, voice, app.settings.talk)
        assert end, "the match is not over"  # not for players
        self._end, celebrate = end, just_ended and end.is_victory
        self.cascade = Cascade() if celebrate and not app.settings.reduced_motion else None
        seat = None if voice.you in self._scores.shared else voice.you
        self.judged = None if seat is None else PlayAndLuck(app.profile, record, seat)
        if celebrate:
            app.play_sound("win")

    @property
    def record(self) -> Record:
        return self._record

    def build(self) -> None:
        app, record, end = self.app, self._record, self._end
        about = joined(" · ", [end.about, _("assisted") if record.assisted else ""])
        faces = team_likenesses(record.seats, record.match.rules)
        ways = self._buttons()
        evening = self._told.evening if self._told else None
        news = joined("\n", [evening.tally, evening.waiting]) if evening else self._rating
        back = _("Main menu") if self._just_ended else _("Back")
        last = mistake_finder.tiles(app.profile, record) or end.tiles[1:]
        tiles = [*end.tiles[:1], *(self.judged.tiles() if self.judged else ()), *last]
        body = podium.standings(end.standings, faces).grow()
        aside = Button(_("This deal…"), self._tell_of_the_deal, key="deal")
        if self._open_table:  # there is no room for both
            aside = Button(_("Invite…"), self._open_table.invite, key="invite")
        self.show(
            podium.headline(about, end.headline, end.line, news),
            Column(body, podium.tiles(tiles, self.settings), gap=12),
            Row(aside),
            Space(),
            Row(*ways),
            back=_("Leave the table") if self._underneath else back,
        )
        self.focus = ways[-1] if ways[-1].enabled else None

    def _buttons(self) -> list[Button]:
        """The last is the obvious one."""
        sheet = partial(ScoreSheet, self.app, self._scores, self._on_review)
        ways = [Button(_("Scores"), lambda: self.app.push(sheet()))]
        if self._on_review:
            ways.append(Button(_("Review"), self._on_review))
        ways += self._ways_on()
        for way in ways:
            way.key, way.narrowest = way.label, 110
        ways[-1].primary, ways[-1].narrowest = ways[-1].enabled, 220
        return ways

    def _ways_on(self) -> list[Button]:
        """Among guests each person asks for the next match, which may then wait for somebody."""
        table, play = self._underneath, self._on_rematch
        buttons = self._told.buttons if self._told else ()
        offered = [
            each for each in buttons if each.is_enabled and each.place in ("offer", "result")
        ]
        if table and offered:
            press = partial(table.presenter.act, Press(offered[0].key))
            return [Button(offered[0].label, press, size=19)]
        if any(each.place == "result" for each in buttons):
            return [Button(_("Waiting…"), list, enabled=False, size=19)]
        return (
            [Button(_("Play again"), lambda: play(rematch(self._record)), size=19)] if play else []
        )

    def _tell_of_the_deal(self) -> None:
        app, record, seed = self.app, self._record, self._record.match.seed
        choices: list[Choice] = [
            (_("Close"), None),
            (_("Copy the number"), partial(copy_deal_number, app, seed)),
        ]
        if play := self._on_rematch:
            choices.append((_("Same cards again"), lambda: play(_with_the_same_cards(record))))
        title = _("Deal number {number}", number=compact(seed))
        advice = _("Whoever pastes this number under New match gets the same cards.")
        app.push(Dialog(app, title, advice, choices))

    def update(self, seconds: float) -> bool:
        if self.judged and self.judged.poll():
            self.refresh()
        if self._underneath and self._told:
            self._underneath.presenter.update(seconds)
            before, self._told = self._told, self._underneath.presenter.state()
            if (before.evening, before.buttons) != (self._told.evening, self._told.buttons):
                self.refresh()
        return self.cascade is not None and self.cascade.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.cascade:
            self.cascade.draw(canvas, self.px(72), self.settings)

    def closed(self) -> None:
        if self.judged:
            self.judged.analysis.close()

    def covered(self) -> None:
        self.cascade = None

    def back(self) -> None:
        if self._open_table:
            self._open_table.leave()
        else:
            (self.app.go_home if self._just_ended else self.app.pop)()
