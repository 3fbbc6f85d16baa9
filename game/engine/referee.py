"""Judges one move, and says in a player's words why it is refused."""

from dataclasses import replace

from game.engine.cards import JOKER, card_of
from game.engine.debts import can_pay, jumps_a_debt, way_to_call
from game.engine.effects import advance, put_down, take
from game.engine.errors import IllegalMoveError
from game.engine.legal import leaves_a_way_on
from game.engine.melds import Meld, extensions, flaw, is_run
from game.engine.moves import Move, shape_flaw
from game.engine.position import Position
from game.engine.swaps import offer_on
from game.words import either
from game.words.cards import name, names


def apply(position: Position, move: Move) -> Position:
    if reason := refusal(position, move):
        raise IllegalMoveError(reason)
    return advance(position, move)


def refusal(position: Position, move: Move) -> str | None:
    """Why the move is illegal, or None if it is legal."""
    if reason := shape_flaw(move):
        return reason
    if position.over:
        return "The round is over."
    if not 0 <= move.seat < position.seats:
        return f"There is no seat {move.seat} at this table."
    if move.verb == "rummy":
        return _call(position, move)
    if move.seat != position.turn:
        return "It is not your turn."
    if move.verb in ("draw", "take", "pass"):
        return _draw(position, move)
    if not position.drawn:
        action = "discard" if move.verb == "discard" else "play"
        first = (
            "Draw from the stock or take from the row" if position.stock else "Take from the row"
        )
        return f"{first} before you {action} the {names(move.cards)}."
    cards, hand = move.cards, position.hand
    for card in cards:
        if cards.count(card) > hand.count(card):
            return f"You hold no {'other ' if card in hand else ''}{name(card)}."
    if move.verb == "discard":
        return _discard(position, move)
    return _misfit(position, move) or _dead_end(position, move)


def _draw(position: Position, move: Move) -> str | None:
    if position.drawn:
        return "You have already drawn this turn."
    if move.verb == "draw":
        return None if position.stock else "The stock is empty: take from the row, or pass."
    if move.verb == "pass":
        return "You can pass only when the stock is empty." if position.stock else None
    if reason := _out_of_reach(position, move):
        return reason
    after = take(position, move)
    if can_pay(after):
        return None
    card = name(after.owed[0])
    if _lacks_only_a_discard(after):
        return f"Playing the {card} would use all your cards, and you must keep one to discard."
    if not after.may_lay_off and can_pay(after.as_if_opened()):
        return f"The {card} could only be laid off, and for that you first need a meld of your own."
    if _lacks_only_a_free_order(after):
        return f"The {card} would have to be your very next play, and it needs another one first."
    where = "put it in a new meld" if after.owed_to_meld else "play it"
    return f"To take the {card} you must {where} this turn, and you can't."


def _call(position: Position, move: Move) -> str | None:
    if not position.rules.calls:
        return 'There is no calling "Rummy!" in this game.'
    if position.discarder == move.seat:
        return "You can't call after your own discard."
    if not position.may_call(move.seat):
        return '"Rummy!" can be called only between a discard and the next draw.'
    if reason := _out_of_reach(position, move):
        return reason
    if way_to_call(position, move) is None:
        card = name(position.discards[-move.number])
        if way_to_call(_in_any_order(position), move) is not None:
            return f"The {card} can't be called: it needs another play first."
        return f"The {card} can't be called: it must be playable without any card from your hand."
    return None


def _out_of_reach(position: Position, move: Move) -> str | None:
    row = position.discards
    if not row:
        return "The discard row is empty."
    if not 1 <= move.number <= len(row):
        choice = f"from 1 to {len(row)} cards" if len(row) > 1 else "only one card"
        return f"You can take {choice} of this row, not {move.number}."
    if move.number > position.deepest_take:
        return f"Only the top card, the {name(row[-1])}, can be taken in this game."
    if move.verb == "rummy" and move.number > position.deepest_call:
        return f"Only the top card, the {name(row[-1])}, can be called in this game."
    return None


def _discard(position: Position, move: Move) -> str | None:
    if position.owed:
        return f"You took the {names(position.owed)}, which must be played before you discard."
    if not position.may_discard(move.table_cards[0]):
        return f"You have just taken the {name(move.table_cards[0])}, so discard a different card."
    return None


def _misfit(position: Position, move: Move) -> str | None:
    if move.verb == "meld":
        return flaw(move.table_cards, position.rules)
    if not 0 <= move.number < len(position.melds):
        return f"There is no meld {move.number} to play the {names(move.table_cards)} on."
    judge = _lay_off if move.verb == "layoff" else _swap
    return judge(position, move, position.melds[move.number])


def _lay_off(position: Position, move: Move, meld: Meld) -> str | None:
    card, fitting = move.table_cards[0], extensions(meld.table_cards, position.rules)
    if not fitting:
        return f"There is no room for the {name(card)}: that meld is complete."
    if card not in fitting:
        wanted = either(name(each) for each in fitting if card_of(each) != JOKER)
        if card == JOKER:
            return f"A joker on that run must stand for the {wanted}."
        if card_of(card) == JOKER and not is_run(meld.table_cards):
            return f"A joker in a set has no suit, so it can't be the {name(card[-2:])}."
        return f"The {name(card)} doesn't fit there: that meld takes the {wanted}."
    if not position.may_lay_off:
        return f"Put down a meld of your own before you lay off the {name(card)}."
    return None


def _swap(position: Position, move: Move, meld: Meld) -> str | None:
    paid = move.table_cards
    if not position.rules.swaps:
        return f"Jokers can't be stolen in this game, so the {names(paid)} won't buy one."
    if JOKER not in map(card_of, meld.table_cards):
        return f"There is no joker in that meld for the {names(paid)} to buy."
    if (offer := offer_on(position, move.number)) is None:
        return f"The {names(paid)} can buy only an opponent's joker."
    needed, accepted = offer.needed, offer.accepted
    if len(paid) == needed == len(set(paid) & set(accepted)):
        return None
    if not accepted:
        return f"The {names(paid)} can't buy that joker: all it could stand for is on the table."
    if needed in (1, len(accepted)):
        cost = f"the {either(map(name, accepted)) if needed == 1 else names(accepted)}"
    else:
        cost = f"any two of the {names(accepted)}"
    is_part = len(paid) < needed and set(paid) <= set(accepted)
    return f"That joker costs {cost}, not {'just ' * is_part}the {names(paid)}."


def _dead_end(position: Position, move: Move) -> str | None:
    if leaves_a_way_on(position, move):
        return None
    after, cards = put_down(position, move), names(move.cards)
    if _lacks_only_a_discard(after):
        then = f", and then the {names(after.owed)}," if after.owed else ""
        return f"Playing the {cards}{then} would leave you no card to discard."
    if after.owed_to_meld and after.owed_to_meld not in after.hand:
        return f"The {name(after.owed_to_meld)} came from the row, so it must go into a new meld."
    if jumps_a_debt(position, move):
        return f"You owe the {names(position.owed)}, which must go down before the {cards}."
    if move.verb == "swap" and after.owed == (JOKER,):
        return f"The {cards} would buy the joker, but you couldn't play it this turn."
    return f"Playing the {cards} would leave no way to play the {names(after.owed)} that you owe."


def _lacks_only_a_discard(stuck: Position) -> bool:
    return stuck.must_keep_a_discard and can_pay(
        stuck._replace(rules=replace(stuck.rules, must_discard=False))
    )


def _lacks_only_a_free_order(stuck: Position) -> bool:
    return stuck.rules.owed_first and can_pay(_in_any_order(stuck))


def _in_any_order(position: Position) -> Position:
    return position._replace(rules=replace(position.rules, owed_first=False))
