"""The orders that a hand can be sorted into, and the melds that show in one."""

from functools import lru_cache
from itertools import chain, combinations, groupby

from game.engine.cards import JOKER, RANKS, Card, Cards, card_of, without
from game.engine.melds import LONGEST_RUN, SHORTEST, TableCards, melds_in
from game.engine.questions import could_start_meld, readings
from game.engine.rules import Rules
from game.engine.scoring import points
from game.model.settings import Sort

SORTS: tuple[Sort, ...] = ("melds", "suit", "rank")
_SUITS = "CDSH"  # black and red in turn


def sorted_hand(hand: Cards, sort: Sort, rules: Rules) -> Cards:
    return tuple(chain(*grouped(hand, sort, rules)))


@lru_cache(maxsize=32)  # every hand at the table is sorted again after every move
def grouped(hand: Cards, sort: Sort, rules: Rules) -> tuple[Cards, ...]:
    """The hand in that order, in the groups that it falls into."""
    naturals = tuple(sorted((card for card in hand if card != JOKER), key=_by_rank))
    jokers = (JOKER,) * hand.count(JOKER)
    if sort == "melds":
        return tuple(filter(None, _likely_melds(naturals, len(jokers), rules)))
    suits = groupby(sorted(naturals, key=_by_suit), key=lambda card: card[1])
    groups = [tuple(cards) for _, cards in suits] if sort == "suit" else [naturals]
    return tuple(filter(None, [*groups, jokers]))


def _by_suit(card: Card) -> tuple[int, int]:
    return _SUITS.index(card[1]), RANKS.index(card[0])


def _by_rank(card: Card) -> tuple[int, int]:
    return _by_suit(card)[::-1]


def _likely_melds(cards: Cards, jokers: int, rules: Rules) -> list[Cards]:
    """Whole melds, then pairs that lack one card (the best with the jokers), then the rest."""

    def merit(meld: TableCards) -> tuple[int, int]:
        """A long run gives way where it would break up a set."""
        after = max(map(len, melds_in(without(cards, meld), rules)), default=0)
        return len(meld) + after, len(meld)

    melds, pairs = [], []
    while meld := max(melds_in(cards, rules), key=merit, default=None):
        melds.append(meld)
        cards = without(cards, meld)
    while pair := _pair(cards, rules):
        pairs.append(pair)
        cards = without(cards, pair)
    best = sorted(pairs, key=lambda pair: -sum(points(card, rules) for card in pair))[:jokers]
    for pair in best:
        pairs.remove(pair)
        melds.append(tuple(map(card_of, readings((*pair, JOKER), rules)[-1])))
    return [*melds, *pairs, cards, (JOKER,) * (jokers - len(best))]


def _pair(cards: Cards, rules: Rules) -> Cards | None:
    alike = ((a, b) for a, b in combinations(cards, 2) if a[0] == b[0] or a[1] == b[1])
    return next((pair for pair in alike if could_start_meld(pair, rules)), None)


@lru_cache(maxsize=64)
def melds_side_by_side(cards: Cards, rules: Rules) -> list[tuple[int, TableCards]]:
    """From left to right, the longest at each place, with where it starts."""
    found, start = [], 0
    while start + SHORTEST <= len(cards):
        ends = range(min(start + LONGEST_RUN, len(cards)), start + SHORTEST - 1, -1)
        meld = next(
            (table_cards for end in ends for table_cards in readings(cards[start:end], rules)), None
        )
        found += [(start, meld)] if meld else []
        start += len(meld) if meld else 1
    return found
