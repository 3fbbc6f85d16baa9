"""Nobody is ever stuck: the search for a way to get every owed card onto the table.

Trying every play explodes, so the search is aimed at one debt at a time. Besides jokers only one
card can be owed, and it comes first: jokers are easy to place afterwards. The tests compare the
answers with those of a plain search.
"""

from collections.abc import Callable, Iterator

from game.engine.cards import BIT, JOKER, Card, bits_of, card_of
from game.engine.effects import put_down, take
from game.engine.melds import SHORTEST, TableCards, is_run, melds_in
from game.engine.moves import Move, Plan
from game.engine.opening.ways import way_to_open
from game.engine.position import Position
from game.engine.routes import (
    Route,
    into_new_melds,
    jumps_a_debt,
    lacking,
    lay_offs,
    onto_melds,
    stand_ins,
    trios_holding,
)
from game.engine.scoring import points_short
from game.engine.swaps import offers, swaps


def can_pay(position: Position) -> bool:
    """Whether the seat on turn can still finish its turn."""
    return way_to_pay(position) is not None


def way_to_pay(position: Position, like: Plan = ()) -> Plan | None:
    """Plays after which the turn can end, or None if the seat on turn would be stuck.

    `like` is a way to open with some of the hand, which saves time where one is known.
    """
    return _way(position, position.must_keep_a_discard, like)


def way_to_call(position: Position, call: Move, like: Plan = ()) -> Plan | None:
    """Plays that get a called card down without any card from the caller's hand."""
    return _way(_with_the_cards_of(position, call), 0, like)


def least_to_open(position: Position, moves: list[Move]) -> tuple[int, Plan]:
    """The first of ever deeper takes or calls that could open if nothing were owed, and how."""
    low, high = 0, len(moves)
    found: Plan = ()
    while low < high:
        move = moves[middle := (low + high) // 2]
        free = _with_the_cards_of(position, move)._replace(owed=(), owed_to_meld=None)
        to_keep = move.verb == "take" and position.must_keep_a_discard
        if (plan := way_to_open(free, to_keep, lambda _: ())) is None:
            low = middle + 1
        else:
            high, found = middle, plan
    return low, found


def _with_the_cards_of(position: Position, move: Move) -> Position:
    """After a take, or after a call by a seat with no hand."""
    hands = position.hands_with(move.seat, ()) if move.verb == "rummy" else position.hands
    return take(position._replace(hands=hands), move)


def is_in_debt(position: Position) -> bool:
    """Whether the seat on turn must play more before it discards."""
    return bool(position.owed or points_short(position))


def _way(position: Position, to_keep: int, like: Plan) -> Plan | None:
    is_bound = position.owed or position.opener == position.turn
    if is_bound and position.needs_points(position.turn):
        return way_to_open(position, to_keep, lambda each: _search(each, to_keep, set()), like)
    return _search(position, to_keep, set())


def _search(position: Position, to_keep: int, dead_ends: set[object]) -> Plan | None:
    hand, owed = position.hand, position.owed
    if len(hand) < len(owed) + to_keep:
        return None
    if not owed:
        return ()
    state = (*sorted(position.melds), owed, position.owed_to_meld, position.may_lay_off)
    if state in dead_ends or any(hand.count(card) < owed.count(card) for card in owed):
        return None

    def could_opening_help() -> bool:
        """There can be many opening melds. None helps if being spared the need wouldn't."""
        return _search(position.as_if_opened(), to_keep, dead_ends) is not None

    is_joker = owed[0] == JOKER
    for move in _for_a_joker(position) if is_joker else _for_a_card(position, could_opening_help):
        if jumps_a_debt(position, move):
            continue
        rest = _search(put_down(position, move), to_keep, dead_ends)
        if rest is not None:
            return (move, *rest)
    dead_ends.add(state)
    return None


def _for_a_joker(position: Position) -> Iterator[Move]:
    seat, rules = position.turn, position.rules
    yield from (move for move in lay_offs(position) if JOKER in move.cards)
    for cards in trios_holding(JOKER, position.hand, rules):
        yield Move(seat, "meld", table_cards=cards)
    yield from swaps(position)  # two jokers make a meld with any card


def _for_a_card(position: Position, could_opening_help: Callable[[], bool]) -> Iterator[Move]:
    seat, hand, rules, card = position.turn, position.hand, position.rules, position.owed[0]
    must_meld, within_reach = card == position.owed_to_meld, _reach(position, card)
    paths = [
        (index, faces)
        for index, onto in enumerate(() if must_meld else onto_melds(position, seat))
        if card in onto.routes
        for route, faces in onto.routes[card].items()
        if within_reach(route)
    ]
    for index, (step, *further) in paths if position.may_lay_off else ():
        for table_card in stand_ins(step, hand, True, rules) if further else (card,):
            yield Move(seat, "layoff", index, (table_card,))
    may_meld = any(map(within_reach, into_new_melds(rules)[card]))
    for cards in trios_holding(card, hand, rules) if may_meld else ():
        yield Move(seat, "meld", table_cards=cards)
    steals = list(swaps(position))
    if not must_meld:
        yield from (steal for steal in steals if card in steal.table_cards)
    if paths or may_meld:
        yield from steals
        for cards in () if must_meld else _price_cutters(position, card, steals):
            yield Move(seat, "meld", table_cards=cards)
    if paths and not position.may_lay_off and could_opening_help():
        wanted = {face for _, faces in paths for face in faces}
        for cards in _openings(position, wanted.union(*(steal.table_cards for steal in steals))):
            yield Move(seat, "meld", table_cards=cards)


def _reach(position: Position, card: Card) -> Callable[[Route], bool]:
    """A test that a route fails only if the hand can't make it with every joker it might buy."""
    hand = position.hand
    held, jokers = bits_of(hand), position.rules.wild_cards(hand)
    for_sale = []
    for offer in offers(position, position.turn):
        payable = [each for each in offer.accepted if each in hand]
        if len(payable) >= offer.needed:
            for_sale.append((min(offer.jokers, len(payable) - offer.needed + 1), payable))
    most = sum(count for count, _ in for_sale)

    def within_reach(route: Route) -> bool:
        short = lacking(route, held) - jokers
        if not 0 < short <= most:
            return short <= 0
        # A joker bought with a card of the route would only have to stand in for it.
        spare = {
            each: hand.count(each) - (each == card or bool(route & BIT[each]))
            for _, payable in for_sale
            for each in payable
        }
        each_offer = (min(count, sum(spare[c] > 0 for c in cards)) for count, cards in for_sale)
        return short <= min(sum(spare.values()), sum(each_offer))

    return within_reach


def _price_cutters(position: Position, card: Card, steals: list[Move]) -> Iterator[TableCards]:
    """Runs that hold part of a joker's price. That lowers it, and the joker may carry them on."""
    for steal in steals:
        for part in steal.table_cards if len(steal.table_cards) > 1 else ():
            if part[1] == card[1]:
                yield from filter(is_run, trios_holding(part, position.hand, position.rules))


def _openings(position: Position, wanted: set[Card]) -> Iterator[TableCards]:
    """One opening meld of each kind: they differ only in the jokers and wanted cards they use."""
    kinds = set()
    for cards in melds_in(position.hand, position.rules, longest=SHORTEST):
        used = sorted(card for card in map(card_of, cards) if card == JOKER or card in wanted)
        if (kind := (is_run(cards), *used)) not in kinds:
            kinds.add(kind)
            yield cards
