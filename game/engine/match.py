"""A match is its deals and its moves. Everything else follows from them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from game.engine import scoring
from game.engine.deals import Deal, check_deal_size, first_dealer, opening_position, shuffled_deal
from game.engine.effects import advance
from game.engine.errors import IllegalMoveError, RulesError
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.referee import apply
from game.engine.rules import Rules
from game.words import _


class Round(NamedTuple):
    deal: Deal
    start: Position
    totals_before: tuple[int, ...]
    moves: tuple[Move, ...]
    position: Position  # after the moves
    number: int = 1  # its place in the match
    stand_ins: frozenset[int] = frozenset()  # the moves that a computer made in a person's seat

    @property
    def totals(self) -> tuple[int, ...]:
        """A round counts only once it is over."""
        if not self.position.over:
            return self.totals_before
        return scoring.totals_after(self.totals_before, self.position)

    def play(self, move: Move) -> "Round":
        moves, position = (*self.moves, move), apply(self.position, move)
        before = self.deal, self.start, self.totals_before
        return Round(*before, moves, position, self.number, self.stand_ins)

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each move."""
        return accumulate(self.moves, advance, initial=self.start)

    def rewound(self, move_count: int) -> "Round":
        moves = self.moves[:move_count]
        position = reduce(advance, moves, self.start)
        stand_ins = frozenset(at for at in self.stand_ins if at < move_count)
        return self._replace(moves=moves, position=position, stand_ins=stand_ins)

    def is_stood_in(self, seat: int, at: int) -> bool:
        """At the time of that move, going by who made the seat's nearest."""
        count = len(self.moves) if self.stand_ins else 0
        near = (place for step in range(count + 1) for place in (at - step, at + step))
        own = (place for place in near if 0 <= place < count and self.moves[place].seat == seat)
        return next(own, None) in self.stand_ins


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    seed: int  # the deal number: it fixes every shuffle before anyone plays
    carried: tuple[int, ...]  # the totals before the first round
    rounds: tuple[Round, ...] = ()

    @classmethod
    def new(
        cls, rules: Rules, seats: int, seed: int, carried: tuple[int, ...] | None = None
    ) -> "Match":
        rules.check_seats(seats)
        carried = (0,) * seats if carried is None else carried
        if len(carried) != seats:
            raise RulesError(
                _(
                    "{seats} seats need {seats} carried totals, not {n}.",
                    seats=seats,
                    n=len(carried),
                )
            )
        if any(total != carried[rules.team(seat, seats)] for seat, total in enumerate(carried)):
            raise RulesError(_("Partners must carry the same total: their team's sum."))
        return cls(rules, seed, carried)

    @property
    def seats(self) -> int:
        return len(self.carried)

    @property
    def position(self) -> Position:
        """Of the latest round. There is none before the first deal."""
        return self.rounds[-1].position

    @property
    def in_round(self) -> bool:
        return bool(self.rounds) and not self.position.over

    @property
    def totals(self) -> tuple[int, ...]:
        return self.rounds[-1].totals if self.rounds else self.carried

    @property
    def winner(self) -> int | None:
        if self.in_round or not self.rounds:
            return None
        return scoring.winner(self.totals, len(self.rounds), self.position)

    @property
    def next_dealer(self) -> int:
        if not self.rounds:
            return first_dealer(self.seed, self.seats)
        return (self.position.dealer + 1) % self.seats

    def deal(self, size: int | None = None) -> "Match":
        """Deals the next round from the seed. `size` is the dealer's choice, where there is one."""
        size = self.rules.deal_sizes(self.seats)[0] if size is None else size
        check_deal_size(self.rules, self.seats, size)
        index = len(self.rounds)
        return self.start(
            shuffled_deal(self.rules, self.seats, self.seed, index, self.next_dealer, size)
        )

    def start(self, deal: Deal) -> "Match":
        """Starts the next round from the cards given."""
        if self.in_round:
            raise RulesError(_("The round before this one is not over."))
        if self.winner is not None:
            raise RulesError(_("The match was won before this round."))
        if len(deal.hands) != self.seats:
            raise RulesError(
                _("{seats} seats need {seats} hands, not {n}.", seats=self.seats, n=len(deal.hands))
            )
        start = opening_position(self.rules, deal)
        begun = Round(deal, start, self.totals, (), start, len(self.rounds) + 1)
        return replace(self, rounds=(*self.rounds, begun))

    def play(self, move: Move) -> "Match":
        if not self.rounds:
            raise IllegalMoveError(_("The cards have not been dealt yet."))
        return self.with_round(self.rounds[-1].play(move))

    def with_round(self, latest: Round) -> "Match":
        """The match with its latest round played further."""
        return Match(self.rules, self.seed, self.carried, (*self.rounds[:-1], latest))

    def rewound(self, round_index: int, move_count: int) -> "Match":
        """The match as it stood after that many moves of that round."""
        earlier = self.rounds[round_index].rewound(move_count)
        return replace(self, rounds=(*self.rounds[:round_index], earlier))
