"""What is lifted, ringed and labelled, to show what can be done."""

from typing import NamedTuple

from game.engine.cards import name
from game.engine.effects import take
from game.engine.moves import Move
from game.phrases import plural
from game.seat.handling import Handler
from game.seat.targets import Target, involved
from game.ui.shell import theme
from game.ui.table.board import Pose, Ring
from game.ui.table.pictures import FRESH, OWED, Trim
from game.ui.table.places import Layout
from game.ui.table.pointer import HAND, Drag

ADVICE = (70, 170, 255)


class Attention(NamedTuple):
    """Where the player's mind is."""

    over: Target | None
    drag: Drag | None
    by_keyboard: bool
    advice: Move | None


class Marks:
    def __init__(self, handler: Handler, attention: Attention) -> None:
        self.handler, self.attention = handler, attention
        self.position, self.arrangement = handler.screen.position, handler.screen.arrangement
        self._advised, self._advised_place = (
            involved(attention.advice, self.position, self.arrangement.in_hand)
            if attention.advice and not attention.drag
            else ([], None)
        )

    @property
    def _pointed_take(self) -> Move | None:
        """The take or call that the pointer is over, at a time for taking or calling."""
        drag, position = self.attention.drag, self.position
        over = drag.source if drag else self.attention.over
        if not over or over.kind != "row" or over.number >= len(position.discards):
            return None
        move = self.handler.pick_up_move(over)
        may_take = (
            move.seat == position.turn and not position.drawn and self.handler.screen.holds_cards
        )
        return move if not position.over and (may_take or move.verb == "rummy") else None

    def tip(self) -> tuple[Target, str] | None:
        """How many cards would come along, and what would be owed."""
        if not (move := self._pointed_take) or self.attention.drag:
            return None
        owed = take(self.position, move).owed
        count = plural(move.number, "card")
        duty = f"you must play the {name(owed[0])}" if owed else "nothing owed"
        return Target("row", len(self.position.discards) - move.number), f"{count}: {duty}"

    def pose(self) -> Pose:
        drag, position = self.attention.drag, self.position
        trims = dict.fromkeys(self._advised, Trim(ADVICE))
        raised = {each for each in self._advised if each.kind == "row"}
        if move := self._pointed_take:
            raised = set(involved(move, position, [])[0])
        if self.handler.screen.holds_cards and not position.over:
            on_turn = position.turn == self.handler.screen.viewer
            owed = self.arrangement.owed(position.owed if on_turn else ())
            for index, held in enumerate(self.arrangement.in_hand):
                target = Target("hand", index)
                edge = ADVICE if target in trims else theme.BAD if held in owed else None
                is_cursor = self.attention.by_keyboard and target == self.attention.over
                edge = edge or (theme.INK if is_cursor else None)
                badge = OWED if held in owed else FRESH if held.fresh else None
                trims[target] = Trim(theme.GOLD if held.selected else edge, badge, held.selected)
                if held.selected or held in owed:
                    raised.add(target)
        gap = drag.place if drag and drag.source.kind != "hand" else None
        return Pose(frozenset(raised), trims, gap)

    def rings(self, layout: Layout) -> list[Ring]:
        over, drag = self.attention.over, self.attention.drag
        aimed = drag.target if drag else over
        rings = [
            Ring(rect, theme.GOLD, strong=target == aimed)
            for target in self.handler.legal_targets(
                drag.pieces if drag else self.arrangement.selection
            )
            for rect in layout.rects_of(target)
        ]
        if (
            drag
            and not drag.pieces
            and not self.handler.why_not(self.handler.pick_up_move(drag.source))
        ):
            hand = [spot.rect for spot in layout.spots_of("hand")] or [layout.hand]
            around = hand[0].unionall(hand).inflate(hand[0].height // 2, hand[0].height // 16)
            rings.append(Ring(around.clip(layout.hand), theme.GOLD, aimed == HAND, filled=False))
        if self._advised_place:
            rings += [
                Ring(rect, ADVICE, strong=True) for rect in layout.rects_of(self._advised_place)
            ]
        is_place = over and over.kind not in ("row", "hand") and self.attention.by_keyboard
        if over and (is_place or over.kind == "meld") and over != self._advised_place:
            rings += [Ring(rect, theme.IVORY) for rect in layout.rects_of(over)]
        return rings
