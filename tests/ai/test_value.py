import json
from itertools import combinations
from random import Random

import pytest

from game.ai.value.features import INPUTS
from game.ai.value.masks import joining, near, playable, wanted
from game.ai.value.network import FOLDER, WEIGHT_UNIT, Network
from game.ai.value.reading import ends_of, mask_of, pack_of, sketch_of
from game.ai.value.sketch import WAITING, could_play
from game.engine.cards import DECK, bits_of
from game.engine.melds import parse_meld
from game.engine.routes import into_new_melds, lacking, onto_melds
from game.engine.rules import PRESETS
from tests.engine.samples import set_up


@pytest.mark.parametrize("preset", ["classic", "book", "persian"])
def test_the_masks_agree_with_the_engine(preset):
    rules, chance = PRESETS[preset], Random(preset)
    pack, routes = pack_of(rules), into_new_melds(rules)
    melds = tuple(map(parse_meld, ["3H@0 4H@0 5H@0", "9C@0 9D@0 9S@0", "TS@0 JS@0 QS@0"]))
    table = set_up("2C", preset=preset)._replace(melds=melds)
    left = [card for card in DECK if not any(card in meld.table_cards for meld in melds)]

    def completing(pairs):
        return {card for card in DECK if not routes[card].keys().isdisjoint(map(bits_of, pairs))}

    for _ in range(60):
        cards, others = chance.sample(left, chance.randint(1, 20)), chance.sample(DECK, 6)
        mask, thirds = mask_of(cards), completing(list(combinations(cards, 2)))
        mixed = completing([(a, b) for a in cards for b in others])
        assert wanted(pack, mask) == mask_of(thirds)
        assert joining(pack, mask, mask_of(others)) == mask_of(mixed)
        assert near(pack, mask) == mask_of(completing([(a, b) for a in cards for b in DECK]))
        laid = {
            card
            for onto in onto_melds(table, 0)
            for card in cards
            if any(not lacking(route, bits_of(cards)) for route in onto.routes.get(card, ()))
        }
        assert playable(pack, ends_of(melds, rules), mask, 1) == mask_of(laid | thirds & set(cards))


def plain_layer(rows, inputs):
    units = zip(*rows, strict=True)
    sums = (sum(w * x for w, x in zip(unit, [*inputs, 1], strict=True)) for unit in units)
    return [max(0, each / WEIGHT_UNIT) for each in sums]


@pytest.mark.parametrize("name", ["duel", "free-duel", "trio", "crowd"])
def test_packed_sums_give_what_plain_ones_do(name):
    text, chance = (FOLDER / f"{name}.json").read_text(), Random(name)
    weights = json.loads(text)
    for most in (1, 30, 500):
        inputs = [chance.randint(-most, most) for _ in range(INPUTS)]
        deep = plain_layer(weights["second"], plain_layer(weights["first"], inputs))
        pairs = zip([*deep, 1, *inputs], weights["last"] + weights["bypass"], strict=True)
        expected = sum(x * w for x, w in pairs) / WEIGHT_UNIT
        assert Network(text).output(inputs) == pytest.approx(expected)


def test_the_weights_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 2 << 20


@pytest.mark.parametrize(
    ("rules", "ready"),
    [
        ({}, "3C 3S 3H 8H"),
        ({"own_melds_only": True}, "3C 3S 3H"),
        ({"opening_points": 17}, "3C 3S 3H 8H"),
        ({"opening_points": 18}, ""),
    ],
)
def test_only_cards_that_the_rules_let_down_are_counted_on(rules, ready):
    position = set_up("3C 3S 3H 8H KC", melds=["5H@1 6H@1 7H@1"], **rules)
    sketch = sketch_of(position, 0, WAITING, 0)
    assert could_play(pack_of(position.rules), sketch, sketch.hand.cards) == mask_of(ready.split())
    assert sketch.ends == ends_of(position.melds, position.rules)
