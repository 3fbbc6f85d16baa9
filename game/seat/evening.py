"""What a table offers and tells because other people are at it."""

from functools import partial
from typing import NamedTuple

from game.engine.rules import SEATS
from game.host.messages.requests import Again, Nudge, React, Reaction, StandIn, Start, TakeSeat
from game.host.messages.snapshots import Attendance, Signal
from game.model.characters import Mood
from game.seat.buttons import Action, Buttons, main
from game.seat.local_players import LocalPlayers
from game.seat.state import Evening
from game.seat.text.talk import COUGH
from game.words import _, joined, listed, number

_ALL_TALLIED = 4  # sides. Among more, only those who have won are named.


class Sign(NamedTuple):
    """A reaction or a nudge, as it shows at a portrait."""

    line: str
    mood: Mood
    sound: str = ""


REACTIONS: dict[Reaction, Sign] = {
    "well played": Sign(_("Well played!"), "pleased"),
    "thanks": Sign(_("Thank you!"), "delighted"),
    "oh no": Sign(_("Oh no!"), "dismayed"),
    "wow": Sign(_("Well I never!"), "surprised"),
    "thinking": Sign(_("Let me think…"), "thinking"),
    "cough": Sign(COUGH, "coughing", "cough"),
}


def sign_of(signal: Signal, local: LocalPlayers) -> Sign:
    if signal.kind != "nudge":
        return REACTIONS[signal.kind]
    line = _("Over to you, {player}.", player=local.voice.names[signal.to or 0])
    return Sign(line, "calm", "turn" if signal.to in local.people else "")


def buttons(local: LocalPlayers, usual: Buttons) -> Buttons:
    """To go with the usual ones. A main button takes the place of one that is out of use."""
    if not (local.has_guests and local.people):
        return {}
    now, found = local.snapshot.attendance, Buttons()
    is_won = local.snapshot.scoreboard.winner is not None
    for kind, sign in REACTIONS.items():
        found[f"react-{kind}"] = Action(sign.line, partial(local.ask, React(kind)), "reaction")
    offers = _stand_ins(local)
    for seat, offer in offers.items():
        is_awaited = seat in local.snapshot.awaited.seats
        found[f"stand-in-{seat}"] = offer._replace(place="offer" if is_awaited else "menu")
    rest = Action(_("Play for me"), partial(local.ask, StandIn(local.viewer)), "menu")
    found["play-for-me"] = rest.only_if(local.snapshot.view and not (local.is_resting or is_won))
    if is_won:
        again = Action(_("Play again"), partial(local.ask_for_all, Again()), "result")
        found = {"again": again.only_if(local.who_may(Again))} | found
    elif "main" in usual and not usual["main"].do:
        missed = now.away.intersection(offers, local.snapshot.awaited.seats)
        if missed and not local.is_resting:
            offer = found.pop(f"stand-in-{min(missed)}")
            is_named = len(local.snapshot.awaited.seats) == 1  # by the prompt
            found["main"] = main(_("Call a stand-in") if is_named else offer.label, offer.do, False)
        elif instead := _instead_of_waiting(local):
            found["main"] = instead
    return found


def _stand_ins(local: LocalPlayers) -> dict[int, Action]:
    """For the others who have kept the table waiting. A seat that nobody came to can just go."""
    snapshot, found = local.snapshot, {}
    for seat in sorted(snapshot.attendance.overdue.difference(local.people)):
        label = _("A stand-in for {player}", player=local.voice.names[seat])
        if snapshot.scoreboard.winner is not None:
            label = _("Go on without {player}", player=local.voice.names[seat])
        if snapshot.view or seat not in snapshot.attendance.free:
            found[seat] = Action(label, partial(local.ask, StandIn(seat)))
    return found


def _instead_of_waiting(local: LocalPlayers) -> Action | None:
    now = local.snapshot.attendance
    if local.is_resting:
        return main(_("Take my seat back"), partial(local.ask, TakeSeat()))
    if local.may(Start) and now.free.issuperset(local.snapshot.awaited.seats):
        return main(start_label(now, len(local.voice.names)), partial(local.ask, Start()), False)
    if slow := sorted(now.slow.difference(local.people)):
        label = _("Nudge {player}", player=local.voice.names[slow[0]])
        return main(label, partial(local.ask, Nudge(slow[0])), is_urged=False)
    return None


def start_label(now: Attendance, seats: int) -> str:
    if seats - len(now.free) < SEATS[0]:
        return _("Start with a computer")
    return _("Start anyway") if now.free else _("Start")


def evening(local: LocalPlayers) -> Evening | None:
    """Once a match with guests is won."""
    scores, now = local.snapshot.scoreboard, local.snapshot.attendance
    if scores.winner is None or not local.has_guests:
        return None
    sides = local.voice.sides(scores.rules)
    wins = {team: sum(now.wins[team : team + 1]) + (team == scores.winner) for team in sides}
    counts = (
        _("{player} ({wins})", player=sides[team], wins=number(wins[team]))
        for team in sorted(sides, key=lambda team: -wins[team])
        if wins[team] or len(sides) <= _ALL_TALLIED
    )
    tally = _("Matches won this evening: {counts}", counts=joined(" · ", counts))
    what, unheard = local.snapshot.awaited
    if what != "again":
        return Evening(tally, "")
    if set(unheard).intersection(local.people):
        keen = listed([local.voice.names[seat] for seat in sorted(now.again - now.away)])
        return Evening(tally, _("Ready to play again: {players}.", players=keen))
    who = listed([local.voice.names[seat] for seat in unheard])
    return Evening(tally, _("Waiting for {players} to choose Play again.", players=who))
