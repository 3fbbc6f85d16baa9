"""Everything that one turn from the row can come to, by trying every legal play."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.engine.effects import advance
from game.engine.legal import discards, plays, takes
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.engine.scoring import table_points


class Answer(NamedTuple):
    points: int  # added to the seat's own cards on the table
    goes_out: bool
    moves: Plan


class TooLargeError(Exception):
    pass


def answers(
    start: Position, allowed: Callable[[Move], bool] = lambda _: True, most: int = 10**6
) -> Iterator[Answer]:
    """One for each way that the table can be left, by the fewest moves."""
    seat, seen = start.turn, set()
    reached: list[tuple[Position, Plan]] = [
        (advance(start, take), (take,)) for take in takes(start)
    ]
    for position, moves in reached:
        state = (moves[0], *sorted(position.melds), position.owed, position.owed_to_meld)
        if state in seen:
            continue
        seen.add(state)
        if len(seen) > most:
            raise TooLargeError
        if not position.owed:
            yield _finished(start, position, moves)
        if position.turn == seat and not position.over:
            reached += [(advance(position, m), (*moves, m)) for m in plays(position) if allowed(m)]


def greedy(start: Position, take: Move) -> Answer:
    """After that take, always the play that scores most at once, and no steal unless it is due."""
    position, moves = advance(start, take), [take]
    while not position.over and (found := list(plays(position))):
        plain = [move for move in found if move.verb != "swap"] or found * bool(position.owed)
        if not plain:
            break
        gains = {move: table_points(advance(position, move), start.turn) for move in plain}
        moves.append(max(gains, key=gains.__getitem__))
        position = advance(position, moves[-1])
    return _finished(start, position, tuple(moves))


def _finished(start: Position, position: Position, moves: Plan) -> Answer:
    points = table_points(position, start.turn) - table_points(start, start.turn)
    if not position.over and len(position.hand) == 1:
        return Answer(points, True, (*moves, next(discards(position))))
    return Answer(points, position.went_out == start.turn, moves)
