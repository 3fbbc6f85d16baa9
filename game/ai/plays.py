"""Putting cards down: the ways to pay a debt, and the order that strands the least."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from game.ai.value.masks import all_of, freed_by_a_joker, playable, worth
from game.ai.value.reading import BITS, ends_of, pack_of, ready_in
from game.engine.cards import JOKER, Card, Cards
from game.engine.debts import is_in_debt, way_to_pay
from game.engine.effects import advance, put_down
from game.engine.legal import leaves_a_way_on
from game.engine.melds import TableCards, melds_in
from game.engine.moves import Move, Plan
from game.engine.position import Position
from game.engine.routes import lay_offs, trios_holding
from game.engine.scoring import table_scores
from game.engine.swaps import swaps

Filter = Callable[[Position, Move], bool]

_PAYMENTS = 4
_WIDEST = 40  # plays of one kind that are compared
_SECOND_THOUGHTS, _SECOND_THOUGHTS_TO_GO_OUT = 8, 120
_LARGEST_HAND_TO_GO_OUT = 32  # with two decks, a search through more would take seconds


class Candidate(NamedTuple):
    """Some moves of one seat, and the position after them."""

    moves: Plan
    position: Position

    def then(self, *moves: Move) -> "Candidate":
        position = self.position
        for move in moves:
            position = advance(position, move)
        return Candidate(self.moves + moves, position)

    @property
    def taken(self) -> int:
        """How many cards it takes from the row."""
        return sum(move.number for move in self.moves if move.verb in ("take", "rummy"))

    @property
    def played(self) -> Cards:
        return tuple(card for move in self.moves if move.verb != "discard" for card in move.cards)

    @property
    def discard(self) -> Card | None:
        return next((move.table_cards[0] for move in self.moves if move.verb == "discard"), None)

    @property
    def goes_on(self) -> bool:
        """Whether the turn still needs its discard."""
        return self.position.drawn and not self.position.over


def anything(position: Position, move: Move) -> bool:
    return True


def payments(start: Candidate) -> list[Candidate]:
    """A few short ways to pay what is owed, with no joker if there is a way without."""
    position = start.position
    if not position.owed:
        return [start.then(*way_to_pay(position) or ()) if is_in_debt(position) else start]
    card = position.owed[0]
    melds = _as_moves(position, islice(trios_holding(card, position.hand, position.rules), _WIDEST))
    direct = [move for move in chain(lay_offs(position), melds) if card in move.cards]
    direct = [move for move in direct if JOKER not in move.cards] or direct
    plans: list[Plan] = [(move,) for move in islice(_best_first(position, direct), _PAYMENTS)]
    if not plans or JOKER in plans[0][0].cards:
        plans.append(())
    firsts = [start.then(*plan) for plan in plans]
    paid = (each.then(*way_to_pay(each.position) or ()) for each in firsts)
    return list(dict.fromkeys(map(_with_a_fourth, paid)))


def _with_a_fourth(candidate: Candidate) -> Candidate:
    """And a lay-off that doubles a set, since that can't wait."""
    position = candidate.position
    for move in lay_offs(position) if position.rules.four_doubles and candidate.goes_on else ():
        is_doubled = put_down(position, move).melds[move.number].doubled
        if is_doubled and JOKER not in move.cards and leaves_a_way_on(position, move):
            return candidate.then(move)
    return candidate


def fullest(start: Candidate, wanted: Filter = anything) -> Candidate:
    """The wanted plays that go out, or else score the most. Debts are paid, wanted or not."""
    seat, seen = start.position.turn, set()
    patience = _SECOND_THOUGHTS_TO_GO_OUT if may_go_out(start.position) else _SECOND_THOUGHTS
    best = start.then(*way_to_pay(start.position) or ())

    def merit(position: Position) -> tuple[bool, int]:
        return len(position.hands[seat]) <= 1, table_scores(position)[seat]

    def explore(candidate: Candidate) -> None:
        nonlocal best, patience
        position = candidate.position
        is_clear = not is_in_debt(position)
        if is_clear and merit(position) > merit(best.position):
            best = candidate
        is_last_card = position.rules.floating and len(position.hand) == 1 and is_clear
        if not candidate.goes_on or is_last_card:
            return
        for tried, move in enumerate(_plays(position, wanted)):
            patience -= bool(tried)
            if tried and (patience < 0 or _utmost(position) <= merit(best.position)):
                return
            after = candidate.then(move)
            if (state := frozenset(after.position.melds)) not in seen:
                seen.add(state)
                explore(after)

    explore(start)
    return best


def _jokers_in_reach(position: Position) -> int:
    return position.hand.count(JOKER) + sum(1 for _ in swaps(position))


def may_go_out(position: Position) -> bool:
    """A quick test, which a hand fails only if it has too many cards, or too many loose ones."""
    if len(position.hand) > _LARGEST_HAND_TO_GO_OUT:
        return False
    rules, jokers = position.rules, _jokers_in_reach(position)
    pack, ends = pack_of(rules), ends_of(position.melds, rules)
    hand = [BITS[card] for card in position.hand if card != JOKER]
    ready = playable(pack, ends, all_of(hand), 1)
    loose = [card for card in hand if not card & ready]
    if len(loose) <= 1 + jokers or not jokers:
        return len(loose) <= 1 + jokers
    return len(loose) <= 1 + jokers * freed_by_a_joker(pack, ends, all_of(hand), loose)


def _utmost(position: Position) -> tuple[bool, int]:
    """What the best order of play might come to."""
    pack, seat = pack_of(position.rules), position.turn
    ready = -1 if _jokers_in_reach(position) else ready_in(position, seat)
    points = sum(worth(pack, BITS[card] & ready) for card in position.hand)
    return may_go_out(position), table_scores(position)[seat] + points


def _plays(position: Position, wanted: Filter) -> Iterator[Move]:
    """Legal plays, the likeliest first: steals, then what needs no joker."""
    hand, rules, fitting = position.hand, position.rules, lay_offs(position)
    naturals = tuple(card for card in hand if card != JOKER)
    melds = sorted(melds_in(naturals, rules), key=len, reverse=True)[:_WIDEST]
    kinds: Iterable[Iterable[Move]] = (
        swaps(position),
        chain((move for move in fitting if JOKER not in move.cards), _as_moves(position, melds)),
        chain(_joker_melds(position), (move for move in fitting if JOKER in move.cards)),
    )
    for kind in kinds:
        moves = [move for move in kind if wanted(position, move) or is_in_debt(position)]
        yield from _best_first(position, moves)


def _joker_melds(position: Position) -> Iterator[Move]:
    """With a second joker only where one is not enough."""
    hand, rules = position.hand, position.rules
    if JOKER in hand:
        with_one = (*(card for card in hand if card != JOKER), JOKER)
        melds = list(trios_holding(JOKER, with_one, rules)) or trios_holding(JOKER, hand, rules)
        yield from _as_moves(position, islice(melds, _WIDEST))


def _as_moves(position: Position, melds: Iterable[TableCards]) -> Iterator[Move]:
    return (Move(position.turn, "meld", table_cards=cards) for cards in melds)


def _best_first(position: Position, plays: list[Move]) -> Iterator[Move]:
    """The legal ones: first what leaves the most to follow, and of those what pays a debt."""
    seat, pack = position.turn, pack_of(position.rules)

    def promise(move: Move) -> tuple[int, int, int]:
        after = put_down(position, move)
        points = table_scores(after)[seat]
        return points + worth(pack, ready_in(after, seat)), -len(after.owed), points

    ranked = sorted(plays, key=promise, reverse=True) if len(plays) > 1 else plays
    return (move for move in ranked if leaves_a_way_on(position, move))
