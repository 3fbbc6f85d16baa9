"""The inputs of the small networks that foresee the rest of a round, beyond the lead."""

from game.ai.value.hand_inputs import stuck_cards
from game.ai.value.masks import (
    JOKER_BIT,
    SUITED,
    all_of,
    fitting,
    heap_worth,
    joining,
    playable,
    size,
    wanted,
    worth,
)
from game.ai.value.sketch import DRAWING, PLAYING, Inputs, Row, Setting, Sketch, could_play


def round_inputs(setting: Setting, sketch: Sketch, row: Row, remainder: float) -> Inputs:
    """`remainder` is the lead that the large network expects to come."""
    pack, hand, follower, others = setting.house.pack, sketch.hand, setting.follower, setting.others
    ready = could_play(pack, sketch, hand.cards)
    shown = (follower.shown | others.shown) & SUITED
    theirs = playable(pack, sketch.ends, shown, 1)
    return (
        round(remainder),
        min(setting.house.seats - 2, 4),
        int(setting.house.seats == 2),
        setting.house.teams,
        int(sketch.moment == DRAWING),
        int(sketch.moment == PLAYING),
        min(setting.stock, 40),
        min(setting.stock, 5),
        min(worth(pack, all_of(row)), 150),
        min(stuck_cards(pack, hand.cards & ~ready, hand.jokers), 8),
        min(size(hand), 4),
        worth(pack, ready),
        heap_worth(pack, hand) - worth(pack, ready),
        min(follower.size or 8, others.size or 8, 8),
        min(follower.hidden + others.hidden, 40),
        worth(pack, theirs),
        worth(pack, shown & ~theirs),
    )


def fate_inputs(setting: Setting, sketch: Sketch, row: Row, card: int) -> Inputs:
    """Of one card of the hand or the row. They follow the `round_inputs`."""
    pack, hand, unseen = setting.house.pack, sketch.hand.cards, setting.unseen.cards
    lying = all_of(row) & SUITED
    shown = (setting.follower.shown | setting.others.shown) & SUITED
    is_held = card not in row
    return (
        int(is_held),
        int(card == JOKER_BIT),
        int(is_held and card & could_play(pack, sketch, hand) != 0),
        int(card & wanted(pack, hand | lying) != 0),
        int(card & (wanted(pack, shown | lying) | fitting(pack, sketch.ends)) != 0),
        (joining(pack, card & SUITED, hand & ~card) & unseen).bit_count(),
        (joining(pack, card & SUITED, (lying | shown) & ~card) & unseen).bit_count(),
    )
