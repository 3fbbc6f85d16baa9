"""The page's side of a seat, run at the host: the page sends gestures, and holds no rule."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.host.messages.requests import AskHint, Claim, PickDeal, Ready, Redo, TakeBack, too_late
from game.host.messages.snapshots import Link
from game.model.settings import Settings
from game.seat.hand.arrangement import Held
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.handling import Handler
from game.seat.local_players import LocalPlayers
from game.seat.main_action import main_action
from game.seat.prompts import prompt
from game.seat.replies import Done, Question, Remark, Reply, refused
from game.seat.text import narration
from game.web import phone_table
from game.web.gestures import Gesture


class _Button(NamedTuple):
    label: str
    do: Callable[[], Reply] | None
    is_urged: bool = False


class Phone:
    def __init__(self, link: Link) -> None:
        self._settings = Settings(auto_sort="melds")
        self._screen = LocalPlayers([link])
        self._handler = Handler(self._screen, lambda: self._settings)
        self._remark: Remark | None = None
        self._question: Question | None = None
        self._seen = self._screen.snapshot

    # What the page shows.

    def table(self) -> dict[str, Any]:
        self._catch_up()
        question, buttons = self._question, self._buttons()
        return phone_table.describe(self._handler) | {
            "line": self._line(),
            "refused": bool(self._remark and self._remark.is_refusal),
            "answers": [answer.label for answer in question.answers] if question else [],
            "buttons": [
                {"key": key, "label": label, "enabled": do is not None, "urged": is_urged}
                for key, (label, do, is_urged) in buttons.items()
            ],
        }

    def _catch_up(self) -> None:
        refusal = self._handler.catch_up()
        before, now = self._seen, self._screen.snapshot
        self._seen = now
        if (now.version, now.awaited) != (before.version, before.awaited):
            self._remark = self._question = None
        if now.hint and now.hint != before.hint:
            self._remark = Remark(now.hint.message)
        self._remark = refusal or self._remark

    def _line(self) -> str:
        screen, said = self._screen, self._question or self._remark
        scores = screen.snapshot.scoreboard
        if scores.winner is not None:
            return narration.victory(scores.winner, scores.rules, screen.voice)
        if said:
            return said.message
        if screen.arrangement.waiting:
            return "Add the rest of the meld, or tap a waiting card to take it back."
        if screen.between_rounds and screen.may(PickDeal):
            return "Your deal: how many cards each?"
        if screen.between_rounds and screen.may(Ready):
            return "You have a seat. Say when you are ready."
        return prompt(screen)

    def _buttons(self) -> dict[str, _Button]:
        handler, screen = self._handler, self._screen
        if screen.snapshot.scoreboard.winner is not None or screen.may(PickDeal):
            return {}
        if not screen.in_round:
            label = "Next round" if screen.snapshot.view else "I'm ready"
            if screen.may(Ready):
                return {"main": _Button(label, partial(handler.ask, Ready()), True)}
            return {"main": _Button("Waiting…", None)}
        buttons = {"undo": _Button("Undo", handler.undo if handler.can_undo else None)}
        if screen.may(Redo):
            buttons["redo"] = _Button("Redo", handler.redo)
        buttons["sort"] = _Button("Sort", handler.sort)
        if screen.snapshot.attendance.allows_help:
            buttons["hint"] = _Button("Hint", handler.ask_hint if screen.may(AskHint) else None)
        if screen.may(TakeBack):
            buttons["take back"] = _Button("Take back my turn", partial(handler.ask, TakeBack()))
        if screen.position.rules.needs_calls(screen.position.seats):
            buttons["call"] = _Button("Rummy!", handler.start_call if screen.may(Claim) else None)
        return buttons | {"main": _Button(*main_action(handler))}

    # What is done on it.

    def handle(self, gesture: Gesture) -> None:
        self._catch_up()
        arrangement, question = self._screen.arrangement, self._question
        pieces = phone_table.by_id(arrangement.held)
        chosen = [pieces[each] for each in dict.fromkeys(gesture.cards) if each in pieces]
        is_private = gesture.do == "choose" or gesture.on == "hand" or gesture.button == "sort"
        if gesture.version != self._screen.snapshot.version and not is_private:
            screen = self._screen
            moves = [event.move for event in screen.snapshot.events]
            self._remark = refused(too_late(screen.viewer, moves, screen.voice.names))
            return
        self._question = None
        if gesture.do == "answer":
            answers = question.answers[gesture.number :] if question else ()
            self._show(answers[0].choose() if answers else None)
            return
        arrangement.select([held for held in chosen if not held.waiting])
        self._show(self._reply_to(gesture, chosen))

    def _reply_to(self, gesture: Gesture, chosen: list[Held]) -> Reply:
        handler, screen = self._handler, self._screen
        target = {each.kind: each for each in (STOCK, LANE, AREA)}.get(gesture.on)
        target = target or Target(gesture.on, gesture.number)
        if gesture.do == "press":
            button = self._buttons().get(gesture.button)
            return button.do() if button and button.do else None
        if gesture.do == "deal":
            return handler.ask(PickDeal(gesture.number))
        if gesture.do == "choose" or not screen.in_round or not self._exists(target):
            return Done()
        if gesture.do == "drop" and chosen:
            if target.kind != "hand":
                return handler.put(chosen, LANE if target.kind == "row" else target)
            screen.arrangement.deselect()
            return handler.reorder(chosen, target.number)
        if handler.is_playing and not chosen and target.kind in ("meld", "area", "lane"):
            return Remark("Choose the cards first, then where they go; or drag them there.")
        if target.kind == "waiting":
            screen.arrangement.deselect()
        return handler.activate(target)

    def _exists(self, target: Target) -> bool:
        position, arrangement = self._screen.position, self._screen.arrangement
        counts = {
            "row": len(position.discards),
            "meld": len(position.melds),
            "waiting": len(arrangement.waiting),
            "hand": len(arrangement.in_hand) + 1,
        }
        return target in (STOCK, LANE, AREA) or target.number < counts.get(target.kind, 0)

    def _show(self, reply: Reply) -> None:
        self._catch_up()
        match reply:
            case Remark():
                self._remark = reply
            case Question():
                self._question = reply
            case Done():
                self._settings = replace(self._settings, **reply.settings)
                self._remark = Remark(reply.message) if reply.message else None
                if hint := self._screen.snapshot.hint:
                    self._remark = self._remark or Remark(hint.message)
