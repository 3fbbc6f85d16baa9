"""The buttons of both tables: what each says, where it stands and what it does."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.engine.legal import plays
from game.engine.moves import Move
from game.host.messages.requests import (
    AskHint,
    Hurry,
    LetGo,
    PickDeal,
    Ready,
    Redo,
    TakeBack,
    Undo,
)
from game.seat.actions import arranging, handling
from game.seat.actions.picking_up import can_take, pass_, pick_up, start_call, why_not
from game.seat.actions.putting_down import judge, lay_off_plans, play_one_of, put
from game.seat.hand.arrangement import cards_of
from game.seat.hand.targets import AREA, LANE, STOCK
from game.seat.local_players import LocalPlayers
from game.seat.replies import Reply
from game.seat.state import Place
from game.seat.text.plan_names import headline
from game.words import _, pgettext


class Action(NamedTuple):
    label: str
    do: Callable[[], Reply] | None = None  # None while it can't be used
    place: Place = "small"
    is_urged: bool = False

    def only_if(self, is_usable: object) -> "Action":
        return self if is_usable else self._replace(do=None)


Buttons = dict[str, Action]  # by key, in order
Screens = Mapping[str, Callable[[], None]]  # what a table can open, by the key of its button

_HEADER = {
    "react": pgettext("button", "React"),
    "guests": _("Guests"),
    "log": _("Log"),
    "scores": _("Scores"),
    "rules": _("Rules"),
    "menu": _("Menu"),
}


def main(label: str, do: Callable[[], Reply] | None = None, is_urged: bool = True) -> Action:
    return Action(label, do, "main", is_urged)


def with_one_urged(found: Buttons) -> Buttons:
    """The first that is urged and can be used stays so."""
    first = next((key for key, each in found.items() if each.is_urged and each.do), None)
    others = (key for key, each in found.items() if each.is_urged and key != first)
    return found | {key: found[key]._replace(is_urged=False) for key in others}


def at_the_table(local: LocalPlayers, screens: Screens) -> Buttons:
    if local.position.over or local.snapshot.scoreboard.winner is not None:
        return _after_the_round(local, screens)
    if local.between_rounds:
        return _before_the_deal(local)
    if local.has_guests and (local.is_resting or not local.people):
        return {"main": main(_("Watching"), is_urged=False)}
    return _tools(local) | {"main": _obvious(local)}


def menus(local: LocalPlayers, screens: Screens) -> Buttons:
    return {
        key: Action(label, screens[key], "header").only_if(key != "log" or not local.between_rounds)
        for key, label in _HEADER.items()
        if key in screens and (key != "react" or (local.has_guests and local.people))
    }


def second_thoughts(local: LocalPlayers) -> Buttons:
    """In the menu, where they keep their places while they can't be used."""
    found = {}
    is_open_to_one = len(local.people) == 1 or (local.people and local.has_guests)
    if local.snapshot.attendance.allows_help and is_open_to_one:
        take_back = Action(_("Take back my turn"), partial(local.ask, TakeBack()), "menu")
        found["take-back"] = take_back.only_if(local.may(TakeBack))
    if len(local.people) > 1:
        found["undo-last"] = Action(_("Undo the last move"), place="menu")
    # The screen has passed on, but until the next hand shows, the last player may think again.
    for side in local.who_may(Undo) if local.covered else ():
        label = _("Undo {player}'s move", player=local.voice.names[side.seat or 0])
        found["undo-last"] = Action(label, partial(local.ask, Undo(), side), "menu")
    return found


def _before_the_deal(local: LocalPlayers) -> Buttons:
    if local.who_may(Ready):
        return {"ready": main(_("I'm ready"), partial(local.ask_for_all, Ready()))}
    is_asked = local.snapshot.awaited.what == "deal size" and local.who_may(PickDeal)
    return {} if is_asked else {"main": main(_("Waiting…"))}


def _after_the_round(local: LocalPlayers, screens: Screens) -> Buttons:
    found = {"score-sheet": Action(_("Score sheet"), screens.get("scores"))}
    if "review" in screens:
        found["review"] = Action(pgettext("button", "Review"), screens["review"])
    if local.snapshot.scoreboard.winner is not None:
        result = screens.get("result")
        return found | ({"next": main(_("See the result"), result)} if result else {})
    if local.has_guests and not (local.people and local.who_may(Ready)):
        return found | {"main": main(_("Waiting…"))}
    return found | {"next": main(_("Next round"), partial(local.ask_for_all, Ready()))}


def _tools(local: LocalPlayers) -> Buttons:
    snapshot, position = local.snapshot, local.position
    can_undo = local.may(Undo) or local.arrangement.waiting
    found = {
        "undo": Action(_("Undo"), partial(handling.undo, local)).only_if(can_undo),
        "redo": Action(_("Redo"), partial(local.ask, Redo())).only_if(local.may(Redo)),
    }
    if local.holds_cards and arranging.can_group(local):
        found["group"] = Action(pgettext("cards", "Group"), partial(arranging.group, local))
    else:
        found["sort"] = Action(_("Sort"), partial(arranging.sort, local)).only_if(local.holds_cards)
    if snapshot.attendance.allows_help:
        hint = Action(_("Hint"), partial(handling.ask_hint, local))
        found["hint"] = hint.only_if(local.holds_cards and local.may(AskHint))
    if position.rules.calls and position.seats > 2:
        is_time = snapshot.awaited.what == "call" or snapshot.window > 0
        call = Action(_("Rummy!"), partial(start_call, local), "above", is_time)
        found["call"] = call.only_if(local.callers)
    return found


def _obvious(local: LocalPlayers) -> Action:
    """The likeliest thing to do just now."""
    if local.waits_for_a_call:
        return main(_("Let it go"), partial(local.ask_for_all, LetGo()), is_urged=False)
    if local.covered:
        return main(_("Show my hand"), local.uncover)
    if not local.on_turn and local.has_guests:
        return main(_("Not your turn"), is_urged=False)
    if not local.on_turn:
        hurry = main(_("Hurry up"), partial(local.ask, Hurry()), is_urged=False)
        return hurry.only_if(local.may(Hurry))
    if hinted := _hinted(local):
        return hinted
    if local.position.drawn:
        return _with_the_cards(local)
    if why_not(local, Move(local.viewer, "pass")):
        return main(pgettext("a card", "Draw"), partial(pick_up, local, STOCK), is_urged=False)
    return main(_("Pass"), partial(pass_, local), is_urged=not can_take(local))


def _hinted(local: LocalPlayers) -> Action | None:
    """The hint's own move, for as long as just its cards are selected."""
    hint, arrangement = local.snapshot.hint, local.arrangement
    move, pieces = hint.move if hint else None, arrangement.selection
    if not move or move.verb in ("draw", "pass") or arrangement.waiting:
        return None
    if sorted(move.cards) != sorted(cards_of(pieces)):
        return None
    play = partial(local.submit, (move,), pieces)
    return main(headline(local.position, (move,)), play, move.verb != "discard" or _is_done(local))


def _is_done(local: LocalPlayers) -> bool:
    """Whether only the discard is left, which the next player's move makes final."""
    return not any(plays(local.position))


def _with_the_cards(local: LocalPlayers) -> Action:
    position, arrangement = local.position, local.arrangement
    pieces = arrangement.selection or arrangement.waiting
    if not pieces:
        return main(_("Pick your cards"))
    if plans := judge(local, pieces, AREA).plans or lay_off_plans(local, pieces):
        return main(headline(position, plans[0]), partial(play_one_of, local, plans, pieces))
    if not arrangement.selection:
        return main(_("Take them back"), partial(handling.undo, local), is_urged=False)
    if plans := judge(local, pieces, LANE).plans:
        return main(
            headline(position, plans[0]), partial(put, local, pieces, LANE), _is_done(local)
        )
    return main(_("No meld yet"))
