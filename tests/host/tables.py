"""A host with nothing round it."""

from dataclasses import replace
from functools import cache

from game.engine.match import Match
from game.engine.moves import parse_move
from game.engine.rules import PRESETS
from game.host.history import InMemory
from game.host.host import Host
from game.host.messages.requests import Play, Ready
from game.host.scripts import Script
from game.host.thinker import Thinker
from game.model.record import Record
from game.model.seats import usual_seats
from game.model.settings import Settings


class BareHost(Host):
    def __init__(self, record, script=None, **settings):
        chosen = replace(Settings(), **settings)
        super().__init__(InMemory(record), Thinker(), lambda: chosen, print, script or Script())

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


@cache
def played(seats, partners, seed):
    """A whole short match among computers."""
    rules = replace(PRESETS["classic"], partners=partners, rounds=4)
    players = tuple(replace(seat, player="sharp") for seat in usual_seats(seats))
    host = BareHost(Record(Match.new(rules, seats, seed), players), pace=0)
    while host.record.winner is None:
        host.ask(None, Ready())
        host.tick(60)
    return host.record
