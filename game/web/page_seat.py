"""The page's side of a seat: its gestures go to a presenter, whose state it is sent as JSON."""

from dataclasses import replace
from typing import Annotated, Any, Literal

import msgspec

from game.host.messages.requests import too_late
from game.host.messages.snapshots import Link
from game.model.settings import Settings
from game.seat import gestures
from game.seat.hand.targets import AREA, IN_HAND, LANE, STOCK, Kind, Target
from game.seat.modes import Mode
from game.seat.presenter import Presenter
from game.seat.replies import refused
from game.seat.state import CardsShown, TableState

_Number = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
_SHEETS = ("react", "log", "scores", "rules", "menu", "result")  # which the page opens by itself
_TIMELESS = ("reaction", "offer", "result")  # buttons that mean the same whatever has been played


class PageGesture(msgspec.Struct, tag_field="type", tag="gesture"):
    """What a finger did on the page, with the cards that it had chosen."""

    version: int
    do: Literal["choose", "tap", "hold", "drop", "take", "press", "answer", "deal"]
    cards: Annotated[tuple[str, ...], msgspec.Meta(max_length=120)] = ()
    on: Kind = "area"
    number: _Number = 0  # of the target or the answer, or the size of the deal
    source: Target = STOCK  # of a take
    button: str = ""
    warns: bool | None = None  # before a discard: the browser keeps this setting
    serial: _Number | None = None


class PageSeat:
    def __init__(self, *links: Link, mode: Mode | None = None) -> None:
        self.settings = Settings(auto_sort="melds")
        sheets = dict.fromkeys(_SHEETS, lambda: None)
        self.presenter = Presenter(links, self, sheets, mode or Mode(), can_hover=False)

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def state(self) -> TableState:
        self.presenter.update()
        return self.presenter.state()

    def handle(self, sent: PageGesture) -> None:
        if sent.warns not in (None, self.settings.warn_discard):
            self.change_settings(warn_discard=sent.warns)
        presenter, state = self.presenter, self.state()
        is_arranging = sent.do in ("drop", "hold") and sent.on in IN_HAND
        is_private = (
            sent.do == "choose" or is_arranging or sent.button in ("sort", "group", "play-for-me")
        )
        social = (each.key for each in state.buttons if each.place in _TIMELESS)
        is_timeless = is_private or sent.button in social or self.presenter.local.is_resting
        if sent.version != state.version and not is_timeless:
            local = presenter.local
            moves = [event.move for event in local.events]
            presenter.show(refused(too_late(local.viewer, moves, local.voice.names)))
            return
        if sent.do != "answer":
            presenter.act(gestures.Choose(() if is_arranging else sent.cards))
        if gesture := _meaning(sent, presenter.state()):
            presenter.act(gesture)


def _meaning(sent: PageGesture, state: TableState) -> gestures.Gesture | None:
    target, source = Target(sent.on, sent.number), sent.source
    match sent.do:
        case "press":
            return gestures.Press(sent.button)
        case "answer":
            return gestures.Answer(sent.number)
        case "deal":
            return gestures.Deal(sent.number)
        case _ if not (_exists(target, state.cards) and _exists(source, state.cards)):
            return None
        case "take" if source.kind in ("stock", "row"):
            if target.kind in IN_HAND:
                return gestures.Take(source, None if state.is_sorted else target)
            is_played = source.kind == "row" and target.kind in ("meld", "area")
            return gestures.Take(source, target if is_played else None)
        case "hold" if target.kind == "hand" and target.number < len(state.cards.hand):
            return gestures.ToggleGap(state.cards.hand[target.number].id)
        case "drop" if sent.cards:
            return gestures.Drop(sent.cards, _aimed(target, state))
        case "tap" | "drop":
            return gestures.Tap(_aimed(target, state))
    return None


def _exists(target: Target, cards: CardsShown) -> bool:
    counts = {
        "row": len(cards.row),
        "meld": len(cards.melds),
        "waiting": len(cards.waiting),
        **dict.fromkeys(IN_HAND, len(cards.hand) + 1),
    }
    return target in (STOCK, LANE, AREA) or target.number in range(counts.get(target.kind, 0))


def _aimed(target: Target, state: TableState) -> Target:
    """One's own melds fill one's area, so one that doesn't take the cards counts as the area."""
    is_own = target.kind == "meld" and state.cards.melds[target.number].owner == state.cards.you
    return AREA if is_own and target not in state.targets and AREA in state.targets else target
