"""Follows the round: keeps its log, and marks what happens with a sound, a face or a word."""

from collections import deque
from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

from game.engine.view import masked
from game.host.messages.snapshots import MoveEvent
from game.model.casting import with_faces
from game.seat.evening import sign_of
from game.seat.local_players import LocalPlayers
from game.seat.state import Effect, Turn
from game.seat.text import narration
from game.seat.text.talk import Talk
from game.words import _

_SOUNDS = {"draw": "deal", "rummy": "call", "meld": "meld", "swap": "meld"}
_KEPT_EFFECTS = 16  # enough for a table that has missed a few states


class Announcer:
    def __init__(self, local: LocalPlayers) -> None:
        self._local = local
        self._talk = Talk(with_faces(local.snapshot.scoreboard.players), Random())
        self._numbers = count(1)
        self._round, self._events = self._round_on_table, local.events
        self._signals = local.snapshot.attendance.signals
        self._told: list[tuple[object, Turn]] = []  # each with what it was made from
        self.effects: deque[Effect] = deque(maxlen=_KEPT_EFFECTS)

    @property
    def _round_on_table(self) -> int | None:
        return None if self._local.between_rounds else self._local.round_number

    def log(self) -> tuple[Turn, ...]:
        local, voice, known = self._local, self._local.voice, self._told
        if local.between_rounds:
            return ()
        turns = narration.by_turn(local.events)
        del known[len(turns) :]
        for at, events in enumerate(turns):
            if at == len(known) or known[at][0] != (events, voice):
                told = Turn(events[0].move.seat, narration.turn(events, voice))
                known[at:] = [((events, voice), told)]
        opening = Turn(local.position.dealer, narration.opening(local.position, voice))
        return opening, *(each[1] for each in known)

    def signal(self, sound: str, seat: int | None = None) -> None:
        self._add("signal", seat, sound)

    def follow_signals(self) -> None:
        """A nudge is heard by the one whom it is for, even with reactions muted."""
        local, before = self._local, self._signals
        self._signals = local.snapshot.attendance.signals
        for signal in self._signals:
            is_for_us = signal.to in local.people
            if signal not in before and (is_for_us or local.settings.reactions):
                line, mood, sound = sign_of(signal, local)
                news = _("{player}: {line}", player=local.voice.names[signal.seat], line=line)
                self._add("nudge" if is_for_us else "sign", signal.seat, sound, news, mood, line)

    def follow(self) -> None:
        """Catches up with a deal, a move or an undo, whoever made it."""
        round_before, before = self._round, self._events
        self._round, self._events = self._round_on_table, self._local.events
        if self._round is None:
            return
        if self._round != round_before:
            self.effects.clear()
            self._add("deal", sound="shuffle")
        elif new := self._events[len(before) :]:
            self._announce(new)
        elif self._events != before:
            self._add("undo", sound="place", news=_("A move was taken back."))

    def _announce(self, events: Sequence[MoveEvent]) -> None:
        local, position, last = self._local, self._local.position, events[-1]
        for event in events:
            sound = _SOUNDS.get(event.move.verb, "place") if event is last else ""
            self._add("move", event.move.seat, sound, narration.sentence(event, local.voice))
        self._talk.players = with_faces(local.snapshot.scoreboard.players)
        reactions = self._talk.react(last, position if position.over else masked(position, None))
        for each in reactions:
            line = each.line if local.settings.talk else ""
            self._add("reaction", each.seat, mood=each.mood, line=line)
        if any(each.occasion == "coughs" for each in reactions):
            self.signal("cough", last.move.seat)
        elif position.turn != last.move.seat and local.on_turn:
            self.signal("turn")

    def _add(self, *parts: Any, **named: Any) -> None:
        self.effects.append(Effect(next(self._numbers), *parts, **named))
