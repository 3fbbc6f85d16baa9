"""Puts a match being played on the board, as the person at the screen may see it."""

from collections.abc import Callable

from game.engine.cards import HIDDEN, JOKER
from game.engine.debts import Plan
from game.engine.effects import put_down
from game.host.messages.snapshots import event_of
from game.model.settings import Settings
from game.seat.hand.arrangement import Held
from game.seat.hand.drops import cards_spent
from game.seat.hand.sorting import sorted_hand
from game.seat.handling import Handler
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import text_zoom
from game.ui.table.draw import pictures
from game.ui.table.draw.board import Board
from game.ui.table.draw.card_painter import Pose
from game.ui.table.layout.places import Shown
from game.ui.table.layout.regions import Frame
from game.ui.table.marks import Attention, Marks


class Stage:
    def __init__(self, handler: Handler, board: Board) -> None:
        self.handler, self.board = handler, board
        self._backs: list[Held] = []  # stand in for a covered hand
        self._joker = Held(JOKER)  # and for one that a steal would bring

    def show(self, frame: Frame, attention: Callable[[], Attention], deal: bool) -> None:
        """What is pointed at can be known only once the cards are laid out."""
        self.board.lay_out(self._shown(), frame)
        self.board.set_pose(Marks(self.handler, attention()).pose(), deal)

    def try_out(self, frame: Frame, plan: Plan, pieces: tuple[Held, ...]) -> None:
        """Shows the table as it would be after a plan, with the cards that it moves outlined."""
        shown, arrangement = self._shown(), self.handler.screen.arrangement
        position, events, spent = shown.position, shown.events, cards_spent(plan)
        for move in plan:
            events += (event_of(position, move),)
            if move.verb == "discard":
                position = position._replace(discards=position.discards + move.table_cards)
            else:
                position = put_down(position, move)
        gone = arrangement.pieces_of(spent, pieces)
        stolen = [self._joker for move in plan if move.verb == "swap"]
        hand = (*(held for held in shown.hand if held not in gone), *stolen)
        waiting = tuple(held for held in shown.waiting if held not in gone)
        tried = shown._replace(position=position, hand=hand, waiting=waiting, events=events)
        self.board.lay_out(tried._replace(gaps=frozenset(), ready=()), frame)
        cards, spots = {card for move in plan for card in move.table_cards}, self.board.layout.spots
        changed = {at for at, meld in enumerate(position.melds) if meld not in shown.position.melds}
        moved = [
            s.key
            for s in spots
            if s.target.kind == "meld" and s.target.number in changed and s.card in cards
        ]
        thrown = [s.key for s in self.board.layout.spots_of("row")[len(shown.position.discards) :]]
        self.board.set_pose(Pose(outlined=frozenset([*moved, *thrown, *stolen])))

    def _shown(self) -> Shown:
        screen, settings = self.handler.screen, self.handler.settings()
        position, hand, ready = (
            screen.position,
            screen.arrangement.in_hand,
            self.handler.ready_melds,
        )
        others = screen.hands(settings.show_taken)
        if position.over:
            others = tuple(sorted_hand(each, "suit", position.rules) for each in others)
        gaps = {at for at in range(1, len(hand)) if hand[at].group != hand[at - 1].group}
        for meld in ready:
            gaps |= {hand.index(meld.pieces[0]), hand.index(meld.pieces[-1]) + 1}
        if not screen.holds_cards:
            count = len(position.hands[screen.viewer])
            self._backs += [Held(HIDDEN) for _ in range(count - len(self._backs))]
            is_open = position.over and count
            hand = (
                [Held(card) for card in others[screen.viewer]] if is_open else self._backs[:count]
            )
            gaps = set()
        return Shown(
            position,
            screen.viewer,
            others,
            tuple(hand),
            tuple(screen.arrangement.waiting),
            () if screen.between_rounds else screen.snapshot.events,
            frozenset(gaps),
            tuple(ready),
            holds_up_takes=True,
        )

    def draw_marks(self, canvas: Canvas, attention: Attention) -> None:
        for ring in Marks(self.handler, attention).rings(self.board.layout):
            self.board.draw_ring(canvas, ring)
        self.board.draw_tabs(canvas, attention.over)
        if attention.by_keyboard and attention.over:
            self.board.draw_cursor(canvas, attention.over)

    def draw_tip(self, canvas: Canvas, attention: Attention, settings: Settings) -> None:
        if tip := Marks(self.handler, attention).tip(self.board.layout):
            regions = self.board.layout.regions
            size = regions.px(13 * text_zoom(settings))
            label = pictures.tag(
                tip.message, size, tip.colour, theme.INK, settings.four_colour, regions.px(440)
            )
            rect = label.get_rect(bottomleft=(tip.beside.x, tip.beside.y - regions.px(3)))
            if tip.is_below:
                rect.midtop = tip.beside.midbottom
            canvas.blit(label, rect.clamp(regions.table))
