"""A round as a record holds it: its deal and its moves, in notation."""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, Any, TypeVar

import msgspec

from game.engine.cards import parse_cards
from game.engine.deals import Deal
from game.engine.errors import RummyError
from game.engine.match import Match, Round
from game.engine.melds import parse_meld
from game.engine.moves import parse_move
from game.engine.referee import apply
from game.storage.errors import RecordError, at_place
from game.storage.format.documents import Line, optional

T = TypeVar("T")

_Number = Annotated[int, msgspec.Meta(ge=0, le=10_000)]

_parse_move = lru_cache(maxsize=4096)(parse_move)  # the same few moves come again and again


class WrittenRound(msgspec.Struct, kw_only=True, omit_defaults=True):
    dealer: _Number
    dealt: _Number
    hands: Annotated[list[Line], msgspec.Meta(max_length=100)]
    discards: Line
    stock: Line
    melds: Annotated[list[Line], msgspec.Meta(max_length=100)] | None = None
    moves: list[Line]
    stand_ins: Any = None  # places among the moves


def written_round(played: Round) -> WrittenRound:
    deal = played.deal
    return WrittenRound(
        dealer=deal.dealer,
        dealt=deal.dealt,
        hands=[" ".join(hand) for hand in deal.hands],
        discards=" ".join(deal.discards),
        stock=" ".join(deal.stock),
        melds=None if deal.melds is None else [str(meld) for meld in deal.melds],
        moves=[str(move) for move in played.moves],
        stand_ins=sorted(played.stand_ins) or None,
    )


def replay_round(match: Match, written: WrittenRound) -> tuple[Match, RecordError | None]:
    """The match with as much of this next round as is good, and the fault that ended that."""
    index = len(match.rounds)
    place = f"rounds[{index}]"
    try:
        match = _at(place, match.start, _deal(written, place))
    except RecordError as fault:
        return match, fault
    position, moves, bad_move = match.position, [], None
    for count, text in enumerate(written.moves):
        try:
            move = _parse_move(text)
            position = apply(position, move)
        except RummyError as error:
            where = f"{place}.moves[{count}] {text[:40]!r}"
            bad_move = RecordError(at_place(where, str(error)), index, count)
            break
        moves.append(move)
    stand_ins = frozenset(optional(written.stand_ins, list[int], ())) & set(range(len(moves)))
    played = match.rounds[-1]._replace(moves=tuple(moves), position=position, stand_ins=stand_ins)
    return match.with_round(played), bad_move


def _deal(written: WrittenRound, place: str) -> Deal:
    def each(key: str, parse: Callable[[str], T], lines: list[str]) -> tuple[T, ...]:
        return tuple(_at(f"{place}.{key}[{at}]", parse, line) for at, line in enumerate(lines))

    return Deal(
        written.dealer,
        written.dealt,
        each("hands", parse_cards, written.hands),
        _at(f"{place}.discards", parse_cards, written.discards),
        _at(f"{place}.stock", parse_cards, written.stock),
        None if written.melds is None else each("melds", parse_meld, written.melds),
    )


def _at(place: str, read: Callable[..., T], value: object) -> T:
    try:
        return read(value)
    except RummyError as error:
        raise RecordError(at_place(place, str(error))) from None
