"""What of a match may be shown. Every card in a snapshot passes through here."""

from game.engine.cards import HIDDEN, Cards
from game.engine.match import Match, Round
from game.engine.moves import DRAWS
from game.engine.position import Position
from game.engine.view import View, masked, seen_in_hands, view_of
from game.host.messages.snapshots import Dig, FinishedRound, MoveEvent, Scoreboard, event_of
from game.memo import keep_last
from game.model.record import Record


def finished_rounds(match: Match) -> tuple[Round, ...]:
    return match.rounds[:-1] if match.in_round else match.rounds


def scoreboard_of(record: Record) -> Scoreboard:
    match, winner = record.match, record.winner
    finished = finished_rounds(match)
    rounds, digs = _scored(finished), () if winner is None else _digs(finished)
    about = match.rules, record.players, match.carried, rounds, winner, record.conceded
    return Scoreboard(*about, digs, frozenset() if winner is None else _shared(match.rounds))


@keep_last
def _shared(rounds: tuple[Round, ...]) -> frozenset[int]:
    return frozenset(played.moves[at].seat for played in rounds for at in played.stand_ins)


@keep_last
def _scored(rounds: tuple[Round, ...]) -> tuple[FinishedRound, ...]:
    return tuple(FinishedRound(hands_up(each.position), each.totals) for each in rounds)


@keep_last
def _digs(rounds: tuple[Round, ...]) -> tuple[Dig, ...]:
    best: dict[tuple[int, int], Dig] = {}
    for played in rounds:
        turns: list[Dig] = []
        for move, taken, _whose, points, _is_stand_ins in events_of(played):
            if move.verb in DRAWS:
                turns.append(Dig(played.number, move.seat, taken, 0, move.verb == "rummy"))
            elif turns and turns[-1].seat == move.seat:
                turns[-1] = turns[-1]._replace(points=turns[-1].points + points)
        for dig in sorted(turns, key=lambda each: each.points):
            if dig.points > 0 and (dig.is_call or len(dig.taken) > 1):
                best[dig.round, dig.seat] = dig
    return tuple(best.values())


def hands_up(position: Position) -> Position:
    return position._replace(stock=(HIDDEN,) * len(position.stock))


def view_for(played: Round, seat: int | None) -> View:
    """An onlooker looks from seat 0, and sees no hand."""
    position = played.position
    shown = hands_up(position) if position.over else masked(position, seat)
    return view_of(played, seat or 0)._replace(position=shown)


def events_of(played: Round) -> tuple[MoveEvent, ...]:
    events = map(event_of, played.positions(), played.moves)
    theirs = played.stand_ins
    return tuple(
        e._replace(is_stand_ins=True) if at in theirs else e for at, e in enumerate(events)
    )


class Witness:
    """What the whole table has seen of a round. It replays only the moves that are new to it."""

    def __init__(self, seats: int) -> None:
        self.events: tuple[MoveEvent, ...] = ()
        self.seen_in_hands: tuple[Cards, ...] = ((),) * seats
        self._played: Round | None = None

    def follow(self, played: Round) -> None:
        last, count = self._played, len(self.events)
        if played is last:
            return
        if last and last.start == played.start and last.moves == played.moves[:count]:
            theirs = frozenset(at - count for at in played.stand_ins)
            news = played._replace(
                start=last.position, moves=played.moves[count:], stand_ins=theirs
            )
            self.events += events_of(news)
            self.seen_in_hands = seen_in_hands(news, self.seen_in_hands)
        else:
            self.events, self.seen_in_hands = events_of(played), seen_in_hands(played)
        self._played = played
