"""A round in plain sentences. Only what everybody saw is told."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.engine.cards import JOKER
from game.engine.position import Position
from game.engine.rules import Rules, nearest_preset
from game.engine.scoring import tally
from game.host.messages.snapshots import MoveEvent
from game.memo import keep_last
from game.model.seats import Seat
from game.words import number
from game.words.cards import name, names

_MANY_CARDS = 6


class Voice(NamedTuple):
    """The seats' names, and the seat that is spoken to, where one person has the screen."""

    names: tuple[str, ...]
    you: int | None

    @classmethod
    def of(cls, players: Sequence[Seat]) -> "Voice":
        people = [at for at, player in enumerate(players) if player.is_person]
        return cls(
            tuple(player.name for player in players), people[0] if len(people) == 1 else None
        )

    def subject(self, seat: int) -> str:
        return "You" if seat == self.you else self.names[seat]

    def sides(self, rules: Rules) -> dict[int, str]:
        """The name of each player, or of each partnership, by its lowest seat."""
        teams: dict[int, list[str]] = {}
        for seat, player in enumerate(self.names):
            teams.setdefault(rules.team(seat, len(self.names)), []).append(player)
        return {team: " & ".join(players) for team, players in teams.items()}


def sentence(event: MoveEvent, voice: Voice) -> str:
    return f"{voice.subject(event.move.seat)} {told(event, voice)}."


def told(event: MoveEvent, voice: Voice) -> str:
    """What a move did, to follow its maker's name: "took the 8♠ and the card above it"."""
    move, cards = event.move, names(event.move.table_cards or [JOKER])
    match move.verb:
        case "draw":
            return "drew from the stock"
        case "take" | "rummy":
            verb = "took" if move.verb == "take" else "called “Rummy!” on"
            return f"{verb} the {names(event.taken)}"
        case "meld":
            return f"melded the {cards}"
        case "layoff" if event.whose is None or event.whose == move.seat:
            return f"laid off the {cards}"
        case "layoff" if event.whose == voice.you:
            return f"laid off the {cards} on your meld"
        case "layoff":
            return f"laid off the {cards} on {voice.names[event.whose or 0]}'s meld"
        case "swap" if event.whose == voice.you:
            return f"stole your joker, paying you the {cards}"
        case "swap":
            return f"stole a joker, paying {voice.names[event.whose or 0]} the {cards}"
        case "discard":
            return f"discarded the {cards}"
        case "pass":
            return "passed"


def in_brief(event: MoveEvent, times: int = 1) -> str:
    """Melds and steals go unnamed, so those that were repeated are told with their count."""
    move, cards = event.move, " ".join(map(name, event.move.cards))
    again = {1: "", 2: " twice"}.get(times, f" {times} times")
    match move.verb:
        case "take" | "rummy":
            verb, more = "took" if move.verb == "take" else "called", move.number - 1
            return f"{verb} {name(event.taken[0])}" + f" and {more} more" * bool(more)
        case "meld":
            return f"melded{again}"
        case "swap":
            return f"stole a joker{again}"
        case "layoff":
            return f"laid off {cards}"
        case "discard":
            return f"discarded {cards}"
    return "drew" if move.verb == "draw" else "passed"


def _by_turn(events: Sequence[MoveEvent]) -> list[tuple[int, list[MoveEvent]]]:
    return [(seat, list(turn)) for seat, turn in groupby(events, lambda event: event.move.seat)]


def turns(events: Sequence[MoveEvent], voice: Voice) -> list[tuple[int, str]]:
    """Each turn so far: its seat, and what it did."""
    return [
        (seat, ", ".join(told(event, voice) for event in turn)) for seat, turn in _by_turn(events)
    ]


@keep_last
def last_turns(events: tuple[MoveEvent, ...], seats: int) -> tuple[tuple[str, ...], ...]:
    """For each seat, a few short phrases."""
    latest = dict(_by_turn(events))
    return tuple(_phrases(latest.get(seat, [])) for seat in range(seats))


def _phrases(turn: list[MoveEvent]) -> tuple[str, ...]:
    alike: dict[object, list[MoveEvent]] = {}
    for at, event in enumerate(turn):
        verb = event.move.verb
        alike.setdefault(verb if verb in ("meld", "swap") else at, []).append(event)
    return tuple(in_brief(same[0], len(same)) for same in alike.values())


def summary(phrases: Sequence[str], skipped: int = 0) -> str:
    """A turn's phrases as one line. Those after the first are skipped first, and the last never."""
    if skipped and skipped >= len(phrases) - 1:
        return f"…{phrases[-1]}"
    line = f"{phrases[0]} … {', '.join(phrases[1 + skipped :])}" if skipped else ", ".join(phrases)
    return line[:1].upper() + line[1:]


def in_hand(position: Position, seat: int) -> str:
    """What the seat's cards would cost it."""
    return f"{number(-tally(position, seat).hand_points)} in hand"


def opening(position: Position, voice: Voice) -> str:
    dealer, dealt = voice.subject(position.dealer), position.dealt
    if position.rules.is_tiny_hands(position.seats, dealt):
        return f"{dealer} dealt {dealt} cards each: Tiny Hands!"
    return f"{dealer} dealt {dealt} cards each."


def ending(position: Position, voice: Voice) -> str:
    player = voice.subject(position.turn)
    return {
        "out": f"{player} went out!",
        "pass": f"{player} passed: round over.",
        "stalled": "Play has stalled, so the round is over.",
        "last draw": "The stock has run out, so the round is over.",
    }[position.ending or "pass"]


def victory(winner: int, rules: Rules, voice: Voice) -> str:
    side = voice.sides(rules)[winner]
    if rules.has_teams(len(voice.names)):
        return f"{side} win!"
    return "You win!" if winner == voice.you else f"{side} wins!"


def calls_for_a_cough(position: Position) -> bool:
    """Rummy 600's custom: going out while the others hold many cards."""
    held = sum(map(len, position.hands))
    is_600 = nearest_preset(position.rules) == "600"
    return is_600 and position.ending == "out" and held >= _MANY_CARDS * (position.seats - 1)
