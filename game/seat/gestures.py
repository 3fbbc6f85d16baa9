"""What a person does at a table, with a mouse, keys or a finger. Cards go by their ids."""

from dataclasses import dataclass

from game.seat.hand.targets import Target

Ids = tuple[str, ...]


@dataclass(frozen=True)
class Choose:
    """These cards of the hand, and no others."""

    cards: Ids = ()


@dataclass(frozen=True)
class Tap:
    target: Target | None = None  # None is the bare felt
    is_wide: bool = False  # in one's own area, but far from where cards would go


@dataclass(frozen=True)
class DoubleTap:
    """On a card of the hand, or on a tab."""

    target: Target


@dataclass(frozen=True)
class Drop:
    """Cards of the hand are put somewhere, which may be one of the places `IN_HAND`."""

    cards: Ids
    target: Target
    at_high_end: bool = False  # of a run


@dataclass(frozen=True)
class ToggleGap:
    """Opens a gap in the hand before this card, or closes the one that is there."""

    card: str


@dataclass(frozen=True)
class LayOff:
    """On whichever meld takes them."""

    cards: Ids


@dataclass(frozen=True)
class Take:
    """From the stock or the row: to a place in the hand, or straight on to the table."""

    source: Target
    to: Target | None = None


@dataclass(frozen=True)
class Pass:
    pass


@dataclass(frozen=True)
class Press:
    key: str  # of a button


@dataclass(frozen=True)
class Answer:
    number: int | None  # None puts the question away


@dataclass(frozen=True)
class Deal:
    size: int


@dataclass(frozen=True)
class TurnAway:
    """Something else has come over the table, or has gone again."""

    is_away: bool


Gesture = (
    Choose
    | Tap
    | DoubleTap
    | Drop
    | ToggleGap
    | LayOff
    | Take
    | Pass
    | Press
    | Answer
    | Deal
    | TurnAway
)
