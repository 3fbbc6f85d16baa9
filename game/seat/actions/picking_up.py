"""Beginning a turn: drawing, taking from the row, calling "Rummy!", or passing."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.moves import Move
from game.engine.questions import readings
from game.engine.referee import refusal
from game.host.messages.requests import Claim
from game.seat.actions.putting_down import judge, play_one_of, put
from game.seat.hand.arrangement import Held, cards_of
from game.seat.hand.drops import ways_down
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.local_players import LocalPlayers
from game.seat.replies import Done, Option, Question, Remark, Reply, refused
from game.words import _, ngettext
from game.words.cards import name, names


def pick_up_move(local: LocalPlayers, source: Target) -> Move:
    """Out of turn, reaching for the row can only be a call."""
    seat, awaited = local.viewer, local.snapshot.awaited
    if source == STOCK:
        return Move(seat, "draw")
    count = len(local.position.discards) - source.number
    if awaited.what == "claim" and awaited.seats[0] in local.people:
        return Move(awaited.seats[0], "rummy", count)
    is_call = not local.on_turn and local.people == [seat] and local.position.may_call(seat)
    is_call &= local.may(Claim) or local.has_guests
    # Among guests a take waits for the window to close, and a call does not.
    if local.on_turn and local.snapshot.window:
        is_call = not refusal(local.position, Move(seat, "rummy", count))
    return Move(seat, "rummy" if is_call else "take", count)


def why_not(local: LocalPlayers, move: Move) -> str | None:
    if move.verb != "rummy" and local.covered:
        return _("{player} must show their hand first.", player=local.voice.names[local.viewer])
    if local.people:
        return refusal(local.position, move)
    if local.has_guests:
        return _("This screen only shows the table. The players have their own.")
    return _("The computers are playing this match by themselves.")


def pick_up(
    local: LocalPlayers,
    source: Target,
    landing: Target | None = None,
    then: Callable[[], Reply] = Done,
) -> Reply:
    """Draws, takes or calls, into that place of the hand. `then` follows, once the cards are in."""
    move = pick_up_move(local, source)
    if reason := why_not(local, move):
        return refused(reason)

    def go_ahead() -> Reply:
        reply = local.submit((move,), landing=landing)
        return then() if isinstance(reply, Done) and local.is_playing else reply

    return go_ahead() if local.can_hover or move.number < 2 else _show_first(local, move, go_ahead)


def _show_first(local: LocalPlayers, move: Move, go_ahead: Callable[[], Reply]) -> Reply:
    """A pointer lifts the cards of a deep take by hovering. For a finger, a question names them."""
    coming, caller = local.position.discards[-move.number :], local.side_of(move.seat)
    is_a_race = move.verb == "rummy" and caller in local.who_may(Claim)
    if is_a_race and isinstance(too_late := local.ask(Claim(), caller), Remark):
        return too_late
    message = _(
        "Take the {cards}? You must play the {card}.", cards=names(coming), card=name(coming[0])
    )
    label = ngettext("Take {n} card", "Take {n} cards", move.number)
    return Question(message, (Option(label, go_ahead), Option(_("Cancel"), Done)), coming=coming)


def pass_(local: LocalPlayers) -> Reply:
    return _try(local, Move(local.viewer, "pass"))


def _try(local: LocalPlayers, move: Move) -> Reply:
    reason = why_not(local, move)
    return refused(reason) if reason else local.submit((move,))


def take_and_put(local: LocalPlayers, source: Target, target: Target) -> Reply:
    """A card of the row goes on to the table with the selected ones, where it can."""
    arrangement = local.arrangement
    selection, card = arrangement.selection, local.position.discards[source.number]

    def play() -> Reply:
        pieces = [*arrangement.owed((card,)), *selection]
        if judge(local, pieces, target).plans:
            return put(local, pieces, target)
        ways = ways_down(local.position, card) if target == AREA else []
        return play_one_of(local, ways, pieces) if ways else Done()

    return pick_up(local, source, then=play)


def take_for(local: LocalPlayers, pieces: Sequence[Held], source: Target) -> Reply:
    """Cards of the hand are brought to the card of the row that they meld with."""
    position = local.position
    together = (*cards_of(pieces), position.discards[source.number])
    if position.drawn or not readings(together, position.rules):
        return put(local, pieces, LANE)
    local.arrangement.select(pieces)
    return take_and_put(local, source, AREA)


def start_call(local: LocalPlayers) -> Reply:
    callers = local.who_may(Claim)
    if len(callers) == 1:
        return local.ask(Claim(), *callers)
    options = (
        Option(local.voice.names[side.seat or 0], partial(local.ask, Claim(), side))
        for side in callers
    )
    return Question(_("Who called “Rummy!”?"), tuple(options))
