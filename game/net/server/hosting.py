"""A host opened to the network: its server and its room, and the link to hand out."""

import time
from collections.abc import Callable
from ipaddress import ip_address
from threading import Event, Thread

import segno
import wakepy

from game.host.host import Host
from game.model.guests import GuestList
from game.net.addresses import page_addresses
from game.net.server.connections import Server, listening_socket
from game.net.server.http import HttpHandler
from game.net.server.room import Room
from game.net.server.seating import unname

WORK_SECONDS = 0.004  # after which any further message waits for the next frame
AWAKE_SECONDS = 15 * 60  # with no guest connected; their phones may only be locked
_PORTS_TRIED = 10


class Hosting:
    def __init__(
        self,
        host: Host,
        guests: GuestList,
        tell: Callable[[str], object],
        listen: str,
        port: int | None = None,
        public_url: str | None = None,
        wake: Callable[[], object] | None = None,
    ) -> None:
        """With no `port`, it is the one that the guests know, or else one near it.

        Raises NetworkError.
        """
        near = range(guests.port, min(guests.port + _PORTS_TRIED, 2**16))
        listener = listening_socket(listen, [*near, 0] if port is None else [port])
        bound = listener.getsockname()[0]
        is_everywhere = ip_address(bound).is_unspecified
        self._guests, self._listen = guests, bound if is_everywhere else listen
        self._http = HttpHandler(listen, is_everywhere, public_url)
        self.server = Server(listener, self._http, wake)
        guests.port = self.server.port
        for seat, digest in guests.seats.items():
            if not (digest or host.record.match.rounds or seat in guests.lent):
                unname(host, seat)
        self.room = Room(host, guests, tell)
        self.find_addresses()
        self._sleep, self._alone_for = _SleepBlocker(), 0.0

    def find_addresses(self) -> None:
        """A computer may change networks, or join one only now."""
        public = self._http.public_url
        self.addresses = [public] if public else page_addresses(self._listen, self._guests.port)
        self.room.address = self.addresses[0]

    def use_public_url(self, url: str | None) -> None:
        self._http.public_url = self._guests.public_url = url
        self.room.keep_list()
        self.find_addresses()

    def link(self, address: str | None = None) -> str:
        return f"{address or self.addresses[0]}#{self._guests.invitation}"

    def qr_code(self) -> segno.QRCode:
        return segno.make_qr(self.link(), error="m")

    def tick(self, seconds: float) -> bool:
        """Says whether there was work. Everybody hears of one move before the next is made."""
        room, arrivals = self.room, self.server.arrivals
        room.tick(seconds)
        is_in_use = room.has_guests and room.host.record.winner is None
        self._alone_for = 0 if is_in_use else self._alone_for + seconds
        self._sleep.block(self._alone_for < AWAKE_SECONDS)
        deadline = time.perf_counter() + WORK_SECONDS
        has_worked = room.update_guests()
        while arrivals and time.perf_counter() < deadline:
            version, has_worked = room.host.version, True
            room.hear(*arrivals.popleft())
            room.follow_the_table()
            if room.host.version != version or not arrivals:
                room.update_guests()
        self.server.dispatch()
        return has_worked

    def close(self) -> None:
        self.room.close()
        self.server.close()
        self._sleep.block(False)


class _SleepBlocker:
    """Keeps the computer from going to sleep under its guests. The screen may still go dark."""

    def __init__(self) -> None:
        self._release: Event | None = None

    def block(self, is_wanted: bool) -> None:
        if is_wanted and not self._release:
            self._release = Event()
            # Asking the system can take seconds, and must be undone by the thread that asked.
            Thread(target=_stay_awake, args=(self._release,), daemon=True).start()
        elif self._release and not is_wanted:
            self._release.set()
            self._release = None


def _stay_awake(release: Event) -> None:
    with wakepy.keep.running(on_fail="pass"):  # A server has no desktop to ask, and doesn't sleep.
        release.wait()
