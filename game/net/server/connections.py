"""Listens on one port, holds each connection to the limits, and queues what is said."""

import asyncio
import logging
import socket
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from threading import Event
from typing import Any

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from game.net.addresses import NetworkError
from game.net.background import Background
from game.net.languages import catalogue_asked_for
from game.net.protocol import codec, limits
from game.net.protocol.guest_messages import FromGuest, Join, Ping, parse
from game.net.protocol.host_messages import Connection, HostMessage, Pong
from game.net.server.http import HttpHandler
from game.storage.errors import cause
from game.words import _

# What was said, why it could not be read, or None once the connection has ended.
Arrival = tuple[Connection, FromGuest | NetworkError | None]

_PING_SECONDS, _PONG_SECONDS = 3, 7
_AT_FAULT = CloseCode.POLICY_VIOLATION

log = logging.getLogger(__name__)


def listening_socket(address: str, ports: list[int]) -> socket.socket:
    """On the first of the ports that is free."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    both = address == "::" and socket.has_dualstack_ipv6()
    for port in ports:
        try:
            return socket.create_server((address, port), family=family, dualstack_ipv6=both)
        except (OSError, TypeError) as error:  # the second, for a name that can't be encoded
            why = cause(error) if isinstance(error, OSError) else str(error)
    raise NetworkError(
        _(
            "The game can't listen on {address}, port {port}: {cause}.",
            address=address,
            port=ports[0],
            cause=why,
        )
    )


class Server:
    def __init__(
        self, listener: socket.socket, http: HttpHandler, wake: Callable[[], object] | None
    ) -> None:
        """Each arrival calls `wake`, in the network's thread, or else sets `stirred`."""
        self.port: int = listener.getsockname()[1]
        self.arrivals: deque[Arrival] = deque()
        self.stirred = Event()
        self._wake = wake or self.stirred.set
        self.strangers: dict[ServerConnection, None] = {}  # the oldest first
        self._listener, self._http = listener, http
        self.errands: list[Callable[[], object]] = []  # for the network's thread, at `dispatch`
        self._background = Background(self._serve)

    def dispatch(self) -> None:
        """All at once, as waking the other thread for each guest costs more than the sending."""
        if self.errands:
            errands, self.errands = self.errands, []
            self._background.soon(lambda: [errand() for errand in errands])

    def close(self) -> None:
        self.dispatch()
        self._background.stop(wait=True)
        self._listener.close()

    def announce(self, arrival: Arrival) -> None:
        self.arrivals.append(arrival)
        self._wake()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        if response := self._http.answer(request, connection.remote_address[0]):
            connection.close_timeout = limits.REQUEST_SECONDS  # what is unsent by then is dropped
        return response

    async def _serve(self) -> None:
        strangers, http = self.strangers, self._http

        class _Counted(ServerConnection):
            """From its first byte, so that those who never finish a request count too."""

            def connection_made(self, transport: Any) -> None:
                super().connection_made(transport)
                peer = self.remote_address  # None if it has been reset already
                if not (peer and http.hears(peer[0])):
                    transport.abort()
                    return
                strangers[self] = None
                if len(strangers) > limits.STRANGERS:
                    oldest = next(iter(strangers))
                    del strangers[oldest]
                    oldest.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                strangers.pop(self, None)

        await serve(
            lambda connection: _Line(self, connection).run(),
            sock=self._listener,
            process_request=self._answer,
            create_connection=_Counted,
            compression=None,
            server_header=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.REQUEST_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PONG_SECONDS,
            close_timeout=1,
            logger=log,
        )
        # On leaving, every task is cancelled: to a guest that is like any other lost connection.
        await asyncio.Event().wait()


class _Line:
    """A `Connection`. Its methods run in the host's thread, its coroutines in the network's."""

    def __init__(self, server: Server, connection: ServerConnection) -> None:
        self.address: str = (connection.remote_address or ("",))[0]
        self.is_open = True
        self._server, self._connection = server, connection
        self._outbox: asyncio.Queue[HostMessage | None] = asyncio.Queue()
        self._patience: float | None = None  # with its silence
        self._allowance = limits.Allowance(time.monotonic())

    def send(self, report: HostMessage | None) -> None:
        self._server.errands.append(lambda: self._queue(report))

    def close(self) -> None:
        """Once what has been sent has left."""
        self.is_open = False
        self.send(None)

    def seat(self) -> None:
        self._server.errands.append(lambda: self._server.strangers.pop(self._connection, None))

    def refund(self) -> None:
        self._server.errands.append(self._allowance.refund)

    def _queue(self, report: HostMessage | None) -> None:
        if self._outbox.qsize() < limits.UNREAD_MESSAGES:
            self._outbox.put_nowait(report)
        else:
            self._connection.transport.abort()

    async def run(self) -> None:
        writer = asyncio.create_task(self._write())
        try:
            with suppress(ConnectionClosed, TimeoutError):
                await self._read()
        finally:
            writer.cancel()
            self._connection.transport.abort()
            self._server.announce((self, None))

    async def _read(self) -> None:
        connection = self._connection
        try:
            data = await asyncio.wait_for(connection.recv(), limits.JOIN_SECONDS)
        except TimeoutError:
            await connection.close(_AT_FAULT, "No join came.")  # not for players
            return
        while self._allowance.spend(time.monotonic()):
            self._pass_on(data)
            await asyncio.sleep(0)  # or a flood that has already arrived would starve the others
            async with asyncio.timeout(self._patience):
                data = await connection.recv()
        self.is_open = False  # so that what it has queued is dropped unread
        await connection.close(_AT_FAULT, "Too many messages.")  # not for players

    def _pass_on(self, data: str | bytes) -> None:
        try:
            message = parse(data)
        except NetworkError as error:
            self._server.announce((self, error))
            return
        if isinstance(message, Join) and message.table == "page":
            # A browser answers the socket's own pings even while its page is asleep.
            self._patience = limits.SILENT_SECONDS
        if isinstance(message, Ping) and self._connection not in self._server.strangers:
            self._queue(Pong())
        else:
            self._server.announce((self, message))

    async def _write(self) -> None:
        assert self._connection.request
        catalogue = catalogue_asked_for(self._connection.request.headers)
        with suppress(ConnectionClosed):
            while report := await self._outbox.get():
                await self._connection.send(codec.encoded(report, catalogue), text=True)
            await self._connection.close()
