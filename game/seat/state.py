"""All that a table shows. The window draws it, and the page gets it as JSON.

After changing it, run `python -m tools.page_types`.
"""

from typing import Literal

from msgspec import Struct

from game.engine.cards import Cards
from game.model.characters import Mood
from game.seat.hand.targets import Target
from game.seat.match_end import MatchEnd
from game.seat.round_end import RoundEnd

Phase = Literal["lobby", "play", "count", "won"]
Place = Literal["main", "above", "small", "header", "menu", "offer", "reaction", "result"]


class MeldShown(Struct, frozen=True):
    owner: int
    is_run: bool
    cards: tuple[str, ...]  # a joker may name its face: "JK=QH"
    scorers: tuple[int, ...]
    ages: tuple[int, ...]  # the play that brought each card, so that the first can stay put
    open_ends: tuple[bool, bool]  # where it could grow when it was made
    is_doubled: bool


class Danger(Struct, frozen=True):
    """Of discarding a card, while a hint is about the discard."""

    label: str
    level: Literal["low", "some", "high"]


class HandCard(Struct, frozen=True):
    id: str
    card: str
    mark: Literal["", "new", "play"] = ""
    is_apart: bool = False  # from the card before it
    danger: Danger | None = None


class Tab(Struct, frozen=True):
    """Over a meld that lies ready in the hand."""

    label: str
    ids: tuple[str, ...]


class CardsShown(Struct, frozen=True):
    you: int
    stock: int
    row: Cards
    melds: tuple[MeldShown, ...]
    hands: tuple[Cards, ...]  # of every seat, mostly face down
    hand: tuple[HandCard, ...]
    waiting: tuple[HandCard, ...] = ()  # on the table, for the rest of their meld
    tabs: tuple[Tab, ...] = ()
    taker: int | None = None
    taken: Cards = ()  # from the row just now, and held up for all to see


class Plate(Struct, frozen=True):
    name: str
    face: str  # one of characters.FACES
    mood: Mood
    role: str
    notes: tuple[str, ...]  # one note, and then ever shorter ways to say it
    team: int
    total: int
    gain: int  # in this round, with the hand counted once it is over
    cards: int | None  # in the hand; None where that is the viewer's, or face up
    on_turn: bool
    is_dealer: bool
    is_absent: bool
    is_free: bool  # and waits for the first deal, so that there is no face to show
    has_won: bool


class Heading(Struct, frozen=True):
    title: str
    round: str = ""  # empty where no match is being played, as in a lesson
    goal: str = ""
    length: int = 0  # of the race, in points


class Prompt(Struct, frozen=True):
    text: str
    tone: Literal["plain", "remark", "refusal"] = "plain"
    speaker: int | None = None  # in a lesson, the seat that says it
    mood: Mood = "calm"


class Button(Struct, frozen=True):
    key: str
    label: str
    place: Place
    is_enabled: bool
    is_urged: bool


class QuestionShown(Struct, frozen=True):
    text: str
    answers: tuple[str, ...]
    usual: int
    coming: Cards = ()  # the last cards of the row, when it asks whether to take them


class DealSize(Struct, frozen=True):
    size: int
    note: str


class DealChoice(Struct, frozen=True):
    text: str
    sizes: tuple[DealSize, ...]
    usual: int  # its place among them
    about: str
    deal_label: str
    most_label: str


class Pointing(Struct, frozen=True):
    """The move that a hint or a lesson names."""

    cards: tuple[Target, ...]
    place: Target | None
    is_acted: bool = False  # by a hand that moves


class Turn(Struct, frozen=True):
    seat: int
    text: str


class SheetLine(Struct, frozen=True):
    """A finished round, or the totals that were carried into the match."""

    label: str
    gains: tuple[int, ...]  # by seat; none for carried totals
    totals: tuple[int, ...]


class Effect(Struct, frozen=True):
    """Something that has just happened. A table shows each once, and knows it by its number.

    A `sign` is a reaction that a person chose to make, and a `nudge` is one for this table.
    """

    number: int
    kind: Literal["deal", "move", "undo", "reaction", "sign", "nudge", "signal"]
    seat: int | None = None
    sound: str = ""
    news: str = ""  # for a screen reader
    mood: Mood = "calm"
    line: str = ""  # that the seat says


class Evening(Struct, frozen=True):
    """Goes with the result, at a table with guests."""

    tally: str
    waiting: str  # for whom the next match waits, once anybody has asked for it


class TableState(Struct, frozen=True):
    version: int
    phase: Phase
    heading: Heading
    plates: tuple[Plate, ...]
    cards: CardsShown
    chosen: tuple[str, ...]
    targets: tuple[Target, ...]  # where the chosen cards can go
    prompt: Prompt
    buttons: tuple[Button, ...]
    question: QuestionShown | None
    deal: DealChoice | None
    round_end: RoundEnd | None
    advice: Pointing | None
    log: tuple[Turn, ...]
    sheet: tuple[SheetLine, ...]
    match_end: MatchEnd | None
    evening: Evening | None
    effects: tuple[Effect, ...]
    call_window: float  # its whole length in seconds, while it is open
    is_watching: bool  # with no seat, so that `cards.you` is only where one looks from
    is_your_turn: bool
    is_sorted: bool  # so that a new card finds its place in the hand by itself
    may_handle: bool  # the cards in the hand
    may_pick_up: bool
    may_play: bool
    may_hurry: bool


class Tip(Struct, frozen=True):
    """What is said of the thing under a pointer."""

    text: str
    is_refusal: bool = False
    lifted: tuple[Target, ...] = ()
