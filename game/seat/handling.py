"""What a person does at the table, by whichever of dragging, clicking and the keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.cards import Cards, name, names
from game.engine.debts import Plan
from game.engine.melds import SHORTEST
from game.engine.moves import Move
from game.engine.questions import can_be_played
from game.engine.referee import refusal
from game.host.messages.requests import AskHint, Claim, LetGo, Redo, Request, Undo
from game.seat import drops
from game.seat.arrangement import Held, cards_of
from game.seat.replies import Answer, Done, Question, Remark, Reply, refused
from game.seat.screen import Screen
from game.seat.side import Side
from game.seat.sorting import SORTS
from game.seat.targets import SLOT, STOCK, ZONE, Target
from game.storage.settings import Settings

HOW_TO_DISCARD = "To discard, put the card on the marked place at the end of the row."


class Handler:
    def __init__(self, screen: Screen, settings: Callable[[], Settings]) -> None:
        self.screen, self._settings = screen, settings
        self._sorts = list(SORTS)

    def catch_up(self) -> Remark | None:
        """Gives the host's refusal, if one has come."""
        refusals = self.screen.catch_up(self._settings().auto_sort)
        if not refusals:
            return None
        self.screen.arrangement.empty_tray()
        return refused(refusals[0].reason)

    def ask(self, request: Request, *sides: Side) -> Reply:
        """For the viewer, unless it says for whom."""
        for side in sides or [self.screen.side]:
            side.send(request)
        return self.catch_up() or Done()

    def piece_at(self, target: Target) -> Held | None:
        arrangement = self.screen.arrangement
        if not self.screen.holds_cards or target.kind not in ("hand", "tray"):
            return None
        return (arrangement.in_hand if target.kind == "hand" else arrangement.tray)[target.number]

    def activate(self, target: Target) -> Reply:
        """A click on something, or Enter."""
        selection = self.screen.arrangement.selection
        if piece := self.piece_at(target):
            if piece.in_tray and selection:
                return self.put(selection, ZONE)
            piece.selected, piece.in_tray = not (piece.selected or piece.in_tray), False
            return Done()
        if target.kind == "row" and selection and self.screen.position.drawn:
            return refused(HOW_TO_DISCARD)
        if target.kind in ("stock", "row"):
            return self.pick_up(target)
        if selection:
            return self.put(selection, target)
        if target.kind != "hand" and self._is_playing:
            return Remark("Click the cards first, then where they go; or drag them there.")
        return None

    # Picking up.

    def pick_up_move(self, source: Target) -> Move:
        seat, awaited = self.screen.viewer, self.screen.snapshot.awaited
        if source == STOCK:
            return Move(seat, "draw")
        count = len(self.screen.position.discards) - source.number
        is_call = awaited.what == "claim" and awaited.seats[0] in self.screen.people
        return Move(awaited.seats[0], "rummy", count) if is_call else Move(seat, "take", count)

    def why_not(self, move: Move) -> str | None:
        screen = self.screen
        if move.verb != "rummy" and screen.covered:
            return f"{screen.voice.names[screen.viewer]} must show their hand first."
        if not screen.people:
            return "The computers are playing this match by themselves."
        return refusal(screen.position, move)

    def pick_up(self, source: Target, landing: int | None = None) -> Reply:
        """Draws, takes or calls, into that place of the hand."""
        return self._try(self.pick_up_move(source), landing)

    def take_and_put(self, source: Target, target: Target) -> Reply:
        """A card of the row goes on to the table with the selected ones, where it can."""
        arrangement = self.screen.arrangement
        selection, card = arrangement.selection, self.screen.position.discards[source.number]
        reply = self.pick_up(source)
        pieces = [held for held in arrangement.held if held.fresh and held.card == card][:1]
        if isinstance(reply, Done) and pieces and target in self.legal_targets(pieces + selection):
            return self.put(pieces + selection, target)
        return reply

    def pass_(self) -> Reply:
        return self._try(Move(self.screen.viewer, "pass"))

    def _try(self, move: Move, landing: int | None = None) -> Reply:
        reason = self.why_not(move)
        return refused(reason) if reason else self._submit((move,), landing=landing)

    def start_call(self) -> Reply:
        callers = self.screen.who_may(Claim)
        if len(callers) == 1:
            return self.ask(Claim(), *callers)
        answers = (
            Answer(self.screen.voice.names[side.seat or 0], partial(self.ask, Claim(), side))
            for side in callers
        )
        return Question("Who called “Rummy!”?", "", tuple(answers))

    def let_go(self) -> Reply:
        return self.ask(LetGo(), *self.screen.who_may(LetGo))

    # Putting down.

    @property
    def _is_playing(self) -> bool:
        return self.screen.on_turn and self.screen.position.drawn

    def _tray_beside(self, pieces: Sequence[Held]) -> list[Held]:
        return [held for held in self.screen.arrangement.tray if held not in pieces]

    def legal_targets(self, pieces: Sequence[Held]) -> list[Target]:
        if not (pieces and self._is_playing):
            return []
        screen, tray = self.screen, cards_of(self._tray_beside(pieces))
        return drops.legal_targets(screen.position, screen.viewer, cards_of(pieces), tray)

    def put(self, pieces: Sequence[Held], target: Target) -> Reply:
        cards, tray = cards_of(pieces), self._tray_beside(pieces)
        drop = drops.drop(self.screen.position, self.screen.viewer, cards, cards_of(tray), target)
        play = partial(self._submit, pieces=[*pieces, *tray])
        if not drop.is_legal:
            return refused(drop.reason)
        if drop.waits:
            for held in pieces:
                held.in_tray, held.selected = True, False
            return Done(set_down=True)
        if target == SLOT and self._needs_warning(cards):
            return _warning(cards, partial(play, drop.plans[0]))
        if len(drop.plans) > 1 or _is_steal_with_more(drop.plans[0], cards):
            answers = [Answer(drops.label(plan), partial(play, plan)) for plan in drop.plans]
            played = names(cards_of(tray) * (target == ZONE) + cards)
            message = f"How do you want to play the {played}?"
            return Question("Your choice", message, (*answers, Answer("Cancel", Done)))
        return play(drop.plans[0])

    def play_alone(self, piece: Held) -> Reply:
        """Puts a card in its one place: with the selected cards, or on a meld. Never a discard."""
        arrangement = self.screen.arrangement
        group = [held for held in arrangement.held if held.selected or held is piece]
        if len(group) >= SHORTEST and ZONE in self.legal_targets(group):
            return self.put(group, ZONE)
        melds = [target for target in self.legal_targets([piece]) if target.kind == "meld"]
        if len(melds) == 1:
            return self.put([piece], melds[0])
        if melds:
            arrangement.deselect()
            piece.selected = True
            return Remark(f"The {name(piece.card)} fits more than one meld. Choose which.")
        if self._is_playing:
            return Remark(
                f"The {name(piece.card)} can't be laid off now. "
                "For a new meld, put its cards in your zone."
            )
        return None

    def _needs_warning(self, cards: Cards) -> bool:
        wanted = self._settings().warn_discard and not self.screen.snapshot.cue
        return wanted and can_be_played(self.screen.position, cards[0])

    def _submit(self, plan: Plan, pieces: Sequence[Held] = (), landing: int | None = None) -> Reply:
        side = self.screen.side_of(plan[0].seat)
        if side.is_blind:
            return None
        side.arrangement.deselect()
        side.play(plan, pieces, landing)
        return self.catch_up() or Done()

    # Arranging, undoing and asking.

    def reorder(self, pieces: Sequence[Held], place: int) -> Reply:
        self.screen.arrangement.move(pieces, place)
        self.screen.side.save_order()
        return self.catch_up()

    def sort(self) -> Reply:
        """Each press sorts in the next way."""
        sort, *later = self._sorts
        self._sorts = [*later, sort]
        self.screen.arrangement.sort(sort, self.screen.position.rules)
        self.screen.side.save_order()
        return Remark(f"Sorted {SORTS[sort]}. Sort again to have them {SORTS[later[0]]}.")

    @property
    def can_undo(self) -> bool:
        return self.screen.may(Undo) or bool(self.screen.arrangement.tray)

    def undo(self) -> Reply:
        if not self.screen.arrangement.tray:
            return self.ask(Undo())
        self.screen.arrangement.empty_tray()
        return Done()

    def redo(self) -> Reply:
        return self.ask(Redo())

    def ask_hint(self) -> Reply:
        self.screen.arrangement.empty_tray()
        self.screen.arrangement.deselect()
        self.ask(AskHint())
        hint = self.screen.snapshot.hint
        return Remark(hint.message if hint else "Thinking…")


def _warning(cards: Cards, discard: Callable[[], Reply]) -> Question:
    answers = (
        Answer("Keep it", Done),
        Answer("Discard it", discard),
        Answer("Never ask", discard, stops_warnings=True),
    )
    message = "You could meld it or lay it off, and score for it."
    return Question(f"Discard the {names(cards)}?", message, answers)


def _is_steal_with_more(plan: Plan, cards: Cards) -> bool:
    """Whether it would spend a card that the player didn't offer."""
    return plan[0].verb == "swap" and len(plan[0].words) > len(cards)
