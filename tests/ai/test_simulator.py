"""Training's simulator must show the network what the game would, and offer the same choices."""

import pytest

from game.ai.appraisal import Appraiser
from game.ai.lookahead import spread_of
from game.ai.memory import recall
from game.ai.plays import Candidate, fullest
from game.ai.search import table as simulated
from game.ai.search.melding import play_by_play
from game.ai.value.masks import JOKER_BIT, size
from game.ai.value.reading import BITS, heap_of, mask_of, row_of
from game.ai.value.sketch import WAITING
from game.engine.cards import JOKER
from game.engine.legal import takes
from game.engine.scoring import table_scores
from game.engine.view import view_of
from tests.ai.samples import deal, steps


def table_of(played, memory):
    position, seats = played.position, range(played.position.seats)
    return simulated.Table(
        simulated.terms_of(position.rules, position.seats, position.dealt),
        [heap_of(hand) for hand in position.hands],
        [mask_of(shown) for shown in memory.shown],
        list(table_scores(position)),
        [int(position.has_opened(seat)) for seat in seats],
        list(memory.conduct),
        [spread_of(meld) for meld in position.melds],
        row_of(position),
        [BITS[card] for card in position.stock],
    )


@pytest.mark.parametrize(
    ("preset", "seats"), [("classic", 2), ("family", 2), ("book", 4), ("joker", 3)]
)
def test_the_simulator_agrees_with_the_game(preset, seats):
    turns = short = 0
    for played in (
        each for seed in range(2) for each in steps(deal(preset, seats, seed), ["wily"])
    ):
        position, seat = played.position, played.position.turn
        if position.over or position.owed:
            continue
        view = view_of(played, seat)
        appraiser, start = Appraiser(view, recall(view)), Candidate((), view.position)
        table = table_of(played, appraiser.memory)
        layout = simulated.layout_of(table, seat)
        if not any(shown.count(JOKER) > 1 for shown in appraiser.memory.shown):
            assert simulated.setting_of(table, seat) == appraiser.setting
        sketch = appraiser.sketch(start)._replace(moment=WAITING)
        assert simulated.sketch_of(table, layout, WAITING, 0) == sketch
        if position.drawn:
            last, full = play_by_play(table.terms.limits, layout)[-1], fullest(start).position
            best = len(full.hands[seat]) <= 1, table_scores(full)[seat]
            found = size(last.hand) <= 1, table.points[seat] + last.gained
            assert found <= best or JOKER in position.hand
            turns, short = turns + 1, short + (found != best)
        else:
            depths = {take.depth for take in simulated.takes(table, seat, False, True)}
            legal = {move.number for move in takes(position)}
            has_joker = JOKER in position.hand or JOKER_BIT in table.row
            assert depths <= legal if has_joker else depths == legal
    assert short <= turns / 20
