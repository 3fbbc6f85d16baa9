"""The orders that a hand can be sorted into, and the melds that show in one."""

from functools import lru_cache
from itertools import chain, combinations, groupby, permutations

from game.engine.cards import JOKER, RANKS, Card, Cards, card_of, without
from game.engine.melds import LONGEST_RUN, SHORTEST, TableCards, is_run
from game.engine.questions import could_start_meld, readings, with_wild_jokers
from game.engine.rules import Rules
from game.model.settings import Sort
from game.seat.hand.best_melds import best_melds, worth

SORTS: tuple[Sort, ...] = ("melds", "suit", "rank")
_SUITS = "CDSH"  # black and red in turn

_is_near_miss = lru_cache(maxsize=1024)(could_start_meld)  # of every pair, at every sort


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
    """Whole melds, then the best pairs with the jokers, then near misses, then the rest."""
    melds = sorted(best_melds(cards, rules).plays, key=lambda meld: -worth(meld, rules))
    cards = without(cards, chain(*melds))
    while jokers and rules.jokers_wild and (pairs := _near_misses(cards, rules)):
        pair = max(pairs, key=lambda pair: worth(pair, rules))
        melds.append(tuple(map(card_of, readings((*pair, JOKER), rules)[-1])))
        cards, jokers = without(cards, pair), jokers - 1
    chains = _chained(cards, rules)
    loose = [each[0] for each in chains if len(each) == 1]
    groups = [*melds, *(each for each in chains if len(each) > 1)]
    for card in tuple(loose):
        for at, group in enumerate(groups):
            if joined := _beside(card, group, at < len(melds), rules):
                groups[at] = joined
                loose.remove(card)
                break
    return [*groups, tuple(loose), (JOKER,) * jokers]


def _near_misses(cards: Cards, rules: Rules) -> list[tuple[Card, Card]]:
    """The pairs that lack one card to be a meld. Those that either of two cards would do, first."""
    alike = ((a, b) for a, b in combinations(cards, 2) if a[0] == b[0] or a[1] == b[1])
    pairs = (pair for pair in alike if _is_near_miss(pair, rules))
    wild = with_wild_jokers(rules)
    return sorted(
        pairs,
        key=lambda pair: len(readings((*pair, JOKER), wild)) < 2 and pair[0][0] != pair[1][0],
    )


def _chained(cards: Cards, rules: Rules) -> list[Cards]:
    """Lines in which each card is a near miss with the next. A card with none is a line alone."""
    chains: list[Cards] = [(card,) for card in cards]
    for a, b in _near_misses(cards, rules):
        for left, right in permutations(chains, 2):
            if a in (left[0], left[-1]) and b in (right[0], right[-1]):
                line = (left if left[-1] == a else left[::-1]) + (
                    right if right[0] == b else right[::-1]
                )
                chains[chains.index(left)] = line
                chains.remove(right)
                break
    return [line if _by_rank(line[0]) < _by_rank(line[-1]) else line[::-1] for line in chains]


def _beside(card: Card, group: Cards, is_meld: bool, rules: Rules) -> Cards | None:
    """The group with a loose card at its near miss: of a meld, only one short of a run's end."""
    for at, other in enumerate(group):
        if is_meld and not (at in (0, len(group) - 1) and is_run(group) and other[1] == card[1]):
            continue
        if other != JOKER and card not in group and _is_near_miss((card, other), rules):
            place = at + (at > 0)
            return (*group[:place], card, *group[place:])
    return None


@lru_cache(maxsize=64)
def melds_side_by_side(cards: Cards, rules: Rules) -> list[tuple[int, TableCards]]:
    """Each with where it starts. They are worth as much as can be, in the fewest melds."""

    def merit(melds: list[tuple[int, TableCards]]) -> tuple[int, int]:
        return worth((card_of(card) for _, meld in melds for card in meld), rules), -len(melds)

    best: list[list[tuple[int, TableCards]]] = [[] for _ in range(len(cards) + 1)]
    for start in reversed(range(len(cards))):
        ends = range(min(start + LONGEST_RUN, len(cards)), start + SHORTEST - 1, -1)
        ways = [
            [(start, meld), *best[end]]
            for end in ends
            for meld in readings(cards[start:end], rules)[:1]
        ]
        best[start] = max([*ways, best[start + 1]], key=merit)
    return best[0]
