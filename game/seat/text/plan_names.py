"""What a plan is called: on the main button, and as one answer to "which do you mean?"."""

from collections.abc import Sequence
from functools import reduce

from game.engine.cards import JOKER, card_of, face_of
from game.engine.effects import put_down
from game.engine.melds import is_run
from game.engine.moves import Plan
from game.engine.position import Position
from game.engine.scoring import table_points
from game.host.messages.snapshots import event_of
from game.seat.text.narration import Voice
from game.words import _, joined, ngettext
from game.words.cards import name, names


def headline(position: Position, plan: Plan) -> str:
    """ "Meld for 18"."""
    verbs, seat = {move.verb for move in plan}, plan[0].seat
    if verbs <= {"take", "rummy"}:
        return ngettext("Take {n} card", "Take {n} cards", plan[0].number)
    if verbs == {"discard"}:
        return _("Discard the {card}", card=name(plan[0].table_cards[0]))
    if "swap" in verbs:
        return _("Steal the joker")
    points = table_points(reduce(put_down, plan, position), seat) - table_points(position, seat)
    if verbs == {"meld"}:
        return _("Meld for {points}", points=points)
    if verbs == {"layoff"}:
        return _("Lay off for {points}", points=points)
    return _("Play for {points}", points=points)


def answer(position: Position, plan: Plan, voice: Voice, among_melds: bool) -> str:
    """`among_melds` says that the other answers go to other melds."""
    first, cards = plan[0], [card for move in plan for card in move.table_cards]
    faces = [face_of(card) for card in cards if card != JOKER == card_of(card)]
    if first.verb == "swap":
        return _("Steal the joker with {cards}", cards=names(first.table_cards))
    if faces:
        return ngettext("Joker as {cards}", "Jokers as {cards}", len(faces), cards=names(faces))
    if first.verb == "meld" and len(plan) == 1:
        run = _("A run from the {card}", card=name(cards[0]))
        return run if is_run(first.table_cards) else _("A set")
    if first.verb == "meld":
        return _("Play {cards}", cards=joined(", ", map(name, cards)))
    if not among_melds:
        return _("Lay off {cards}", cards=joined(", ", map(name, cards)))
    meld = position.melds[first.number]
    if meld.owner == voice.you:
        return _("On your run") if is_run(meld.table_cards) else _("On your set")
    if is_run(meld.table_cards):
        return _("On {player}'s run", player=voice.names[meld.owner])
    return _("On {player}'s set", player=voice.names[meld.owner])


def price(position: Position, plan: Plan, voice: Voice) -> str:
    """Whose points the cards paid for a joker become; nothing, if the plan is no steal."""
    if plan[0].verb != "swap":
        return ""
    loser = voice.names[event_of(position, plan[0]).whose or 0]
    cards = names(plan[0].table_cards)
    return _(
        "In a steal, {player} scores the {cards}, and you the joker.", player=loser, cards=cards
    )


def question(position: Position, plans: Sequence[Plan], voice: Voice) -> str:
    if cost := next(filter(None, (price(position, plan, voice) for plan in plans)), None):
        return cost
    if all(any(JOKER in move.cards for move in plan) for plan in plans):
        return _("What does the joker stand for?")
    return _("Where should it go?")
