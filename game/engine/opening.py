"""The search for a way to reach `opening_points` in one turn, and pay any debt as well.

Where the order of play is free, it settles one card at a time: down by one of its routes, or not at
all. It gives up as soon as the cards that are left can't make the points. Steals, `open_first` and
`owed_first` make the order matter, so the plays that they bear on are tried in every order first.
The tests compare the answers with those of a plain search.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, product

from game.engine.cards import ABOVE, BELOW, DECK, JOKER, Card, Cards, card_of, face_of
from game.engine.effects import put_down
from game.engine.melds import (
    LONGEST_SET,
    SHORTEST,
    TableCards,
    extensions,
    is_run,
    melds_in,
    new_meld,
    rank_of_set,
)
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.routes import (
    into_new_melds,
    jumps_a_debt,
    lay_offs,
    onto_melds,
    stand_ins,
    trios_holding,
)
from game.engine.rules import Rules
from game.engine.scoring import meld_points, points, rank_points, table_points
from game.engine.swaps import offers, swaps

Plays = tuple[Move, ...]


def way_to_open(position: Position, to_keep: int, payment: Plays) -> Plays | None:
    """`payment` is one way to pay the debts alone."""
    rest = _by_plain_trios(_after(position, payment), to_keep)
    return _in_some_order(position, to_keep, set()) if rest is None else payment + rest


def _by_plain_trios(position: Position, to_keep: int) -> Plays | None:
    """A quick try, which a large hand seldom fails: the dearest trios that it has."""
    rules, seat, left = position.rules, position.turn, list(position.hand)
    short, held, plays = rules.opening_points - table_points(position, seat), set(left), []
    for worth, needed, cards in _trios(rules):
        if short <= 0:
            break
        if needed <= held:
            plays.append(Move(seat, "meld", table_cards=cards))
            for card in cards:
                left.remove(card)
            short, held = short - worth, set(left)
    return tuple(plays) if short <= 0 and len(left) >= to_keep else None


@lru_cache(maxsize=8)
def _trios(rules: Rules) -> list[tuple[int, frozenset[Card], TableCards]]:
    melds = (new_meld(cards, 0, rules) for cards in melds_in(DECK, rules, SHORTEST))
    found = ((sum(meld_points(m, rules)), frozenset(m.table_cards), m.table_cards) for m in melds)
    return sorted(found, key=lambda trio: -trio[0])


def _in_some_order(position: Position, to_keep: int, dead_ends: set[object]) -> Plays | None:
    if _is_done(position):
        return () if len(position.hand) >= to_keep else None
    state = (position.may_lay_off, *_state(position))
    if state in dead_ends:
        return None
    dead_ends.add(state)  # if it is not one, the whole search is over
    likely = _card_by_card(position.as_if_opened(), to_keep, dead_ends)
    if likely and not (position.rules.owed_first and position.owed):
        melds_first = tuple(sorted(likely, key=lambda move: move.verb != "meld"))
        if position.may_lay_off or melds_first[0].verb == "meld":
            return melds_first
    likely = likely or _with_jokers_for_nothing(position, to_keep, dead_ends)
    for plays in () if likely is None else _first_plays(position, likely):
        if not jumps_a_debt(position, plays[0]):
            rest = _in_some_order(_after(position, plays), to_keep, dead_ends)
            if rest is not None:
                return plays + rest
    return None


def _with_jokers_for_nothing(
    position: Position, to_keep: int, dead_ends: set[object]
) -> Plays | None:
    """If this finds no way, no steal will help."""
    if not (for_sale := _jokers_for_sale(position)):
        return None
    eased = _holding(position, position.hand + (JOKER,) * for_sale).as_if_opened()
    if not position.owed_to_meld:  # a steal might pay the debt
        prices = {card for offer in offers(position, position.turn) for card in offer.accepted}
        eased = eased._replace(owed=tuple(card for card in position.owed if card not in prices))
    return _card_by_card(eased, to_keep, dead_ends)


def _first_plays(position: Position, likely: Plays) -> Iterator[Plays]:
    """Those that may have to come before the rest."""
    yield from ((steal,) for steal in swaps(position))
    if position.rules.owed_first or not position.may_lay_off:
        melds = _melding(position, melds_in(position.hand, position.rules, SHORTEST))
        moves = sorted(chain(lay_offs(position), melds), key=lambda move: move not in likely)
        yield from ((move,) for move in moves)
        return
    for offer in offers(position, position.turn):
        if offer.needed > 1:  # the price falls if part of it, or a joker, goes down
            yield from ((move,) for move in lay_offs(position) if move.number == offer.meld)
            for card in offer.accepted:
                yield from _ways_down(position, card) if card in position.hand else ()


def _jokers_for_sale(position: Position) -> int:
    """The most that the hand might buy."""
    sure = with_a_joker = 0
    for offer in offers(position, position.turn):
        held = sum(card in position.hand for card in offer.accepted)
        sure += min(offer.jokers, held) * (held >= offer.needed)
        with_a_joker += min(offer.jokers, held) * (held + 1 == offer.needed)
    return sure + with_a_joker * bool(sure or JOKER in position.hand)


def _card_by_card(position: Position, to_keep: int, dead_ends: set[object]) -> Plays | None:
    """With no steal. A card that is not to go down is dropped from the hand."""
    hand, owed = position.hand, position.owed
    if len(hand) < len(owed) + to_keep or any(hand.count(c) < owed.count(c) for c in owed):
        return None
    if _is_done(position):
        return ()
    state = (to_keep, *_state(position), "free")
    if state in dead_ends:
        return None
    found = _with_or_without_a_card(position, to_keep, dead_ends)
    if found is None:
        dead_ends.add(state)
    return found


def _with_or_without_a_card(
    position: Position, to_keep: int, dead_ends: set[object]
) -> Plays | None:
    """The card that is owed, or else the dearest. Jokers that no card needs come last."""
    hand, owed, rules = position.hand, position.owed, position.rules
    plain, helped = _playable(position)
    if _most_points(position, plain, helped) < rules.opening_points:
        return None
    worths = _best_worths(rules)
    card = max((*plain, *helped), key=worths.__getitem__, default=JOKER)
    if position.owed_to_meld or (owed and not rules.wild_cards(owed[:1])):
        card = owed[0]
    for plays in _ways_down(position, card):
        rest = _card_by_card(_after(position, plays), to_keep, dead_ends)
        if rest is not None:
            return plays + rest
    if card == JOKER or card in owed:
        return None
    left = tuple(each for each in (*plain, *helped, *(JOKER,) * hand.count(JOKER)) if each != card)
    return _card_by_card(_holding(position, left), 0, dead_ends)


def _ways_down(position: Position, card: Card) -> list[Plays]:
    """Each route of a card, with jokers in every place that they could take. The fewest first."""
    seat, hand, rules = position.turn, position.hand, position.rules
    found: list[Plays] = [(m,) for m in _melding(position, trios_holding(card, hand, rules))]
    if position.owed_to_meld:
        return sorted(found, key=_jokers_in)
    if card == JOKER:
        return [(move,) for move in lay_offs(position) if JOKER in move.cards] + found
    held, jokers = set(hand), rules.wild_cards(hand)
    for index, onto in enumerate(onto_melds(position, seat)):
        for route, faces in onto.routes.get(card, {}).items():
            if len(route - held) <= jokers:
                for steps in product(*(stand_ins(face, hand, True, rules) for face in faces[:-1])):
                    plays = tuple(Move(seat, "layoff", index, (each,)) for each in (*steps, card))
                    found += [plays] * (_jokers_in(plays) <= jokers)
    found.sort(key=_jokers_in)
    if card[0] == "K" and rules.low_ace > rules.ace_points:  # after it, an ace might go high
        found += [(move,) for move in lay_offs(position) if move.table_cards[0][-1] == card[1]]
    return found


def _playable(position: Position) -> tuple[Cards, Cards]:
    """The real cards that have a route without a joker, and those that have one only with."""
    hand, rules = position.hand, position.rules
    held, jokers, new_melds = set(hand), rules.wild_cards(hand), into_new_melds(rules)
    cards = new_melds.keys() & held
    table = [new_melds, *(onto.routes for onto in onto_melds(position, position.turn))]
    plain = {c for to in table for c in to.keys() & cards if any(map(held.issuperset, to[c]))}
    helped = cards - plain if jokers else set()
    if jokers == 1:  # any card makes a meld with two
        routes = (
            (card, route) for to in table for card in to.keys() & helped for route in to[card]
        )
        helped = {card for card, route in routes if len(route - held) == 1}
    return tuple(filter(plain.__contains__, hand)), tuple(filter(helped.__contains__, hand))


def _most_points(position: Position, plain: Cards, helped: Cards) -> int:
    """Never less than the seat could have on the table at the end of its turn.

    A card that needs a joker shares a set with one, or has one just past the end of its sequence.
    So each such place is given what it could bring, and the jokers take the best places.
    """
    hand, rules, seat = position.hand, position.rules, position.turn
    worths, held, jokers = _best_worths(rules), set(hand), rules.wild_cards(hand)
    most = table_points(position, seat) + sum(worths[card] for card in plain)
    if rules.round_the_corner:  # an ace that starts a run may yet follow a king
        firsts = (face_of(meld.table_cards[0]) for meld in position.melds if meld.seats[0] == seat)
        most += sum(card[0] == "A" for card in firsts) * max(0, rules.ace_points - rules.low_ace)
    places: dict[str, int] = {}
    for card in helped:
        for place in (card[0], _first_gap(card, held, ABOVE), _first_gap(card, held, BELOW)):
            places[place] = places.get(place, 0) + worths[card]
    brought = sum(sorted(places.values(), reverse=True)[:jokers])
    most += min(brought, sum(worths[card] for card in helped))
    most += worths[JOKER] * _jokers_that_fit(position)
    return most + (_most_doubled(position) if rules.four_doubles else 0)


def _first_gap(card: Card, held: set[Card], onward: dict[Card, Card]) -> Card:
    """A whole suit needs no joker, so there is always one."""
    while card in held:
        card = onward[card]
    return card


def _jokers_that_fit(position: Position) -> int:
    count = position.hand.count(JOKER)
    if position.rules.jokers_wild or count >= SHORTEST:
        return count
    return count * any(meld.table_cards == (JOKER,) * SHORTEST for meld in position.melds)


def _most_doubled(position: Position) -> int:
    """What sets of four could add: those that lack nothing, and the best that jokers can fill."""
    hand, rules = position.hand, position.rules
    worths, wild = _best_worths(rules), rules.wild_cards(hand)
    by_rank: dict[str, list[Card]] = {}
    for card in hand:
        if card in ABOVE:
            by_rank.setdefault(card[0], []).append(card)
    sets = [  # the cards that each lacks, and the points of its others
        (LONGEST_SET - len(set(cards)), sum(worths[card] for card in cards))
        for cards in by_rank.values()
    ]
    for index, meld in enumerate(position.melds):
        cards = meld.table_cards
        if position.is_new(index) and len(cards) == SHORTEST and not is_run(cards):
            fourths = [worths[c] for c in extensions(cards, rules) if c in hand and c != JOKER]
            is_ready = fourths or (rank_of_set(cards) == JOKER and JOKER in hand)
            sets.append((int(not is_ready), sum(meld_points(meld, rules)) + sum(fourths)))
    best = [0] * (wild + 1)  # for each number of jokers
    for lacking, worth in sets:
        for count in range(wild, lacking - 1, -1):
            best[count] = max(best[count], best[count - lacking] + worth)
    jokers = hand.count(JOKER)
    has_four = jokers - wild >= LONGEST_SET or any(lacking <= wild for lacking, _ in sets)
    return best[wild] + jokers * worths[JOKER] * has_four


@lru_cache(maxsize=8)
def _best_worths(rules: Rules) -> dict[Card, int]:
    """The most that each card can score, short of doubling."""
    worths = {card: max(points(card, rules), rules.low_ace * (card[0] == "A")) for card in DECK}
    as_card = max(worths["AS"], rank_points("K", rules))
    is_as_card = rules.joker_as_card and rules.jokers_wild
    return worths | {JOKER: as_card if is_as_card else rules.joker_points}


def _is_done(position: Position) -> bool:
    has_enough = table_points(position, position.turn) >= position.rules.opening_points
    return has_enough and not position.owed


def _state(position: Position) -> tuple[object, ...]:
    return (*sorted(position.hand), *sorted(position.melds), position.owed, position.owed_to_meld)


def _holding(position: Position, hand: Cards) -> Position:
    return position._replace(hands=position.hands_with(position.turn, hand))


def _after(position: Position, plays: Plays) -> Position:
    for move in plays:
        position = put_down(position, move)
    return position


def _melding(position: Position, melds: Iterable[TableCards]) -> Iterator[Move]:
    return (Move(position.turn, "meld", table_cards=cards) for cards in melds)


def _jokers_in(plays: Plays) -> int:
    return sum(card_of(card) == JOKER for move in plays for card in move.table_cards)
