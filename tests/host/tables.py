"""A host with nothing round it."""

from dataclasses import replace

from game.engine.moves import parse_move
from game.host.history import InMemory
from game.host.host import Host
from game.host.messages.requests import Play
from game.host.scripts import Script
from game.host.thinker import Thinker
from game.model.settings import Settings


class BareHost(Host):
    def __init__(self, record, script=None, **settings):
        chosen, self.store = replace(Settings(), **settings), InMemory(record)
        super().__init__(self.store, Thinker(), lambda: chosen, print, script or Script())

    def ask(self, seat, request):
        """Gives the reason for a refusal."""
        refusal = self.request(seat, self.version, request)
        return refusal and refusal.reason

    def play(self, *moves, seat=None):
        return self.ask(int(moves[0][0]) if seat is None else seat, play(*moves))

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.tick(0.05)

    @property
    def moves(self):
        return [str(move) for move in self.record.match.rounds[-1].moves]


def play(*moves):
    return Play(tuple(map(parse_move, moves)))
