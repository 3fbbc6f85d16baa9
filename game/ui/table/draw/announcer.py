"""Marks what has just happened: with a sound from its side, points in flight, a face or a word."""

from collections.abc import Sequence
from random import Random

from game.engine.view import masked
from game.host.messages.snapshots import MoveEvent
from game.model.casting import with_faces
from game.seat.local_players import LocalPlayers
from game.seat.text.talk import Talk
from game.ui.shell.scene import Shell
from game.ui.table.draw.seat_panels import SeatPanels

_SOUNDS = {"draw": "deal", "rummy": "call", "meld": "meld", "swap": "meld"}


class Announcer:
    def __init__(self, app: Shell, screen: LocalPlayers, panels: SeatPanels) -> None:
        self._app, self._screen, self._panels = app, screen, panels
        self._talk = Talk(with_faces(screen.snapshot.scoreboard.players), Random())

    def announce(self, is_new_deal: bool, new_events: Sequence[MoveEvent]) -> None:
        """With no new deed and no new deal, a move was undone."""
        app, panels, position = self._app, self._panels, self._screen.position
        if is_new_deal or not new_events:
            app.play_sound("shuffle" if is_new_deal else "place")
            panels.reactions.clear()
            panels.set_scores()
            return
        event, move = new_events[-1], new_events[-1].move
        app.play_sound(_SOUNDS.get(move.verb, "place"), panels.side_of(move.seat))
        panels.count_scores()
        reactions = self._talk.react(event, position if position.over else masked(position, None))
        panels.react(reactions)
        if any(each.occasion == "coughs" for each in reactions):
            app.play_sound("cough", panels.side_of(move.seat))
        elif position.turn != move.seat and self._screen.on_turn:
            app.play_sound("turn")
