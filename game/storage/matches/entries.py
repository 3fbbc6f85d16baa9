"""What a list shows of a match, read from its save without replaying it."""

from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

import msgspec

from game.engine.rules import Rules
from game.model.record import Record, shown_title
from game.model.seats import Seat, told_apart
from game.storage.errors import RecordError
from game.storage.format.documents import FORMAT
from game.storage.format.record import is_sealed, read_seats
from game.storage.format.summary import Habits, Summary, summarise
from game.storage.format.switches import read_rules
from game.words.names import one_line


class Entry(NamedTuple):
    id: str
    title: str
    rules: Rules
    seats: tuple[Seat, ...]
    seed: int
    assisted: bool
    had_guests: bool
    last_played: datetime  # in local time
    totals: tuple[int, ...]
    winner: int | None  # with partners, the lower seat of the two
    rounds: int  # dealt so far
    scores: tuple[tuple[int, ...], ...]  # each seat's, in each finished round
    habits: tuple[Habits | None, ...] | None = None  # None until an older save has been replayed
    conceded: int | None = None
    visit: str | None = None

    @property
    def finished(self) -> bool:
        return self.winner is not None


class Unreadable(NamedTuple):
    """A file among the matches that is damaged, half copied, or from a later version."""

    id: str
    last_played: datetime  # when the file last changed
    fault: str
    is_recoverable: bool

    @property
    def name(self) -> str:
        return file_name(self.id)


def file_name(match_id: str) -> str:
    """As it is shown."""
    return one_line(f"{match_id}.json")


class _Head(msgspec.Struct):
    format: int
    title: str
    last_played: datetime | None
    rules: msgspec.Raw
    seats: msgspec.Raw
    seed: int
    assisted: bool
    summary: Summary
    version: int | None = None
    day: date | None = None
    visit: str | None = None


_HEAD = msgspec.json.Decoder(_Head)


def sealed_head(data: bytes) -> bytes | None:
    """What comes before the rounds, if the save is as the game wrote it but for its line ends."""
    data = data.replace(b"\r\n", b"\n")
    return data.partition(b',\n "rounds":')[0] + b"}" if is_sealed(data) else None


def entry_from(match_id: str, written: bytes | None, undated: datetime) -> Entry | None:
    """None unless this version can read that head."""
    if written is None:
        return None
    try:
        head = _HEAD.decode(written)
        rules, seats = _rules(bytes(head.rules)), _seats(bytes(head.seats))
        moment = head.last_played.astimezone() if head.last_played else undated
    except (ValueError, OverflowError, OSError, msgspec.DecodeError, RecordError):
        return None
    if head.format > FORMAT:
        return None
    title = shown_title(head.title, head.day, head.visit)
    about = (title, rules, seats, head.seed, head.assisted, head.version is not None, moment)
    return Entry(match_id, *about, *msgspec.structs.astuple(head.summary))._replace(
        visit=head.visit
    )


def entry_of(match_id: str, record: Record, undated: datetime) -> Entry:
    """Rebuilt from the moves."""
    match, moment = record.match, record.last_played or undated
    about = (record.title, match.rules, record.players, match.seed, record.assisted)
    return Entry(
        match_id,
        *about,
        record.version is not None,
        moment,
        *msgspec.structs.astuple(summarise(record)),
    )._replace(visit=record.visit)


# A household's matches share a few rule sets and tables.
@lru_cache(maxsize=256)
def _rules(written: bytes) -> Rules:
    return read_rules(msgspec.json.decode(written))


@lru_cache(maxsize=256)
def _seats(written: bytes) -> tuple[Seat, ...]:
    return told_apart(read_seats(msgspec.json.decode(written)))
