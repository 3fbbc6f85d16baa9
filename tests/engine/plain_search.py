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


def is_set(cards):
    naturals = [card for card in cards if card != "JK"]
    return (
        3 <= len(cards) <= 4
        and all(len(card) == 2 for card in cards)
        and len({card[0] for card in naturals}) == 1
        and len(set(naturals)) == len(naturals)
    )


def is_run(cards, ladders):
    if "JK" in cards or all(card.startswith("JK") for card in cards):
        return False
    ranks = "".join(card[-2] for card in cards)
    one_suit = len({card[-1] for card in cards}) == 1
    return 3 <= len(cards) <= 13 and one_suit and any(ranks in ladder for ladder in ladders)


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
            for cards in product(*choices):
                jokers = sum(table_card.startswith("JK") for table_card in cards)
                if jokers <= hand.count("JK") and is_run(cards, ladders):
                    found.add(cards)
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
        self.table = tuple(tuple(zip(m.table_cards, m.seats, strict=True)) for m in position.melds)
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
        verb, *cards = move.split()
        payable = turn.owed + turn.to_meld * (verb == "meld")
        return not turn.owed + turn.to_meld or any(card[:2] in payable for card in cards)

    def any_plays(self, turn):
        for table_cards in new_melds(turn.hand, self.ladders):
            cards = [card[:2] for card in table_cards]
            meld = tuple((card, self.seat) for card in table_cards)
            after = Turn(
                less(turn.hand, cards),
                (*turn.table, meld),
                True,
                less(turn.owed, less(cards, turn.to_meld)),
                less(turn.to_meld, cards),
            )
            yield f"meld {' '.join(table_cards)}", after
        for index, meld in enumerate(turn.table):
            for verb, table_cards, changed in (
                *self.lay_offs(turn, meld),
                *self.steals(turn, meld),
            ):
                cards, won = [card[:2] for card in table_cards], ("JK",) * (verb == "swap")
                after = turn._replace(
                    hand=tuple(sorted(less(turn.hand, cards) + won)),
                    table=(*turn.table[:index], changed, *turn.table[index + 1 :]),
                    owed=less(turn.owed, cards) + won,
                )
                yield f"{verb} {index} {' '.join(table_cards)}", after

    def lay_offs(self, turn, meld):
        if not turn.opened:
            return
        cards = tuple(card for card, _ in meld)
        jokers = [f"JK={rank}{cards[0][-1]}" for rank in RANKS if "JK" in turn.hand]
        for card in {*turn.hand, *jokers}:
            if is_set((*cards, card)) or is_run((*cards, card), self.ladders):
                yield "layoff", [card], (*meld, (card, self.seat))
            elif is_run((card, *cards), self.ladders):
                yield "layoff", [card], ((card, self.seat), *meld)

    def steals(self, turn, meld):
        cards = [table_card for table_card, _ in meld]
        for at, (table_card, owner) in enumerate(meld):
            if not self.rules.swaps or not table_card.startswith("JK") or owner in self.side:
                continue
            for paid in self.prices(turn, cards) if table_card == "JK" else [(table_card[3:],)]:
                if all(card in turn.hand for card in paid):
                    payment = tuple((card, owner) for card in paid)
                    yield "swap", paid, meld[:at] + payment + meld[at + 1 :]
            if table_card == "JK":
                return  # the earliest goes

    def prices(self, turn, cards):
        rank = next(table_card[0] for table_card in cards if table_card != "JK")
        down = [table_card for meld in turn.table for table_card, _ in meld]
        absent = [rank + suit for suit in "CDHS" if rank + suit not in cards]
        still_open = [card for card in absent if down.count(card) < self.copies]
        return combinations(still_open, max(1, len(still_open) - cards.count("JK") + 1))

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
        for at, (table_card, seat) in enumerate(zip(meld.table_cards, meld.seats, strict=True)):
            rank = next(each[-2] for each in (table_card, *meld.table_cards) if each != "JK")
            if table_card.startswith("JK") and not rules.joker_as_card:
                scores[seat] += rules.joker_points
            elif rank == "A" and at == 0 and not is_set(meld.table_cards):
                scores[seat] += rules.low_ace
            else:
                scores[seat] += worth(rank)
    if position.ending == "out":
        scores[position.turn] += rules.out_bonus
    return tuple(scores)
