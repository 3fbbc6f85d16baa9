"""What one seat can know. Computer players, hints and the table get nothing else."""

from typing import NamedTuple

from game.engine.cards import HIDDEN, JOKER, Cards, face_down
from game.engine.effects import changed
from game.engine.match import Round
from game.engine.moves import Move
from game.engine.position import Position


class View(NamedTuple):
    seat: int
    position: Position  # the stock and the other hands are all HIDDEN, in the right numbers
    totals: tuple[int, ...]  # before this round
    first_discards: Cards  # the row as the round began
    moves: tuple[Move, ...]
    round_number: int  # from 1

    @property
    def hand(self) -> Cards:
        return self.position.hands[self.seat]


def view_of(played: Round, seat: int) -> View:
    position, row = masked(played.position, seat), played.deal.discards
    return View(seat, position, played.totals_before, row, played.moves, played.number)


def masked(position: Position, seat: int | None) -> Position:
    """The position with all hidden that the seat can't see; for None, every hand.

    The engine judges that seat's own moves on it just as on the full position.
    """
    hands = face_down(position.hands, seat)
    return changed(position, hands=hands, stock=(HIDDEN,) * len(position.stock))


def seen_in_hands(played: Round, at_first: tuple[Cards, ...] = ()) -> tuple[Cards, ...]:
    """For each seat, the cards that everybody saw it pick up and has not seen it play."""
    seen = [list(cards) for cards in at_first or ((),) * played.start.seats]
    for position, move in zip(played.positions(), played.moves, strict=False):
        known = seen[move.seat]
        for card in move.cards:
            if card in known:
                known.remove(card)
        if move.verb in ("take", "rummy"):
            known += position.discards[-move.number :]
        elif move.verb == "swap":
            known.append(JOKER)
    return tuple(map(tuple, seen))
