"""The courses worth weighing at each point of a turn. The engine has found every one legal."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate

from game.ai.memory import just_taken
from game.ai.plays import Candidate, Filter, anything, fullest, may_go_out, payments
from game.ai.value import masks
from game.ai.value.reading import BITS, mask_of, pack_of
from game.engine.cards import JOKER, Card
from game.engine.debts import is_in_debt
from game.engine.legal import calls, discards, takes
from game.engine.moves import Move
from game.engine.view import View

Weigh = Callable[[Candidate], float]

_IDLE_TURNS = 4  # after these, two players might trade top cards until play stalls
_DEEPEST, _SHALLOWEST = 6, 4  # of the takes in a long row


def draws(view: View, reach: int | None = None) -> list[Candidate]:
    """Drawing or passing, and then the takes."""
    position = view.position
    found = [move for move in takes(position) if reach is None or move.number <= reach]
    if position.idle_turns >= _IDLE_TURNS and not position.top_card_is_owed:
        found = [move for move in found if move.number > 1]
    return [no_take(view), *digs(view, found)]


def no_take(view: View) -> Candidate:
    if view.position.stock:
        return Candidate((Move(view.seat, "draw"),), view.position)
    return Candidate((), view.position).then(Move(view.seat, "pass"))


def call_options(view: View) -> list[Candidate]:
    """Keeping quiet, and then the calls."""
    position = view.position
    found = list(calls(position, view.seat)) if position.rules.needs_calls(position.seats) else []
    return [Candidate((), position), *digs(view, found)]


def digs(view: View, moves: list[Move]) -> Iterator[Candidate]:
    """Each take or call with its debt paid, and with the whole turn if that can go out."""
    for index, move in enumerate(moves):
        taken = Candidate((), view.position).then(move)
        if index < _SHALLOWEST or index >= len(moves) - _DEEPEST:
            yield from payments(taken)
        if may_go_out(taken.position):
            full = fullest(taken)
            if len(full.position.hands[view.seat]) <= 1:
                yield from ended(full, None)


def stops(view: View, prompt: bool, wanted: Filter = anything) -> list[Candidate]:
    """Where to stop playing: after everything, after the least that will do, or in between.

    One who is `prompt` keeps back nothing but a joker, and not that if it could go out.
    """
    start = Candidate((), view.position)
    full = fullest(start, wanted)
    steps = zip(accumulate(full.moves, Candidate.then, initial=start), full.moves, strict=False)
    part_way = [
        (candidate, move) for candidate, move in steps if not is_in_debt(candidate.position)
    ]
    if not prompt:
        return list(
            dict.fromkeys([full, *payments(start), *(candidate for candidate, _ in part_way)])
        )
    if len(full.position.hands[view.seat]) <= 1:
        return [full]
    return [full, *[candidate for candidate, move in part_way if JOKER in move.cards][:1]]


def endings(view: View, candidates: list[Candidate], weigh: Weigh) -> dict[Candidate, float]:
    """Every discard after the first two courses, and their two best after each of the rest."""
    weighed: dict[Candidate, float] = {}
    liked: set[Move] = set()
    for index, candidate in enumerate(candidates):
        found = list(ended(candidate, just_taken(view)))
        if index >= 2:
            found = [each for each in found if each.moves[-1] in liked] or found
        values = {each: weigh(each) for each in found}
        if index < 2:
            liked.add(max(values, key=values.__getitem__).moves[-1])
        weighed |= values
    return weighed


def ended(candidate: Candidate, taken: Card | None) -> Iterable[Candidate]:
    """Some cards are not thrown while there is any other.

    They are a wild joker, the card just taken, and melds that wait for the points to open.
    """
    position = candidate.position
    if not candidate.goes_on:
        return [candidate]
    allowed = sorted(discards(position))
    kept = [JOKER, taken] if position.rules.jokers_wild else [taken]
    if position.opener is None and position.needs_points(position.turn):
        hand = mask_of(position.hand)
        melded = masks.wanted(pack_of(position.rules), hand) & hand
        kept += [card for card in position.hand if BITS[card] & melded]
    sensible = [move for move in allowed if move.table_cards[0] not in kept]
    return map(candidate.then, sensible or allowed)
