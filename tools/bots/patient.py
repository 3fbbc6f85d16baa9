"""A fixed sparring opponent that plays the waiting game: `rummy arena master patient.py`.

With two seats it keeps its melds in hand, throws cards that it can fetch back, and lets the row
grow. It takes the row once that pays or the rival might get there first, and puts everything down
when the rival or the stock runs low. With more seats it melds at once. It remembers the cards taken
from the row, and never searches. Tuned under the classic rules for two. Don't change it.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, takewhile
from typing import Any

Seen = dict[str, Any]
Moves = dict[str, list[str]]  # each with the words after its verb

RANKS, SUITS, JOKER = "A23456789TJQK", "CDHS", "JK"


def choose(view: Seen, legal: list[str]) -> str | None:
    moves: dict[str, Moves] = {}
    for text in legal:
        _, verb, *words = text.split()
        moves.setdefault(verb, {})[text] = words
    table = Memory(view)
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


def is_holding(table: "Memory") -> bool:
    """Keeps plays back while all is calm, unless it can go out."""
    return table.is_calm and table.may_lay_off and len(table.hand - table.playable(table.hand)) > 1


def appeal(table: "Memory", cards: list[str]) -> tuple[bool, bool, int, int]:
    """Pays a debt first, spoils no other meld, and while holding shows as little as it can."""
    pays = any(card in table.view["owed"] for card in cards)
    total = table.points(cards) + table.points(table.playable(table.hand - set(cards)))
    return pays, JOKER not in cards, total, -len(cards) if is_holding(table) else len(cards)


def dig(table: "Memory", takes: Moves) -> str | None:
    """The best take, or None where it is better to draw and wait."""
    held, theirs = table.playable(table.hand), table.playable(table.exposed)
    best, most = None, 0.0
    for text, taken, playable in table.useful(takes):
        idle = taken - playable
        worth = table.points(playable - held) + 1.3 * table.points(theirs & taken)
        if table.stock < table.seats:
            worth -= table.points(idle)
        elif table.is_calm:
            worth += len(idle) * table.stock + table.points(idle) + 3.5 * len(taken)
            worth += 60 * sum(map(table.danger, taken)) - 64 - 5.2 * table.stock
        elif table.seats == 2:
            worth += len(idle) * table.stock - 0.5 * table.points(idle) - 13
        else:
            worth -= 0.5 * table.points(idle) * (min(table.rivals.values()) <= 3)
        if worth > most:
            best, most = text, worth
    return best


def cost(table: "Memory", card: str) -> float:
    """What a discard may lose or give away, summed over the melds that it could join."""
    if card == JOKER:
        return 10_000
    keep = 4.8 if table.is_calm else 7.5 if table.seats == 2 else 0
    is_bait = card in table.playable(table.hand)
    total = table.value(card) * (keep + 9 * (card in table.open) - 5.2 * is_bait)
    for pair in table.pairs(card):
        worth = table.points(pair | {card})
        if pair <= table.hand:
            total -= 1.1 * worth  # it can be fetched back, with all that lands on it
        elif pair & table.hand:
            hope = 0 if table.seats == 2 else 1.5
            total += worth * (0.8 if pair & set(table.row) else 0.2 if pair & table.known else hope)
        else:
            depth = max(table.depths.get(other, 0) for other in pair)
            gift = worth * (5.4 if pair & table.exposed else 7.8) + 31 * depth
            total += table.chance(pair) * gift
    return total


def shown_cards(view: Seen) -> list[list[str]]:
    """For each seat, the cards that it took from the row and still holds."""
    row = [view["upcard"]]
    shown: list[list[str]] = [[] for _ in view["hand_sizes"]]
    for move in view["moves"]:
        seat, verb, *words = move.split()
        hand = shown[int(seat)]
        if verb in ("take", "rummy"):
            hand += row[-int(words[0]) :]
            del row[-int(words[0]) :]
            continue
        for card in (word[:2] for word in words):
            if card in hand:
                hand.remove(card)
        if verb == "discard":
            row += words
    return shown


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


class Memory(Table):
    """What an attentive player knows besides."""

    def __init__(self, view: Seen) -> None:
        super().__init__(view)
        shown = shown_cards(view)
        self.depths = {card: len(self.row) - i for i, card in enumerate(self.row)}
        self.known = {card for seat in self.rivals for card in shown[seat]}
        self.exposed = self.known | set(self.row)
        hidden = sum(size - len(shown[seat]) for seat, size in self.rivals.items())
        self.odds: float = hidden / max(1, hidden + self.stock)  # that a rival holds an unseen card
        loose = min(self.rivals.values()) - len(self.playable(self.known))
        self.is_calm = self.seats == 2 and loose > 2 and self.stock >= 2

    def chance(self, pair: set[str]) -> float:
        """That a rival holds both cards or can reach them in the row."""
        return 0 if pair & self.hand else self.odds ** len(pair - self.exposed)

    def danger(self, card: str) -> float:
        """How many ways a rival can be expected to have of playing a card of the row."""
        return (card in self.open) + sum(map(self.chance, self.pairs(card)))
