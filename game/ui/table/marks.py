"""What is lifted, ringed and labelled, to show what can be done."""

from typing import NamedTuple

from pygame import Rect

from game.engine.effects import take
from game.engine.moves import Move
from game.model.casting import with_faces
from game.model.characters import CHARACTERS
from game.seat.hand.targets import AREA, LANE, Target, involved
from game.seat.handling import Handler
from game.seat.text.plan_names import headline, price
from game.ui.shell import theme
from game.ui.table.draw.board import Ring
from game.ui.table.draw.card_painter import Pose
from game.ui.table.draw.pictures import FRESH, OWED, SELECTED, Trim
from game.ui.table.input.aiming import HAND
from game.ui.table.input.pointer import Drag
from game.ui.table.layout.places import Layout
from game.words.cards import name
from game.words.numbers import plural

ADVICE = (70, 170, 255)


class Attention(NamedTuple):
    """Where the player's mind is."""

    over: Target | None
    drag: Drag | None
    by_keyboard: bool
    advice: Move | None


class Tip(NamedTuple):
    beside: Rect
    message: str
    colour: theme.Colour = theme.GOLD
    is_below: bool = False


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
        screen = self.handler.screen
        may_take = screen.on_turn and screen.holds_cards and not position.drawn
        # Until a call is claimed, pointing must not tell whether there is one.
        return move if may_take or screen.snapshot.awaited.what == "claim" else None

    def tip(self, layout: Layout) -> Tip | None:
        """What a take or a drop would do, why a card can't be taken, or who sits there."""
        over, drag, screen = self.attention.over, self.attention.drag, self.handler.screen
        if drag:
            return self._drop_tip(drag)
        if over and over.kind == "seat":
            player = with_faces(screen.snapshot.scoreboard.players)[over.number]
            if player.character and not player.is_person:
                about = CHARACTERS[player.character].about
                message = f"{player.name} is a computer player ({player.player}). {about}"
                return Tip(layout.place_of(over.number).plate, message, is_below=True)
        if not (over and (move := self._pointed_take)):
            return None
        rect = layout.rects_of(over)[0].move(0, -layout.regions.px(12))
        if reason := self.handler.why_not(move):
            return Tip(rect, reason, theme.IVORY)
        owed, count = take(self.position, move).owed, plural(move.number, "card")
        return Tip(
            rect,
            f"{count}: you must play the {name(owed[0])}" if owed else f"{count}: nothing owed",
        )

    def _drop_tip(self, drag: Drag) -> Tip | None:
        if not drag.pieces or drag.target not in self.handler.legal_targets(drag.pieces):
            return None
        plans = self.handler.judge(drag.pieces, drag.target or AREA).plans
        if not plans:
            return None
        cost = price(self.position, plans[0], self.handler.screen.voice) if len(plans) == 1 else ""
        return Tip(Rect(drag.sprites[0].rect), cost or headline(self.position, plans[0]))

    def pose(self) -> Pose:
        drag, position, screen = self.attention.drag, self.position, self.handler.screen
        trims = dict.fromkeys(self._advised, Trim(ADVICE))
        raised = set(self._advised)
        if (move := self._pointed_take) and not self.handler.why_not(move):
            raised = set(involved(move, position, [])[0])
        if screen.holds_cards and not position.over:
            owed = self.arrangement.owed(position.owed if screen.on_turn else ())
            for index, held in enumerate(self.arrangement.in_hand):
                target = Target("hand", index)
                edge = ADVICE if target in trims else theme.BAD if held in owed else None
                is_cursor = self.attention.by_keyboard and target == self.attention.over
                edge = edge or (theme.INK if is_cursor else None)
                badge = OWED if held in owed else FRESH if held.fresh else None
                trims[target] = (
                    Trim(theme.GOLD, badge, SELECTED) if held.selected else Trim(edge, badge)
                )
                if held.selected or (held in owed and not self._advised):
                    raised.add(target)
        # A sorted hand finds a new card's place by itself.
        is_sorted = screen.side.is_kept_sorted(self.handler.settings().auto_sort)
        gap = (
            drag.place if drag and (drag.source.kind in ("hand", "tab") or not is_sorted) else None
        )
        return Pose(frozenset(raised), trims, gap)

    def rings(self, layout: Layout) -> list[Ring]:
        over, drag, regions = self.attention.over, self.attention.drag, layout.regions
        aimed = drag.target if drag else LANE if over and over.kind == "row" else over
        pieces = drag.pieces if drag else self.arrangement.selection
        rings = [
            Ring(rect, theme.GOLD, strong=target == aimed)
            for target in self.handler.legal_targets(pieces)
            for rect in ([regions.lane] if target == LANE else layout.rects_of(target))
            if target == aimed or target.kind == "meld"
        ]
        if (
            drag
            and not drag.pieces
            and aimed
            and not self.handler.why_not(self.handler.pick_up_move(drag.source))
        ):
            hand = [spot.rect for spot in layout.spots_of("hand")] or [regions.hand]
            around = [hand[0].unionall(hand).inflate(regions.px(40), regions.px(8))]
            rings += [
                Ring(rect, theme.GOLD, True, aimed != HAND)
                for rect in (around if aimed == HAND else layout.rects_of(aimed))
            ]
        if place := self._advised_place:
            rings += [Ring(rect, ADVICE, strong=True) for rect in layout.rects_of(place)]
        is_place = over and over.kind not in ("row", "hand") and self.attention.by_keyboard
        if over and (is_place or over.kind == "meld") and over != self._advised_place:
            rings += [Ring(rect, theme.IVORY) for rect in layout.rects_of(over)]
        return rings
