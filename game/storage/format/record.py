"""The record: one JSON format for saves, fixtures, lessons and bug reports."""

import errno
import zlib
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game.engine.cards import Cards, parse_cards
from game.engine.errors import NotationError, RulesError
from game.engine.match import Match, Round
from game.model.record import (
    MOST_MOVES,
    MOST_ROUNDS,
    Record,
    UnknownKeys,
    divides,
    move_count,
    shown_title,
)
from game.model.seats import LEVELS, PERSON, Seat, usual_seats
from game.storage.errors import RecordError, UnknownNameError, at_place, cause
from game.storage.format import documents
from game.storage.format.documents import (
    MOST_LETTERS,
    Document,
    Line,
    convert,
    optional,
    unknown_keys,
    with_lower_keys,
)
from game.storage.format.rounds import WrittenRound, replay_round, written_round
from game.storage.format.summary import summarise
from game.storage.format.switches import read_rules, written_rules
from game.words import _, number
from game.words.names import one_line

KEYS = (
    *("format", "title", "last_played", "rules", "seats", "seed", "carried"),
    *("assisted", "conceded", "ended", "day", "visit", "orders", "groups", "version", "summary"),
    *("rounds", "checksum"),
)
_SEAT_KEYS = ("name", "player", "character")
_ROUND_KEYS = WrittenRound.__struct_fields__

_Version: Any = Annotated[int, msgspec.Meta(ge=0, le=10**12)]
_Total = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]


class _Written(msgspec.Struct):
    rules: Document
    rounds: list[Any]
    seats: Annotated[list[Any], msgspec.Meta(max_length=100)] | None = None
    seed: int | None = None
    carried: tuple[_Total, ...] | None = None


class _WrittenSeat(msgspec.Struct):
    name: Line
    player: Line
    character: Any = None


def read_record(path: Path) -> Record:
    try:
        return parse_record(documents.read_bytes(path))
    except OSError as error:
        raise RecordError(unreadable(error)).in_file(path) from None
    except RecordError as error:
        raise error.in_file(path) from None


def unreadable(error: OSError) -> str:
    return _("The file can't be read: {cause}.", cause=cause(error))


def parse_record(data: bytes) -> Record:
    record, fault = good_part(documents.parse_document(documents.decode_text(data), KEYS))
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
    conceded = optional(document.get("conceded"), int, None)
    day = optional(document.get("day"), date, None)
    visit = optional(document.get("visit"), Line, None)
    title = one_line(optional(document.get("title"), str, "")[:MOST_LETTERS])
    orders = _read_orders(document.get("orders"), match.seats)
    record = Record(
        match,
        seats or usual_seats(match.seats),
        title=shown_title(title, day, visit),
        orders=orders,
        groups=_read_groups(document.get("groups"), orders),
        assisted=document.get("assisted") is True,
        version=optional(document.get("version"), _Version, None),
        conceded=conceded if conceded in range(match.seats) and match.winner is None else None,
        ended=document.get("ended") is True and match.winner is None,
        day=day,
        visit=visit,
        last_played=_read_moment(document.get("last_played")),
        unknown=UnknownKeys(
            unknown_keys(document, KEYS),
            _unknown_in_each(written.seats or [], _SEAT_KEYS),
            _unknown_in_each(written.rounds[: len(match.rounds)], _ROUND_KEYS),
        ),
    )
    return record, fault


def read_seats(written: list[Any]) -> tuple[Seat, ...]:
    lowered = [with_lower_keys(seat, _SEAT_KEYS) for seat in written]
    given = convert(lowered, list[_WrittenSeat], "seats")
    seats = tuple(
        Seat(one_line(seat.name), seat.player.strip().lower(), optional(seat.character, str, None))
        for seat in given
    )
    for index, seat in enumerate(seats):
        if not seat.is_person and seat.player not in LEVELS:
            known = ", ".join((PERSON, *LEVELS))
            fault = _("{name} is not one of {known}.", name=repr(seat.player[:40]), known=known)
            raise UnknownNameError(at_place(f"seats[{index}].player", fault))
    return seats


def written_seat(seat: Seat) -> Document:
    written = {"name": one_line(seat.name[:MOST_LETTERS]), "player": seat.player}
    return written | ({"character": seat.character} if seat.character is not None else {})


def _unknown_in_each(objects: list[Document], known: Collection[str]) -> dict[int, Document]:
    return {at: found for at, each in enumerate(objects) if (found := unknown_keys(each, known))}


def _read_moment(written: object) -> datetime | None:
    """In local time."""
    with suppress(ValueError, OverflowError, OSError):
        return msgspec.convert(written, datetime).astimezone()
    return None


def _read_rounds(written: list[Any]) -> tuple[list[WrittenRound], RecordError | None]:
    if len(written) > MOST_ROUNDS:
        fault = _("There are more than the limit of {most} rounds.", most=number(MOST_ROUNDS))
        raise RecordError(at_place("rounds", fault))
    rounds, moves = [], 0
    for index, each in enumerate(written):
        try:
            rounds.append(
                convert(with_lower_keys(each, _ROUND_KEYS), WrittenRound, f"rounds[{index}]")
            )
        except RecordError as error:
            return rounds, error
        moves += len(rounds[-1].moves)
        if moves > MOST_MOVES:
            fault = _("There are more than the limit of {most} moves.", most=number(MOST_MOVES))
            raise RecordError(at_place("rounds", fault))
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


def _read_groups(written: object, orders: dict[int, Cards]) -> dict[int, tuple[int, ...]]:
    groups = optional(written, dict[str, tuple[int, ...]], {})
    found = {at: groups.get(str(at), ()) for at in orders}
    return {at: sizes for at, sizes in found.items() if sizes and divides(sizes, orders[at])}


def dump_record(record: Record) -> bytes:
    """One key a line, and one round a line."""
    match, unknown = record.match, record.unknown
    rounds = b",".join(
        b"\n  " + _with_keys(_round_line(each), unknown.rounds.get(at))
        for at, each in enumerate(match.rounds)
    )
    optional_keys = {key: getattr(record, key) for key in ("conceded", "day", "visit", "version")}
    optional_keys["ended"] = record.ended or None
    document = {
        "format": documents.FORMAT,
        "title": one_line(record.title[:MOST_LETTERS]),
        "last_played": record.last_played,
        "rules": written_rules(match.rules),
        "seats": [
            written_seat(seat) | unknown.seats.get(at, {}) for at, seat in enumerate(record.seats)
        ],
        "seed": match.seed,
        "carried": match.carried,
        "assisted": record.assisted,
        **{key: value for key, value in optional_keys.items() if value is not None},
        "orders": {seat: " ".join(cards) for seat, cards in record.orders.items()},
        **({"groups": record.groups} if record.groups else {}),
        "summary": summarise(record),
        **unknown.top,
    }
    lines = (b" %s: %s" % (_line(key), _line(value)) for key, value in document.items())
    body = b'{\n%s,\n "rounds": [%s\n ]' % (b",\n".join(lines), rounds)
    return body + _seal(body)


def readable_dump(record: Record) -> bytes:
    """To be written to a file. One that could not be read again is refused as a disk would."""
    data, match = dump_record(record), record.match
    if (
        len(match.rounds) > MOST_ROUNDS
        or move_count(match) > MOST_MOVES
        or len(data) > documents.MOST_BYTES
        or data.count(b"[") + data.count(b"{") > documents.MOST_LISTS
    ):
        raise OSError(errno.EFBIG, _("the match is longer than a file may be"))
    return data


def is_sealed(data: bytes) -> bool:
    """Whether the bytes are just as `dump_record` gave them, so that their summary is true."""
    length = len(_seal(b""))
    return data[-length:] == _seal(data[:-length])


def _seal(body: bytes) -> bytes:
    return b',\n "checksum": "%08x"\n}\n' % zlib.crc32(body)


@lru_cache(maxsize=128)  # a match is written after every move
def _round_line(played: Round) -> bytes:
    return _line(written_round(played))


def _with_keys(line: bytes, more: Document | None) -> bytes:
    return _line(msgspec.json.decode(line) | more) if more else line


def _line(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)
