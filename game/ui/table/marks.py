"""What is lifted, ringed and labelled, to show what can be done."""

from typing import NamedTuple

from pygame import Rect

from game.model.settings import Settings
from game.seat.hand.targets import AREA, LANE, Target
from game.seat.presenter import Presenter
from game.seat.state import HandCard, Prompt, TableState, Tip
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import text_zoom
from game.ui.table.draw import pictures
from game.ui.table.draw.board import Board, Ring
from game.ui.table.draw.card_painter import Pose
from game.ui.table.draw.pictures import FRESH, OWED, SELECTED, Badge, Trim
from game.ui.table.input.aiming import HAND
from game.ui.table.input.pointer import Drag
from game.ui.table.layout.hand_fan import groups_of

ADVICE = (70, 170, 255)
_BADGES = {"play": OWED, "new": FRESH}


def _badge(held: HandCard) -> Badge | None:
    if held.danger is None:
        return _BADGES.get(held.mark)
    colours = {"low": theme.GOOD, "some": theme.GOLD, "high": theme.BAD}
    return Badge(held.danger.label, colours[held.danger.level])


class Attention(NamedTuple):
    """Where the player's mind is."""

    over: Target | None = None
    drag: Drag | None = None
    by_keyboard: bool = False


class Marks:
    def __init__(
        self, presenter: Presenter, state: TableState, board: Board, attention: Attention
    ) -> None:
        self._presenter, self._state, self._board = presenter, state, board
        self._over, self._drag, self._by_keyboard = attention
        self._advice = None if self._drag else self._state.advice

    def tip(self) -> Tip | None:
        if (drag := self._drag) and drag.cards:
            aimed = drag.place or drag.target
            return aimed and self._presenter.tip_for_drop(drag.cards, aimed)
        if drag:  # the cards that come are in sight, and a tip would hide the melds
            tip = self._presenter.tip_at(drag.source)
            return tip if tip and tip.is_refusal else None
        return self._over and self._presenter.tip_at(self._over)

    @property
    def danger(self) -> Prompt | None:
        """Of the card that is pointed at. A tip there would cover the hint, so this replaces it."""
        tip = self.tip() if self._over and self._over.kind == "hand" and not self._drag else None
        return Prompt(tip.text, "remark") if tip else None

    def pose(self) -> Pose:
        state, advised = self._state, self._advice.cards if self._advice else ()
        coming = tip.lifted if (tip := self.tip()) else ()
        trims = dict.fromkeys(coming, Trim(theme.GOLD)) | dict.fromkeys(advised, Trim(ADVICE))
        raised = set(coming or advised)
        for index, held in enumerate(state.cards.hand):
            target, is_owed = Target("hand", index), held.mark == "play"
            is_cursor = self._by_keyboard and target == self._over
            is_chosen = held.id in state.chosen
            edge = ADVICE if target in trims else theme.BAD if is_owed else None
            trims[target] = Trim(edge or (theme.INK if is_cursor else None), _badge(held))
            if is_chosen:
                trims[target] = trims[target]._replace(edge=theme.GOLD, tint=SELECTED)
            if is_chosen or (is_owed and not advised):
                raised.add(target)
        place = self._place_in_hand
        return Pose(frozenset(raised), trims | self._joined(), place.number if place else None)

    @property
    def _place_in_hand(self) -> Target | None:
        """That opens for what is carried. In a sorted hand, a new card finds its own."""
        drag = self._drag
        opens = drag and (drag.source.kind in ("hand", "tab") or not self._state.is_sorted)
        return drag.place if drag and opens else None

    def _joined(self) -> dict[Target, Trim]:
        """Of several groups, the one that the carried cards would join is outlined."""
        place, groups = self._place_in_hand, groups_of(self._state.cards.hand)
        if not place or place.kind == "gap" or len(groups) < 2:
            return {}
        host = max(place.number - (place.kind == "tail"), 0)
        group = next((each for each in groups if host in each), groups[-1])
        return {Target("hand", at): Trim(theme.GOLD) for at in group}

    def rings(self) -> list[Ring]:
        over, drag, layout = self._over, self._drag, self._board.layout
        aimed = drag.target if drag else LANE if over and over.kind == "row" else over
        targets = (
            self._presenter.targets_for(drag.cards) + drag.melds if drag else self._state.targets
        )
        rings = [
            Ring(rect, theme.GOLD, strong=target == aimed)
            for target in targets
            for rect in ([layout.regions.lane] if target == LANE else layout.rects_of(target))
            if target == aimed or target.kind == "meld"
        ]
        if (
            drag
            and not drag.cards
            and aimed in (HAND, AREA)
            and self._presenter.may_take(drag.source)
        ):
            hand = [spot.rect for spot in layout.spots_of("hand")] or [layout.regions.hand]
            around = [hand[0].unionall(hand).inflate(layout.regions.px(40), layout.regions.px(8))]
            rings += [
                Ring(rect, theme.GOLD, True, aimed != HAND)
                for rect in (around if aimed == HAND else layout.rects_of(AREA))
            ]
        if advised := self._advice and self._advice.place:
            rings += [Ring(rect, ADVICE, strong=True) for rect in layout.rects_of(advised)]
        is_place = over and over.kind not in ("row", "hand") and self._by_keyboard
        if over and (is_place or over.kind == "meld") and over != advised:
            rings += [Ring(rect, theme.IVORY) for rect in layout.rects_of(over)]
        return rings

    def draw(self, canvas: Canvas) -> None:
        for ring in self.rings():
            self._board.draw_ring(canvas, ring)
        self._board.draw_tabs(canvas, self._over, self._state.chosen)
        if self._by_keyboard and self._over:
            self._board.draw_cursor(canvas, self._over)

    def draw_tip(self, canvas: Canvas, settings: Settings) -> None:
        if self.danger or not (tip := self.tip()):
            return
        layout, px, over = self._board.layout, self._board.layout.regions.px, self._over
        fill, size = theme.IVORY if tip.is_refusal else theme.GOLD, px(13 * text_zoom(settings))
        label = pictures.tag(tip.text, size, fill, theme.INK, settings.four_colour, px(440))
        rect = label.get_rect()
        if tip.lifted:
            over = tip.lifted[0]
        if self._drag and not tip.lifted:
            rect.bottomleft = Rect(self._drag.sprites[0].rect).move(0, -px(3)).topleft
        elif over and over.kind == "seat":
            rect.midbottom = layout.place_of(over.number).plate.midbottom  # clear of its melds
        elif over:
            rect.bottomleft = layout.rects_of(over)[0].move(0, -px(15)).topleft
        canvas.blit(label, rect.clamp(layout.regions.table.inflate(-px(16), 0)))
