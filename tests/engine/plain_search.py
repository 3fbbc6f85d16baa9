"""The rules stated a second time, as plainly as can be, and searched by brute force.

It shares nothing with the engine: it reads a position's fields, and answers in the text of moves.
"""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

RANKS = "A23456789TJQK"


class Turn(NamedTuple):
    hand: tuple
    table: tuple  # each meld is a tuple of (word, seat)
    opened: bool
    owed: tuple  # any play pays these
    to_meld: tuple  # only a new meld pays these


def less(cards, gone):
    cards = list(cards)
    for card in gone:
        if card in cards:
            cards.remove(card)
    return tuple(cards)


def is_set(words):
    naturals = [word for word in words if word != "JK"]
    return (
        3 <= len(words) <= 4
        and all(len(word) == 2 for word in words)
        and len({word[0] for word in naturals}) == 1
        and len(set(naturals)) == len(naturals)
    )


def is_run(words, ladders):
    if "JK" in words or all(word.startswith("JK") for word in words):
        return False
    ranks = "".join(word[-2] for word in words)
    one_suit = len({word[-1] for word in words}) == 1
    return 3 <= len(words) <= 13 and one_suit and any(ranks in ladder for ladder in ladders)


@cache
def new_melds(hand, ladders):
    found = set()
    for size in (3, 4):
        found.update(tuple(sorted(each)) for each in combinations(hand, size) if is_set(each))
    lengths = range(3, min(len(hand), 13) + 1)
    spans = {each[at : at + n] for each in ladders for at in range(13) for n in lengths}
    for ranks, suit in product(spans, {card[1] for card in hand} - {"K"}):
        faces = [rank + suit for rank in ranks]
        choices = [[face] * (face in hand) + ["JK=" + face] * ("JK" in hand) for face in faces]
        if sum(face not in hand for face in faces) <= hand.count("JK"):
            for words in product(*choices):
                jokers = sum(word.startswith("JK") for word in words)
                if jokers <= hand.count("JK") and is_run(words, ladders):
                    found.add(words)
    return found


class Seat:
    """One seat's search in one position."""

    def __init__(self, position, seat):
        self.rules = rules = position.rules
        self.seat, seats = seat, len(position.hands)
        paired = rules.partners and seats in (4, 6, 8)
        self.side = {seat, (seat + seats // 2) % seats} if paired else {seat}
        self.copies = rules.decks or (2 if seats >= 5 else 1)
        self.ladders = (RANKS, RANKS[1:] + "A") if rules.ace_high else (RANKS,)
        if rules.round_the_corner:
            self.ladders = (RANKS * 2,)
        self.keep = 1 if rules.must_discard and not rules.floating else 0
        self.table = tuple(tuple(zip(m.words, m.seats, strict=True)) for m in position.melds)
        waived = not rules.open_first or position.dealt in (2, 3)
        self.opened = waived or bool(self.side & position.opened)
        self.known = {}

    def can_finish(self, turn, keep):
        if not turn.owed and not turn.to_meld:
            return len(turn.hand) >= keep
        key = (keep, turn._replace(table=tuple(sorted(turn.table))))
        if key not in self.known:
            self.known[key] = any(self.can_finish(after, keep) for _, after in self.plays(turn))
        return self.known[key]

    def plays(self, turn):
        for move, after in self.any_plays(turn):
            if not self.rules.owed_first or self.keeps_order(turn, move):
                yield move, after

    def keeps_order(self, turn, move):
        verb, *words = move.split()
        payable = turn.owed + turn.to_meld * (verb == "meld")
        return not turn.owed + turn.to_meld or any(word[:2] in payable for word in words)

    def any_plays(self, turn):
        for words in new_melds(turn.hand, self.ladders):
            cards = [word[:2] for word in words]
            meld = tuple((word, self.seat) for word in words)
            after = Turn(
                less(turn.hand, cards),
                (*turn.table, meld),
                True,
                less(turn.owed, less(cards, turn.to_meld)),
                less(turn.to_meld, cards),
            )
            yield f"meld {' '.join(words)}", after
        for index, meld in enumerate(turn.table):
            for verb, words, changed in (*self.lay_offs(turn, meld), *self.steals(turn, meld)):
                cards, won = [word[:2] for word in words], ("JK",) * (verb == "swap")
                after = turn._replace(
                    hand=tuple(sorted(less(turn.hand, cards) + won)),
                    table=(*turn.table[:index], changed, *turn.table[index + 1 :]),
                    owed=less(turn.owed, cards) + won,
                )
                yield f"{verb} {index} {' '.join(words)}", after

    def lay_offs(self, turn, meld):
        if not turn.opened:
            return
        words = tuple(word for word, _ in meld)
        jokers = [f"JK={rank}{words[0][-1]}" for rank in RANKS if "JK" in turn.hand]
        for word in {*turn.hand, *jokers}:
            if is_set((*words, word)) or is_run((*words, word), self.ladders):
                yield "layoff", [word], (*meld, (word, self.seat))
            elif is_run((word, *words), self.ladders):
                yield "layoff", [word], ((word, self.seat), *meld)

    def steals(self, turn, meld):
        words = [word for word, _ in meld]
        for at, (word, owner) in enumerate(meld):
            if not self.rules.swaps or not word.startswith("JK") or owner in self.side:
                continue
            for paid in self.prices(turn, words) if word == "JK" else [(word[3:],)]:
                if all(card in turn.hand for card in paid):
                    payment = tuple((card, owner) for card in paid)
                    yield "swap", paid, meld[:at] + payment + meld[at + 1 :]
            if word == "JK":
                return  # the earliest goes

    def prices(self, turn, words):
        rank = next(word[0] for word in words if word != "JK")
        down = [word for meld in turn.table for word, _ in meld]
        absent = [rank + suit for suit in "CDHS" if rank + suit not in words]
        still_open = [card for card in absent if down.count(card) < self.copies]
        return combinations(still_open, max(1, len(still_open) - words.count("JK") + 1))

    def holding(self, hand, owed, to_meld=()):
        return Turn(tuple(sorted(hand)), self.table, self.opened, tuple(owed), tuple(to_meld))


def plain_legal(position):
    """Every legal move, as text, with the cards of a set in alphabetical order."""
    if position.ending:
        return set()
    on_turn = _after_drawing(position) if position.drawn else _before_drawing(position)
    return {f"{position.turn} {move}" for move in on_turn} | set(_calls(position))


def _piles(position):
    row = position.discards
    piles = [row[at:] for at in range(len(row))]
    return piles[-1:] if position.rules.top_only else piles


def _before_drawing(position):
    me, hand = Seat(position, position.turn), position.hands[position.turn]
    yield "draw" if position.stock else "pass"
    for pile in _piles(position):
        free = len(pile) == 1 and position.rules.top_card != "play" and position.stock and hand
        owed = () if free else pile[:1]
        debts = ((), owed) if position.rules.owed_in_new_meld else (owed, ())
        if me.can_finish(me.holding(hand + pile, *debts), me.keep):
            yield f"take {len(pile)}"


def _after_drawing(position):
    me, hand = Seat(position, position.turn), position.hands[position.turn]
    to_meld = [position.owed_to_meld] if position.owed_to_meld else []
    for move, after in me.plays(me.holding(hand, less(position.owed, to_meld), to_meld)):
        if me.can_finish(after, me.keep):
            yield move
    if not position.owed:
        yield from (f"discard {card}" for card in set(hand) - {position.kept} or hand)


def _calls(position):
    if not position.rules.calls or position.drawn or position.discarder is None:
        return
    for seat in set(range(len(position.hands))) - {position.discarder}:
        caller = Seat(position, seat)
        for pile in _piles(position)[-1 if position.rules.call_top_only else 0 :]:
            if caller.can_finish(caller.holding(pile, pile[:1]), 0):
                yield f"{seat} rummy {len(pile)}"


def plain_scores(position):
    rules = position.rules

    def worth(rank):
        if rank == "A":
            return rules.ace_points
        return 10 if rank in "TJQK" else 5 if rules.fives else int(rank)

    scores = [
        -sum(rules.joker_points if card == "JK" else worth(card[0]) for card in hand)
        for hand in position.hands
    ]
    for meld in position.melds:
        for at, (word, seat) in enumerate(zip(meld.words, meld.seats, strict=True)):
            rank = next(each[-2] for each in (word, *meld.words) if each != "JK")
            if word.startswith("JK") and not rules.joker_as_card:
                scores[seat] += rules.joker_points
            elif rank == "A" and at == 0 and not is_set(meld.words):
                scores[seat] += rules.low_ace
            else:
                scores[seat] += worth(rank)
    if position.ending == "out":
        scores[position.turn] += rules.out_bonus
    return tuple(scores)
