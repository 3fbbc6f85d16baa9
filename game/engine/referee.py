"""Judges one move, and says in a player's words why it is refused."""

from dataclasses import replace

from game.engine.cards import JOKER, Cards, card_of
from game.engine.debts import can_pay, way_to_call
from game.engine.effects import advance, put_down, take
from game.engine.errors import IllegalMoveError
from game.engine.legal import leaves_a_way_on
from game.engine.melds import Meld, extensions, flaw, is_run
from game.engine.moves import Move, shape_flaw
from game.engine.position import Position
from game.engine.routes import jumps_a_debt
from game.engine.scoring import points_short
from game.engine.swaps import Offer, offer_on
from game.words import _, either, ngettext, number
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
        return _("The round is over.")
    if not 0 <= move.seat < position.seats:
        return _("There is no seat {seat} at this table.", seat=move.seat)
    if move.verb == "rummy":
        return _call(position, move)
    if move.seat != position.turn:
        return _("It is not your turn.")
    if move.verb in ("draw", "take", "pass"):
        return _draw(position, move)
    if not position.drawn:
        return _before_drawing(position, move)
    cards, hand = move.cards, position.hand
    for card in cards:
        if cards.count(card) > hand.count(card):
            if card in hand:
                return _("You hold no other {card}.", card=name(card))
            return _("You hold no {card}.", card=name(card))
    if move.verb == "discard":
        return _discard(position, move)
    return _misfit(position, move) or _dead_end(position, move)


def _before_drawing(position: Position, move: Move) -> str:
    cards = names(move.cards)
    if not position.stock:
        if move.verb == "discard":
            return _("Take from the row before you discard the {cards}.", cards=cards)
        return _("Take from the row before you play the {cards}.", cards=cards)
    if move.verb == "discard":
        return _(
            "Draw from the stock or take from the row before you discard the {cards}.", cards=cards
        )
    return _("Draw from the stock or take from the row before you play the {cards}.", cards=cards)


def _draw(position: Position, move: Move) -> str | None:
    if position.drawn:
        return _("You have already drawn this turn.")
    if move.verb == "draw":
        return None if position.stock else _("The stock is empty: take from the row, or pass.")
    if move.verb == "pass":
        return _("You can pass only when the stock is empty.") if position.stock else None
    if reason := _out_of_reach(position, move):
        return reason
    after = take(position, move)
    if can_pay(after):
        return None
    card = name(after.owed[0])
    if _lacks_only_points(after):
        return _(
            "To take the {card} you must play it and open with {n} points, and you can't.",
            card=card,
            n=number(position.rules.opening_points),
        )
    if _lacks_only_a_discard(after):
        return _(
            "Playing the {card} would use all your cards, and you must keep one to discard.",
            card=card,
        )
    if not after.may_lay_off and can_pay(after.as_if_opened()):
        return _(
            "The {card} could only be laid off, and for that you first need a meld of your own.",
            card=card,
        )
    if _lacks_only_a_free_order(after):
        return _(
            "The {card} would have to be your very next play, and it needs another one first.",
            card=card,
        )
    if after.owed_to_meld:
        return _(
            "To take the {card} you must put it in a new meld this turn, and you can't.", card=card
        )
    return _("To take the {card} you must play it this turn, and you can't.", card=card)


def _call(position: Position, move: Move) -> str | None:
    if not position.rules.calls:
        return _('There is no calling "Rummy!" in this game.')
    if position.discarder == move.seat:
        return _("You can't call after your own discard.")
    if not position.may_call(move.seat):
        return _('"Rummy!" can be called only between a discard and the next draw.')
    if reason := _out_of_reach(position, move):
        return reason
    if way_to_call(position, move) is None:
        card = name(position.discards[-move.number])
        if position.needs_points(move.seat) and way_to_call(_at_any_points(position), move):
            return _(
                "The {card} can't be called: the row's cards alone must make your {n} to open.",
                card=card,
                n=number(position.rules.opening_points),
            )
        if way_to_call(_in_any_order(position), move) is not None:
            return _("The {card} can't be called: it needs another play first.", card=card)
        return _(
            "The {card} can't be called: it must be playable without any card from your hand.",
            card=card,
        )
    return None


def _out_of_reach(position: Position, move: Move) -> str | None:
    row = position.discards
    if not row:
        return _("The discard row is empty.")
    if not 1 <= move.number <= len(row):
        if len(row) == 1:
            return _("You can take only one card of this row, not {n}.", n=move.number)
        return _(
            "You can take from 1 to {most} cards of this row, not {n}.",
            most=len(row),
            n=move.number,
        )
    if move.number > position.deepest_take:
        return _("Only the top card, the {card}, can be taken in this game.", card=name(row[-1]))
    if move.verb == "rummy" and move.number > position.deepest_call:
        return _("Only the top card, the {card}, can be called in this game.", card=name(row[-1]))
    return None


def _discard(position: Position, move: Move) -> str | None:
    if position.owed:
        return _(
            "You took the {owed}, which must be played before you discard.",
            owed=names(position.owed),
        )
    if short := points_short(position):
        return ngettext(
            "You need {n} more point on the table to open, before you discard.",
            "You need {n} more points on the table to open, before you discard.",
            short,
        )
    if not position.may_discard(move.table_cards[0]):
        return _(
            "You have just taken the {card}, so discard a different card.",
            card=name(move.table_cards[0]),
        )
    return None


def _misfit(position: Position, move: Move) -> str | None:
    if move.verb == "meld":
        return flaw(move.table_cards, position.rules)
    if not 0 <= move.number < len(position.melds):
        return _(
            "There is no meld {number} to play the {cards} on.",
            number=move.number,
            cards=names(move.table_cards),
        )
    judge = _lay_off if move.verb == "layoff" else _swap
    return judge(position, move, position.melds[move.number])


def _lay_off(position: Position, move: Move, meld: Meld) -> str | None:
    card, fitting = move.table_cards[0], extensions(meld.table_cards, position.rules)
    if not position.may_extend(move.seat, meld):
        return _("The {card} can't go on an opponent's meld in this game.", card=name(card))
    if not fitting:
        return _("There is no room for the {card}: that meld is complete.", card=name(card))
    if card not in fitting:
        if not position.rules.jokers_wild and JOKER in (card_of(card), fitting[0]):
            return _(
                "The {card} doesn't fit there: jokers meld only with each other in this game.",
                card=name(card),
            )
        wanted = either(name(each) for each in fitting if card_of(each) != JOKER)
        if card == JOKER:
            return _("A joker on that run must stand for the {wanted}.", wanted=wanted)
        if card_of(card) == JOKER and not is_run(meld.table_cards):
            return _(
                "A joker in a set has no suit, so it can't be the {card}.", card=name(card[-2:])
            )
        return _(
            "The {card} doesn't fit there: that meld takes the {wanted}.",
            card=name(card),
            wanted=wanted,
        )
    if not position.may_lay_off:
        return _("Put down a meld of your own before you lay off the {card}.", card=name(card))
    return None


def _swap(position: Position, move: Move, meld: Meld) -> str | None:
    paid = move.table_cards
    if not (position.rules.swaps and position.rules.jokers_wild):
        return _(
            "Jokers can't be stolen in this game, so the {cards} won't buy one.", cards=names(paid)
        )
    if JOKER not in map(card_of, meld.table_cards):
        return _("There is no joker in that meld for the {cards} to buy.", cards=names(paid))
    if (offer := offer_on(position, move.number)) is None:
        return _("The {cards} can buy only an opponent's joker.", cards=names(paid))
    if len(paid) == offer.needed == len(set(paid) & set(offer.accepted)):
        return None
    return _wrong_price(offer, paid)


def _wrong_price(offer: Offer, paid: Cards) -> str:
    needed, accepted, cards = offer.needed, offer.accepted, names(paid)
    if not accepted:
        return _(
            "The {cards} can't buy that joker: all it could stand for is on the table.", cards=cards
        )
    is_part = len(paid) < needed and set(paid) <= set(accepted)
    price = either(map(name, accepted)) if needed == 1 else names(accepted)
    if needed in (1, len(accepted)):
        if is_part:
            return _(
                "That joker costs the {price}, not just the {cards}.", price=price, cards=cards
            )
        return _("That joker costs the {price}, not the {cards}.", price=price, cards=cards)
    if is_part:
        return _(
            "That joker costs any two of the {price}, not just the {cards}.",
            price=price,
            cards=cards,
        )
    return _("That joker costs any two of the {price}, not the {cards}.", price=price, cards=cards)


def _dead_end(position: Position, move: Move) -> str | None:
    if leaves_a_way_on(position, move):
        return None
    after, cards = put_down(position, move), names(move.cards)
    if not jumps_a_debt(position, move) and _lacks_only_points(after):
        return _(
            "You need {n} points to open, and with the {cards} you can't reach them this turn.",
            n=number(position.rules.opening_points),
            cards=cards,
        )
    if _lacks_only_a_discard(after):
        if after.owed:
            return _(
                "Playing the {cards}, and then the {owed}, would leave you no card to discard.",
                cards=cards,
                owed=names(after.owed),
            )
        return _("Playing the {cards} would leave you no card to discard.", cards=cards)
    if after.owed_to_meld and after.owed_to_meld not in after.hand:
        return _(
            "The {card} came from the row, so it must go into a new meld.",
            card=name(after.owed_to_meld),
        )
    if jumps_a_debt(position, move):
        return _(
            "You owe the {owed}, which must go down before the {cards}.",
            owed=names(position.owed),
            cards=cards,
        )
    if move.verb == "swap" and after.owed == (JOKER,):
        return _(
            "The {cards} would buy the joker, but you couldn't play it this turn.", cards=cards
        )
    return _(
        "Playing the {cards} would leave no way to play the {owed} that you owe.",
        cards=cards,
        owed=names(after.owed),
    )


def _lacks_only_points(stuck: Position) -> bool:
    return stuck.needs_points(stuck.turn) and can_pay(_at_any_points(stuck))


def _at_any_points(position: Position) -> Position:
    return position._replace(rules=replace(position.rules, opening_points=0))


def _lacks_only_a_discard(stuck: Position) -> bool:
    return stuck.must_keep_a_discard and can_pay(
        stuck._replace(rules=replace(stuck.rules, must_discard=False, opening_points=0))
    )


def _lacks_only_a_free_order(stuck: Position) -> bool:
    return stuck.rules.owed_first and can_pay(_in_any_order(stuck))


def _in_any_order(position: Position) -> Position:
    return position._replace(rules=replace(position.rules, owed_first=False, opening_points=0))
