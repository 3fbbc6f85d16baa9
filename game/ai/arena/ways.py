"""Counts what a temperament shows itself in."""

from collections import Counter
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
    counts: list[Counter[str]] = [Counter() for _ in played.start.hands]
    throwers, has_played = [-1] * len(played.deal.discards), set()
    for seat, verb, number, words in played.moves:
        if verb == "discard":
            throwers.append(seat)
            counts[seat]["pictures_thrown"] += is_picture(words[0])
            counts[seat]["turns_unmelded"] += seat not in has_played
        elif verb in ("take", "rummy"):
            counts[seat]["cards_dug"] += number
            counts[seat]["baits_fetched"] += throwers[-number] == seat
            if throwers[-1] not in (-1, seat):
                counts[throwers[-1]]["cards_fed"] += number
                counts[throwers[-1]]["calls_given"] += verb == "rummy" and len(counts) > 2
            del throwers[-number:]
        elif words:
            has_played.add(seat)
    if (out := played.position.went_out) is not None:
        counts[out]["went_out"] = 1
    return tuple(Ways._make(each[way] for way in Ways._fields) for each in counts)
