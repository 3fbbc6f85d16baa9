"""Putting cards down: playing them, leaving them to wait, or asking what is meant."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from game.engine.debts import Plan
from game.engine.melds import SHORTEST
from game.engine.questions import can_be_played
from game.seat.asking import Asker
from game.seat.hand import drops
from game.seat.hand.arrangement import Held, cards_of
from game.seat.hand.drops import Drop, Situation, cards_spent
from game.seat.hand.targets import AREA, LANE, Target
from game.seat.replies import Answer, Done, Question, Remark, Reply, refused
from game.seat.text import plan_names
from game.words.cards import name, names

_MOST_ANSWERS = 6


class PuttingDown(Asker):
    @property
    def is_playing(self) -> bool:
        return self.screen.on_turn and self.screen.holds_cards and self.screen.position.drawn

    def _situation(self, pieces: Sequence[Held]) -> Situation:
        screen = self.screen
        waiting = [held for held in screen.arrangement.waiting if held not in pieces]
        turn = takewhile(
            lambda event: event.move.verb != "discard", reversed(screen.snapshot.events)
        )
        made = sum(event.move.verb == "meld" and event.move.seat == screen.viewer for event in turn)
        return Situation(screen.position, screen.viewer, cards_of(waiting), made)

    def judge(self, pieces: Sequence[Held], target: Target) -> Drop:
        return drops.drop(self._situation(pieces), cards_of(pieces), target)

    def legal_targets(self, pieces: Sequence[Held]) -> list[Target]:
        if not (pieces and self.is_playing):
            return []
        return drops.legal_targets(self._situation(pieces), cards_of(pieces))

    def put(self, pieces: Sequence[Held], target: Target, high_end: bool = False) -> Reply:
        """`high_end` says which end of a run they were put at, to be offered first."""
        drop = self.judge(pieces, target)
        if not drop.is_legal:
            return refused(drop.reason)
        if drop.waits:
            for held in pieces:
                held.waiting, held.selected = True, False
            return Done(drop.reason, set_down=True)
        if target == LANE:
            return self._discard(drop.plans[0], pieces[0])
        is_a_choice_of_ends = all(plan[0].verb == "layoff" for plan in drop.plans)
        return self.play_one_of(
            drop.plans[:: -1 if high_end and is_a_choice_of_ends else 1], pieces
        )

    def play_one_of(self, plans: Sequence[Plan], pieces: Sequence[Held]) -> Reply:
        """Asks where there is a choice, or where a steal would spend a card not offered."""
        screen = self.screen
        position, offered = screen.position, (*pieces, *screen.arrangement.waiting)
        first = plans[0][0]
        costs_more = first.verb == "swap" and not set(first.table_cards) <= set(cards_of(pieces))
        if len(plans) == 1 and not costs_more:
            return self._play(plans[0], pieces)
        among_melds = len({(plan[0].verb == "meld", plan[0].number) for plan in plans}) > 1
        answers = [
            Answer(
                plan_names.answer(position, plan, screen.voice, among_melds),
                partial(self._play, plan, pieces),
                plan,
            )
            for plan in plans[:_MOST_ANSWERS]
        ]
        message = plan_names.question(position, plans, screen.voice)
        return Question(message, (*answers, Answer("Cancel", Done)), offered)

    def _play(self, plan: Plan, pieces: Sequence[Held]) -> Reply:
        left = Counter(cards_of(pieces)) - Counter(cards_spent(plan))
        reply = self.submit(plan, [*pieces, *self.screen.arrangement.waiting])
        if left and isinstance(reply, Done):
            return Done(f"The rest went down, but not the {names(left.elements())}.")
        return reply

    def _discard(self, plan: Plan, piece: Held) -> Reply:
        screen, card = self.screen, name(piece.card)
        discard = partial(self.submit, plan, [piece])
        keep, anyway = Answer("Keep it", Done, plan), Answer("Discard it", discard, plan)
        if waiting := [held.card for held in screen.arrangement.waiting if held is not piece]:
            message = f"Discard the {card}, and take back the {names(waiting)} unplayed?"
            return Question(message, (keep, anyway), (piece,))
        advice = screen.snapshot.cue or screen.snapshot.hint
        is_advised = screen.snapshot.cue or (advice and advice.move == plan[0])
        if is_advised or not self.settings().warn_discard:
            return discard()
        if len(screen.position.hand) == 1 and screen.position.must_keep_a_discard:
            return discard()
        if not can_be_played(screen.position, piece.card):
            return discard()

        def never_ask() -> Reply:
            reply = discard()
            return (
                replace(reply, settings={"warn_discard": False})
                if isinstance(reply, Done)
                else reply
            )

        answers = (keep, anyway, Answer("Never ask", never_ask, plan))
        return Question(f"You could play the {card} and score for it.", answers, (piece,))

    def lay_off(self, pieces: Sequence[Held]) -> Reply:
        if not self.is_playing:
            return self.put(pieces, AREA)
        if plans := self.lay_off_plans(pieces):
            return self.play_one_of(plans, pieces)
        blocked = self.judge(pieces, AREA).reason if len(pieces) == 1 else ""
        return refused(blocked or f"No meld on the table takes the {names(cards_of(pieces))}.")

    def lay_off_plans(self, pieces: Sequence[Held]) -> tuple[Plan, ...]:
        position, cards = self.screen.position, cards_of(pieces)
        if plans := drops.onto_any_meld(position, cards):
            return plans
        apart = self.judge(pieces, AREA).plans if len(pieces) > 1 else ()
        return tuple(plan for plan in apart if all(move.verb == "layoff" for move in plan))

    def play_alone(self, piece: Held) -> Reply:
        """A double click: plays a card that has one way down, or picks out its meld."""
        if not self.is_playing:
            return None
        position, arrangement = self.screen.position, self.screen.arrangement
        group = [held for held in arrangement.held if held.selected or held is piece]
        if len(group) >= SHORTEST and self.judge(group, AREA).plans:
            return self.put(group, AREA)
        arrangement.deselect()
        ways = drops.ways_down(position, piece.card)
        if not ways:
            return Remark(
                f"The {name(piece.card)} can't be played. To discard it, drag it to the row."
            )
        melds = [plan for plan in ways if plan[0].verb == "meld"]
        if melds and piece.card not in position.owed:
            arrangement.select(arrangement.pieces_of(cards_spent(melds[0]), [piece]))
            return Done()
        return self.play_one_of(ways, [piece])
