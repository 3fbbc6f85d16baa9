"""The weights of the rules of thumb, in hundredths. tools/training/tune_ai.py tunes them."""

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
    keep=72, shed=21, gift=293, draw=-387, extra=390, risk=21, unseen_unseen=33, unseen_own=25,
    unseen_row=39, unseen_rival=64, own_own=389, own_row=5, own_rival=28, row_row=577,
    row_rival=502, rival_rival=371, unseen_unseen_a_card=-1, unseen_own_a_card=3,
    unseen_row_a_card=8,
)  # fmt: skip
# How the expert expects to go on: with two seats waiting pays well, and with more it hardly does.
DUEL = Weights(
    keep=0, shed=14, gift=316, draw=-1741, extra=2156, risk=19, safe_hand=4, wait=3610, lurk=4535,
    lurk_a_card=65, unseen_unseen=68, unseen_own=67, unseen_row=470, unseen_rival=192, own_own=-10,
    own_row=131, own_rival=35, row_row=3134, row_rival=1232, rival_rival=244,
    unseen_unseen_a_card=6, unseen_own_a_card=-4, unseen_row_a_card=11,
)  # fmt: skip
CROWD = Weights(
    keep=50, shed=23, gift=242, draw=-505, extra=154, risk=16, safe_hand=5, wait=-218, lurk=807,
    lurk_a_card=-65, unseen_unseen=16, unseen_own=27, unseen_row=62, unseen_rival=43, own_own=189,
    own_row=43, own_rival=1, row_row=328, row_rival=249, rival_rival=282, unseen_unseen_a_card=0,
    unseen_own_a_card=7, unseen_row_a_card=0,
)  # fmt: skip
