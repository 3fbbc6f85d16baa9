"""What a plan is called: on the main button, and as one answer to "which do you mean?"."""

from collections.abc import Sequence
from functools import reduce

from game.engine.cards import JOKER, card_of, face_of
from game.engine.debts import Plan
from game.engine.effects import put_down
from game.engine.melds import is_run
from game.engine.position import Position
from game.engine.scoring import table_points
from game.host.messages.snapshots import event_of
from game.seat.text.narration import Voice
from game.words.cards import name, names


def headline(position: Position, plan: Plan) -> str:
    """ "Meld for 18"."""
    verbs, seat = {move.verb for move in plan}, plan[0].seat
    if verbs == {"discard"}:
        return f"Discard the {name(plan[0].table_cards[0])}"
    if "swap" in verbs:
        return "Steal the joker"
    points = table_points(reduce(put_down, plan, position), seat) - table_points(position, seat)
    if verbs == {"meld"}:
        return f"Meld for {points}"
    return f"Lay off for {points}" if verbs == {"layoff"} else f"Play for {points}"


def answer(position: Position, plan: Plan, voice: Voice, among_melds: bool) -> str:
    """`among_melds` says that the other answers go to other melds."""
    first, cards = plan[0], [card for move in plan for card in move.table_cards]
    faces = [face_of(card) for card in cards if card != JOKER == card_of(card)]
    if first.verb == "swap":
        return f"Steal the joker with {names(first.table_cards)}"
    if faces:
        return f"Jokers as {names(faces)}" if faces[1:] else f"Joker as {name(faces[0])}"
    if first.verb == "meld" and len(plan) == 1:
        return f"A run from the {name(cards[0])}" if is_run(first.table_cards) else "A set"
    if first.verb == "meld" or not among_melds:
        return f"{'Play' if first.verb == 'meld' else 'Lay off'} {', '.join(map(name, cards))}"
    meld = position.melds[first.number]
    if meld.owner == voice.you:
        return "On your run" if is_run(meld.table_cards) else "On your set"
    owner = voice.names[meld.owner]
    return f"On {owner}'s run" if is_run(meld.table_cards) else f"On {owner}'s set"


def price(position: Position, plan: Plan, voice: Voice) -> str:
    """Whose points the cards paid for a joker become; nothing, if the plan is no steal."""
    if plan[0].verb != "swap":
        return ""
    loser = voice.names[event_of(position, plan[0]).whose or 0]
    return f"In a steal, {loser} scores the {names(plan[0].table_cards)}, and you the joker."


def question(position: Position, plans: Sequence[Plan], voice: Voice) -> str:
    if cost := next(filter(None, (price(position, plan, voice) for plan in plans)), None):
        return cost
    if all(any(JOKER in move.cards for move in plan) for plan in plans):
        return "What does the joker stand for?"
    return "Where should it go?"
