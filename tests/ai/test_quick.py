"""The quick table simplifies, but where it claims to know a rule it agrees with the engine."""

from random import Random

import pytest

from game.ai.quick.masks import count
from game.ai.quick.rollout import TENTHS, lead, shuffle
from game.ai.sketch import mask_of, pack_of, sketch
from game.ai.styles import SHARP, style_of
from game.engine.cards import DECK
from game.engine.melds import melds_in
from game.engine.rules import PRESETS
from game.engine.scoring import points, totals_after
from tests.ai.samples import random_round, steps


@pytest.mark.parametrize("preset", ["classic", "family"])
def test_masks_find_the_engines_melds(preset):
    rules, chance = PRESETS[preset], Random(1)
    pack = pack_of(rules)

    def melded(cards):
        return {card for meld in melds_in(cards, rules) for card in meld}

    for _ in range(40):
        hand = tuple(chance.sample(DECK, chance.randint(2, 26)))
        wanted = [card for card in DECK if card not in hand and card in melded((*hand, card))]
        assert pack.melded(mask_of(hand)) == mask_of(melded(hand))
        assert pack.wanted(mask_of(hand)) == mask_of(wanted)
        assert pack.worth(mask_of(hand)) == sum(points(card, rules) for card in hand)
        assert count(mask_of(hand)) == len(hand)


def test_a_finished_round_is_scored_as_the_engine_scores_it():
    for seed in range(8):
        *_, played = steps(random_round(Random(seed)), ["steady"])
        position = played.position
        totals = totals_after([0] * position.seats, position)
        rivals = [total for seat, total in enumerate(totals) if position.team(seat)]
        table = sketch(position, [style_of(SHARP)] * position.seats)
        expected = totals[0] - sum(rivals) / len(rivals)
        assert lead(table, table.seats[0]) / TENTHS == pytest.approx(expected, abs=0.1)


def test_the_shuffle_is_even():
    state, orders = 1, {}
    for _ in range(3000):
        cards = [0, 1, 2]
        state = shuffle(cards, state)
        orders[tuple(cards)] = orders.get(tuple(cards), 0) + 1
    assert len(orders) == 6
    assert all(420 < times < 580 for times in orders.values())
