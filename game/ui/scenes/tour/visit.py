"""A visit at the table: its stars can be seen, and a feat is announced when it is done."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.model.record import Record, title_of_visit
from game.progress.feats import Feat
from game.progress.tour import Gains, Progress, Table, settle
from game.seat.buttons import Action, Buttons, Screens
from game.seat.local_players import LocalPlayers
from game.seat.modes import LessonOffer, MatchMode
from game.seat.replies import Question, Reply
from game.ui.app import App
from game.ui.scenes import tour_parts as parts
from game.ui.shell import text, theme
from game.ui.shell.dialogs import Overlay
from game.ui.shell.layout import Part, Row, aligned
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label
from game.words import _
from game.words.names import unlike

NO_STARS = _("An assisted visit can open the next table, but earns no stars.")


def rule_set_name(table: Table) -> str:
    return _("{host}'s rules", host=table.name)


class VisitMode(MatchMode):
    def __init__(self, app: App, table: Table, record: Record, offer: LessonOffer | None) -> None:
        super().__init__(title_of_visit(table.host), offer)
        self._app, self._table, self._record = app, table, record
        self._gains = Gains()

    def buttons(self, local: LocalPlayers, screens: Screens) -> Buttons:
        usual = super().buttons(local, screens)
        if (hint := usual.get("hint")) and hint.do:
            usual["hint"] = hint._replace(do=partial(_with_its_cost, hint.do))
        return usual | {"stars": Action(_("Stars"), self._show_stars, "header")}

    def _show_stars(self) -> None:
        self._app.push(Stars(self._app, self._table, self._record))

    def follow(self, record: Record) -> Gains:
        """Only a visit that ends here earns anything, so an imported result doesn't."""
        before, self._record = self._record, record
        if record.match is before.match or before.winner is not None:
            return self._gains
        if record.winner is not None:
            self._gains = settle(self._app.profile, self._table, record)
            if self._gains.is_first_win:
                self._keep_the_rules()
        elif not record.assisted:
            for feat in self._table.feats:
                if feat.is_done(record.match) and not feat.is_done(before.match):
                    self._announce(feat)
        return self._gains

    def _announce(self, feat: Feat) -> None:
        if feat.counts not in Progress(self._app.profile).stars_at(self._table):
            self._app.notify(_("{goal}: done! Finish the visit for its star.", goal=feat.goal))

    def _keep_the_rules(self) -> None:
        profile, rules = self._app.profile, self._table.house_rules
        others = [name for name, kept in profile.rule_sets.items() if kept != rules]
        profile.keep_rule_set(unlike(text.say(rule_set_name(self._table)), others), rules)


def _with_its_cost(ask_hint: Callable[[], Reply]) -> Reply:
    reply, warning = ask_hint(), _("With a hint, this visit earns no stars, and is not rated.")
    return replace(reply, message=warning) if isinstance(reply, Question) else reply


class Stars(Overlay):
    """What the host said, and how each star stands."""

    app: App

    def __init__(self, app: App, table: Table, record: Record) -> None:
        super().__init__(app)
        self._table, self._record = table, record

    def build(self) -> None:
        table = self._table
        self.show(
            table.place,
            Row(parts.host_picture(table, 84), parts.greeting(table).sized(0).grow(), gap=14),
            *aligned(map(self._line, parts.goals(table))),
            Label(NO_STARS, 15, theme.BAD) if self._record.assisted else None,
            Button(_("Play on"), self.back, primary=True),
            width=720,
        )

    def _line(self, goal: parts.Goal) -> Row:
        feat, match = goal.feat, self._record.match
        is_done = bool(feat and feat.is_done(match) and not self._record.assisted)
        is_held = goal.key in Progress(self.app.profile).stars_at(self._table)
        state = _("Earned") if is_held else parts.how_far(feat, match) if feat else ""
        words: list[Part] = [Label(goal.words, bold=True), Label(goal.tip, 14, theme.MUTED)]
        line = parts.star_line(is_held or is_done, 36, *words)
        return Row(line.sized(0).grow(), Label(state, 15, theme.GOLD, bold=True, align="right"))
