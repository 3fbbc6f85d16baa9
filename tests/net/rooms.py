"""A room with no sockets: what it says is kept, as JSON, on pretend wires."""

import json

import msgspec

from game.model.guests import GuestList
from game.net.addresses import NetworkError
from game.net.protocol.codec import encoded
from game.net.protocol.guest_messages import parse
from game.net.server.room import Room
from game.net.server.seating import unname
from game.storage.format.record import dump_record, parse_record
from tests.host.tables import BareHost


class PretendConnection:
    def __init__(self, party, address):
        self.party, self.address, self.is_open, self.heard = party, address, True, []

    def send(self, report):
        self.heard.append(json.loads(encoded(report)))

    def close(self):
        self.is_open = False

    def seat(self):
        pass

    def refund(self):
        pass

    def say(self, kind, /, **keys):
        """Gives what came back."""
        return self.say_text(json.dumps({"type": kind} | keys))

    def say_text(self, text):
        before = len(self.heard)
        try:
            message = parse(text)
        except NetworkError as error:
            message = error
        self.party.room.hear(self, message)
        self.party.settle()
        return self.heard[before:]

    def play(self, *moves):
        return self.say("play", version=self.last("state")["version"], moves=moves)

    def gesture(self, do, *cards, **keys):
        """Gives the table that the page then has."""
        ids = [card if "/" in card else f"{card}/0" for card in cards]
        self.say("gesture", **{"version": self.table["version"], "do": do, "cards": ids} | keys)
        return self.table

    def press(self, label):
        """A button of the page's table."""
        return self.gesture("press", button=self.buttons[label]["key"])

    @property
    def buttons(self):
        return {each["label"]: each for each in self.table["buttons"] if each["is_enabled"]}

    @property
    def token(self):
        return self.last("welcome")["token"]

    def hang_up(self):
        self.party.room.hear(self, None)
        self.party.settle()

    def last(self, kind):
        return next(each for each in reversed(self.heard) if each["type"] == kind)

    @property
    def table(self):
        return self.last("table")["table"]


class Party:
    def __init__(self, record, guests=None, agrees=True, **settings):
        """With `agrees` the guests' seats are nobody's yet, and the host gives them to anyone."""
        self.host = BareHost(record, **settings)
        self.guests = GuestList(dict.fromkeys(self.host.people if guests is None else guests))
        self.agrees, self.told = agrees, []
        for seat in self.guests.seats if agrees else ():
            unname(self.host, seat)
        self.room = Room(self.host, self.guests, self.told.append)

    def join(self, name="Ann", address="here", **keys):
        connection = PretendConnection(self, address)
        connection.say(
            "join", **{"protocol": 1, "invite": self.guests.invitation, "name": name} | keys
        )
        if self.agrees and agree_to_newcomers(self.room):
            self.settle()
            connection.heard = [
                each for each in connection.heard if each["type"] not in ("knocking", "notice")
            ]
        return connection

    def restarted(self):
        """With only what the disk would hold."""
        again = Party(parse_record(dump_record(self.host.record)), agrees=False, guests=())
        again.guests = msgspec.json.decode(msgspec.json.encode(self.guests), type=GuestList)
        again.room = Room(again.host, again.guests, again.told.append)
        return again

    def settle(self):
        self.room.update_guests()

    def wait(self, seconds, step=0.5):
        for _ in range(round(seconds / step)):
            self.host.tick(step)
            self.room.tick(step)
            if self.agrees:
                agree_to_newcomers(self.room)
            self.settle()


def agree_to_newcomers(room):
    """Says whether any was asking."""
    seats = [seat for seat in room.questions if seat in room.seating.free]
    for seat in seats:
        room.vouch(seat, True)
    return bool(seats)


def kinds(messages):
    return [message["type"] for message in messages]
