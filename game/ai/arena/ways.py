"""Counts what a temperament shows itself in."""

from typing import NamedTuple

from game.ai.leanings import is_picture
from game.engine.match import Round


class Ways(NamedTuple):
    """One seat's, in one round."""

    went_out: int
    cards_dug: int
    turns_unmelded: int  # that it ended with nothing yet on the table
    pictures_thrown: int
    cards_fed: int  # taken from the row by a rival straight after its discard
    baits_fetched: int  # takes that reached down to a discard of its own
    calls_given: int


def ways_of(played: Round) -> tuple[Ways, ...]:
    seats = played.start.seats
    dug, unmelded, pictures, fed, baits, calls = ([0] * seats for _ in range(6))
    throwers, has_played = [-1] * len(played.deal.discards), set()
    for seat, verb, number, cards in played.moves:
        if verb == "discard":
            throwers.append(seat)
            pictures[seat] += is_picture(cards[0])
            unmelded[seat] += seat not in has_played
        elif cards:
            has_played.add(seat)
        elif number:
            dug[seat] += number
            baits[seat] += throwers[-number] == seat
            if throwers[-1] not in (-1, seat):
                fed[throwers[-1]] += number
                calls[throwers[-1]] += verb == "rummy" and seats > 2
            del throwers[-number:]
    out = [int(seat == played.position.went_out) for seat in range(seats)]
    return tuple(map(Ways, out, dug, unmelded, pictures, fed, baits, calls))
