"""A host opened to the network: its server and its room, and the link to hand out."""

import time
from collections.abc import Callable

import segno

from game.host.host import Host
from game.net.addresses import page_addresses
from game.net.gate import Gate
from game.net.room import Room, unname
from game.net.server import Server, listening_socket
from game.storage.errors import cause
from game.storage.guests import GuestList

WORK_SECONDS = 0.004  # after which any further message waits for the next frame
_PORTS_TRIED = 10


class Hosting:
    def __init__(
        self,
        host: Host,
        guests: GuestList,
        keep: Callable[[GuestList], object],
        tell: Callable[[str], object],
        listen: str,
        port: int | None = None,
        public_url: str | None = None,
    ) -> None:
        """With no `port`, it is the one that the guests know, or else one near it.

        Raises NetworkError.
        """
        self._guests, self._keep, self._tell = guests, keep, tell
        near = range(guests.port, min(guests.port + _PORTS_TRIED, 2**16))
        gate = Gate([listen.lower()], public_url)
        self.server = Server(listening_socket(listen, [*near, 0] if port is None else [port]), gate)
        guests.port = self.server.port
        self.addresses = [public_url] if public_url else page_addresses(listen, guests.port)
        for seat in guests.seats:
            if not guests.seats[seat] and not host.record.match.rounds:
                unname(host, seat)
        self.room = Room(host, guests, self._keep_guests)

    def link(self, address: str | None = None) -> str:
        return f"{address or self.addresses[0]}#{self._guests.invitation}"

    def qr_code(self, address: str | None = None) -> segno.QRCode:
        return segno.make_qr(self.link(address), error="m")

    def tick(self, seconds: float) -> bool:
        """Says whether there was work. Everybody hears of one change before the next is made."""
        room, arrivals = self.room, self.server.arrivals
        room.tick(seconds)
        deadline = time.perf_counter() + WORK_SECONDS
        has_worked = room.update_guests()
        while arrivals and time.perf_counter() < deadline:
            room.hear(*arrivals.popleft())
            room.update_guests()
            has_worked = True
        self.server.dispatch()
        return has_worked

    def close(self) -> None:
        self.room.update_guests()
        self.server.close()

    def _keep_guests(self) -> None:
        try:
            self._keep(self._guests)
        except OSError as error:
            self._tell(
                f"The list of guests can't be saved: {cause(error)}. "
                "If this game closes, they will have to join again."
            )
