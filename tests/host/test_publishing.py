from itertools import islice
from random import Random

import pytest

from game.engine.legal import legal_moves
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.engine.view import seen_in_hands
from game.host.publishing import Witness, events_of


@pytest.mark.parametrize("preset", ["classic", "family"])
def test_a_witness_keeps_up_through_moves_undos_and_deals(preset):
    chance, witness = Random(3), Witness(3)
    match = Match.new(PRESETS[preset], 3, 5, (-5000,) * 3).deal()
    while len(match.rounds) < 3:
        if not match.in_round:
            match = match.deal()
        elif match.rounds[-1].moves and chance.random() < 0.2:
            match = match.rewound(len(match.rounds) - 1, len(match.rounds[-1].moves) - 1)
        else:
            match = match.play(chance.choice([*islice(legal_moves(match.position), 6)]))
        if chance.random() < 0.6:  # so that it misses some steps
            played = match.rounds[-1]
            witness.follow(played)
            assert witness.events == events_of(played)
            assert witness.seen_in_hands == seen_in_hands(played)
