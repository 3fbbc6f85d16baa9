"""`rummy serve`: hosts one match, with no window."""

import json
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.characters import CHARACTERS
from game.engine.deals import secret_seed
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.host.host import Host
from game.host.thinker import Thinker
from game.net.addresses import NetworkError, read_link, spoken
from game.net.hosting import Hosting
from game.net.reports import Presence
from game.net.terminal import Terminal
from game.seat import narration
from game.seat.casting import with_faces
from game.storage.guests import GuestList, guest_list_of, hosted_last, keep_guest_list
from game.storage.home import Home
from game.storage.profile import Profile
from game.storage.record import Record
from game.storage.save import Save
from game.storage.seats import Seat

_TICK_SECONDS, _LONGEST_TICK, _RETRY_SECONDS = 0.05, 0.25, 5


class Venue(NamedTuple):
    listen: str
    port: int | None
    public_url: str | None


def new_record(preset: str, players: Sequence[str]) -> Record:
    match = Match.new(PRESETS[preset], len(players), secret_seed())
    seats = with_faces([Seat("", player) for player in players])
    named = (replace(s, name=CHARACTERS[s.character].name) if s.character else s for s in seats)
    return Record(match, tuple(named))


def run(record: Record | None, venue: Venue, as_json: bool) -> None:
    """With no record, resumes. It goes on until interrupted, so that the result can be read."""
    home = Home()
    profile, public_url = home.profile, venue.public_url and read_link(venue.public_url)[0]
    save = profile.matches.create(record) if record else profile.matches.open(hosted_last(profile))
    with closing(Thinker()) as thinker:
        host = Host(save, thinker, lambda: profile.settings, _warn)
        guests, keep = _guests(profile, save, host), partial(keep_guest_list, profile, save.id)
        try:
            hosting = Hosting(host, guests, keep, _warn, venue.listen, venue.port, public_url)
        except NetworkError:
            host.close()
            if record:
                profile.matches.delete(save.id)
            raise
        with closing(host), closing(hosting):
            if as_json:
                print(json.dumps({"url": hosting.link(), "save": str(save.path)}), flush=True)
            else:
                _invite(hosting)
            if len(host.people) < len(host.record.seats):
                thinker.warm_up()
            _keep_going(home, hosting, is_quiet=as_json)


def _guests(profile: Profile, save: Save, host: Host) -> GuestList:
    """With no screen here, every person is a guest."""
    guests = guest_list_of(profile, save.id, host.record.seats) or GuestList({})
    guests.seats = {seat: guests.seats.get(seat) for seat in host.people}
    return guests


def _warn(notice: str) -> None:
    print(f"rummy: {notice}", file=sys.stderr, flush=True)


def _invite(hosting: Hosting) -> None:
    hosting.qr_code().terminal(compact=True, border=2)
    address, *others = map(spoken, hosting.addresses)
    print(f"Hand out this link: {hosting.link()}")
    print(f"Or go to {address} and type the invitation {hosting.room.guests.invitation}.")
    if others:
        print(f"On this computer's other networks, the address is {' or '.join(others)}.")
    print("Ctrl+C stops. The match is saved after every move, and --resume goes on.", flush=True)


def _keep_going(home: Home, hosting: Hosting, is_quiet: bool) -> None:
    room, stirred = hosting.room, hosting.server.stirred
    then = retried = time.monotonic()
    said, terminal = "", Terminal(room, _warn)
    while True:
        stirred.clear()
        now = time.monotonic()
        seconds, then = min(now - then, _LONGEST_TICK), now
        room.host.tick(seconds)
        terminal.tick()
        is_busy = hosting.tick(seconds)
        if now - retried > _RETRY_SECONDS:
            retried = now
            home.retry()
        for notice in home.take_notices():
            _warn(notice)
        if not is_quiet and (news := _news(room.host.record, room.presence)) != said:
            print(said := news, flush=True)
        if not is_busy:
            stirred.wait(_TICK_SECONDS)


def _news(record: Record, presence: Presence) -> str:
    match, voice = record.match, narration.Voice(presence.names, None)
    if match.winner is not None:
        return narration.victory(match.winner, match.rules, voice)
    notes = dict.fromkeys(presence.free, " (free)") | dict.fromkeys(presence.away, " (away)")
    seated = (name + notes.get(seat, "") for seat, name in enumerate(presence.names))
    return f"At the table: {', '.join(seated)}."
