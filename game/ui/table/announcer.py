"""Marks what has just happened: with a sound from its side, points in flight, a face or a word."""

from collections.abc import Sequence
from random import Random

from game.engine.view import masked
from game.host.messages.deeds import Deed
from game.seat.casting import with_faces
from game.seat.screen import Screen
from game.seat.talk import Talk
from game.ui.shell.scene import Shell
from game.ui.table.company import Company

_SOUNDS = {"draw": "deal", "rummy": "call", "meld": "meld", "swap": "meld"}


class Announcer:
    def __init__(self, app: Shell, screen: Screen, company: Company) -> None:
        self._app, self._screen, self._company = app, screen, company
        self._talk = Talk(with_faces(screen.snapshot.scoreboard.players), Random())

    def announce(self, is_new_deal: bool, new_deeds: Sequence[Deed]) -> None:
        """With no new deed and no new deal, a move was undone."""
        app, company, position = self._app, self._company, self._screen.position
        if is_new_deal or not new_deeds:
            app.play_sound("shuffle" if is_new_deal else "place")
            company.reactions.clear()
            company.set_scores()
            return
        deed, move = new_deeds[-1], new_deeds[-1].move
        app.play_sound(_SOUNDS.get(move.verb, "place"), company.side_of(move.seat))
        company.count_scores()
        reactions = self._talk.react(deed, position if position.over else masked(position, None))
        company.react(reactions)
        if any(each.occasion == "coughs" for each in reactions):
            app.play_sound("cough", company.side_of(move.seat))
        elif position.turn != move.seat and self._screen.on_turn:
            app.play_sound("turn")
