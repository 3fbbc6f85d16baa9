"""A fixed opponent to measure the computer players against: `rummy arena master yardstick.py`.

It digs for points, melds at once and discards safely. It remembers nothing and never looks
ahead. Its weights were tuned by self-play under the classic rules for two. Don't change it.
"""

from collections.abc import Iterable
from typing import Any

Seen = dict[str, Any]
Moves = list[tuple[str, list[str]]]  # each with the words after its verb

RANKS, SUITS, JOKER = "A23456789TJQK", "CDHS", "JK"


def choose(view: Seen, legal: list[str]) -> str | None:
    moves: dict[str, Moves] = {}
    for text in legal:
        _, verb, *args = text.split()
        moves.setdefault(verb, []).append((text, args))
    table = Table(view)
    if "rummy" in moves:
        return dig(table, moves["rummy"])
    if "draw" in moves or "pass" in moves:
        return dig(table, moves.get("take", [])) or (moves.get("draw") or moves["pass"])[0][0]
    plays = [(verb, *move) for verb in ("swap", "meld", "layoff") for move in moves.get(verb, [])]
    if plays:
        return max(plays, key=lambda play: urgency(table, play[0], play[2]))[1]
    return min(moves["discard"], key=lambda move: cost(table, move[1][0]))[0]


def dig(table: "Table", takes: Moves) -> str | None:
    """The take that gains most, or None where none gains."""
    others = [n for seat, n in enumerate(table.view["hand_sizes"]) if seat != table.view["seat"]]
    risk = 0.5 if min(others) <= 3 else 0
    held = table.points(table.playable(table.hand))
    best, most = None, 0.0
    for text, (count,) in takes:
        taken = set(table.view["discards"][-int(count) :])
        playable = table.playable(table.hand | taken)
        gain = table.points(playable) - held - risk * table.points(taken - playable)
        if gain > most:
            best, most = text, gain
    return best


def urgency(table: "Table", verb: str, args: list[str]) -> tuple[bool, bool, bool, bool, int]:
    cards = [name[:2] for name in (args if verb == "meld" else args[1:])]
    pays_debt = any(card in table.view["owed"] for card in cards)
    return pays_debt, verb == "swap", JOKER not in cards, verb == "meld", table.points(cards)


def cost(table: "Table", card: str) -> float:
    if card == JOKER:
        return 1000
    row = set(table.view["discards"])
    gift = table.points(table.playable(row | {card})) - table.points(table.playable(row))
    near = neighbours(card)
    return len(near & table.hand) + gift + 2 * len(near & row) + 0.6 * table.points([card])


def neighbours(card: str) -> set[str]:
    i = RANKS.index(card[0])
    same_suit = {rank + card[1] for rank in RANKS[max(0, i - 2) : i + 3]}
    return (same_suit | {card[0] + suit for suit in SUITS}) - {card}


class Table:
    def __init__(self, view: Seen) -> None:
        self.view, self.hand = view, set(view["hand"])
        self.ladder = RANKS + "A" * view["rules"]["ace_high"]
        self.in_runs: set[str] = set()
        self.open_sets: set[str] = set()
        for meld in view["melds"]:
            names = [word.split("@")[0] for word in meld.split()]
            faces = [name[-2:] for name in names if name != JOKER]
            if len({face[0] for face in faces}) > 1:
                self.in_runs.update(faces)
            elif len(names) < 4:
                self.open_sets.add(faces[0][0])

    def points(self, cards: Iterable[str]) -> int:
        return sum(map(self.value, cards))

    def value(self, card: str) -> int:
        if card == JOKER:
            return int(self.view["rules"]["joker_points"])
        pips = RANKS.index(card[0]) + 1
        return 15 if pips == 1 else 10 if pips >= 10 else 5 if self.view["rules"]["fives"] else pips

    def playable(self, cards: set[str]) -> set[str]:
        """Roughly, those of the cards that could be melded or laid off now."""
        found = cards & {JOKER}
        for rank in RANKS:
            same = cards.intersection(rank + suit for suit in SUITS)
            if len(same) >= 3 or rank in self.open_sets:
                found |= same
        for suit in SUITS:
            stretch = []
            for card in [rank + suit for rank in self.ladder] + [""]:
                if card in cards or card in self.in_runs:
                    stretch.append(card)
                    continue
                if len(stretch) >= 3:
                    found |= cards.intersection(stretch)
                stretch = []
        return found
