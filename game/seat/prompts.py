"""What both tables say is expected now: the one line, the dealer's question, and tips."""

from collections.abc import Sequence

from game.engine.cards import Cards
from game.engine.effects import take
from game.engine.scoring import points_short
from game.host.messages.requests import PickDeal, Ready
from game.host.messages.snapshots import Advice
from game.model.casting import with_faces
from game.model.characters import CHARACTERS
from game.seat.actions.picking_up import belong_with, pick_up_move, why_not
from game.seat.actions.putting_down import judge, legal_targets
from game.seat.hand.arrangement import Held, cards_of
from game.seat.hand.targets import Target, involved
from game.seat.local_players import LocalPlayers
from game.seat.state import DealChoice, DealSize, Tip
from game.seat.text import dangers, narration, plan_names
from game.words import _, listed, ngettext, number, sentences
from game.words.cards import name, names
from game.words.levels import LEVEL_NAMES


def prompt(local: LocalPlayers) -> str:
    position, awaited = local.position, local.snapshot.awaited
    if local.has_guests and (waiting := _among_guests(local)):
        return waiting
    if local.between_rounds:
        return _("Shuffling…")
    if position.over:
        return narration.ending(position, local.voice)
    if awaited.what == "claim":
        return _("“Rummy!” Now pick the card that you are calling, or let it go.")
    if local.waits_for_a_call:
        return _("A card in the row can be played: call “Rummy!”, or let it go.")
    player = local.voice.names[position.turn]
    if not local.on_turn:
        return _news(local) or _("{player} is playing…", player=player)
    if local.covered:
        return _("Next to play: {player}. Everyone else, look away.", player=player)
    return _after_drawing(local) if position.drawn else _before_drawing(local)


def _among_guests(local: LocalPlayers) -> str:
    """Whom this screen waits for."""
    snapshot, awaited = local.snapshot, local.snapshot.awaited
    now, is_ready = snapshot.attendance, local.people and not local.who_may(Ready)
    others = [seat for seat in awaited.seats if seat not in local.people]
    if (scores := snapshot.scoreboard).winner is not None:
        is_counted = local.position.over  # unless the match was cut short
        return "" if is_counted else narration.victory(scores.winner, scores.rules, local.voice)
    if local.is_resting:
        return sentences(
            _("A stand-in is playing for you."), _news(local) if local.in_round else ""
        )
    if snapshot.window and local.side.is_blind:
        return _("One moment, in case somebody calls “Rummy!”…")
    if not snapshot.view and local.people and not is_ready:
        return _("You have a seat. Say when you are ready.")
    if not snapshot.view and awaited.what == "ready":
        if set(others) - now.guests:
            return _("Waiting for the host to start.")
        if not (others := [seat for seat in others if seat not in now.free]) and now.free:
            return _("Waiting for another guest.")
    if not others:
        return ""
    who = listed([local.voice.names[seat] for seat in others])
    if awaited.what == "claim":
        return _("{player} has called “Rummy!”, and is picking a card.", player=who)
    if awaited.what == "deal size":
        return _("{player} is choosing how many cards to deal.", player=who)
    if awaited.what == "ready":
        is_waiting = is_ready or not snapshot.view
        return _("Waiting for {players} to be ready.", players=who) if is_waiting else ""
    is_missed = others[0] in now.away - now.stand_ins
    return _("Waiting for {player}, who is away.", player=who) if is_missed else ""


def _news(local: LocalPlayers) -> str:
    """The deal, or what the seat on turn has just done that is worth a look."""
    if not local.events:
        return narration.opening(local.position, local.voice)
    event = local.events[-1]
    return "" if event.move.verb in ("draw", "discard") else narration.sentence(event, local.voice)


def _before_drawing(local: LocalPlayers) -> str:
    if not local.position.stock:
        return _("The stock is empty: take a card that you can play, or pass and end the round.")
    if local.snapshot.awaited.what == "call":
        return _("Your turn: a card in the row can be played. Take it, or draw from the stock.")
    dealt = "" if local.events else _news(local)
    return sentences(dealt, _("Your turn: draw from the stock, or take from the row."))


def _after_drawing(local: LocalPlayers) -> str:
    position, waiting, last = local.position, cards_of(local.arrangement.waiting), local.events[-1]
    if waiting:
        return ngettext(
            "The {cards} waits for the rest of its meld. Choose it to take it back.",
            "The {cards} wait for the rest of a meld. Choose one to take it back.",
            len(waiting),
            cards=names(waiting),
        )
    if last.move.verb == "swap":
        return _(
            "{player} scores the {cards} now. Play the joker, then discard.",
            player=local.voice.names[last.whose or 0],
            cards=names(last.move.table_cards),
        )
    if short := points_short(position):
        return _still_to_open(position.owed, short)
    if position.owed:
        return _("Play the {cards} that you took, then discard.", cards=names(position.owed))
    if position.opener is None and position.needs_points(position.turn):
        needed = number(position.rules.opening_points)
        return _("Open with {n} points or more if you like, then discard.", n=needed)
    if not any(position.may_extend(position.turn, meld) for meld in position.melds):
        return _("Meld if you like, then discard.")
    if not position.may_lay_off and position.rules.has_teams(position.seats):
        return _("Meld if you like, then discard. You can lay off once your side has a meld.")
    if not position.may_lay_off:
        return _("Meld if you like, then discard. Laying off needs a meld of your own first.")
    return _("Meld or lay off if you like, then discard.")


def _still_to_open(owed: Cards, short: int) -> str:
    if owed:
        return ngettext(
            "Play the {cards} that you took. You still need {n} point to open.",
            "Play the {cards} that you took. You still need {n} points to open.",
            short,
            cards=names(owed),
        )
    return ngettext(
        "You still need {n} point to open. Play on before you discard.",
        "You still need {n} points to open. Play on before you discard.",
        short,
    )


def deal_choice(local: LocalPlayers) -> DealChoice | None:
    if local.snapshot.awaited.what != "deal size" or not local.who_may(PickDeal):
        return None
    rules, seats, dealer = local.position.rules, local.position.seats, local.snapshot.next_dealer
    question = _("{player}'s deal: how many cards each?", player=local.voice.names[dealer])
    sizes = rules.deal_sizes(seats)
    notes = (
        ngettext(
            "{size} each leaves {n} card in the stock.",
            "{size} each leaves {n} cards in the stock.",
            rules.stock_after_deal(seats, size),
            size=size,
        )
        for size in sizes
    )
    return DealChoice(
        _("Your deal: how many cards each?") if dealer == local.voice.you else question,
        tuple(map(DealSize, sizes, notes)),
        sizes.index(rules.usual_pick(seats)),
        _("The largest deal, {size} each, is jokingly called Tiny Hands.", size=sizes[-1]),
        _("Deal"),
        _("Tiny Hands ({size})", size=sizes[-1]),
    )


def hinted(local: LocalPlayers, hint: Advice) -> str:
    """Choosing another card than the advised discard asks about that one."""
    advised = hint.move.cards if hint.move else ()
    others = [card for card in cards_of(local.arrangement.selection) if card not in advised]
    danger = dangers.danger_of(hint, others[0]) if len(others) == 1 else None
    return dangers.told(danger) if danger else hint.message


def tip_at(local: LocalPlayers, target: Target) -> Tip | None:
    """Who sits there, what a take would bring, why a card can't be taken, or its danger."""
    position = local.position
    if target.kind == "seat":
        return _about_a_seat(local, target.number)
    if target.kind == "hand":
        return _about_a_discard(local, target.number)
    may_take = local.on_turn and local.holds_cards and not position.drawn
    # Until a call is claimed, pointing must not tell whether there is one.
    is_time = may_take or local.snapshot.awaited.what == "claim"
    if not (is_time and target.kind == "row" and target.number < len(position.discards)):
        return None
    move = pick_up_move(local, target)
    if reason := why_not(local, move):
        return Tip(reason, is_refusal=True)
    text = ngettext("{n} card: nothing owed", "{n} cards: nothing owed", move.number)
    if owed := take(position, move).owed:
        text = ngettext(
            "{n} card: you must play the {card}",
            "{n} cards: you must play the {card}",
            move.number,
            card=name(owed[0]),
        )
    if owed and position.needs_points(move.seat):
        text = ngettext(
            "{n} card: you must play the {card}, and open with {points}",
            "{n} cards: you must play the {card}, and open with {points}",
            move.number,
            card=name(owed[0]),
            points=number(position.rules.opening_points),
        )
    return Tip(text, lifted=tuple(involved(move, position, [])[0]))


def _about_a_discard(local: LocalPlayers, place: int) -> Tip | None:
    """The cards that the worst punishment would take are lifted in the row."""
    cards, row = cards_of(local.arrangement.in_hand)[place : place + 1], local.position.discards
    if not (cards and (danger := dangers.danger_of(local.snapshot.hint, cards[0]))):
        return None
    depth = max([danger.certain, *(depth for _key, depth in danger.punishers)])
    lifted = (Target("row", at) for at in range(len(row) + 1 - depth, len(row)))
    return Tip(dangers.told(danger), lifted=tuple(lifted))


def _about_a_seat(local: LocalPlayers, seat: int) -> Tip | None:
    """Its last turn in full, or before it has had one, who it is."""
    if turns := [turn for turn in narration.by_turn(local.events) if turn[0].move.seat == seat]:
        return Tip(narration.turn(turns[-1], local.voice))
    player = with_faces(local.snapshot.scoreboard.players)[seat]
    if player.is_person or not player.character:
        return None
    level = LEVEL_NAMES[player.player]
    what = _("{player} is a computer player ({level}).", player=player.name, level=level)
    return Tip(sentences(what, CHARACTERS[player.character].about))


def tip_for_drop(local: LocalPlayers, pieces: Sequence[Held], target: Target) -> Tip | None:
    if target.kind == "gap":
        return Tip(_("A group of its own"))
    if target.kind == "row":
        tip = tip_at(local, target) if belong_with(local, pieces, target) else None
        if not tip or tip.is_refusal:
            return tip
        # They are named, as what is carried lies over them.
        coming = names(local.position.discards[target.number :])
        return Tip(_("Take the {cards}", cards=coming), lifted=tip.lifted)
    plans = judge(local, pieces, target).plans if target in legal_targets(local, pieces) else ()
    if not plans:
        return None
    price = plan_names.price(local.position, plans[0], local.voice) if len(plans) == 1 else ""
    return Tip(price or plan_names.headline(local.position, plans[0]))
