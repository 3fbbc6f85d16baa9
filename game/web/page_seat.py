"""The page's side of a seat: its gestures go to a presenter, whose state it is sent as JSON."""

from dataclasses import replace
from typing import Annotated, Any, Literal

import msgspec

from game.host.messages.requests import too_late
from game.host.messages.snapshots import Link
from game.model.settings import Settings
from game.seat import gestures
from game.seat.hand.targets import AREA, LANE, STOCK, Kind, Target
from game.seat.modes import Mode
from game.seat.presenter import Presenter
from game.seat.replies import refused
from game.seat.state import TableState

_Number = Annotated[int, msgspec.Meta(ge=0, le=2**53)]
_SHEETS = ("log", "scores", "rules")  # which the page opens by itself


class PageGesture(msgspec.Struct, tag_field="type", tag="gesture"):
    """What a finger did on the page, with the cards that it had chosen."""

    version: int
    do: Literal["choose", "tap", "drop", "press", "answer", "deal"]
    cards: Annotated[tuple[str, ...], msgspec.Meta(max_length=120)] = ()
    on: Kind = "area"
    number: _Number = 0  # of the target or the answer, or the size of the deal
    button: str = ""
    serial: _Number | None = None


class PageSeat:
    def __init__(self, link: Link) -> None:
        self.settings = Settings(auto_sort="melds")
        self._presenter = Presenter([link], self, dict.fromkeys(_SHEETS, lambda: None), Mode())

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def state(self) -> TableState:
        self._presenter.update()
        return self._presenter.state()

    def handle(self, sent: PageGesture) -> None:
        presenter, state = self._presenter, self.state()
        is_private = sent.do == "choose" or sent.on == "hand" or sent.button == "sort"
        if sent.version != state.version and not is_private:
            local = presenter.local
            moves = [event.move for event in local.events]
            presenter.show(refused(too_late(local.viewer, moves, local.voice.names)))
            return
        if sent.do != "answer":
            presenter.act(gestures.Choose(() if sent.on == "hand" else sent.cards))
        if gesture := _meaning(sent, state):
            presenter.act(gesture)


def _meaning(sent: PageGesture, state: TableState) -> gestures.Gesture | None:
    target, cards = Target(sent.on, sent.number), state.cards
    counts = {
        "row": len(cards.row),
        "meld": len(cards.melds),
        "waiting": len(cards.waiting),
        "hand": len(cards.hand) + 1,
    }
    exists = target in (STOCK, LANE, AREA) or target.number < counts.get(target.kind, 0)
    match sent.do:
        case "press":
            return gestures.Press(sent.button)
        case "answer":
            return gestures.Answer(sent.number)
        case "deal":
            return gestures.Deal(sent.number)
        case "drop" if exists and sent.cards:
            return gestures.Drop(sent.cards, target)
        case "tap" | "drop" if exists:
            return gestures.Tap(target)
    return None
