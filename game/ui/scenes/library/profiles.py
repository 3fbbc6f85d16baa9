"""Everybody who plays on this computer account."""

from dataclasses import replace
from functools import partial

from game.model.casting import own_seat
from game.storage.profiles.profile import Profile
from game.ui.avatars import avatar, likeness_of
from game.ui.scenes.page import BUTTON, FOOT, TOP, Paged
from game.ui.shell import theme
from game.ui.shell.dialogs import Dialog, NamePrompt
from game.ui.shell.widgets import Button, Label, Panel, Picture
from game.words.names import is_same
from game.words.numbers import plural

_ROWS = 7


def _achievements(profile: Profile) -> str:
    counts = {
        "lesson": len(profile.settings.lessons_done),
        "puzzle": sum(profile.puzzles.values()),
        "daily deal": len(profile.days),
    }
    return " · ".join(plural(count, noun) for noun, count in counts.items())


class Profiles(Paged):
    def build(self) -> None:
        self.heading("Profiles", "Each has its own settings, rules, matches and statistics")
        profiles = self.app.home.profiles()
        Panel(self, self.box(24, TOP, 976, 20 + 68 * min(len(profiles), _ROWS)))
        if len(profiles) == 1:
            self.nothing_yet(
                "Everybody who plays on this computer can have a profile of their own.", "barnaby"
            )
        for index, profile in enumerate(self.paginate(profiles, _ROWS)):
            y, current = TOP + 14 + index * 68, profile.id == self.app.profile.id
            Panel(self, self.box(38, y, 948, 60), theme.STRIPE, theme.GOLD if current else None, 9)
            own = replace(own_seat(profile.settings), name=profile.name)
            face = avatar(likeness_of(own, theme.SEATS[index]), self.px(50))
            Picture(self, self.box(46, y + 5, 50, 50), face)
            Label(self, self.box(108, y + 5, 410, 29), profile.name, 19, bold=current)
            Label(self, self.box(108, y + 33, 410, 21), _achievements(profile), 14, theme.MUTED)
            place = self.box(536, y + 9, 160, 42)
            if current:
                Label(self, place, "Playing now", colour=theme.GOLD, bold=True, align="centre")
            else:
                Button(self, place, "Switch to", partial(self._switch, profile))
            Button(self, self.box(706, y + 9, 130, 42), "Rename…", partial(self._rename, profile))
            delete, spare = partial(self._delete, profile), len(profiles) > 1
            Button(self, self.box(846, y + 9, 130, 42), "Delete…", delete, enabled=spare)
        self.pager(self.box(412, FOOT, 200, BUTTON))
        self.footer(("New profile…", self._create))

    def _objection(self, own: Profile | None, name: str) -> str | None:
        others = [each for each in self.app.home.profiles() if not own or each.id != own.id]
        taken = any(is_same(each.name, name) for each in others)
        return "Another profile has that name." if taken else None

    def _switch(self, profile: Profile) -> None:
        self.app.home.switch(profile.id)
        self.app.go_home()

    def _create(self) -> None:
        def create(name: str) -> None:
            self._switch(self.app.home.create_profile(name))

        self.app.push(
            NamePrompt(self.app, "New profile", "", create, partial(self._objection, None))
        )

    def _rename(self, profile: Profile) -> None:
        def rename(name: str) -> None:
            profile.name = name
            self.refresh()

        objection = partial(self._objection, profile)
        self.app.push(NamePrompt(self.app, "Rename the profile", profile.name, rename, objection))

    def _delete(self, profile: Profile) -> None:
        def delete() -> None:
            self.app.home.delete_profile(profile.id)
            self.refresh()

        text = f"“{profile.name}” will be deleted, with its matches, statistics and rule sets."
        choices = [("Keep it", None), ("Delete it", delete)]
        self.app.push(Dialog(self.app, "Delete this profile?", text, choices))
