"""Everybody who plays on this computer account."""

from functools import partial

from game.storage.profiles.profile import Profile
from game.ui.avatars import likeness_of
from game.ui.scenes.page import (
    Paged,
    heading,
    nothing_yet,
    panel,
    portrait,
)
from game.ui.scenes.setup.introduction import Introduction
from game.ui.shell import theme
from game.ui.shell.dialogs import Dialog
from game.ui.shell.layout import Column, Row, Space, aligned
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Panel
from game.words import _, joined, ngettext

_ROWS = 7


def _achievements(profile: Profile) -> str:
    counts = (
        ngettext("{n} lesson", "{n} lessons", len(profile.settings.lessons_done)),
        ngettext("{n} puzzle", "{n} puzzles", sum(profile.puzzles.values())),
        ngettext("{n} daily deal", "{n} daily deals", len(profile.days)),
    )
    return joined(" · ", counts)


class Profiles(Paged):
    def build(self) -> None:
        profiles = self.app.home.profiles()
        is_alone, shown = len(profiles) == 1, self.paginate(profiles, _ROWS)
        rows = (self._row(*each, is_alone) for each in zip(shown, theme.SEATS, strict=False))
        hint = _("Everybody who plays on this computer can have a profile of their own.")
        self.show(
            heading(_("Profiles"), _("Each has its own settings, rules, matches and statistics")),
            Column(
                panel(*aligned(rows), pad=14), nothing_yet(hint, "barnaby") if is_alone else None
            ),
            Space(),
            self.pager(),
            Space(),
            Button(_("New profile…"), self._create, primary=True),
        )

    def _row(self, profile: Profile, colour: tuple[int, int, int], is_alone: bool) -> Row:
        is_current = profile.id == self.app.profile.id
        name = Label(profile.name, 17, bold=is_current, lines=1)
        about = Column(
            Space(), name, Label(_achievements(profile), 14, theme.MUTED), Space(), gap=0
        )
        return Row(
            portrait(likeness_of(profile.seat, colour), 50),
            about.sized(width=0).grow(),
            Label(_("Playing now"), colour=theme.GOLD, bold=True, align="centre").sized(160)
            if is_current
            else Button(_("Switch to"), partial(self._switch, profile)),
            Button(_("Change…"), partial(self._change, profile)),
            Button(_("Delete…"), partial(self._delete, profile), enabled=not is_alone),
            pad=(9, 2),
            on=Panel(theme.STRIPE, theme.GOLD if is_current else None, 9),
        ).sized(height=60)

    def _switch(self, profile: Profile) -> None:
        self.app.home.switch(profile.id)
        self.app.go_home()

    def _create(self) -> None:
        self.app.push(Introduction(self.app, _("New profile"), None, self.app.go_home))

    def _change(self, profile: Profile) -> None:
        self.app.push(Introduction(self.app, _("Name and face"), profile))

    def _delete(self, profile: Profile) -> None:
        def delete() -> None:
            self.app.home.delete_profile(profile.id)
            self.refresh()

        text = _(
            "“{name}” will be deleted, with its matches, statistics and rule sets.",
            name=profile.name,
        )
        choices = [(_("Keep it"), None), (_("Delete it"), delete)]
        self.app.push(Dialog(self.app, _("Delete this profile?"), text, choices))
