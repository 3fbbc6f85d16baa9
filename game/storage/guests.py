"""Who may join a hosted match, and the seat that this profile holds at another's table.

Both are kept apart from the records, so that no export ever holds a way in.
"""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from game.storage.disk import names_in, write_whole
from game.storage.documents import read_bytes
from game.storage.errors import StorageError
from game.storage.profile import Profile
from game.storage.seats import Seat

T = TypeVar("T")

USUAL_PORT = 5500


class GuestList(msgspec.Struct):
    seats: dict[int, str | None]  # each guest's seat, and its token's digest once it is taken
    invitation: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = USUAL_PORT
    allows_help: bool = False


class Ticket(msgspec.Struct, frozen=True):
    address: str  # of the host's page
    invitation: str
    name: str
    token: str = ""


def guest_list_of(profile: Profile, match_id: str, players: Sequence[Seat]) -> GuestList | None:
    """Less any seat that has since gone to a computer."""
    if guests := _read(_list_path(profile, match_id), GuestList):
        people = [seat for seat, player in enumerate(players) if player.is_person]
        guests.seats = {seat: guests.seats[seat] for seat in people if seat in guests.seats}
    return guests


def keep_guest_list(profile: Profile, match_id: str, guests: GuestList) -> None:
    """Raises OSError."""
    write_whole(_list_path(profile, match_id), msgspec.json.encode(guests))


def guests_by_match(profile: Profile) -> dict[str, set[int]]:
    """The guests' seats in each match that was hosted."""
    lists = {path.stem: _read(path, GuestList) for path in _lists(profile)}
    return {match_id: set(guests.seats) for match_id, guests in lists.items() if guests}


def hosted_last(profile: Profile) -> str:
    """The id of the latest unfinished match that had guests."""
    unfinished = {entry.id for entry in profile.matches.entries() if not entry.finished}
    if found := [path for path in _lists(profile) if path.stem in unfinished]:
        return max(found, key=lambda path: path.stat().st_mtime_ns).stem
    raise StorageError("No hosted match is unfinished, so there is none to resume.")


def ticket_of(profile: Profile) -> Ticket | None:
    return _read(profile.folder / "joined.json", Ticket)


def keep_ticket(profile: Profile, ticket: Ticket | None) -> None:
    """If the disk refuses, the seat can still be asked for with the invitation."""
    with suppress(OSError):
        write_whole(profile.folder / "joined.json", msgspec.json.encode(ticket))


def _lists(profile: Profile) -> list[Path]:
    return [profile.folder / "hosting" / name for name in names_in(profile.folder / "hosting")]


def _list_path(profile: Profile, match_id: str) -> Path:
    return profile.folder / "hosting" / f"{match_id}.json"


def _read(path: Path, kind: type[T]) -> T | None:
    with suppress(OSError, ValueError, RecursionError, StorageError, msgspec.MsgspecError):
        return msgspec.json.decode(read_bytes(path), type=kind)
    return None
