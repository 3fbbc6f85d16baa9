"""`rummy serve`: hosts an evening, with no window."""

import json
import signal
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.console import inform, say, warn
from game.engine.errors import RummyError
from game.engine.rules import PRESETS
from game.host.calls import setting_for
from game.host.host import Host
from game.host.messages.snapshots import Attendance
from game.host.process_thinker import ProcessThinker
from game.model.casting import for_a_new_match
from game.model.guests import GuestList
from game.model.record import Record
from game.model.seats import PERSON, Seat
from game.net.addresses import NetworkError, read_link, spoken
from game.net.server.hosting import Hosting
from game.net.server.terminal import COMMANDS, Terminal
from game.storage.errors import StorageError
from game.storage.format.record import dump_record
from game.storage.matches.entries import Entry, Unreadable
from game.storage.matches.folder import Matches
from game.storage.matches.save import Save
from game.storage.profiles.home import Home
from game.storage.profiles.profile import Profile
from game.words import _, either, listed, sentences
from game.words.names import is_same

_TICK_SECONDS, _LONGEST_TICK, _RETRY_SECONDS = 0.05, 0.25, 5


class Venue(NamedTuple):
    listen: str
    port: int | None
    public_url: str | None


class Terms(NamedTuple):
    rules: str | None  # a preset, or a rule set that the profile has kept. None resumes.
    players: Sequence[str] | None  # None for two people, and more as they come
    allows_help: bool
    call_window: float | None


class UnknownRulesError(RummyError):
    pass


def run(terms: Terms, venue: Venue, as_json: bool) -> None:
    """It goes on until interrupted, for as many matches as the guests like."""
    home, public_url = Home(), venue.public_url and read_link(venue.public_url)[0]
    try:
        _host(home, terms, venue._replace(public_url=public_url), as_json)
    finally:
        home.retry()
        _pass_on_notices(home)
        for save in home.at_risk():
            _rescue(save, home.trouble, as_json)


def _new_record(profile: Profile, name: str, players: Sequence[str] | None) -> Record:
    known = [*PRESETS.items(), *profile.rule_sets.items()]
    rules = next((rules for each, rules in known if is_same(each, name)), None)
    if not rules:
        names = ", ".join(each for each, _rules in known)
        raise UnknownRulesError(_("{given} is not one of {known}", given=repr(name), known=names))
    seats = [Seat("", each) for each in players or (PERSON, PERSON)]
    return Record.shuffled(rules, for_a_new_match(seats))


def _host(home: Home, terms: Terms, venue: Venue, as_json: bool) -> None:
    profile, matches = home.profile, home.profile.matches
    record = None if terms.rules is None else _new_record(profile, terms.rules, terms.players)
    unfinished = _unfinished(matches)
    save = matches.create(record) if record else matches.open(_to_resume(matches, unfinished))
    settings = profile.settings
    if terms.call_window:
        settings = replace(settings, call_window=setting_for(terms.call_window))
    with closing(ProcessThinker()) as thinker:
        host = Host(save, thinker, lambda: settings, warn)
        host.attend(Attendance(rules_name=profile.kept_name_of(save.record.match.rules)))
        guests = _guests(matches, save, host)
        guests.grows |= bool(record) and not terms.players
        guests.allows_help |= terms.allows_help
        try:
            hosting = Hosting(host, guests, inform, *venue)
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
                say(COMMANDS)
                say(_("Ctrl+C stops. The match is saved after every move, and --resume goes on."))
            earlier = next((m for m in unfinished if isinstance(m, Entry)), None)
            if record and earlier and not earlier.finished:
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


def _keep_going(home: Home, hosting: Hosting, is_quiet: bool) -> None:
    room, stirred = hosting.room, hosting.server.stirred
    then = retried = time.monotonic()
    said, link, terminal = "", hosting.link(), Terminal(room)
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
            hosting.find_addresses()
        if hosting.link() != link:
            link = hosting.link()
            inform(_("Hand out this link: {link}", link=link)) if is_quiet else _invite(hosting)
        _pass_on_notices(home)
        if not is_quiet and (news := terminal.news()) != said:
            say(said := news)
        if not is_busy:
            stirred.wait(_TICK_SECONDS)
