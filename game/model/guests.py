"""Who may join a hosted match, and a seat held at another's table. No record ever holds either."""

from typing import Annotated

import msgspec

USUAL_PORT = 5500


class GuestList(msgspec.Struct):
    seats: dict[int, str | None]  # each guest's seat, and its token's digest once it is taken
    invitation: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = USUAL_PORT
    allows_help: bool = False
    earlier: dict[int, list[str]] = {}  # digests that can still take a seat back, oldest first
    lent: list[int] = []  # the window's own seats, while `serve` hosts
    public_url: str | None = None  # as given at the window

    def keep_only(self, seats: list[int]) -> None:
        """These become the guests' seats, and those that were already keep their tokens."""
        self.seats = {seat: self.seats.get(seat) for seat in seats}
        self.earlier = {seat: each for seat, each in self.earlier.items() if seat in seats}


class Ticket(msgspec.Struct, frozen=True):
    address: str  # of the host's page
    invitation: str
    name: str
    token: str = ""
