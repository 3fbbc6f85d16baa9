"""The one line that says what is expected now."""

from game.host.messages.requests import Ready
from game.seat.hand.arrangement import cards_of
from game.seat.local_players import LocalPlayers
from game.seat.text import narration
from game.words import listed
from game.words.cards import names


def prompt(screen: LocalPlayers) -> str:
    position, awaited, players = screen.position, screen.snapshot.awaited, screen.voice.names
    if waiting := _for_others(screen):
        return waiting
    if screen.between_rounds:
        return "Shuffling…"
    if position.over:
        return narration.ending(position, screen.voice)
    if awaited.what == "claim":
        return "“Rummy!” Now pick the card that you are calling, or let it go."
    if awaited.what == "call":
        return "A card in the row can be played: call “Rummy!”, or let it go."
    if not screen.on_turn:
        return _news(screen) or f"{players[position.turn]} is playing…"
    if screen.covered:
        return f"Next to play: {players[position.turn]}. Everyone else, look away."
    return _after_drawing(screen) if position.drawn else _before_drawing(screen)


def _for_others(screen: LocalPlayers) -> str:
    """At a table with guests, whom this screen waits for."""
    snapshot, players = screen.snapshot, screen.voice.names
    awaited = snapshot.awaited
    others = [seat for seat in awaited.seats if seat not in screen.people]
    if not screen.has_guests:
        return ""
    if snapshot.window and screen.side.is_blind:
        return "One moment, in case somebody calls “Rummy!”…"
    if not others:
        return ""
    who = listed([players[seat] for seat in others])
    if awaited.what == "claim":
        return f"{who} has called “Rummy!”, and is picking a card."
    if awaited.what == "deal size":
        return f"{who} is choosing how many cards to deal."
    if awaited.what == "ready":
        is_ready = screen.people and not screen.who_may(Ready)
        return f"Waiting for {who} to be ready." if is_ready or not snapshot.view else ""
    is_missed = others[0] in snapshot.attendance.away - snapshot.attendance.stand_ins
    return f"Waiting for {who}, who is away." if is_missed else ""


def _news(screen: LocalPlayers) -> str:
    """The deal, or what the seat on turn has just done that is worth a look."""
    if not screen.snapshot.events:
        return narration.opening(screen.position, screen.voice)
    event = screen.snapshot.events[-1]
    if event.move.verb in ("draw", "discard"):
        return ""
    return narration.sentence(event, screen.voice)


def _before_drawing(screen: LocalPlayers) -> str:
    if not screen.position.stock:
        return "The stock is empty: take a card that you can play, or pass and end the round."
    dealt = "" if screen.snapshot.events else _news(screen)
    return f"{dealt} Your turn: draw from the stock, or take from the row.".lstrip()


def _after_drawing(screen: LocalPlayers) -> str:
    position, waiting = screen.position, cards_of(screen.arrangement.waiting)
    last = screen.snapshot.events[-1]
    if len(waiting) == 1:
        return f"The {names(waiting)} waits for the rest of its meld. Click it to take it back."
    if waiting:
        return f"The {names(waiting)} wait for the rest of a meld. Click one to take it back."
    if last.move.verb == "swap":
        loser = screen.voice.names[last.whose or 0]
        return (
            f"{loser} scores the {names(last.move.table_cards)} now. Play the joker, then discard."
        )
    if position.owed:
        return f"Play the {names(position.owed)} that you took, then discard."
    if not position.melds:
        return "Meld if you like, then discard."
    if not position.may_lay_off:
        return "Meld if you like, then discard. Laying off needs a meld of your own first."
    return "Meld or lay off if you like, then discard."
