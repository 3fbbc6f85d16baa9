"""What a person does at the table, by whichever of dragging, clicking and the keyboard."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.engine.cards import Cards, name, names
from game.engine.debts import Plan
from game.engine.melds import SHORTEST
from game.engine.moves import Move
from game.engine.questions import can_be_played
from game.engine.referee import refusal
from game.play.arrangement import Held, cards_of
from game.play.conductor import Conductor
from game.play.hands import Hands
from game.play.sorting import SORTS
from game.ui.dialog import Dialog
from game.ui.table import drops
from game.ui.table.places import SLOT, STOCK, ZONE, Target

if TYPE_CHECKING:
    from game.ui.app import App

HOW_TO_DISCARD = "To discard, put the card on the marked place at the end of the row."


class Remark(NamedTuple):
    """Takes the place of the usual prompt until something happens."""

    words: str
    is_refusal: bool = False
    move: Move | None = None  # to point at


class Handler:
    def __init__(
        self, app: App, conductor: Conductor, objection: Callable[[Plan], str | None]
    ) -> None:
        """`objection` may turn down a legal plan, as a lesson does."""
        self.app, self.conductor, self.sitting = app, conductor, conductor.sitting
        self.hands = Hands(self.sitting)
        self.remark: Remark | None = None
        self._objection = objection
        self._sorts = list(SORTS)

    def catch_up(self, played: Sequence[Held] = ()) -> list[Held]:
        return self.hands.catch_up(self.app.settings.auto_sort, played)

    def refuse(self, reason: str) -> None:
        self.remark = Remark(reason, is_refusal=True)
        self.app.play_sound("refuse")

    @property
    def holds_cards(self) -> bool:
        """Whether the hand on the screen is there to be handled."""
        return bool(self.sitting.people) and not self.hands.covered

    def piece_at(self, target: Target) -> Held | None:
        arrangement = self.hands.arrangement
        if not self.holds_cards or target.kind not in ("hand", "tray"):
            return None
        return (arrangement.in_hand if target.kind == "hand" else arrangement.tray)[target.number]

    def activate(self, target: Target) -> None:
        """A click on something, or Enter."""
        selection = self.hands.arrangement.selection
        if piece := self.piece_at(target):
            if piece.in_tray and selection:
                self.put(selection, ZONE)
            else:
                piece.selected, piece.in_tray = not (piece.selected or piece.in_tray), False
                self.remark = None
        elif target.kind == "row" and selection and self.hands.position.drawn:
            self.refuse(HOW_TO_DISCARD)
        elif target.kind in ("stock", "row"):
            self.pick_up(target)
        elif selection:
            self.put(selection, target)
        elif target.kind != "hand" and self._is_playing:
            self.remark = Remark("Click the cards first, then where they go; or drag them there.")

    # Picking up.

    def pick_up_move(self, source: Target) -> Move:
        seat, caller = self.hands.viewer, self.conductor.caller
        if source == STOCK:
            return Move(seat, "draw")
        count = len(self.hands.position.discards) - source.number
        return Move(seat, "take", count) if caller is None else Move(caller, "rummy", count)

    def why_not(self, move: Move) -> str | None:
        if move.verb != "rummy" and self.hands.covered:
            return f"{self.sitting.names[self.hands.viewer]} must show their hand first."
        if not self.sitting.people:
            return "The computers are playing this match by themselves."
        return refusal(self.hands.position, move)

    def pick_up(self, source: Target, place: int | None = None) -> list[Held]:
        """Draws, takes or calls, into that place of the hand, and returns what came."""
        move = self.pick_up_move(source)
        if reason := self.why_not(move):
            self.refuse(reason)
            return []
        arrived = self._submit((move,))
        if arrived and place is not None and not self.app.settings.auto_sort:
            self.reorder(arrived, place)
        return arrived

    def take_and_put(self, source: Target, target: Target) -> None:
        """A card of the row goes on to the table with the selected ones, where it can."""
        selection = self.hands.arrangement.selection
        if arrived := self.pick_up(source):
            pieces = [arrived[0], *selection]
            if target in self.legal_targets(pieces):
                self.put(pieces, target)

    def pass_(self) -> None:
        move = Move(self.hands.viewer, "pass")
        if reason := self.why_not(move):
            self.refuse(reason)
        else:
            self._submit((move,))

    def start_call(self) -> None:
        callers = self.conductor.may_call
        if len(callers) > 1:
            choices = [(self.sitting.names[seat], partial(self._call_as, seat)) for seat in callers]
            self.app.push(Dialog(self.app, "Who called “Rummy!”?", "", choices))
        elif callers:
            self._call_as(callers[0])

    def _call_as(self, seat: int) -> None:
        self.conductor.caller, self.remark = seat, None

    def let_go(self) -> None:
        self.conductor.let_go()
        self.remark = None

    # Putting down.

    @property
    def _is_playing(self) -> bool:
        position = self.hands.position
        return position.turn == self.hands.viewer and position.drawn and not position.over

    def _tray_beside(self, pieces: Sequence[Held]) -> list[Held]:
        return [held for held in self.hands.arrangement.tray if held not in pieces]

    def legal_targets(self, pieces: Sequence[Held]) -> list[Target]:
        if not (pieces and self._is_playing):
            return []
        tray = cards_of(self._tray_beside(pieces))
        return drops.legal_targets(self.hands.position, self.hands.viewer, cards_of(pieces), tray)

    def put(self, pieces: Sequence[Held], target: Target) -> None:
        cards, tray = cards_of(pieces), self._tray_beside(pieces)
        drop = drops.drop(self.hands.position, self.hands.viewer, cards, cards_of(tray), target)
        play = partial(self._submit, pieces=[*pieces, *tray])
        if not drop.is_legal:
            self.refuse(drop.reason)
        elif drop.waits:
            for held in pieces:
                held.in_tray, held.selected = True, False
            self.remark = None
            self.app.play_sound("place")
        elif target == SLOT and self._needs_warning(drop.plans[0]):
            self._warn(cards, partial(play, drop.plans[0]))
        elif len(drop.plans) > 1 or _is_steal_with_more(drop.plans[0], cards):
            choices = [(drops.label(plan), partial(play, plan)) for plan in drop.plans]
            question = (
                f"How do you want to play the {names(cards_of(tray) * (target == ZONE) + cards)}?"
            )
            self.app.push(Dialog(self.app, "Your choice", question, [*choices, ("Cancel", None)]))
        else:
            play(drop.plans[0])

    def play_alone(self, piece: Held) -> None:
        """Puts a card in its one place: with the selected cards, or on a meld. Never a discard."""
        group = [held for held in self.hands.arrangement.held if held.selected or held is piece]
        if len(group) >= SHORTEST and ZONE in self.legal_targets(group):
            self.put(group, ZONE)
            return
        melds = [target for target in self.legal_targets([piece]) if target.kind == "meld"]
        if len(melds) == 1:
            self.put([piece], melds[0])
        elif melds:
            self.hands.arrangement.deselect()
            piece.selected = True
            self.remark = Remark(f"The {name(piece.card)} fits more than one meld. Choose which.")
        elif self._is_playing:
            self.remark = Remark(
                f"The {name(piece.card)} can't be laid off now. "
                "For a new meld, put its cards in your zone."
            )

    def _needs_warning(self, discard: Plan) -> bool:
        wanted = self.app.settings.warn_discard and not self._objection(discard)
        return wanted and can_be_played(self.hands.position, discard[0].words[0])

    def _warn(self, cards: Cards, discard: Callable[[], object]) -> None:
        def never_again() -> None:
            self.app.change_settings(warn_discard=False)
            discard()

        choices = [
            ("Keep it", None),
            ("Discard it", discard),
            ("Never ask", never_again),
        ]
        title, words = (
            f"Discard the {names(cards)}?",
            "You could meld it or lay it off, and score for it.",
        )
        self.app.push(Dialog(self.app, title, words, choices))

    def _submit(self, plan: Plan, pieces: Sequence[Held] = ()) -> list[Held]:
        if objection := self._objection(plan):
            self.hands.arrangement.empty_tray()
            self.refuse(objection)
            return []
        self.remark = None
        self.hands.arrangement.deselect()
        self.conductor.submit(*plan)
        return self.catch_up(pieces)

    # Arranging and undoing.

    def reorder(self, pieces: Sequence[Held], place: int) -> None:
        self.hands.arrangement.move(pieces, place)
        self.hands.remember()

    def sort(self) -> None:
        """Each press sorts in the next way."""
        sort, *later = self._sorts
        self._sorts = [*later, sort]
        self.hands.arrangement.sort(sort, self.sitting.match.rules)
        self.hands.remember()
        self.remark = Remark(f"Sorted {SORTS[sort]}. Sort again to have them {SORTS[later[0]]}.")

    @property
    def can_undo(self) -> bool:
        return self.sitting.can_undo or bool(self.hands.arrangement.tray)

    def undo(self) -> None:
        if self.hands.arrangement.tray:
            self.hands.arrangement.empty_tray()
        else:
            self.sitting.undo()
        self.remark = None


def _is_steal_with_more(plan: Plan, cards: Cards) -> bool:
    """Whether it would spend a card that the player didn't offer."""
    return plan[0].verb == "swap" and len(plan[0].words) > len(cards)
