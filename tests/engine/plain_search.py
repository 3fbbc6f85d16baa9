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
    has_played: bool = False


def less(cards, gone):
    cards = list(cards)
    for card in gone:
        if card in cards:
            cards.remove(card)
    return tuple(cards)


def is_set(cards, wild=True):
    naturals = [card for card in cards if card != "JK"]
    if "JK" in cards and not wild:
        return 3 <= len(cards) <= 4 and not naturals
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
def new_melds(hand, ladders, wild):
    found = set()
    for size in (3, 4):
        found.update(tuple(sorted(each)) for each in combinations(hand, size) if is_set(each, wild))
    hand = tuple(card for card in hand if wild or card != "JK")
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
        self.ladders = (RANKS if rules.ace_low else RANKS[1:], RANKS[1:] + "A" * rules.ace_high)
        if rules.round_the_corner:
            self.ladders = (RANKS * 2,)
        self.keep = 1 if rules.must_discard and not rules.floating else 0
        self.table = tuple(tuple(zip(m.table_cards, m.seats, strict=True)) for m in position.melds)
        waived = not rules.open_first or position.dealt in (2, 3)
        self.opened = waived or bool(self.side & position.opened)
        on_table = {seat for meld in self.table for _, seat in meld}
        self.began = position.opener == seat
        self.must_open = self.began or not self.side & on_table
        self.known = {}

    def lacks_points(self, turn):
        """While it is opening, every meld that it began is of this turn."""
        if not (self.must_open and turn.has_played):
            return False
        points = 0
        for meld in turn.table:
            cards, seats = zip(*meld, strict=True)
            is_four = len(cards) == 4 and is_set(cards, self.rules.jokers_wild)
            doubled = self.rules.four_doubles and is_four and set(seats) == {self.seat}
            worths = zip(plain_worths(cards, self.rules, doubled), seats, strict=True)
            points += sum(worth for worth, seat in worths if seat == self.seat)
        return points < self.rules.opening_points

    def can_finish(self, turn, keep):
        if not turn.owed and not turn.to_meld and not self.lacks_points(turn):
            return len(turn.hand) >= keep
        key = (keep, turn._replace(table=tuple(sorted(turn.table))))
        if key not in self.known:
            self.known[key] = any(self.can_finish(after, keep) for _, after in self.plays(turn))
        return self.known[key]

    def plays(self, turn):
        for move, after in self.any_plays(turn):
            if not self.rules.owed_first or self.keeps_order(turn, move):
                yield move, after._replace(has_played=True)

    def keeps_order(self, turn, move):
        verb, *cards = move.split()
        payable = turn.owed + turn.to_meld * (verb == "meld")
        return not turn.owed + turn.to_meld or any(card[:2] in payable for card in cards)

    def any_plays(self, turn):
        for table_cards in new_melds(turn.hand, self.ladders, self.rules.jokers_wild):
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
        cards, seats = zip(*meld, strict=True)
        if not turn.opened or (self.rules.own_melds_only and self.side.isdisjoint(seats)):
            return
        wild = self.rules.jokers_wild
        jokers = [f"JK={rank}{cards[0][-1]}" for rank in RANKS if wild and "JK" in turn.hand]
        for card in {*turn.hand, *jokers}:
            if is_set((*cards, card), wild) or is_run((*cards, card), self.ladders):
                yield "layoff", [card], (*meld, (card, self.seat))
            elif is_run((card, *cards), self.ladders):
                yield "layoff", [card], ((card, self.seat), *meld)

    def steals(self, turn, meld):
        cards = [table_card for table_card, _ in meld]
        for at, (table_card, owner) in enumerate(meld if self.rules.jokers_wild else ()):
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
        debts = tuple(owed), tuple(to_meld)
        return Turn(tuple(sorted(hand)), self.table, self.opened, *debts, self.began)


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
    if not position.owed and not me.lacks_points(me.holding(hand, ())):
        yield from (f"discard {card}" for card in set(hand) - {position.kept} or hand)


def _calls(position):
    if not position.rules.calls or position.drawn or position.discarder is None:
        return
    for seat in set(range(len(position.hands))) - {position.discarder}:
        caller = Seat(position, seat)
        for pile in _piles(position)[-1 if position.rules.call_top_only else 0 :]:
            if caller.can_finish(caller.holding(pile, pile[:1]), 0):
                yield f"{seat} rummy {len(pile)}"


def plain_worth(card, rules):
    """A joker that scores as its card is given as a rank alone."""
    if card == "JK":
        return rules.joker_points
    if card == "QS" and rules.spade_queen is not None:
        return rules.spade_queen
    if card[0] == "A":
        return rules.ace_points
    return 10 if card[0] in "TJQK" else 5 if rules.fives else int(card[0])


def plain_worths(cards, rules, doubled):
    for at, card in enumerate(cards):
        if card.startswith("JK"):
            as_card = rules.joker_as_card and rules.jokers_wild
            card = next(each[-2] for each in (card, *cards) if each != "JK") if as_card else "JK"
        is_low_ace = card[0] == "A" and at == 0 and not is_set(cards)
        yield rules.low_ace if is_low_ace else plain_worth(card, rules) * (1 + doubled)


def plain_doubled(moves):
    """The melds that reached four cards in the turn in which they were begun, from the moves."""
    doubled, begun, count = set(), {}, 0
    for move in moves:
        if move.verb in ("draw", "take", "rummy"):
            begun = {}
        elif move.verb == "meld":
            begun[count], count = move.table_cards, count + 1
        elif move.verb == "layoff" and move.number in begun:
            begun[move.number] += move.table_cards
        fours = {at: cards for at, cards in begun.items() if len(cards) == 4}
        doubled |= {at for at, cards in fours.items() if is_set(cards) or is_set(cards, False)}
    return doubled


def plain_scores(position, moves):
    rules, scores = position.rules, [0] * len(position.hands)
    out = position.turn if position.ending == "out" else None
    for seat, hand in enumerate(position.hands):
        aces = [card for card in hand if card[0] == "A" and rules.ace_in_hand is not None]
        held = sum(rules.ace_in_hand if c in aces else plain_worth(c, rules) for c in hand)
        if out is not None and rules.out_collects and seat not in Seat(position, out).side:
            scores[out] += held
        elif not (rules.forgive_hands and position.ending and out is None):
            scores[seat] -= held
    doubled = plain_doubled(moves) if rules.four_doubles else ()
    for index, meld in enumerate(position.melds):
        worths = plain_worths(meld.table_cards, rules, index in doubled)
        for seat, worth in zip(meld.seats, worths, strict=True):
            scores[seat] += worth
    if out is not None:
        scores[out] += rules.out_bonus
    return tuple(scores)
