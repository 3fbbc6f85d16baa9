"""Find our rules: a few plain questions, which end in a named rule set."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.rules import PRESET_TITLES, PRESETS, Rules, changed_switches, nearest_preset
from game.engine.switches import SWITCHES
from game.menus import rule_sets
from game.menus.rule_draft import in_words
from game.seat.text import rule_book
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.metrics import CardSize
from game.ui.scenes.page import Page, caption, heading, panel
from game.ui.scenes.setup import rule_set_dialogs
from game.ui.scenes.setup.rule_questions import QUESTIONS, Answer, Question, rules_for
from game.ui.scenes.setup.rules_editor import RulesEditor
from game.ui.scenes.tables.rules_page import RulesPage
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space
from game.ui.shell.widgets.controls import Button, Tile
from game.ui.shell.widgets.display import Label, Picture
from game.words import _, joined, labelled, ngettext

TITLE = _("Find our rules")

_NOT_SURE = Answer(_("Not sure"), {})
_FAINT = 110  # the opacity of cards that are not allowed


class RuleFinder(Page):
    """Gives `on_done` the rules, and the name that they were kept under, if any."""

    def __init__(
        self, app: App, seats: int, on_done: Callable[[Rules, str | None], object]
    ) -> None:
        super().__init__(app)
        self.seats, self.on_done = seats, on_done
        self._answers: list[Answer] = []
        self._taken_back: Answer | None = None

    def build(self) -> None:
        if (at := len(self._answers)) < len(QUESTIONS):
            self._ask(QUESTIONS[at], _("Question {n} of {all}", n=at + 1, all=len(QUESTIONS)))
        else:
            self._conclude(rules_for(self._answers))

    def _ask(self, question: Question, progress: str) -> None:
        text = Label(question.text, 24, bold=True, align="centre").sized(height=64)
        tiles = Row(*(self._tile(each).sized(0).grow() for each in question.answers), gap=12)
        unsure = Button(_NOT_SURE.text, partial(self._answer, _NOT_SURE))
        self.show(heading(TITLE, progress), panel(text, tiles.grow(), gap=4, pad=14), unsure)

    def _tile(self, answer: Answer) -> Part:
        tile = Tile(answer.text, partial(self._answer, answer), answer is self._taken_back)
        figure = Label(answer.figure, 60, theme.GOLD, bold=True, align="centre")
        text = Label(answer.text, 18, bold=True, align="centre").sized(height=84)
        pictures = map(self._picture, answer.pictures)
        parts = Space(), *pictures, figure if answer.figure else None, Space(), text
        return Column(*parts, gap=2, pad=(10, 4), on=tile)

    def _picture(self, example: rule_book.Example) -> Part:
        def cards(room: tuple[int, int]) -> pygame.Surface:
            size = CardSize.of(room[1], self.settings.large_indices)
            picture = card_pictures.row(example.cards, size, room[0], self.settings)
            picture.set_alpha(255 if example.allowed else _FAINT)
            return picture

        if not example.caption:
            return Picture(cards).sized(height=150)
        colour = theme.MUTED if example.allowed else theme.BAD
        words = Label(example.caption, 15, colour, align="centre")
        return Column(Picture(cards).sized(height=104), words, Space(4), gap=3)

    def _conclude(self, rules: Rules) -> None:
        key, seats = nearest_preset(rules), rules.seats_for(2)  # as the questions were asked
        preset, changed = PRESET_TITLES[key], changed_switches(rules, PRESETS[key])
        verdict = _("You play {preset}", preset=preset)
        done = Button(_("Use these rules"), partial(self._finish, rules, None), primary=True)
        if changed:
            verdict = ngettext(
                "You play {preset}, with {n} house rule",
                "You play {preset}, with {n} house rules",
                len(changed),
                preset=preset,
            )
            keep = partial(
                rule_set_dialogs.ask_to_keep, self.app, rules, partial(self._finish, rules)
            )
            done = Button(_("Name and keep…"), keep, primary=True)
        house = [
            labelled(SWITCHES[each].label, in_words(SWITCHES[each], getattr(rules, each)))
            for each in changed
        ]
        emblem = Picture(card_pictures.fan(rule_sets.emblem(rules), self.px(76), self.settings))
        words = Label(verdict, 26, bold=True).sized(0).grow()
        title = Row(emblem, words, gap=4).sized(height=114)
        lists = Row(
            _listing(_("In short, for {n} players", n=seats), rule_book.summary(rules, seats)),
            _listing(_("Your house rules"), house) if house else None,
            gap=24,
        )
        self.show(
            heading(TITLE),
            panel(title, lists.grow(), pad=(24, 14)),
            Button(_("Read the rules"), lambda: self.app.push(RulesPage(self.app, rules, seats))),
            Button(_("Change the rules"), partial(self._edit, rules)),
            done,
        )
        self.focus = done

    def _answer(self, answer: Answer) -> None:
        self._answers.append(answer)
        self._turn()

    def back(self) -> None:
        if self._answers:
            self._taken_back = self._answers.pop()
            self._turn()
        else:
            super().back()

    def _turn(self) -> None:
        """A double click must not answer the next question too."""
        self.app.input.guard()
        self.focus = None
        self.refresh()

    def _edit(self, rules: Rules) -> None:
        self.app.push(RulesEditor(self.app, rules, self.seats, self._finish))

    def _finish(self, rules: Rules, name: str | None) -> None:
        self.app.pop()
        self.on_done(rules, name)


def _listing(title: str, lines: Sequence[str]) -> Part:
    text = Label(joined("\n", [joined(" ", ("·", line)) for line in lines]), 17, top=True)
    return Column(caption(title), text.grow(), gap=6).sized(0).grow()
