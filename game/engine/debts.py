"""Nobody is ever stuck: the search for a way to get every owed card onto the table.

Trying every play explodes, so the search is aimed at one debt at a time. Besides jokers only one
card can be owed, and it comes first: jokers are easy to place afterwards. The tests compare the
answers with those of a plain search.
"""

from collections.abc import Iterator
from itertools import product

from game.engine.cards import JOKER, Card, Cards, card_of, joker_as
from game.engine.effects import put_down, take
from game.engine.melds import SHORTEST, Words, extensions, is_run, melds_in, set_order
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.routes import Outlook, Route, into_new_melds, onto_melds
from game.engine.rules import Rules
from game.engine.swaps import offers, swaps

Plan = tuple[Move, ...]


def can_pay(position: Position) -> bool:
    """Whether the seat on turn can still finish its turn."""
    owed, hand = position.owed, position.hand
    if len(owed) == 1 and owed[0] in hand:
        must_meld = position.owed_to_meld is not None
        outlook = Outlook(position, position.turn)
        answer = outlook.can_pay(owed[0], hand, position.must_keep_a_discard, must_meld)
        if answer is not None:
            return answer
    return way_to_pay(position) is not None


def way_to_pay(position: Position) -> Plan | None:
    """Plays after which the turn can end, or None if the seat on turn would be stuck."""
    return _search(position, position.must_keep_a_discard, set())


def way_to_call(position: Position, call: Move) -> Plan | None:
    """Plays that get a called card down without any card from the caller's hand."""
    empty_handed = position._replace(hands=position.hands_with(call.seat, ()))
    return _search(take(empty_handed, call), 0, set())


def _search(position: Position, to_keep: int, dead_ends: set[object]) -> Plan | None:
    if len(position.hand) < len(position.owed) + to_keep:
        return None
    if not position.owed:
        return ()
    state = (*sorted(position.melds), position.owed, position.owed_to_meld)
    if state in dead_ends:
        return None
    dead_ends.add(state)
    if any(position.hand.count(card) < position.owed.count(card) for card in position.owed):
        return None
    card = position.owed[0]
    for move in _for_a_joker(position) if card == JOKER else _for_a_card(position, card):
        rest = _search(put_down(position, move), to_keep, dead_ends)
        if rest is not None:
            return (move, *rest)
    return None


def _for_a_joker(position: Position) -> Iterator[Move]:
    seat, rules = position.turn, position.rules
    for index, meld in enumerate(position.melds if position.may_lay_off else ()):
        for word in extensions(meld.words, rules):
            if card_of(word) == JOKER:
                yield Move(seat, "layoff", index, (word,))
    for words in trios_holding(JOKER, position.hand, rules):
        yield Move(seat, "meld", words=words)
    yield from swaps(position)  # two jokers make a meld with any card


def _for_a_card(position: Position, card: Card) -> Iterator[Move]:
    seat, hand, rules = position.turn, position.hand, position.rules
    must_meld, steals = card == position.owed_to_meld, list(swaps(position))
    paths = [
        (index, faces)
        for index, routes in enumerate(() if must_meld else onto_melds(position.melds, rules))
        for route, faces in routes.get(card, {}).items()
        if _within_reach(position, card, route)
    ]
    for index, (step, *further) in paths if position.may_lay_off else ():
        for word in _stand_ins(step, hand, in_run=True) if further else (card,):
            yield Move(seat, "layoff", index, (word,))
    for words in trios_holding(card, hand, rules):
        yield Move(seat, "meld", words=words)
    buys_a_joker = not must_meld and any(card in steal.words for steal in steals)
    new_melds = into_new_melds(rules)[card]
    if buys_a_joker or paths or any(_within_reach(position, card, each) for each in new_melds):
        yield from steals
        for words in () if must_meld else _price_cutters(position, card, steals):
            yield Move(seat, "meld", words=words)
    if paths and not position.may_lay_off:
        wanted = {face for _, faces in paths for face in faces}
        for words in _openings(position, wanted.union(*(steal.words for steal in steals))):
            yield Move(seat, "meld", words=words)


def _within_reach(position: Position, card: Card, route: Route) -> bool:
    """False only if the hand can't make the route even with every joker that it might buy."""
    hand = position.hand
    lacking = len(route.difference(hand)) - hand.count(JOKER)
    for offer in offers(position, position.turn) if lacking > 0 else ():
        held = [each for each in offer.accepted if each in hand]
        # A joker bought with a card of the route would only have to stand in for it.
        spare = sum(hand.count(each) > (each == card or each in route) for each in held)
        lacking -= max(0, min(offer.jokers, len(held) - offer.needed + 1, spare))
    return lacking <= 0


def _price_cutters(position: Position, card: Card, steals: list[Move]) -> Iterator[Words]:
    """Runs that hold part of a joker's price. That lowers it, and the joker may carry them on."""
    for steal in steals:
        for part in steal.words if len(steal.words) > 1 else ():
            if part[1] == card[1]:
                yield from filter(is_run, trios_holding(part, position.hand, position.rules))


def _openings(position: Position, wanted: set[Card]) -> Iterator[Words]:
    """One opening meld of each kind: they differ only in the jokers and wanted cards they use."""
    kinds = set()
    for words in melds_in(position.hand, position.rules, longest=SHORTEST):
        used = sorted(card for card in map(card_of, words) if card == JOKER or card in wanted)
        if (kind := (is_run(words), *used)) not in kinds:
            kinds.add(kind)
            yield words


def trios_holding(card: Card, hand: Cards, rules: Rules) -> Iterator[Words]:
    """The three-card melds that a card makes with others of its hand."""
    if card == JOKER:
        trios = melds_in(hand, rules, longest=SHORTEST)
        yield from (words for words in trios if JOKER in map(card_of, words))
        return
    found: set[Words] = set()
    for faces in into_new_melds(rules)[card].values():
        run = is_run(faces)
        choices = [(card,) if face == card else _stand_ins(face, hand, run) for face in faces]
        for words in product(*choices):
            ordered = words if run else set_order(words)
            jokers = sum(card_of(word) == JOKER for word in words)
            if jokers <= hand.count(JOKER) and ordered not in found:
                found.add(ordered)
                yield ordered


def _stand_ins(face: Card, hand: Cards, in_run: bool) -> Words:
    """What the hand could play as that face: the card itself, a joker, both or neither."""
    return (face,) * (face in hand) + (joker_as(face) if in_run else JOKER,) * (JOKER in hand)
