"""Who may join a hosted match, and a seat held at another's table. No record ever holds either."""

from typing import Annotated, Literal

import msgspec

USUAL_PORT = 5500
_MOST_LOST = 32


Loss = Literal["removed", "retaken", "left"]  # how a token came to open no seat


class Pending(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a host would forget in a restart, as the record has no place for it."""

    stand_ins: frozenset[int] = frozenset()
    resting: frozenset[int] = frozenset()
    rounds: int = 0  # dealt so far. The rest holds only until the next deal.
    ready: frozenset[int] = frozenset()
    deal: int | None = None  # the size that the dealer has picked


class GuestList(msgspec.Struct):
    seats: dict[int, str | None]  # each guest's seat, and its token's digest once it is taken
    invitation: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = USUAL_PORT
    allows_help: bool = False
    earlier: dict[int, list[str]] = {}  # digests that can still take a seat back, oldest first
    lent: list[int] = []  # the window's own seats, while `serve` hosts
    public_url: str | None = None  # as given at the window
    grows: bool = False  # before the first deal, whoever comes is given a new seat
    pending: Pending = Pending()
    lost: dict[str, Loss] = {}  # by digest, the latest last
    played: int = 0  # the evening's earlier matches
    wins: dict[int, int] = {}  # in those, by seat
    is_over: bool = False  # the host has ended the evening

    def keep_only(self, seats: list[int]) -> None:
        """These become the guests' seats, and those that were already keep their tokens."""
        self.note_lost(
            [each for at, each in self.seats.items() if each and at not in seats], "removed"
        )
        self.seats = {seat: self.seats.get(seat) for seat in seats}
        self.earlier = {seat: each for seat, each in self.earlier.items() if seat in seats}

    def renumber(self, moved: dict[int, int]) -> None:
        """`moved` gives the new number of each seat that stays."""
        self.seats = {moved[at]: each for at, each in self.seats.items() if at in moved}
        self.earlier = {moved[at]: each for at, each in self.earlier.items() if at in moved}
        self.wins = {moved[at]: each for at, each in self.wins.items() if at in moved}
        self.lent = [moved[at] for at in self.lent if at in moved]

    def note_lost(self, digests: list[str], how: Loss) -> None:
        lost = self.lost | dict.fromkeys(digests, how)
        self.lost = dict(list(lost.items())[-_MOST_LOST:])


class Ticket(msgspec.Struct, frozen=True):
    address: str  # of the host's page
    invitation: str
    name: str
    token: str = ""
    watches: bool = False  # and wants no seat
