"""The record: one JSON format for saves, fixtures, lessons and bug reports."""

import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.engine.cards import Cards, parse_cards
from game.engine.errors import NotationError, RulesError
from game.engine.match import Match, Round
from game.storage import documents
from game.storage.documents import Document, convert, optional, with_lower_keys
from game.storage.errors import RecordError, cause, one_line
from game.storage.rounds import MOST_LETTERS, Line, WrittenRound, replay_round, written_round
from game.storage.summary import summarise
from game.storage.switches import read_rules, written_rules

__all__ = ["Record", "RecordError", "Seat", "dump_record", "parse_record", "read_record"]

MOST_ROUNDS = 1_000
MOST_MOVES = 100_000

PERSON = "human"
LEVELS = ("beginner", "steady", "sharp", "expert")
USUAL_LEVEL = "steady"
_USUAL_NAMES = ("You", "West", "North", "East", "South", "Ash", "Birch", "Cedar")

_Total = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]


@dataclass(frozen=True, slots=True)
class Seat:
    name: Line
    player: Line  # PERSON, or one of the LEVELS

    @property
    def is_person(self) -> bool:
        return self.player == PERSON


@dataclass(frozen=True, slots=True)
class Record:
    match: Match
    seats: tuple[Seat, ...]
    title: str = ""
    orders: Mapping[int, Cards] = field(default_factory=dict)  # how each person holds their hand
    assisted: bool = False
    last_played: datetime | None = field(default=None, compare=False)


class _Written(msgspec.Struct):
    rules: Document
    rounds: list[Any]
    seats: Annotated[list[Any], msgspec.Meta(max_length=100)] | None = None
    seed: int | None = None
    carried: tuple[_Total, ...] | None = None


def usual_seats(count: int) -> tuple[Seat, ...]:
    names = _USUAL_NAMES[:count]
    return tuple(Seat(name, USUAL_LEVEL if at else PERSON) for at, name in enumerate(names))


def read_record(path: Path) -> Record:
    try:
        return parse_record(documents.read_bytes(path))
    except OSError as error:
        raise RecordError(f"The file can't be read: {cause(error)}.").in_file(path) from None
    except RecordError as error:
        raise error.in_file(path) from None


def parse_record(data: bytes) -> Record:
    record, fault = good_part(documents.parse_document(documents.decode_text(data)))
    if fault:
        raise fault
    return record


def good_part(document: Document) -> tuple[Record, RecordError | None]:
    """The record up to the first fault in its rounds, and that fault. Any other is raised."""
    written = convert(document, _Written)
    rounds, fault = _read_rounds(written.rounds)
    seats = None if written.seats is None else read_seats(written.seats)
    try:
        match = _new_match(written, seats, rounds)
    except RecordError as error:
        raise fault or error from None
    for each in rounds:
        match, stopped = replay_round(match, each)
        if stopped:
            fault = stopped
            break
    record = Record(
        match,
        seats or usual_seats(match.seats),
        title=one_line(optional(document.get("title"), str, "")[:MOST_LETTERS]),
        orders=_read_orders(document.get("orders"), match.seats),
        assisted=document.get("assisted") is True,
        last_played=read_moment(document.get("last_played")),
    )
    return record, fault


def read_seats(written: list[Any]) -> tuple[Seat, ...]:
    given = convert([with_lower_keys(seat) for seat in written], list[Seat], "seats")
    seats = tuple(Seat(one_line(seat.name), seat.player.strip().lower()) for seat in given)
    for index, seat in enumerate(seats):
        if not seat.is_person and seat.player not in LEVELS:
            known = ", ".join((PERSON, *LEVELS))
            raise RecordError(f"seats[{index}].player: {seat.player[:40]!r} is not one of {known}.")
    return seats


def read_moment(written: object) -> datetime | None:
    """In local time."""
    with suppress(ValueError, OverflowError, OSError):
        return msgspec.convert(written, datetime).astimezone()
    return None


def _read_rounds(written: list[Any]) -> tuple[list[WrittenRound], RecordError | None]:
    if len(written) > MOST_ROUNDS:
        raise RecordError(f"rounds: There are more than the limit of {MOST_ROUNDS:,} rounds.")
    rounds, moves = [], 0
    for index, each in enumerate(written):
        try:
            rounds.append(convert(with_lower_keys(each), WrittenRound, f"rounds[{index}]"))
        except RecordError as fault:
            return rounds, fault
        moves += len(rounds[-1].moves)
        if moves > MOST_MOVES:
            raise RecordError(f"rounds: There are more than the limit of {MOST_MOVES:,} moves.")
    return rounds, None


def _new_match(
    written: _Written, seats: tuple[Seat, ...] | None, rounds: list[WrittenRound]
) -> Match:
    rules = read_rules(written.rules)
    if seats is not None:
        count = len(seats)
    else:
        count = len(rounds[0].hands if rounds else written.carried or (0, 0))
    seed = written.seed
    if seed is None:  # Taken from the cards, so that each reload deals the same ones.
        seed = zlib.crc32(" ".join(rounds[0].stock.upper().split() if rounds else ()).encode())
    try:
        return Match.new(rules, count, seed, written.carried)
    except RulesError as error:
        raise RecordError(str(error)) from None


def _read_orders(written: object, seats: int) -> dict[int, Cards]:
    orders = optional(written, dict[str, Line], {})
    with suppress(NotationError):
        return {at: parse_cards(orders[str(at)]) for at in range(seats) if str(at) in orders}
    return {}


def dump_record(record: Record) -> bytes:
    """One key a line, and one round a line."""
    match = record.match
    rounds = b"[%s\n ]" % b",".join(map(_round_line, match.rounds))
    document = {
        "format": documents.FORMAT,
        "title": one_line(record.title[:MOST_LETTERS]),
        "last_played": record.last_played,
        "rules": written_rules(match.rules),
        "seats": [Seat(one_line(seat.name[:MOST_LETTERS]), seat.player) for seat in record.seats],
        "seed": match.seed,
        "carried": match.carried,
        "assisted": record.assisted,
        "orders": {seat: " ".join(cards) for seat, cards in record.orders.items()},
        "summary": summarise(match),
    }
    lines = (b' "%s": %s' % (key.encode(), _line(value)) for key, value in document.items())
    body = b'{\n%s,\n "rounds": %s' % (b",\n".join(lines), rounds)
    return body + _seal(body)


def is_sealed(data: bytes) -> bool:
    """Whether the bytes are just as `dump_record` gave them, so that their summary is true."""
    length = len(_seal(b""))
    return data[-length:] == _seal(data[:-length])


def _seal(body: bytes) -> bytes:
    return b',\n "checksum": "%08x"\n}\n' % zlib.crc32(body)


@lru_cache(maxsize=128)  # a match is written after every move
def _round_line(played: Round) -> bytes:
    return b"\n  " + _line(written_round(played))


def _line(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)
