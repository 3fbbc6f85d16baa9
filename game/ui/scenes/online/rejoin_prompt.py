"""Tells a screen who is long gone, and asks it to agree when somebody asks for a seat."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui.app import App
from game.ui.shell.dialogs import Choice, Dialog
from game.words import _, sentences


class RejoinPrompt:
    def __init__(self, app: App, vouch: Callable[[int, bool], object], advice: str) -> None:
        """`advice` says where a stand-in can be called."""
        self._app, self._vouch, self._advice = app, vouch, advice
        self._asked: dict[int, Dialog] = {}
        self._void: list[Dialog] = []  # whose askers have gone
        self._overdue: Mapping[int, str] = {}

    def update(self, questions: Mapping[int, str], overdue: Mapping[int, str]) -> None:
        """Both go by seat, and `overdue` holds names."""
        for seat in overdue.keys() - self._overdue.keys():
            news = _("{name} has been away for a while.", name=overdue[seat])
            self._app.notify(sentences(news, self._advice))
        self._overdue = overdue
        for seat, dialog in list(self._asked.items()):
            if questions.get(seat) != dialog.message:
                self._void.append(self._asked.pop(seat))
        if self._app.scene in self._void:  # or its answer would be taken for the next asker's
            self._app.pop()
        self._void = [dialog for dialog in self._void if dialog in self._app.scenes]
        for seat in questions.keys() - self._asked.keys():
            no, yes = (partial(self._vouch, seat, answer) for answer in (False, True))
            choices: list[Choice] = [(_("No"), no), (_("Give the seat"), yes)]
            self._asked[seat] = Dialog(
                self._app, _("A seat is asked for"), questions[seat], choices, no
            )
            self._app.push(self._asked[seat])
