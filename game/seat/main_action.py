"""The obvious thing to do just now, which the main button does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.moves import Move
from game.host.messages.requests import Hurry, LetGo
from game.seat.hand.targets import AREA, LANE, STOCK
from game.seat.handling import Handler
from game.seat.replies import Done, Reply
from game.seat.text.plan_names import headline


class Action(NamedTuple):
    label: str
    do: Callable[[], Reply] | None = None
    is_urged: bool = True


def main_action(handler: Handler) -> Action:
    screen = handler.screen
    if screen.who_may(LetGo):
        return Action("Let it go", handler.let_go, is_urged=False)
    if screen.covered:
        return Action("Show my hand", partial(_uncover, handler))
    if not screen.on_turn and screen.has_guests:
        return Action("Not your turn" if screen.people else "Watching", is_urged=False)
    if not screen.on_turn:
        return Action("Hurry up", handler.hurry if screen.may(Hurry) else None, is_urged=False)
    if screen.position.drawn:
        return _with_the_cards(handler)
    if handler.why_not(Move(screen.viewer, "pass")):
        return Action("Draw", partial(handler.pick_up, STOCK), is_urged=False)
    return Action("Pass", handler.pass_)


def _uncover(handler: Handler) -> Reply:
    handler.screen.uncover()
    return Done()


def _with_the_cards(handler: Handler) -> Action:
    position, arrangement = handler.screen.position, handler.screen.arrangement
    pieces = arrangement.selection or arrangement.waiting
    if not pieces:
        return Action("Pick your cards")
    in_area, discard = handler.judge(pieces, AREA), handler.judge(pieces, LANE)
    if plans := in_area.plans or handler.lay_off_plans(pieces):
        return Action(headline(position, plans[0]), partial(handler.play_one_of, plans, pieces))
    if discard.plans and arrangement.selection:
        return Action(headline(position, discard.plans[0]), partial(handler.put, pieces, LANE))
    if not arrangement.selection:
        return Action("Take them back", handler.undo, is_urged=False)
    return Action("No meld yet")
