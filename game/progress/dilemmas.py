"""A dilemma is one choice from a played round: a puzzle of judgement, or one's own mistake."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from game.ai.memory import recall
from game.ai.plays import Candidate
from game.engine.cards import Cards
from game.engine.match import Match
from game.engine.moves import Plan, parse_move
from game.engine.view import View, view_of
from game.host.messages.snapshots import Advice
from game.host.scripts import Script
from game.model.record import Record
from game.model.settings import Settings
from game.progress import choice_facts
from game.storage.format.record import parse_record
from game.words import _, either, joined, ngettext, sentences
from game.words.cards import name

Theme = Literal["safe", "take", "hold", "mistake"]

_NUDGES: dict[Theme, str] = {
    "safe": _("Set each card beside the row and the melds. What would a rival need to use it?"),
    "take": _("Count what you could put down, what you would be left with, and the time left."),
    "hold": _("What could you dig with the cards kept, and how soon might a rival go out?"),
    "mistake": _("Look at the whole row, and at how many cards each rival holds."),
}

OWN = _("Your mistakes")
_MOST_WORSE = 2  # choices that are explained
_parsed = lru_cache(maxsize=256)(parse_record)  # menus ask for the same ones each time


class Line(NamedTuple):
    """One course, explained."""

    title: str
    facts: str
    cards: Cards
    mark: str = ""
    is_best: bool = True
    is_chosen: bool = False


class Verdict(NamedTuple):
    is_right: bool
    headline: str
    lines: tuple[Line, ...]
    note: str = ""


class Option(NamedTuple):
    plan: Plan  # a draw or a take, or the rest of the turn
    cost: int  # in points. An answer has none.


@dataclass(frozen=True)
class Dilemma(Script):
    number: int
    id: str
    grade: int
    theme: Theme
    options: tuple[Option, ...]  # the best first
    deals: int  # of the unseen cards, on which they were played out
    _written: bytes

    deals_again = False

    @property
    def start(self) -> Record:
        return _parsed(self._written)

    @cached_property
    def view(self) -> View:
        return view_of(self.start.match.rounds[-1], self.start.match.position.turn)

    @property
    def solution(self) -> Plan:
        return self.options[0].plan

    @property
    def kind(self) -> str:
        if self.theme == "safe":
            return _("The safe discard")
        if self.theme == "mistake":
            return OWN
        return _("Hold or meld?") if self.theme == "hold" else _("Dig or draw?")

    @property
    def goal(self) -> str:
        if self.theme == "safe":
            cards = sorted(option.plan[0].cards[0] for option in self.options)
            return _("Which is the best discard: the {cards}?", cards=either(map(name, cards)))
        if self.theme == "hold":
            return _("Is it time to put cards down? Play some, or just discard.")
        if self.view.position.drawn:
            return _("You went wrong here. Find a better way to finish the turn.")
        if self.theme == "mistake":
            return _("You went wrong here. Find a better way to begin the turn.")
        return _("Draw from the stock, or take from the row? If you take, how deep?")

    @property
    def nudges(self) -> tuple[str, ...]:
        return _NUDGES[self.theme], choice_facts.time_left(self.view)

    def made(self, match: Match) -> Plan:
        return match.rounds[-1].moves[len(self.view.moves) :]

    def _gist(self, plan: Plan) -> object:
        """Two courses with the same gist are one answer."""
        if self.theme == "hold":
            return plan[0].verb == "discard"
        if not self.view.position.drawn:
            return plan[0].number
        course = Candidate(plan, self.view.position)
        return sorted(course.played), course.discard

    def _option(self, plan: Plan) -> Option | None:
        return next((o for o in self.options if self._gist(o.plan) == self._gist(plan)), None)

    def ahead(self, match: Match) -> Plan:
        """Nobody else moves."""
        return ()

    def pacing(self, settings: Settings) -> Settings:
        return replace(settings, call_assist=False, call_window=0)

    def objection(self, match: Match, moves: Plan) -> str | None:
        if self.is_done(match):
            return _("You have made your choice.")
        return None if self.theme == "mistake" or self._option(moves) else self.goal

    def is_done(self, match: Match) -> bool:
        is_a_whole_turn = self.theme == "mistake" and self.view.position.drawn
        goes_on = is_a_whole_turn and Candidate((), match.position).goes_on
        return bool(self.made(match)) and not goes_on

    def cue(self, match: Match) -> Advice:
        if self.is_done(match):
            return Advice(self._headline(self._is_right(match)))
        return Advice(_("Play on, or discard to finish.") if self.made(match) else self.goal)

    def _is_right(self, match: Match) -> bool:
        chosen = self._option(self.made(match))
        return bool(chosen and not chosen.cost)

    def _headline(self, is_right: bool) -> str:
        return _("That's right!") if is_right else _("There was better.")

    def verdict(self, match: Match) -> Verdict | None:
        if not self.is_done(match):
            return None
        is_right = self._is_right(match)
        answer = self.answer(self.made(match))
        return answer._replace(is_right=is_right, headline=self._headline(is_right))

    def answer(self, made: Plan = ()) -> Verdict:
        """One answer, and then the choice that was made or the next best."""
        chosen = self._option(made) if made else None
        best = chosen if chosen and not chosen.cost else self.options[0]
        worse = [each for each in self.options if each.cost]
        worse = sorted(worse, key=lambda each: (each is not chosen, each.cost))[:_MOST_WORSE]
        first, *lines = (self._line(each, each is chosen) for each in (best, *worse))
        if made and not chosen:
            lines.insert(0, self._line(Option(made, 0), True)._replace(mark="", is_best=False))
        why = self._why(best.plan, made if made and not chosen else worse[0].plan)
        proof = _("The points are the coach's estimate.")
        if self.deals:
            proof = _(
                "Points are averages over {n} deals of the unseen cards.",
                n=self.deals,
            )
        note = sentences(choice_facts.time_left(self.view), proof)
        first = first._replace(facts=sentences(why, first.facts))
        return Verdict(False, _("The answer"), (first, *lines), note)

    def _why(self, good: Plan, bad: Plan) -> str:
        """As the coach would put it. A safe discard speaks for itself."""
        # The title shows a dilemma's cards, and the coach is slow to load.
        from game.ai.appraisal import Appraiser
        from game.ai.coach import fact_words, reasons, review

        if self.theme == "safe":
            return ""
        appraiser = Appraiser(self.view, recall(self.view))
        lines = review.as_played(appraiser, good), review.as_played(appraiser, bad)
        reason = reasons.reason_for(appraiser, *lines)
        return fact_words.reason(reason) if reason else ""

    def _line(self, option: Option, is_chosen: bool) -> Line:
        position, first = self.view.position, option.plan[0]
        cards = tuple(card for move in option.plan for card in move.cards)
        if first.number and not position.drawn:
            cards = position.discards[-first.number :]
        title = choice_facts.named(position, option.plan)
        facts = choice_facts.describe(self.view, option.plan)
        if self.theme == "hold":  # only the first step was asked for
            facts = sentences(_("At best: {plan}.", plan=title), facts)
            title = _("Hold your cards back") if first.verb == "discard" else _("Put cards down")
        mark: str = ngettext("{n} point worse", "{n} points worse", option.cost)
        if not option.cost:
            mark = _("Best") if option is self.options[0] else _("As good as the best")
        elif self.theme == "mistake":
            mark = joined(" · ", (_("In the match"), mark))
        return Line(title, facts, cards, mark, not option.cost, is_chosen)


class _Option(msgspec.Struct):
    moves: list[str]
    cost: int


class _About(msgspec.Struct):
    id: str
    grade: int
    theme: Theme
    deals: int
    options: list[_Option]


class _Written(msgspec.Struct):
    puzzle: _About


def read_dilemmas(path: Path) -> list[Dilemma]:
    found = []
    for raw in msgspec.json.decode(path.read_bytes(), type=list[msgspec.Raw]):
        about = msgspec.json.decode(raw, type=_Written).puzzle
        options = tuple(Option(tuple(map(parse_move, o.moves)), o.cost) for o in about.options)
        found.append(
            Dilemma(0, about.id, about.grade, about.theme, options, about.deals, bytes(raw))
        )
    return found
