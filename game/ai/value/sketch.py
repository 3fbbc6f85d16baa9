"""One seat's view in masks and counts: all that the network is told."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.value.masks import Ends, Heap, Pack, heap_worth, playable, size, wanted, worth

Inputs = tuple[int, ...]
Row = Sequence[int]  # a bit for each card, the top one last

# The moments of a turn at which a position is valued.
DRAWING = 0  # the stock's top card is about to be seen
PLAYING = 1  # the row has been taken from, and the debt paid
WAITING = 2  # the turn has passed to the others

_POINTS_OF_A_PAIR = 10  # at a guess, of the one that a joker would make a meld of


class House(NamedTuple):
    """The rules that the network knows of."""

    pack: Pack
    seats: int
    free_top: int
    must_discard: int
    calls: int
    swaps: int
    teams: int


class Conduct(NamedTuple):
    """How a seat has been seen to play this round."""

    held: int  # turns on which it kept back a meld, or left one in the row
    eager: int  # turns on which it drew and then played
    takes: int
    quiet: int  # turns since its last play
    thrown: int  # its discards
    spurned: int  # the cards that it could have played on its last turn, had it held them


class Rival(NamedTuple):
    """Another seat, or several as one."""

    shown: int  # taken from the row and still held
    size: int
    hidden: int
    points: int  # on the table
    opened: int
    conduct: Conduct


class Setting(NamedTuple):
    """What a seat's own choices can't change before its next new card."""

    house: House
    stock: int
    unseen: Heap
    follower: Rival  # the next to play
    others: Rival
    partner: int  # the cards that it has shown


class Sketch(NamedTuple):
    """What they can change, besides the row."""

    moment: int
    hand: Heap
    shown: int
    points: int
    opened: int
    to_open: int  # the points that its first cards down must score
    ends: Ends  # where the rivals may lay off
    own_ends: Ends  # and this seat. They differ only with `own_melds_only`.
    buys_theirs: int  # the cards that pay for a rival's joker
    buys_mine: int


UNTRIED = Conduct(0, 0, 0, 0, 0, 0)
NOBODY = Rival(0, 0, 0, 0, 0, UNTRIED)


def could_play(pack: Pack, sketch: Sketch, cards: int) -> int:
    """Those that the seat could put down without a joker: none, if they are too few to open."""
    down = playable(pack, sketch.own_ends, cards, sketch.opened)
    if not sketch.to_open:
        return down
    by_jokers = sketch.hand.jokers * (pack.joker_points + _POINTS_OF_A_PAIR)
    return down if worth(pack, down) + by_jokers >= sketch.to_open else 0


def after_turn(
    pack: Pack,
    conduct: Conduct,
    drew: bool,
    played: bool,
    shown: int,
    row: int,
    discard: int,
    fits: int,
) -> Conduct:
    """`row` is what the seat left there, without its discard; `fits` is what the table takes."""
    in_sight = shown | row if drew else shown
    return Conduct(
        conduct.held + int(wanted(pack, in_sight) & in_sight != 0),
        conduct.eager + int(drew and played),
        conduct.takes + int(not drew),
        0 if played else conduct.quiet + 1,
        conduct.thrown | discard,
        fits | wanted(pack, shown | row),
    )


def together(some: Rival, one: Rival) -> Rival:
    """Several seats as one, which is as near to going out and to winning as any of them."""
    if not some.size + some.points:
        return one
    held, eager, takes, quiet, thrown, _ = one.conduct if one.size < some.size else some.conduct
    return Rival(
        some.shown | one.shown,
        min(some.size, one.size),
        some.hidden + one.hidden,
        max(some.points, one.points),
        some.opened | one.opened,
        Conduct(held, eager, takes, quiet, thrown, some.conduct.spurned & one.conduct.spurned),
    )


def hidden_worth(pack: Pack, unseen: Heap) -> float:
    """Of an unseen card, on average."""
    return heap_worth(pack, unseen) / max(1, size(unseen))
