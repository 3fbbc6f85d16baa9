"""A move in a coach's words. Every fact in them is asked of the engine."""

from game.ai import plays
from game.engine.cards import JOKER, Card, card_of, name, names, without
from game.engine.debts import Plan, trios_holding, way_to_call
from game.engine.effects import advance
from game.engine.legal import takes
from game.engine.melds import extensions, is_run
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.questions import can_be_played, could_start_meld
from game.engine.scoring import points, table_points
from game.phrases import plural

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def explain(position: Position, move: Move) -> str:
    """One or two sentences: what to do, and why."""
    match move.verb:
        case "draw" | "pass":
            return _no_take(position, move)
        case "take" | "rummy":
            return _take(position, move)
        case "discard":
            return _discard(position, move.words[0])
    return _play(position, move)


def correct(position: Position, played: Move, better: Move) -> str:
    """The better move; and between two discards, what told against the one made."""
    if played.verb == better.verb == "discard":
        card, other = played.words[0], better.words[0]
        action = f"Discard the {name(other)} and keep the {name(card)}"
        if card == JOKER:
            return f"{action}, which can stand for any card."
        if _is_no_gift(position, other) and not _is_no_gift(position, card):
            return f"{action}, which fits a meld on the table or in the row."
        if len(mates := _mates(position, card)) > len(_mates(position, other)):
            return f"{action}, which goes with your {names(mates)}."
        if points(card, position.rules) > points(other, position.rules):
            return f"{action}, which is worth more to whoever melds it."
    return explain(position, better)


def _no_take(position: Position, move: Move) -> str:
    action = "Draw from the stock" if move.verb == "draw" else "Pass"
    playable = (take for take in takes(position) if _deepest_goes_down(position, take))
    take = next(playable, None)
    if take is None:
        return f"{action}: nothing that you could take from the row can be played."
    card = name(position.discards[-take.number])
    if move.verb == "pass":
        return f"Pass: you could take the {card}, but ending the round now looks better."
    if way_to_call(position, take) is None:
        return (
            f"{action}, and leave the {card} for later: it needs cards that you hold, "
            "and the row may grow."
        )
    return f"{action}: you could take the {card}, but a new card looks better."


def _deepest_goes_down(position: Position, take: Move) -> bool:
    after = advance(position, take)
    return bool(after.owed) or can_be_played(after, position.discards[-1])


def _take(position: Position, move: Move) -> str:
    card, above = position.discards[-move.number], move.number - 1
    action = f"{'Take' if move.verb == 'take' else 'Call'} the {name(card)}"
    if above:
        action += f" and the {_number(above)} above it"
    if _deepest_goes_down(position, move):
        moves, after = plays.plan(advance(position, move), plays.anything)
        if moves:
            return f"{action}: {_count_plays(moves)}, {_gain(position, after, move.seat)}."
    if card == JOKER:
        return f"{action}: it can stand for any card."
    if mates := _mates(position, card):
        return f"{action}: it goes with your {names(mates)}."
    return f"{action}: that changes your hand and leaves the stock as it is."


def _play(position: Position, move: Move) -> str:
    after, cards = advance(position, move), names(move.words)
    if move.verb == "swap":
        if position.rules.joker_as_card:
            return f"Steal the joker with the {cards}, then play it as any card that you need."
        worth = plural(position.rules.joker_points, "point")
        return f"Steal the joker with the {cards}, then play it: it scores {worth} for you."
    action = f"Meld the {cards}"
    if move.verb == "layoff":
        words = position.melds[move.number].words
        target = f"the run from the {name(words[0])}" if is_run(words) else "its set"
        action = f"Lay off the {cards} on {target if move.words != (JOKER,) else 'a set'}"
    reason = _gain(position, after, move.seat)
    if after.went_out == move.seat:
        reason += ", and you go out"
    elif len(after.owed) < len(position.owed):
        paid = without(position.owed, after.owed)
        reason += f", and it plays the {names(paid)} that you owe"
    return f"{action}: {reason}."


def _discard(position: Position, card: Card) -> str:
    action, rest = f"Discard the {name(card)}", without(position.hand, (card,))
    if not rest:
        return f"{action}: it is your last card, so you go out."
    trio = next(trios_holding(card, position.hand, position.rules), None)
    if trio and card != JOKER:
        others = names(without(tuple(map(card_of, trio)), (card,)))
        return f"{action} as bait: it melds with your {others}, so you may dig it out again."
    if can_be_played(position, card):
        return f"{action} rather than play it: parting with another card looks worse."
    facts = []
    if card != JOKER and not _mates(position, card):
        facts.append("pairs with nothing in your hand")
    if _is_no_gift(position, card):
        facts.append("fits no meld on the table or in the row")
    held = plural(points(card, position.rules), "point")
    reason = f"it {', and '.join(facts)}" if facts else f"that takes {held} out of your hand"
    holds_back = plays.next_play(position, plays.thrifty) is not None
    return f"{action}: {reason}." + " Hold back what you could play, for now." * holds_back


def _is_no_gift(position: Position, card: Card) -> bool:
    rules = position.rules
    fits = any(card in extensions(meld.words, rules) for meld in position.melds)
    in_row = next(trios_holding(card, (*position.discards, card), rules), None)
    return card != JOKER and not fits and not in_row


def _mates(position: Position, card: Card) -> list[Card]:
    others = dict.fromkeys(other for other in position.hand if other != JOKER)
    return [other for other in others if could_start_meld((card, other), position.rules)]


def _gain(before: Position, after: Position, seat: int) -> str:
    return plural(table_points(after, seat) - table_points(before, seat), "point")


def _count_plays(moves: Plan) -> str:
    verbs = [move.verb for move in moves]
    nouns = {"meld": "meld", "layoff": "lay-off", "swap": "stolen joker"}
    return ", ".join(
        _spelt(verbs.count(verb), noun) for verb, noun in nouns.items() if verb in verbs
    )


def _spelt(number: int, noun: str) -> str:
    return f"{_number(number)} {noun}{'s' * (number != 1)}"


def _number(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)
