"""Beginning a turn: drawing, taking from the row, calling "Rummy!", or passing."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from game.engine.effects import take
from game.engine.legal import calls, takes
from game.engine.moves import Move, Plan
from game.engine.questions import could_start_meld, readings
from game.engine.referee import refusal
from game.host.messages.requests import NOT_TAUGHT, Claim
from game.seat.actions.putting_down import judge, play_one_of, put
from game.seat.hand.arrangement import Held, cards_of
from game.seat.hand.combinations import cards_spent
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.hand.ways_down import ways_down, ways_onto
from game.seat.local_players import LocalPlayers
from game.seat.replies import Done, Option, Question, Remark, Reply, refused
from game.seat.text.plan_names import headline
from game.words import _, number
from game.words.cards import name, names


def pick_up_move(local: LocalPlayers, source: Target) -> Move:
    """Reaching for the row is a call out of turn, and on turn where that does more than a take."""
    seat, awaited = local.viewer, local.snapshot.awaited
    if source == STOCK:
        return Move(seat, "draw")
    count = len(local.position.discards) - source.number
    if awaited.what == "claim" and awaited.seats[0] in local.people:
        return Move(awaited.seats[0], "rummy", count)
    position, call, plain = local.position, Move(seat, "rummy", count), Move(seat, "take", count)
    if not local.on_turn:
        may_call = local.people == [seat] and position.may_call(seat)
        return call if may_call and (local.may(Claim) or local.has_guests) else plain
    if local.covered or refusal(position, call):
        return plain
    # Among guests a take waits for the window to close, and a call does not.
    does_more = refusal(position, plain) or take(position, plain).owed_to_meld
    return call if local.snapshot.window or does_more else plain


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
    if local.taught not in (None, move):
        return refused(NOT_TAUGHT)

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
    if local.position.needs_points(move.seat):
        message = _(
            "Take the {cards}? You must play the {card}, and open with {points}.",
            cards=names(coming),
            card=name(coming[0]),
            points=number(local.position.rules.opening_points),
        )
    label = headline(local.position, (move,))
    return Question(message, (Option(label, go_ahead), Option(_("Cancel"), Done)), coming=coming)


def can_take(local: LocalPlayers) -> bool:
    """Whether the seat on turn could begin with the row."""
    position = local.position
    return any(chain(takes(position), calls(position, position.turn)))


def pass_(local: LocalPlayers) -> Reply:
    move, hint = Move(local.viewer, "pass"), local.snapshot.hint
    if reason := why_not(local, move):
        return refused(reason)
    go_ahead = partial(local.submit, (move,))
    if not can_take(local) or (hint and hint.move == move):
        return go_ahead()
    options = Option(_("Play on"), Done), Option(_("Pass anyway"), go_ahead)
    return Question(_("You could still take from the row. Passing ends the round."), options)


def take_and_put(local: LocalPlayers, source: Target, target: Target) -> Reply:
    """A card of the row goes on to the table, with the selected ones where they belong with it."""
    selection, card = local.arrangement.selection, local.position.discards[source.number]

    def play() -> Reply:
        position, taken = local.position, local.arrangement.owed((card,))
        pieces = [*taken, *selection]
        plans = judge(local, pieces, target).plans
        if any(card in cards_spent(plan) for plan in plans):
            return put(local, pieces, target)
        if target.kind == "meld":
            ways = ways_onto(position, card, target.number)
        elif not (ways := ways_down(position, card, cards_of(selection))):
            ways = ways_down(position, card) if card in position.owed or not selection else []
        return play_one_of(local, ways, [*taken, *_used(selection, ways)]) if ways else Done()

    return pick_up(local, source, then=play)


def melds_for(local: LocalPlayers, source: Target) -> list[Target]:
    move = pick_up_move(local, source)
    if why_not(local, move) or move.seat != local.viewer or local.covered:
        return []
    after, card = take(local.position, move), local.position.discards[source.number]
    return [Target("meld", at) for at in range(len(after.melds)) if ways_onto(after, card, at)]


def _used(pieces: Sequence[Held], ways: Sequence[Plan]) -> list[Held]:
    return [held for held in pieces if all(held.card in cards_spent(plan) for plan in ways)]


def belong_with(local: LocalPlayers, pieces: Sequence[Held], source: Target) -> bool:
    """Whether dropping them on that card of the row means taking it, rather than a discard."""
    position = local.position
    if position.drawn or source.number >= len(position.discards):
        return False
    card, cards, rules = position.discards[source.number], cards_of(pieces), position.rules
    if readings((card, *cards), rules) or could_start_meld((card, *cards), rules):
        return True
    move = pick_up_move(local, source)
    return not why_not(local, move) and bool(ways_down(take(position, move), card, cards))


def take_for(local: LocalPlayers, pieces: Sequence[Held], source: Target) -> Reply:
    """Cards of the hand are brought to the card of the row that they meld with."""
    if not belong_with(local, pieces, source):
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
