"""What a plan is called: on the main button, and as one answer to "which do you mean?"."""

from collections.abc import Sequence
from functools import reduce

from game.engine.cards import JOKER, card_of, face_of, name, names
from game.engine.debts import Plan
from game.engine.effects import put_down
from game.engine.melds import is_run
from game.engine.position import Position
from game.engine.scoring import table_points
from game.host.messages.deeds import deed_of
from game.seat.narration import Voice


def headline(position: Position, plan: Plan) -> str:
    """ "Meld for 18"."""
    verbs, seat = {move.verb for move in plan}, plan[0].seat
    if verbs == {"discard"}:
        return f"Discard the {name(plan[0].words[0])}"
    if "swap" in verbs:
        return "Steal the joker"
    points = table_points(reduce(put_down, plan, position), seat) - table_points(position, seat)
    if verbs == {"meld"}:
        return f"Meld for {points}"
    return f"Lay off for {points}" if verbs == {"layoff"} else f"Play for {points}"


def answer(position: Position, plan: Plan, voice: Voice, among_melds: bool) -> str:
    """`among_melds` says that the other answers go to other melds."""
    first, words = plan[0], [word for move in plan for word in move.words]
    faces = [face_of(word) for word in words if word != JOKER == card_of(word)]
    if first.verb == "swap":
        return f"Steal the joker with {names(first.words)}"
    if faces:
        return f"Jokers as {names(faces)}" if faces[1:] else f"Joker as {name(faces[0])}"
    if first.verb == "meld" and len(plan) == 1:
        return f"A run from the {name(words[0])}" if is_run(first.words) else "A set"
    if first.verb == "meld" or not among_melds:
        return f"{'Play' if first.verb == 'meld' else 'Lay off'} {', '.join(map(name, words))}"
    meld = position.melds[first.number]
    if meld.owner == voice.you:
        return "On your run" if is_run(meld.words) else "On your set"
    owner = voice.names[meld.owner]
    return f"On {owner}'s run" if is_run(meld.words) else f"On {owner}'s set"


def price(position: Position, plan: Plan, voice: Voice) -> str:
    """Whose points the cards paid for a joker become; nothing, if the plan is no steal."""
    if plan[0].verb != "swap":
        return ""
    loser = voice.names[deed_of(position, plan[0]).whose or 0]
    return f"In a steal, {loser} scores the {names(plan[0].words)}, and you the joker."


def question(position: Position, plans: Sequence[Plan], voice: Voice) -> str:
    if cost := next(filter(None, (price(position, plan, voice) for plan in plans)), None):
        return cost
    if all(any(JOKER in move.cards for move in plan) for plan in plans):
        return "What does the joker stand for?"
    return "Where should it go?"
