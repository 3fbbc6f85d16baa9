"""How the table's fixed places hold up over played rounds at 1366×768."""

from pygame import Rect

from game.ai.levels import choose
from game.engine.cards import HIDDEN
from game.engine.match import Match, Round
from game.engine.rules import PRESETS, SEATS
from game.engine.view import masked, view_of
from game.host.publishing import events_of
from game.seat.cards import as_they_lie
from game.ui.table.layout.cards import lay_out
from game.ui.table.layout.regions import Frame

ROUNDS = 60  # for each number of seats
FRAME = Frame(Rect(0, 0, 1366, 768))


def played_round(seats: int, seed: int) -> Round:
    rules = PRESETS[("classic", "family", "600")[seed % 3]]
    sizes = rules.deal_sizes(seats)
    match = Match.new(rules, seats, seed).deal(sizes[seed // 3 % len(sizes)])
    while match.in_round:
        match = match.play(choose("steady", view_of(match.rounds[0], match.position.turn)))
    return match.rounds[0]


def smallest_rank(played: Round) -> int:
    events, ranks = events_of(played), []
    for at, position in enumerate(played.positions()):
        seen = position if position.over else masked(position, 0)
        shown = as_they_lie(seen, events[:at], 0)
        counted = tuple((seat,) for seat in range(position.seats) if position.over)
        spots = lay_out(shown, FRAME._replace(counted=counted)).spots
        ranks += [spot.size.rank for spot in spots if spot.card != HIDDEN]
    return min(ranks)


def main() -> None:
    for seats in SEATS:
        ranks = [smallest_rank(played_round(seats, seed)) for seed in range(ROUNDS)]
        print(f"{seats} seats: the smallest rank is {min(ranks)} px")


if __name__ == "__main__":
    main()
