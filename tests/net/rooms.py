"""A room with no sockets: what it says is kept, as JSON, on pretend wires."""

import json

from game.model.guests import GuestList
from game.net.addresses import NetworkError
from game.net.protocol.codec import encoded
from game.net.protocol.guest_messages import parse
from game.net.server.room import Room, unname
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

    def say(self, kind, **keys):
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
        self.room = Room(self.host, self.guests, lambda: None, self.told.append)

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
    seats = [seat for seat in room.admissions.questions if seat in room.free]
    for seat in seats:
        room.admissions.vouch(seat, True)
    return bool(seats)


def kinds(messages):
    return [message["type"] for message in messages]
