"""A round in plain words. Only what everybody saw is told."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from game.engine.cards import JOKER, name, names
from game.engine.match import Round
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import nearest_preset

_MANY_CARDS = 6


def deed(position: Position, move: Move, players: Sequence[str], brief: bool = False) -> str:
    """What a move did, from the position before it: "took the 8♠ and 2 more"."""
    cards = " ".join(map(name, move.cards)) if brief else f"the {names(move.words or [JOKER])}"
    match move.verb:
        case "draw":
            return "drew" if brief else "drew from the stock"
        case "take" | "rummy":
            verb = "took" if move.verb == "take" else "called" if brief else "called “Rummy!” on"
            deepest, more = name(position.discards[-move.number]), move.number - 1
            if brief:
                return f"{verb} {deepest}" + f" and {more} more" * bool(more)
            above = f"{more} cards" if more > 1 else "card"
            return f"{verb} the {deepest}" + f" and the {above} above it" * bool(more)
        case "meld":
            return "melded" if brief else f"melded {cards}"
        case "layoff":
            owner = position.melds[move.number].owner
            place = "" if brief or owner == move.seat else f" on {possessive(players[owner])} meld"
            return f"laid off {cards}{place}"
        case "swap":
            return "stole a joker" if brief else f"stole a joker, paying {cards}"
        case "discard":
            return f"discarded {cards}"
        case "pass":
            return "passed"


def possessive(player: str) -> str:
    return "your" if player == "You" else f"{player}'s"


def turns(played: Round, players: Sequence[str], brief: bool = False) -> list[tuple[int, str]]:
    """Each turn so far: its seat, and what it did."""
    steps = zip(played.positions(), played.moves, strict=False)
    return [
        (seat, _listed([deed(position, move, players, brief) for position, move in turn]))
        for seat, turn in groupby(steps, key=lambda step: step[1].seat)
    ]


def _listed(deeds: list[str]) -> str:
    """A deed that was repeated is told once, with its count."""
    counts = Counter(deeds).items()
    return ", ".join(each + {1: "", 2: " twice"}.get(n, f" {n} times") for each, n in counts)


def last_turns(played: Round, players: Sequence[str]) -> tuple[str, ...]:
    """A short line for each seat."""
    latest = dict(turns(played, players, brief=True))
    lines = (latest.get(seat, "") for seat in range(len(players)))
    return tuple(line[:1].upper() + line[1:] for line in lines)


def opening(played: Round, players: Sequence[str]) -> str:
    start = played.start
    tiny = start.rules.dealer_picks and start.dealt == start.rules.largest_deal(start.seats)
    return (
        f"{players[start.dealer]} dealt {start.dealt} cards each{': Tiny Hands!' if tiny else '.'}"
    )


def ending(position: Position, players: Sequence[str]) -> str:
    if position.ending == "stalled":
        return "Play has stalled, so the round is over."
    player = players[position.turn]
    return f"{player} went out!" if position.ending == "out" else f"{player} passed: round over."


def calls_for_a_cough(position: Position) -> bool:
    """Rummy 600's custom: going out while the others hold many cards."""
    held = sum(map(len, position.hands))
    is_600 = nearest_preset(position.rules) == "600"
    return is_600 and position.ending == "out" and held >= _MANY_CARDS * (position.seats - 1)
