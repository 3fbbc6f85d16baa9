"""Where the cards lie, and what moving them does."""

from typing import Final

from mypy_extensions import i64

from game.ai.quick.masks import (
    ACES,
    DECK,
    JOKER_NUMBER,
    LONGEST_ROW,
    SUIT,
    Pack,
    count,
    narrow,
    sets,
)

MIDDLING: Final = 1 << 7  # an eight
CALM: Final = 6  # with this many cards in every hand and the stock, the end is not near


class Style:
    """The weights of the rules of thumb: styles.py says what they mean."""

    def __init__(self, trios: list[int], weights: list[int]) -> None:
        self.trios = trios
        self.keep: i64 = weights[0]
        self.shed: i64 = weights[1]
        self.gift: i64 = weights[2]
        self.draw: i64 = weights[3]
        self.extra: i64 = weights[4]
        self.risk: i64 = weights[5]
        self.safe_hand: i64 = weights[6]
        self.wait: i64 = weights[7]
        self.lurk: i64 = weights[8]
        self.lurk_a_card: i64 = weights[9]


class QuickSeat:
    def __init__(self, style: Style, team: i64) -> None:
        self.style, self.team = style, team
        self.hand: i64 = 0
        self.twins: i64 = 0  # second copies, with two decks
        self.jokers: i64 = 0
        self.size: i64 = 0
        self.shown: i64 = 0  # what the others saw it pick up
        self.score: i64 = 0
        self.total: i64 = 0
        self.opened = False

    def receive(self, card: i64) -> None:
        self.size += 1
        if card == JOKER_NUMBER:
            self.jokers += 1
        else:
            bit: i64 = 1 << card
            self.twins |= self.hand & bit
            self.hand |= bit

    def release(self, cards: i64) -> None:
        self.size -= count(cards)
        self.hand = self.hand & ~cards | self.twins & cards
        self.twins &= ~cards
        self.shown &= ~cards


class Table:
    def __init__(self, pack: Pack, seats: list[QuickSeat]) -> None:
        self.pack, self.seats = pack, seats
        self.row = [0] * LONGEST_ROW
        self.row_size: i64 = 0
        self.in_row: i64 = 0
        self.runs: i64 = 0  # wide
        self.gaps: i64 = 0  # what the sets lack
        self.gone: i64 = 0
        self.stock_size: i64 = 0
        self.turn: i64 = 0
        self.drawn = False
        self.must_draw = False
        self.over = False
        # What the seat on turn sees of the others: `look` sets these.
        self.rival_size: i64 = 0
        self.rival_shown: i64 = 0
        self.pressure: i64 = 0
        self.is_safe = False

    def become(self, other: "Table") -> None:
        index: i64 = 0
        while index < other.row_size:
            self.row[index] = other.row[index]
            index += 1
        self.row_size, self.in_row, self.stock_size = other.row_size, other.in_row, other.stock_size
        self.runs, self.gaps, self.gone = other.runs, other.gaps, other.gone
        self.turn, self.drawn, self.over = other.turn, other.drawn, other.over
        self.must_draw = other.must_draw
        for seat, model in zip(self.seats, other.seats):
            seat.hand, seat.twins, seat.jokers = model.hand, model.twins, model.jokers
            seat.size, seat.shown = model.size, model.shown
            seat.score, seat.opened = model.score, model.opened

    def look(self, seat: QuickSeat) -> None:
        fewest: i64 = LONGEST_ROW
        self.rival_size = self.rival_shown = 0
        for other in self.seats:
            if other is not seat:
                fewest = min(fewest, other.size)
                if other.team != seat.team:
                    self.rival_size = max(self.rival_size, other.size)
                    self.rival_shown |= other.shown
        self.pressure = max(0, CALM - min(fewest, self.stock_size + 1))
        self.is_safe = fewest >= seat.style.safe_hand and self.stock_size >= len(self.seats)

    def open_cards(self) -> i64:
        """Those that anyone could lay off."""
        ends = (self.runs << 1 | self.runs >> 1) & ~self.runs & self.pack.wide(DECK)
        return narrow(ends) | self.gaps

    def lay_offs(self, cards: i64, runs: i64) -> i64:
        """Wide: those of the cards that carry the runs on."""
        left, reached = self.pack.wide(cards) & ~runs, runs
        while step := (reached << 1 | reached >> 1) & left:
            reached |= step
            left ^= step
        return reached ^ runs

    def playable(self, seat: QuickSeat, cards: i64) -> i64:
        found = self.pack.melded(cards)
        if found or seat.opened:
            found |= cards & self.gaps | narrow(self.lay_offs(cards, self.runs))
        return found

    def take(self, seat: QuickSeat, depth: i64) -> i64:
        """Returns the card owed."""
        before = seat.hand
        card: i64 = 0
        while depth:
            depth -= 1
            self.row_size -= 1
            card = self.row[self.row_size]
            seat.receive(card)
        seat.shown |= seat.hand & ~before
        self.in_row &= ~(seat.hand & ~before)
        return 1 << card

    def add_to_row(self, card: i64) -> None:
        self.row[self.row_size] = card
        self.row_size += 1
        self.in_row |= 1 << card & DECK

    def discard(self, seat: QuickSeat, card: i64) -> None:
        if card == JOKER_NUMBER:
            seat.jokers -= 1
            seat.size -= 1
        else:
            seat.release(1 << card)
        self.add_to_row(card)

    def put_down(self, seat: QuickSeat, cards: i64, owed: i64) -> None:
        """Plays all that can be of the cards. One that the hand lacks is a joker."""
        pack = self.pack
        runs, in_sets = pack.runs(cards), sets(cards)
        if narrow(runs) & in_sets:
            other_runs, other_sets = pack.runs(cards & ~in_sets), sets(cards & ~narrow(runs))
            by_runs, by_sets = narrow(runs) | other_sets, in_sets | narrow(other_runs)
            if by_runs & owed > by_sets & owed or (
                by_runs & owed == by_sets & owed and pack.worth(by_runs) > pack.worth(by_sets)
            ):
                in_sets = other_sets
            else:
                runs = other_runs
        played = narrow(runs) | in_sets
        if not (played or seat.opened):
            return
        played |= cards & self.gaps
        runs |= self.lay_offs(cards & ~played, self.runs | runs)
        played |= narrow(runs)
        ranks = (in_sets | in_sets >> 16 | in_sets >> 32) & SUIT
        self.gaps = (self.gaps | ranks * ACES) & ~played
        self.runs |= runs
        played &= seat.hand
        self.gone |= played
        seat.score += pack.worth(played) - pack.low_ace_loss * count(runs & played & ACES)
        seat.opened = True
        seat.release(played)

    def play_joker(self, seat: QuickSeat, meld: i64) -> None:
        """With no meld it is laid off, as a middling card."""
        pack, stands_for = self.pack, meld & ~seat.hand if meld else MIDDLING
        self.put_down(seat, meld, 0)
        seat.jokers -= 1
        seat.size -= 1
        seat.score += pack.worth(stands_for) if pack.joker_as_card else pack.joker_points
