"""A fixed sparring opponent that races to go out: `rummy arena master rusher.py`.

It takes only what leaves it no more loose cards. With two seats it hides its melds, so that its
hand looks harmless, then goes out in one turn to catch a hoarder. It remembers nothing and never
searches. Its weights were tuned under the classic rules for two. Don't change it.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, takewhile
from typing import Any

Seen = dict[str, Any]
Moves = dict[str, list[str]]  # each with the words after its verb

RANKS, SUITS, JOKER = "A23456789TJQK", "CDHS", "JK"

# The cost of a discard for each meld that it could join, by how many of the other two cards
# are (in my hand, in the row).
MELD_COSTS = {(2, 0): 80, (1, 1): 26, (1, 0): 19, (0, 2): 110, (0, 1): 6, (0, 0): -11}


def choose(view: Seen, legal: list[str]) -> str | None:
    moves: dict[str, Moves] = {}
    for text in legal:
        _, verb, *words = text.split()
        moves.setdefault(verb, {})[text] = words
    table = Table(view)
    if "rummy" in moves:
        return dig(table, moves["rummy"])
    if "draw" in moves or "pass" in moves:
        return dig(table, moves.get("take", {})) or min(moves.get("draw") or moves["pass"])
    if "swap" in moves:
        return min(moves["swap"])
    plays = {
        text: [word[:2] for word in words if not word.isdigit()]
        for verb in ("layoff", "meld")
        for text, words in moves.get(verb, {}).items()
    }
    if plays and not ("discard" in moves and is_holding(table)):
        return max(plays, key=lambda text: appeal(table, plays[text]))
    return min(moves["discard"], key=lambda text: cost(table, moves["discard"][text][0]))


def is_holding(table: "Table") -> bool:
    """Hides its melds until it can go out, or a rival or the stock runs low."""
    is_calm = table.seats == 2 and min(table.rivals.values()) > 2 and table.stock >= 2
    return is_calm and table.may_lay_off and len(table.hand - table.playable(table.hand)) > 1


def appeal(table: "Table", cards: list[str]) -> tuple[bool, bool, int, int]:
    """Pays a debt first, spoils no other meld, and while holding shows as little as it can."""
    pays = any(card in table.view["owed"] for card in cards)
    total = table.points(cards) + table.points(table.playable(table.hand - set(cards)))
    return pays, JOKER not in cards, total, -len(cards) if is_holding(table) else len(cards)


def dig(table: "Table", takes: Moves) -> str | None:
    """The take that leaves the fewest loose cards, or None where each would add to them."""
    loose = len(table.hand - table.playable(table.hand))
    ranked = [
        (loose - len((table.hand | taken) - playable), table.points(playable), text)
        for text, taken, playable in table.useful(takes)
    ]
    return max(ranked)[-1] if ranked and max(ranked)[0] >= 0 else None


def cost(table: "Table", card: str) -> float:
    if card == JOKER:
        return 10_000
    row = set(table.row) - table.hand
    places = [(len(pair & table.hand), len(pair & row)) for pair in table.pairs(card)]
    return table.value(card) * (1.25 + 14 * (card in table.open)) + sum(
        map(MELD_COSTS.__getitem__, places)
    )


def trios_of(ladder: str) -> list[set[str]]:
    sets = [{rank + suit for suit in suits} for rank in RANKS for suits in combinations(SUITS, 3)]
    starts = range(len(ladder) - 2)
    return sets + [{rank + suit for rank in ladder[i : i + 3]} for suit in SUITS for i in starts]


TRIOS = {ladder: trios_of(ladder) for ladder in (RANKS, RANKS + "A")}


class Table:
    """What lies in plain sight."""

    def __init__(self, view: Seen) -> None:
        self.view, self.hand, self.row = view, set(view["hand"]), view["discards"]
        self.stock, self.seats = view["stock_size"], len(view["hand_sizes"])
        self.rivals = {seat: n for seat, n in enumerate(view["hand_sizes"]) if seat != view["seat"]}
        self.ladder = RANKS + "A" * view["rules"]["ace_high"]
        self.may_lay_off = not view["rules"]["open_first"]
        self.gone: set[str] = set()
        # For each way to add to a meld, the cards that would go on, in order.
        self.ends: list[list[str]] = []
        for meld in view["melds"]:
            names = [word.split("@")[0] for word in meld.split()]
            faces = [name[-2:] for name in names if name != JOKER]
            self.may_lay_off |= f"@{view['seat']}" in meld
            self.gone.update(names)
            rank, suit = faces[0]
            if any(face[0] != rank for face in faces):
                line, low = [each + suit for each in self.ladder], RANKS.index(rank)
                self.ends += [line[:low][::-1], line[low + len(faces) :]]
            elif len(names) < 4:
                self.ends += [[rank + each] for each in SUITS if rank + each not in faces]
        self.open = {end[0] for end in self.ends if end}

    def points(self, cards: Iterable[str]) -> int:
        return sum(map(self.value, cards))

    def value(self, card: str) -> int:
        if card == JOKER:
            return int(self.view["rules"]["joker_points"])
        pips = RANKS.index(card[0]) + 1
        return 15 if pips == 1 else 10 if pips >= 10 else 5 if self.view["rules"]["fives"] else pips

    def playable(self, cards: set[str]) -> set[str]:
        """Roughly, those of the cards that could go down now."""
        found = (cards & {JOKER}).union(*filter(cards.issuperset, TRIOS[self.ladder]))
        for end in self.ends:
            found.update(takewhile(cards.__contains__, end))
        return found

    def pairs(self, card: str) -> list[set[str]]:
        """The pairs, not yet on the table, that make a meld with a card."""
        trios = (trio for trio in TRIOS[self.ladder] if card in trio)
        return [trio - {card} for trio in trios if not trio & self.gone - {card}]

    def useful(self, takes: Moves) -> Iterator[tuple[str, set[str], set[str]]]:
        """Each take whose deepest card can go down, with its cards and all that then could."""
        for text, (depth,) in takes.items():
            taken = self.row[-int(depth) :]
            playable = self.playable(self.hand | set(taken))
            is_owed = len(taken) > 1 or self.view["rules"]["top_card"] == "play" or not self.stock
            is_barred = taken[0] in self.open and not self.may_lay_off
            if is_owed or (taken[0] in playable and not is_barred):
                yield text, set(taken), playable | {taken[0]}
