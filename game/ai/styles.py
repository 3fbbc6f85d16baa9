"""The weights of the rules of thumb, in hundredths. tools/tune_ai.py finds the tuned ones."""

from typing import NamedTuple

from game.ai.quick.policy import FULL_HAND
from game.ai.quick.table import Style

PLACES = ("unseen", "own", "row", "rival")


class Weights(NamedTuple):
    # The cost of a discard, for each point of the card.
    keep: int = 0
    shed: int = 0  # off `keep`, for each step towards the end of the round
    gift: int = 0  # if it can be laid off
    # The worth of a take.
    draw: int = 0  # what it must beat
    extra: int = 0  # for each card that comes along and can't be played yet
    risk: int = 0  # against each point of those, for each step towards the end
    # While every other hand has this many cards, and another draw is sure, melds are held back
    # and a take can wait, so that the row grows.
    safe_hand: int = 1000
    wait: int = 0  # what a take must then beat as well
    lurk: int = 0  # and more, if nobody else can see that it melds
    lurk_a_card: int = 0  # and more, for each card of the stock
    # The cost of a discard, for each point of a meld whose other two cards lie in these places.
    unseen_unseen: int = 0
    unseen_own: int = 0
    unseen_row: int = 0
    unseen_rival: int = 0
    own_own: int = 0
    own_row: int = 0
    own_rival: int = 0
    row_row: int = 0
    row_rival: int = 0
    rival_rival: int = 0
    # The same, for each card of the largest rival hand.
    unseen_unseen_a_card: int = 0
    unseen_own_a_card: int = 0
    unseen_row_a_card: int = 0


def style_of(weights: Weights) -> Style:
    named = weights._asdict()
    pairs = ["_".join(sorted((a, b), key=PLACES.index)) for a in PLACES for b in PLACES]
    trios = [
        named[pair] + size * named.get(f"{pair}_a_card", 0)
        for size in range(FULL_HAND + 1)
        for pair in pairs
    ]
    return Style(trios, list(weights))


# Keeps pairs and throws the highest card, with no thought for who could use it.
BEGINNER = Weights(keep=-10, unseen_own=15, own_row=15, own_rival=15, own_own=300)
# Also looks at the row and the table, but remembers nothing.
STEADY = Weights(
    shed=8, gift=100, risk=15, unseen_own=20, own_row=25, own_own=300, unseen_row=8, row_row=100
)
SHARP = Weights(
    keep=61,
    shed=16,
    gift=220,
    draw=-340,
    extra=156,
    risk=16,
    unseen_unseen=22,
    unseen_own=23,
    unseen_row=38,
    unseen_rival=36,
    own_own=298,
    own_row=21,
    own_rival=5,
    row_row=282,
    row_rival=249,
    rival_rival=303,
    unseen_own_a_card=5,
    unseen_row_a_card=2,
)
EXPERT = Weights(
    keep=72,
    shed=19,
    gift=274,
    draw=-574,
    extra=165,
    risk=16,
    safe_hand=4,
    wait=2000,
    lurk=1500,
    unseen_unseen=27,
    unseen_own=25,
    unseen_row=58,
    unseen_rival=87,
    own_own=137,
    own_row=29,
    own_rival=23,
    row_row=527,
    row_rival=328,
    rival_rival=295,
    unseen_unseen_a_card=2,
    unseen_own_a_card=4,
    unseen_row_a_card=3,
)
RIVAL = SHARP
