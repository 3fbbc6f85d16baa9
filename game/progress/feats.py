"""What the tour's stars ask for, counted from a match's moves as it goes on."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING

import msgspec

from game.engine.cards import JOKER, Cards, face_of
from game.engine.match import Match, Round
from game.engine.melds import LONGEST_SET, is_run
from game.engine.moves import Verb
from game.engine.scoring import round_scores, tally

if TYPE_CHECKING:
    from game.host.messages.snapshots import MoveEvent

YOUR_SEAT = 0


class _Play:
    """The player's part in one round, which may not be over."""

    def __init__(self, played: Round) -> None:
        # The title reads the tour, feats and all, but counts none.
        from game.ai.arena.ways import ways_of
        from game.host.publishing import events_of

        self.end, self.ways = played.position, ways_of(played)[YOUR_SEAT]
        self.events = events_of(played)
        turns = (list(each) for _key, each in groupby(self.events, lambda each: each.move.seat))
        self.turns = [turn for turn in turns if turn[0].move.seat == YOUR_SEAT]
        self.gains = [sum(each.points for each in turn) for turn in self.turns]
        self.caught: Cards = self.end.hands[YOUR_SEAT] if self.end.over else ()
        self.scores = round_scores(self.end) if self.end.over else (0,) * self.end.seats

    def made(self, *verbs: Verb) -> list["MoveEvent"]:
        return [each for turn in self.turns for each in turn if each.move.verb in verbs]

    def put_down(self, *starts: str) -> int:
        cards = (card for each in self.made("meld", "layoff") for card in each.move.cards)
        return sum(card.startswith(starts) for card in cards)

    def runs(self) -> Iterator[str]:
        """The ranks of each run that the player began, as it has grown."""
        for meld in self.end.melds:
            if meld.owner == YOUR_SEAT and is_run(meld.table_cards):
                yield "".join(face_of(card)[0] for card in meld.table_cards)

    def fours(self) -> int:
        """Sets made whole in the turn that began them."""
        count, sizes = 0, list[int]()
        for event in self.events:
            move = event.move
            if move.verb == "discard":
                sizes = [0] * len(sizes)
            elif move.verb == "meld":
                is_own_set = move.seat == YOUR_SEAT and not is_run(move.table_cards)
                sizes.append(len(move.cards) * is_own_set)
                count += sizes[-1] == LONGEST_SET
            elif move.verb == "layoff":
                count += sizes[move.number] == LONGEST_SET - 1
        return count


_Count = Callable[[_Play], int]

# Added up over the rounds.
_TOTALS: dict[str, _Count] = {
    "outs": lambda play: play.ways.went_out,
    "lay-offs": lambda play: len(play.made("layoff")),
    "lay-offs-for-partner": lambda play: sum(
        each.whose == play.end.rules.partner(YOUR_SEAT, play.end.seats)
        for each in play.made("layoff")
    ),
    "courts": lambda play: play.put_down("J", "Q", "K") - play.put_down(JOKER),
    "aces": lambda play: play.put_down("A"),
    "jokers": lambda play: play.put_down(JOKER),
    "spade-queens": lambda play: play.put_down("QS"),
    "calls": lambda play: len(play.made("rummy")),
    "steals": lambda play: len(play.made("swap")),
    "baits": lambda play: play.ways.baits_fetched,
    "corners": lambda play: sum("KA2" in ranks for ranks in play.runs()),
    "fours": _Play.fours,
    "rounds-won": lambda play: play.scores[YOUR_SEAT] > max(play.scores[1:]),
    "aces-caught": lambda play: sum(card[0] == "A" for card in play.caught),
    "calls-given": lambda play: play.ways.calls_given,
}
# The most in any one round.
_BESTS: dict[str, _Count] = {
    "dig": lambda play: max((len(each.taken) for each in play.made("take", "rummy")), default=0),
    "turn": lambda play: max(play.gains, default=0),
    "opening": lambda play: next(filter(None, play.gains), 0),
    "round": lambda play: play.scores[YOUR_SEAT],
    "run": lambda play: max(map(len, play.runs()), default=0),
    "caught": lambda play: tally(play.end, YOUR_SEAT).hand_points if play.caught else 0,
    "rivals-caught": lambda play: max(map(len, play.end.hands)) * play.ways.went_out,
}

_play = lru_cache(maxsize=8)(_Play)  # the table asks after every move


class Feat(msgspec.Struct, forbid_unknown_fields=True):
    counts: str  # also the key of its star in a profile
    goal: str
    tip: str
    at_least: int = 0
    at_most: int | None = None

    def count(self, match: Match) -> int:
        plays = map(_play, match.rounds)
        if self.counts in _TOTALS:
            return sum(map(_TOTALS[self.counts], plays))
        return max([0, *map(_BESTS[self.counts], plays)])

    def is_spoilt(self, match: Match) -> bool:
        return self.at_most is not None and self.count(match) > self.at_most

    def is_done(self, match: Match) -> bool:
        """A limit has been kept only once the match is over."""
        if self.at_most is None:
            return self.count(match) >= self.at_least
        return match.winner is not None and not self.is_spoilt(match)
