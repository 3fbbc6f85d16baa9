"""What the first screen offers."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.engine.rules import PRESET_TITLES, Rules
from game.menus import matches
from game.menus.set_up import SetUp
from game.model.casting import own_place, with_own_seat
from game.model.seats import Seat
from game.model.settings import BASIC_LESSONS
from game.progress import daily
from game.seat.text.narration import Voice
from game.storage.matches.entries import Entry
from game.storage.profiles.profile import Profile
from game.words import _, listed, ngettext, number

MOST_FACES = 4
GUIDE = "rosalind"


class NextMatch(NamedTuple):
    label: str  # of its button
    name: str
    lines: tuple[str, ...]
    seats: tuple[Seat, ...]
    rules: Rules


def next_match(profile: Profile, latest: Entry | None) -> NextMatch:
    """The latest that is unfinished, or else a new one as the last was set up."""
    if latest:
        lines = matches.state_of(latest), standing(latest, profile.seat)
        name, seats = matches.name_of(profile, latest), with_own_seat(latest.seats, profile.seat)
        return NextMatch(_("Continue"), name, lines, seats, latest.rules)
    set_up = SetUp(profile)
    seats, who = set_up.players, listed([seat.name for seat in set_up.players])
    if len(seats) > MOST_FACES:
        who = ngettext("{n} player", "{n} players", len(seats))
    return NextMatch(_("Play"), set_up.option.name, (who,), seats, set_up.rules)


def standing(entry: Entry, own: Seat) -> str:
    """How the match stands for the profile's owner, or else who leads it."""
    rules, count = entry.rules, len(entry.seats)
    sides = Voice.of(entry.seats).sides(rules)
    first, second = sorted(sides, key=lambda team: -entry.totals[team])[:2]
    lead = entry.totals[first] - entry.totals[second]
    place = own_place(entry.seats, own)
    place = Voice.of(entry.seats).you if place is None else place
    if place is not None and (gap := entry.totals[first] - entry.totals[rules.team(place, count)]):
        return _("You are {points} behind", points=number(gap))
    if not lead:
        return _("Nobody is ahead")
    if place is not None:
        return _("You are {points} ahead", points=number(lead))
    return _("In the lead: {side}", side=sides[first])


def about_the_day(profile: Profile, today: date, entries: Sequence[Entry]) -> tuple[str, str]:
    second: str = _("About five minutes")
    if result := profile.days.get(today):
        second = daily.with_medal(result)
    elif daily.unfinished_deal(today, entries):
        second = _("Begun: go on with it")
    streak = daily.streak_line(profile.days, today)
    return streak or PRESET_TITLES[daily.preset_of(today)], second


def about_the_lessons(profile: Profile) -> str:
    if done := len(profile.settings.lessons_done):
        return _("{done} of {all} lessons done", done=done, all=max(done, BASIC_LESSONS))
    return _("New to rummy? Five short lessons teach it.")
