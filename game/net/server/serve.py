"""`rummy serve`: hosts one match, with no window."""

import json
import signal
import sys
import tempfile
import time
from collections import deque
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from game.console import say, warn
from game.engine.rules import PRESETS
from game.host.host import Host
from game.host.process_thinker import ProcessThinker
from game.model.casting import for_a_new_match
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import Seat
from game.net.addresses import NetworkError, read_link, spoken
from game.net.protocol.host_messages import Presence
from game.net.server.hosting import Hosting
from game.net.server.room import Room
from game.seat.text import narration
from game.storage.errors import StorageError
from game.storage.format.record import dump_record
from game.storage.matches.entries import Entry, Unreadable
from game.storage.matches.folder import Matches
from game.storage.matches.save import Save
from game.storage.profiles.home import Home
from game.words import _, either, joined, listed, sentences

_TICK_SECONDS, _LONGEST_TICK, _RETRY_SECONDS = 0.05, 0.25, 5


class Venue(NamedTuple):
    listen: str
    port: int | None
    public_url: str | None


def new_record(preset: str, players: Sequence[str]) -> Record:
    return Record.shuffled(PRESETS[preset], for_a_new_match([Seat("", each) for each in players]))


def run(record: Record | None, venue: Venue, as_json: bool) -> None:
    """With no record, resumes. It goes on until interrupted, so that the result can be read."""
    home, public_url = Home(), venue.public_url and read_link(venue.public_url)[0]
    try:
        _host(home, record, venue._replace(public_url=public_url), as_json)
    finally:
        home.retry()
        _pass_on_notices(home)
        for save in home.at_risk():
            _rescue(save, home.trouble, as_json)


def _host(home: Home, record: Record | None, venue: Venue, as_json: bool) -> None:
    profile, matches = home.profile, home.profile.matches
    unfinished = _unfinished(matches)
    save = matches.create(record) if record else matches.open(_to_resume(matches, unfinished))
    with closing(ProcessThinker()) as thinker:
        host = Host(save, thinker, lambda: profile.settings, warn)
        try:
            hosting = Hosting(host, _guests(matches, save, host), save.keep_guests, warn, *venue)
        except NetworkError:
            host.close()
            if record:
                matches.delete(save.id)
            raise
        with closing(host), closing(hosting):
            _stop_tidily_on_signals()
            if as_json:
                print(json.dumps({"url": hosting.link(), "save": str(save.path)}), flush=True)
            else:
                _invite(hosting)
            if record and (earlier := next((m for m in unfinished if isinstance(m, Entry)), None)):
                who = listed(seat.name for seat in earlier.seats)
                warn(_("The match of {who} is unfinished: --resume would go on with it.", who=who))
            if len(host.people) < len(host.record.seats):
                thinker.warm_up()
            _keep_going(home, hosting, is_quiet=as_json)


def _unfinished(matches: Matches) -> list[Entry | Unreadable]:
    """The hosted matches that could go on, or might if they could be read. The latest is first."""
    matches.survey()
    matches.catalogue.read()
    found = (
        each for each in matches.listed() if isinstance(each, Unreadable) or matches.can_go_on(each)
    )
    return list(filter(matches.is_hosted, found))


def _to_resume(matches: Matches, unfinished: list[Entry | Unreadable]) -> str:
    damaged = [each for each in matches.listed() if isinstance(each, Unreadable)]
    latest = next(iter(unfinished + list(damaged)), None)
    if not latest:
        raise StorageError(_("No hosted match is unfinished, so there is none to resume."))
    if isinstance(latest, Unreadable):
        path = matches.folder / latest.name
        fault = _("{path} can't be resumed: {fault}", path=path, fault=latest.fault)
        way_on = _("Mend or move that file, or use Matches in the game's window.")
        raise StorageError(sentences(fault, way_on))
    return latest.id


def _guests(matches: Matches, save: Save, host: Host) -> GuestList:
    """With no screen here, every person is a guest."""
    guests = matches.guest_lists.read(save.id) or GuestList(dict.fromkeys(host.people))
    guests.lent += [seat for seat in host.people if seat not in guests.seats]
    guests.keep_only(host.people)
    return guests


def _stop_tidily_on_signals() -> None:
    """A shutdown or a closed terminal is then like Ctrl+C. `nohup` still holds."""
    for each in signal.valid_signals():
        is_a_stop = getattr(each, "name", "") in ("SIGTERM", "SIGHUP")
        if is_a_stop and signal.getsignal(each) == signal.SIG_DFL:
            signal.signal(each, signal.default_int_handler)


def _rescue(save: Save, trouble: str | None, as_json: bool) -> None:
    """Of moves that the data folder has refused to the last."""
    lost = _("The latest moves can't be saved: {cause}.", cause=trouble)
    way_on = _("To go on, copy it over {path} and use --resume.", path=save.path)
    for folder in (Path.cwd, Path.home, tempfile.gettempdir):
        with suppress(StorageError, OSError, RuntimeError):
            copy = _("The whole match is in {path} instead.", path=save.export(Path(folder())))
            warn(sentences(lost, copy, way_on))
            return
    warn(sentences(lost, _("Nor can any other file be written, so the record follows."), way_on))
    record = dump_record(save.record).decode()
    # As ASCII, which any console shows, and any editor saves, unchanged.
    print(json.dumps(json.loads(record)), file=sys.stderr if as_json else sys.stdout, flush=True)


def _pass_on_notices(home: Home) -> None:
    for notice in home.take_notices():
        warn(notice)


def _invite(hosting: Hosting) -> None:
    hosting.qr_code().terminal(compact=True, border=2)
    address, *others = map(spoken, hosting.addresses)
    invitation = hosting.room.guests.invitation
    say(_("Hand out this link: {link}", link=hosting.link()))
    say(_("Or go to {address} and type the invitation {code}.", address=address, code=invitation))
    if others:
        say(_("On this computer's other networks, the address is {any}.", any=either(others)))
    say(_("Ctrl+C stops. The match is saved after every move, and --resume goes on."))


def _keep_going(home: Home, hosting: Hosting, is_quiet: bool) -> None:
    room, stirred = hosting.room, hosting.server.stirred
    then = retried = time.monotonic()
    said, vouching = "", _Vouching(room)
    while True:
        stirred.clear()
        now = time.monotonic()
        seconds, then = min(now - then, _LONGEST_TICK), now
        room.host.tick(seconds)
        vouching.tick()
        is_busy = hosting.tick(seconds)
        if now - retried > _RETRY_SECONDS:
            retried = now
            home.retry()
            link = hosting.link()
            hosting.find_addresses()
            if hosting.link() != link and not is_quiet:
                _invite(hosting)
        _pass_on_notices(home)
        if not is_quiet and (news := _news(room.host.record, room.presence)) != said:
            say(said := news)
        if not is_busy:
            stirred.wait(_TICK_SECONDS)


def _news(record: Record, presence: Presence) -> str:
    match, voice = record.match, narration.Voice(presence.names, None)
    if match.winner is not None:
        return narration.victory(match.winner, match.rules, voice)
    seated = list(presence.names)
    for seat in presence.free:
        seated[seat] = _("{name} (free)", name=presence.names[seat])
    for seat in presence.away:
        seated[seat] = _("{name} (away)", name=presence.names[seat])
    return _("At the table: {names}.", names=joined(", ", seated))


class _Vouching:
    """Whoever is at the terminal can say that a guest is who they claim to be."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._asked: dict[int, str] = {}
        self._typed: deque[bytes] = deque()
        self._reader = Thread(target=self._read, daemon=True)

    def tick(self) -> None:
        questions = self._room.admissions.questions
        for seat, question in questions.items() - self._asked.items():
            warn(sentences(question, _("To agree, type {seat} and press Enter.", seat=seat + 1)))
            if not self._reader.ident:
                self._start_reading()
        self._asked = questions
        while self._typed:
            answer = self._typed.popleft().strip()
            for seat in self._asked:
                if answer == b"%d" % (seat + 1):
                    self._room.admissions.vouch(seat, True)

    def _start_reading(self) -> None:
        if sys.platform != "win32":  # or reading would stop a host that runs in the background
            signal.signal(signal.SIGTTIN, signal.SIG_IGN)
        self._reader.start()

    def _read(self) -> None:
        # Unbuffered, because Python can't close a buffer that a thread is waiting on.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as lines:
            for line in lines:
                self._typed.append(line)
