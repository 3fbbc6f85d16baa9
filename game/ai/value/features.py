"""The network's inputs: whole numbers, most of them counts, points or chances in a hundred.

Any change here needs new weights.
"""

from game.ai.value.hand_inputs import holding, loose_ends, next_card, outs_for, threat
from game.ai.value.masks import all_of
from game.ai.value.rival_inputs import openings, standing
from game.ai.value.row_inputs import danger, open_row, own_takes, top_card, top_card_for
from game.ai.value.sketch import (
    DRAWING,
    PLAYING,
    Inputs,
    Row,
    Setting,
    Sketch,
    could_play,
    hidden_worth,
)

INPUTS = 200


def features(setting: Setting, sketch: Sketch, row: Row) -> Inputs:
    pack, lying = setting.house.pack, all_of(row)
    ready = could_play(pack, sketch, sketch.hand.cards)
    return (
        _round(setting, sketch)
        + holding(setting, sketch, ready)
        + loose_ends(setting, sketch, ready, lying)
        + outs_for(setting, sketch, ready, lying)
        + next_card(setting, sketch, ready)
        + threat(setting, sketch, ready)
        + own_takes(setting, sketch, row, ready, lying)
        + standing(setting, sketch, row, lying, setting.follower)
        + standing(setting, sketch, row, lying, setting.others)
        + openings(setting, sketch, row, lying, setting.follower)
        + openings(setting, sketch, row, lying, setting.others)
        + open_row(setting, sketch, row, lying)
        + top_card(setting, sketch, row)
        + top_card_for(setting, sketch, row, lying, setting.follower)
        + top_card_for(setting, sketch, row, lying, setting.others)
        + danger(setting, sketch, row, ready, lying)
    )


def _round(setting: Setting, sketch: Sketch) -> Inputs:
    house, stock = setting.house, setting.stock
    left = stock - int(sketch.moment == DRAWING)
    after_my_last = left % house.seats  # draws that follow this seat's last, if nobody takes
    return (
        int(sketch.moment == DRAWING),
        int(sketch.moment == PLAYING),
        left,
        min(left, 8),
        int(left == 0),
        int(left == 1),
        int(left == 2),
        int(left < house.seats),
        int(after_my_last == 0) * max(0, 10 - left),
        house.seats - 2,
        int(house.seats == 3),
        house.free_top,
        house.must_discard,
        house.calls,
        house.swaps,
        house.teams,
        int(house.pack.high_aces != 0),
        setting.unseen.jokers,
        int(10 * hidden_worth(house.pack, setting.unseen)),
    )
