"""A host on loopback with its frames in a thread, and a guest that knows only the protocol."""

import json
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from threading import Event, Thread

from websockets.sync.client import connect

from game.model.guests import GuestList
from game.net.addresses import LOOPBACK, socket_address
from game.net.server.hosting import Hosting
from game.net.server.seating import unname
from tests.e2e.window import PATIENCE
from tests.host.tables import BareHost
from tests.net.rooms import agree_to_newcomers


@contextmanager
def served(record, haste=1, public_url=None, port=0, **settings):
    """Time at the table runs `haste` times as fast as ours. The host agrees to each newcomer."""
    host, stop = BareHost(record, **settings), Event()
    guests = GuestList(dict.fromkeys(host.people), port=port)
    for seat in guests.seats:
        unname(host, seat)
    hosting = Hosting(host, guests, print, LOOPBACK, guests.port, public_url)

    def frames():
        while not stop.is_set():
            began = time.monotonic()
            hosting.server.stirred.wait(0.02)
            hosting.server.stirred.clear()
            seconds = (time.monotonic() - began) * haste
            host.tick(seconds)
            agree_to_newcomers(hosting.room)
            while hosting.tick(seconds):
                seconds = 0

    thread = Thread(target=frames)
    thread.start()
    try:
        yield hosting
    finally:
        stop.set()
        thread.join()
        hosting.close()


class Caller:
    def __init__(self, link, **options):
        address, _, self.invite = link.partition("#")
        options = {"proxy": None, "close_timeout": 1, "max_queue": None} | options
        self.socket = connect(socket_address(address), **options).__enter__()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, kind, /, **keys):
        self.socket.send(json.dumps({"type": kind} | keys))

    def next(self, kind=None):
        """With no `kind`, whatever comes next, other than a notice."""
        while True:
            message = json.loads(self.socket.recv(PATIENCE))
            if message["type"] == kind or (not kind and message["type"] != "notice"):
                return message

    def join(self, **keys):
        """Gives the welcome or the refusal."""
        self.send("join", protocol=1, **keys or {"invite": self.invite, "name": "Ann"})
        answer = self.next()
        return self.next() if answer["type"] == "knocking" and "seat" not in keys else answer


def fetch(hosting, path, **headers):
    with closing(HTTPConnection("127.0.0.1", hosting.server.port, PATIENCE)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()
