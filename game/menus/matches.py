"""What is said of a saved match, in a list and at its table."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime

from game.engine.rules import PRESET_TITLES
from game.menus import rule_sets
from game.model.casting import with_own_seat
from game.model.record import Record, title_of_day
from game.progress.daily import preset_of
from game.seat.text.narration import Voice
from game.storage.errors import StorageError
from game.storage.matches.entries import Entry
from game.storage.matches.save import Save
from game.storage.profiles.profile import Profile
from game.words import _, dates, joined, ngettext, number, sentences


def scores(entry: Entry, most: int) -> str:
    """The leaders and their totals."""
    sides = Voice.of(entry.seats).sides(entry.rules)
    ranked = sorted(sides, key=lambda team: -entry.totals[team])
    parts = [sentences(sides[team], number(entry.totals[team])) for team in ranked]
    if len(parts) > most:
        parts[most - 1 :] = [ngettext("{n} more", "{n} more", len(parts) - most + 1)]
    return joined("  ·  ", parts)


def name_of(profile: Profile, entry: Entry) -> str:
    return entry.title or rule_sets.name_of(profile, entry.rules)


def state_of(entry: Entry) -> str:
    if entry.winner is None:
        return _("Round {number}", number=max(entry.rounds, 1))
    if entry.conceded is not None:
        return _("{name} conceded", name=entry.seats[entry.conceded].name)
    return _("{name} won", name=Voice.of(entry.seats).sides(entry.rules)[entry.winner])


def when(moment: datetime) -> str:
    time = _("{hours}:{minutes}", hours=f"{moment:%H}", minutes=f"{moment:%M}")
    recent = {0: _("Today, {time}", time=time), 1: _("Yesterday, {time}", time=time)}
    return recent.get((date.today() - moment.date()).days) or dates.short_date(moment)


def name_at_the_table(profile: Profile, record: Record) -> str:
    """Of the daily deal, or of a rule set that the player has kept."""
    rules = record.match.rules
    if record.day:
        return joined(" · ", (title_of_day(record.day), PRESET_TITLES[preset_of(record.day)]))
    return profile.kept_name_of(rules)


def take_own_seat(profile: Profile, save: Save) -> None:
    """The profile's name or face may be newer than the match."""
    seats = with_own_seat(save.record.seats, profile.seat)
    if seats != save.record.seats and save.record.winner is None:
        with suppress(StorageError):  # It is held until the disk takes it.
            save.write(replace(save.record, seats=seats))
