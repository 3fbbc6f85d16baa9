"""Keeps one connection to a host alive, and joins again whenever it is lost."""

import asyncio
import logging
import ssl
import sys
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec
import truststore
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from game.net import languages
from game.net.addresses import socket_address
from game.net.background import Background
from game.net.protocol.guest_messages import PROTOCOL, GuestMessage, Join, Ping
from game.net.protocol.host_messages import (
    Closing,
    Dismissed,
    FinishedMatch,
    GameSnapshot,
    Knocking,
    Notice,
    Presence,
    Refused,
    Welcome,
)
from game.words import _, sentences

FromHost = (
    Welcome
    | Closing
    | Refused
    | Knocking
    | Notice
    | Dismissed
    | Presence
    | GameSnapshot
    | FinishedMatch
)

_DECODER: msgspec.json.Decoder[FromHost] = msgspec.json.Decoder(FromHost)
_RETRY_SECONDS, _OPEN_SECONDS = 0.5, 5
_PING_SECONDS, _SILENT_PINGS = 0.5, 3
_LARGEST_MESSAGE = 2**23

_NO_ANSWER = _(
    "Nothing answers there yet. Check the address, that you are on the host's network, and that "
    "its firewall lets the game in."
)
_ON_A_MAC = _("In System Settings, under Privacy & Security, Local Network must allow this game.")

log = logging.getLogger(__name__)


class Unreachable(NamedTuple):
    reason: str = sentences(_NO_ANSWER, _ON_A_MAC) if sys.platform == "darwin" else _NO_ANSWER


def _unreachable(error: Exception) -> Unreachable:
    if isinstance(error, ssl.SSLCertVerificationError):
        return Unreachable(
            _(
                "Something answers there, but this computer doesn't trust its certificate. "
                "Check the address, and this computer's date."
            )
        )
    if isinstance(error, InvalidStatus):
        return Unreachable(
            _(
                "Something answers there, but refuses the game (HTTP {status}). The host must "
                "give this address as the public URL, and a proxy must reach the game.",
                status=error.response.status_code,
            )
        )
    return Unreachable()


class Client:
    def __init__(self, address: str, join: Join, wake: Callable[[], object]) -> None:
        self._wake = wake
        self.news: deque[FromHost | Unreachable] = deque()
        self._address, self._join = socket_address(address), join
        self._outbox: asyncio.Queue[GuestMessage] = asyncio.Queue()
        self._background = Background(self._stay_connected)

    def send(self, message: GuestMessage) -> None:
        """It is lost if the connection is."""
        self._background.soon(lambda: self._outbox.put_nowait(message))

    def close(self) -> None:
        self._background.stop(wait=False)

    def _announce(self, news: FromHost | Unreachable) -> None:
        self.news.append(news)
        self._wake()

    async def _stay_connected(self) -> None:
        while True:
            async with await self._first_to_open() as connection:
                self._outbox = asyncio.Queue()
                self._outbox.put_nowait(self._join)
                writer = asyncio.create_task(self._write(connection))
                try:
                    with suppress(WebSocketException, TimeoutError):
                        return await self._read(connection)
                finally:
                    writer.cancel()
                connection.transport.abort()
            self._announce(Unreachable())
            await asyncio.sleep(_RETRY_SECONDS / 2)

    async def _first_to_open(self) -> ClientConnection:
        """Tries overlap, so that one which went into a dead network delays none after it."""
        opened: asyncio.Future[ClientConnection] = asyncio.Future()
        # The system's own certificates, as a packaged app has no file of them.
        is_secure = self._address.startswith("wss:")
        trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if is_secure else None

        async def attempt() -> None:
            try:
                connection = await connect(
                    self._address,
                    ssl=trust,
                    additional_headers={languages.HEADER: languages.own_languages()},
                    proxy=None,
                    compression=None,
                    open_timeout=_OPEN_SECONDS,
                    close_timeout=1,
                    ping_interval=None,
                    max_size=_LARGEST_MESSAGE,
                    logger=log,
                )
            except (OSError, WebSocketException, ValueError, EOFError) as error:
                self._announce(_unreachable(error))
            else:
                connection.transport.abort() if opened.done() else opened.set_result(connection)

        async with asyncio.TaskGroup() as group:
            tries: deque[asyncio.Task[None]] = deque(maxlen=100)
            while not opened.done():
                tries.append(group.create_task(attempt()))
                await asyncio.wait([opened], timeout=_RETRY_SECONDS)
            for each in tries:
                each.cancel()
        return opened.result()

    async def _read(self, connection: ClientConnection) -> None:
        """Returns once the host has turned us away. Raises if the connection is lost."""
        is_seated, silences = False, 0
        while True:
            try:
                data = await asyncio.wait_for(connection.recv(), _PING_SECONDS)
            except TimeoutError:
                silences += 1
                # A join is answered by the host's frames, and not at once by its network.
                if silences > _SILENT_PINGS * (1 if is_seated else 4):
                    raise
                self._outbox.put_nowait(Ping())
                continue
            silences = 0
            try:
                report = _DECODER.decode(data)
            except (msgspec.MsgspecError, ValueError, RecursionError):
                continue  # of a type that we don't need, or don't know
            self._announce(report)
            if isinstance(report, Welcome):
                is_seated, self._join = True, self._to_return(report)
            elif isinstance(report, Dismissed) or (isinstance(report, Refused) and not is_seated):
                return

    def _to_return(self, welcome: Welcome) -> Join:
        if welcome.seat is not None:
            return Join(PROTOCOL, token=welcome.token, table="game")
        if not welcome.token:
            return self._join
        return msgspec.structs.replace(self._join, token=welcome.token, watch="meanwhile")

    async def _write(self, connection: ClientConnection) -> None:
        with suppress(WebSocketException):
            while True:
                await connection.send(msgspec.json.encode(await self._outbox.get()), text=True)
