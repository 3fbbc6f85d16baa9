"""What putting some cards somewhere would mean. The engine does all the judging."""

from functools import lru_cache
from typing import NamedTuple

from game.engine import questions
from game.engine.cards import JOKER, Cards, card_of, face_of, name, names
from game.engine.debts import Plan
from game.engine.melds import is_run
from game.engine.moves import Move, Verb
from game.engine.position import Position
from game.engine.referee import refusal
from game.engine.swaps import swaps
from game.seat.targets import SLOT, ZONE, Target


class Drop(NamedTuple):
    plans: tuple[Plan, ...] = ()  # more than one, and the player is asked
    waits: bool = False  # the cards go to the tray
    reason: str = ""  # why neither

    @property
    def is_legal(self) -> bool:
        return bool(self.plans) or self.waits


def drop(position: Position, seat: int, cards: Cards, tray: Cards, target: Target) -> Drop:
    if position.over or seat != position.turn or not position.drawn:
        verb: Verb = "discard" if target == SLOT else "meld"
        return Drop(
            reason=refusal(position, Move(seat, verb, words=cards[:1] if target == SLOT else cards))
            or ""
        )
    if target == SLOT:
        if len(cards) > 1:
            return Drop(reason=f"Discard one card only, not the {names(cards)} together.")
        return _judged(position, [Move(seat, "discard", words=cards)])
    if target.kind == "meld":
        return _on_meld(position, cards, target.number)
    with_tray = _in_zone(position, tray + cards)
    alone = _in_zone(position, cards)
    return alone if alone.plans and not with_tray.is_legal else with_tray


@lru_cache(maxsize=4)
def legal_targets(position: Position, seat: int, cards: Cards, tray: Cards) -> list[Target]:
    targets = [*(Target("meld", index) for index in range(len(position.melds))), ZONE, SLOT]
    return [target for target in targets if drop(position, seat, cards, tray, target).is_legal]


def _judged(position: Position, moves: list[Move]) -> Drop:
    plans = tuple((move,) for move in moves if not refusal(position, move))
    return Drop(plans) if plans else Drop(reason=refusal(position, moves[0]) or "")


def _in_zone(position: Position, cards: Cards) -> Drop:
    if readings := questions.readings(cards, position.rules):
        return _judged(position, [Move(position.turn, "meld", words=words) for words in readings])
    if questions.could_start_meld(cards, position.rules):
        return Drop(waits=True)
    return Drop(reason=questions.why_no_meld(cards, position.rules))


def _on_meld(position: Position, cards: Cards, index: int) -> Drop:
    plans = questions.plans_on_meld(position, index, cards)
    # A joker that costs two cards is on offer as soon as one of them is put there.
    plans += [
        (steal,)
        for steal in swaps(position)
        if steal.number == index
        and len(steal.words) > len(cards)
        and set(cards) < set(steal.words)
        and not refusal(position, steal)
    ]
    if plans:
        return Drop(tuple(plans))
    return Drop(reason=questions.why_not_on_meld(position, index, cards))


def label(plan: Plan) -> str:
    """One answer to "which do you mean?"."""
    first, words = plan[0], [word for move in plan for word in move.words]
    if first.verb == "swap":
        return f"Steal the joker with {names(words)}"
    if first.verb == "meld" and not is_run(first.words):
        return "A set"
    if faces := [face_of(word) for word in words if word != JOKER == card_of(word)]:
        return f"Joker{'s' * (len(faces) > 1)} as {names(faces)}"
    return f"Lay off {', '.join(map(name, words))}"
