"""What a person does at the table, by whichever of dragging, clicking and the keyboard."""

from collections.abc import Sequence
from functools import partial

from game.engine.moves import Move
from game.engine.questions import readings
from game.engine.referee import refusal
from game.host.messages.requests import AskHint, Claim, Hurry, LetGo, Redo, Undo
from game.seat.hand.arrangement import Held, ReadyMeld, cards_of
from game.seat.hand.drops import ways_down
from game.seat.hand.sorting import SORTS
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.putting_down import PuttingDown
from game.seat.replies import Answer, Done, Question, Remark, Reply, refused

_SORTED = {
    "melds": "Sorted into likely melds. Sort again to have them by suit.",
    "suit": "Sorted by suit. Sort again to have them by rank.",
    "rank": "Sorted by rank. Sort again to have them in likely melds.",
}


class Handler(PuttingDown):
    @property
    def ready_melds(self) -> list[ReadyMeld]:
        """Those that are marked in the hand."""
        screen = self.screen
        is_marked = self.settings().mark_melds and screen.holds_cards and screen.in_round
        return screen.arrangement.ready_melds(screen.position.rules) if is_marked else []

    def piece_at(self, target: Target) -> Held | None:
        arrangement = self.screen.arrangement
        if not self.screen.holds_cards or target.kind not in ("hand", "waiting"):
            return None
        pile = arrangement.in_hand if target.kind == "hand" else arrangement.waiting
        return pile[target.number] if target.number < len(pile) else None

    def pieces_at(self, target: Target) -> list[Held]:
        """What a drag from there picks up: with any selected card, all the others."""
        piece = self.piece_at(target)
        pieces = [piece] if piece else []
        if target.kind == "tab":
            pieces = list(self.ready_melds[target.number].pieces)
        is_selected = pieces and all(held.selected for held in pieces)
        return self.screen.arrangement.selection if is_selected else pieces

    def activate(self, target: Target | None) -> Reply:
        """A click on something or on the bare felt, or a key to the same effect."""
        screen, selection = self.screen, self.screen.arrangement.selection
        if target and target.kind == "hand" and screen.covered:
            screen.uncover()
            return Done()
        if not screen.in_round:
            return None
        if target and (reply := self._toggle(target)):
            return reply
        if screen.may(Hurry) and not (target and target.kind == "row" and screen.who_may(Claim)):
            return self.hurry()
        if not target or target.kind in ("seat", "hand"):
            screen.arrangement.deselect()
            return None
        if selection and self.is_playing and target != STOCK:
            return self.put(selection, LANE if target.kind == "row" else target)
        if target.kind in ("stock", "row"):
            return self.pick_up(target)
        if selection:
            return self.put(selection, target)
        if self.is_playing:
            return Remark("Click the cards first, then where they go; or drag them there.")
        return None

    def _toggle(self, target: Target) -> Reply:
        if target.kind == "tab":
            pieces = self.ready_melds[target.number].pieces
            is_selected = all(held.selected for held in pieces)
            for held in pieces:
                held.selected = not is_selected
            return Done()
        if not (piece := self.piece_at(target)):
            return None
        if piece.waiting and (selection := self.screen.arrangement.selection):
            return self.put(selection, AREA)
        piece.selected, piece.waiting = not (piece.selected or piece.waiting), False
        return Done()

    def select_between(self, one: Held, other: Held) -> Reply:
        hand = self.screen.arrangement.in_hand
        first, last = sorted(hand.index(each if each in hand else other) for each in (one, other))
        for held in hand[first : last + 1]:
            held.selected = True
        return Done()

    def hurry(self) -> Reply:
        return self.ask(Hurry()) if self.screen.may(Hurry) else None

    # Picking up.

    def pick_up_move(self, source: Target) -> Move:
        """Out of turn, reaching for the row can only be a call."""
        screen, seat = self.screen, self.screen.viewer
        if source == STOCK:
            return Move(seat, "draw")
        count, awaited = len(screen.position.discards) - source.number, screen.snapshot.awaited
        if awaited.what == "claim" and awaited.seats[0] in screen.people:
            return Move(awaited.seats[0], "rummy", count)
        is_call = not screen.on_turn and screen.people == [seat] and screen.position.may_call(seat)
        is_call &= screen.may(Claim) or screen.has_guests
        # Among guests a take waits for the window to close, and a call does not.
        if screen.on_turn and screen.snapshot.window:
            is_call = not refusal(screen.position, Move(seat, "rummy", count))
        return Move(seat, "rummy" if is_call else "take", count)

    def why_not(self, move: Move) -> str | None:
        screen = self.screen
        if move.verb != "rummy" and screen.covered:
            return f"{screen.voice.names[screen.viewer]} must show their hand first."
        if not screen.people:
            if screen.has_guests:
                return "This screen only shows the table. The players have their own."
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
        if not isinstance(reply, Done) or not self.is_playing:
            return reply
        pieces = [*arrangement.owed((card,)), *selection]
        if self.judge(pieces, target).plans:
            return self.put(pieces, target)
        ways = ways_down(self.screen.position, card) if target == AREA else []
        return self.play_one_of(ways, pieces) if ways else reply

    def take_for(self, pieces: Sequence[Held], source: Target) -> Reply:
        """Cards of the hand are brought to the card of the row that they meld with."""
        position = self.screen.position
        if not readings((*cards_of(pieces), position.discards[source.number]), position.rules):
            return self.put(pieces, LANE)
        self.screen.arrangement.select(pieces)
        return self.take_and_put(source, AREA)

    def pass_(self) -> Reply:
        return self._try(Move(self.screen.viewer, "pass"))

    def _try(self, move: Move, landing: int | None = None) -> Reply:
        reason = self.why_not(move)
        return refused(reason) if reason else self.submit((move,), landing=landing)

    def start_call(self) -> Reply:
        callers = self.screen.who_may(Claim)
        if len(callers) == 1:
            return self.ask(Claim(), *callers)
        answers = (
            Answer(self.screen.voice.names[side.seat or 0], partial(self.ask, Claim(), side))
            for side in callers
        )
        return Question("Who called “Rummy!”?", tuple(answers))

    def let_go(self) -> Reply:
        return self.ask(LetGo(), *self.screen.who_may(LetGo))

    # Arranging, undoing and asking.

    def reorder(self, pieces: Sequence[Held], place: int) -> Reply:
        """Waiting cards that come back to a sorted hand keep their places in it."""
        side = self.screen.side
        if all(held.waiting for held in pieces) and side.is_kept_sorted(self.settings().auto_sort):
            for held in pieces:
                held.waiting = False
        else:
            side.arrangement.move(pieces, place)
            side.save_order()
        return self.catch_up() or Done()

    def sort(self) -> Reply:
        """Puts a hand back in the chosen order, or if it is in that, chooses the next."""
        side, sort = self.screen.side, self.settings().auto_sort
        if not sort or side.is_kept_sorted(sort):
            sort = SORTS[(SORTS.index(sort) + 1) % len(SORTS) if sort else 0]
        side.arrangement.sort(sort, self.screen.position.rules)
        side.save_order()
        return Done(_SORTED[sort], settings={"auto_sort": sort})

    @property
    def can_undo(self) -> bool:
        return self.screen.may(Undo) or bool(self.screen.arrangement.waiting)

    def undo(self) -> Reply:
        if not self.screen.arrangement.waiting:
            return self.ask(Undo())
        self.screen.arrangement.recall_waiting()
        return Done()

    def redo(self) -> Reply:
        return self.ask(Redo())

    def ask_hint(self) -> Reply:
        if self.screen.snapshot.assisted:
            return self._hint()
        answers = (Answer("Show the hint", self._hint), Answer("No, thanks", Done))
        return Question("With a hint, this match counts as assisted.", answers)

    def _hint(self) -> Reply:
        self.screen.arrangement.recall_waiting()
        self.screen.arrangement.deselect()
        self.ask(AskHint())
        hint = self.screen.snapshot.hint
        return Remark(hint.message if hint else "Thinking…")
