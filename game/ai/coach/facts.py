"""All that the coach can state. `fact_words.py` words each, and a test checks each by brute force.

A reason compares two lines, and holds for the better and not for the worse, or the other way about.
"""

from dataclasses import dataclass

from game.engine.cards import Card, Cards
from game.engine.moves import Plan

# Why one line is better than another.


@dataclass(frozen=True)
class WinsMatch:
    """The better line ends the round and does, whatever the hidden cards are."""


@dataclass(frozen=True)
class LosesMatch:
    """The worse line does, if the hidden cards are of average worth."""


@dataclass(frozen=True)
class Catches:
    """The better line goes out, with so many cards in the rivals' hands."""

    cards: int


@dataclass(frozen=True)
class EndsEarly:
    """The worse line goes out, with so many cards in the rivals' hands and in the stock."""

    cards: int
    stock: int


@dataclass(frozen=True)
class Opens:
    """After the worse line a rival can take `depth` cards, and after the better one fewer."""

    depth: int
    keys: Cards = ()  # unseen cards, of which it needs any one
    needs_shown: bool = False  # with no keys: whether it needs the cards that it was seen to take
    thrown: Card | None = None  # the worse line's discard, if that alone differs


@dataclass(frozen=True)
class Pairs:
    """How many pairs of unseen cards make a meld with the worse discard, and with the better."""

    worse: Card
    many: int
    better: Card
    few: int


@dataclass(frozen=True)
class NoHurry:
    """The better line holds cards back, and the shortest of the rivals' hands is not short."""

    rival_cards: int


@dataclass(frozen=True)
class Fetches:
    """The hand that the better line leaves can take a card from the row."""

    card: Card
    helpers: Cards


@dataclass(frozen=True)
class Feeds:
    """Cards that only the worse line gives a place on the table."""

    cards: Cards
    is_held: bool  # a rival was seen to take them; or else they are unseen


@dataclass(frozen=True)
class Outs:
    """Unseen cards that would each make a meld with a card that only the better line keeps."""

    card: Card
    outs: Cards


@dataclass(frozen=True)
class KeepsJoker:
    pass


@dataclass(frozen=True)
class Scores:
    """The better line puts down so many more points."""

    points: int
    rival_cards: int | None = None  # in the shortest of the rivals' hands, where that is few


@dataclass(frozen=True)
class Strands:
    """The better line plays these, and after the worse one's plays they fit nowhere."""

    cards: Cards


@dataclass(frozen=True)
class Lighter:
    """The better line leaves so many fewer points in the hand."""

    points: int


@dataclass(frozen=True)
class TakeScores:
    """The better line takes a card that the worse leaves, and puts it down at once."""

    card: Card
    points: int


@dataclass(frozen=True)
class GoesWith:
    """The better line takes a card that could share a meld with each of these in the hand."""

    card: Card
    mates: Cards


@dataclass(frozen=True)
class Burden:
    """Only the worse line takes these, and none of them can be played in this turn."""

    cards: Cards
    points: int


@dataclass(frozen=True)
class CanWait:
    """The worse line takes a card that no rival can take with fewer than two unseen cards."""

    card: Card


Reason = (
    WinsMatch
    | LosesMatch
    | Catches
    | EndsEarly
    | Opens
    | Pairs
    | NoHurry
    | Fetches
    | Feeds
    | Outs
    | KeepsJoker
    | Scores
    | Strands
    | Lighter
    | TakeScores
    | GoesWith
    | Burden
    | CanWait
)

# What a hint's plan comes to.


@dataclass(frozen=True)
class GoesOut:
    points: int  # that the plan puts down


@dataclass(frozen=True)
class PutsDown:
    later: Cards  # that are played after the first move
    points: int  # in all
    from_row: int | None = None  # those of the plays that use a card taken, if there is a take


@dataclass(frozen=True)
class KeepsBack:
    """Cards that could go down, and that the plan leaves in the hand."""

    cards: Cards


@dataclass(frozen=True)
class WouldFeed:
    """Cards of others' that would have a place on the table, if the plan went on to these plays."""

    cards: Cards
    plays: Plan


@dataclass(frozen=True)
class NoTake:
    """Nothing in the row can be played."""


@dataclass(frozen=True)
class Exposed:
    """A card that the plan leaves in the row, and the unseen cards that would each let a rival
    take it. With none, a rival can take it already."""

    card: Card
    keys: Cards


@dataclass(frozen=True)
class Punished:
    """The deepest take that one unseen card would give a rival, thanks to the advised discard."""

    depth: int
    keys: Cards  # any one is enough; with none, a rival needs no unseen card


Outcome = GoesOut | PutsDown | KeepsBack | NoHurry | WouldFeed | NoTake | Exposed | Punished

# What has changed since a hint that advised otherwise.


@dataclass(frozen=True)
class RivalShorter:
    """The fewest cards that any rival holds."""

    before: int
    now: int


@dataclass(frozen=True)
class RowLonger:
    before: int
    now: int


@dataclass(frozen=True)
class StockShorter:
    before: int
    now: int


@dataclass(frozen=True)
class NewCards:
    cards: Cards


Change = RivalShorter | RowLonger | StockShorter | NewCards

# What came of a mistake. This alone is hindsight, and has no part in the verdict.


@dataclass(frozen=True)
class RivalTook:
    """The next take from the row, which the better line would have made impossible."""

    seat: int
    cards: int


@dataclass(frozen=True)
class RivalLaidOff:
    seat: int
    card: Card


@dataclass(frozen=True)
class CaughtWith:
    """Cards that the better line gets rid of, and that never left the hand."""

    cards: Cards
    points: int


Sequel = RivalTook | RivalLaidOff | CaughtWith
