from collections import Counter
from itertools import islice
from statistics import fmean

import pytest

from game.ai.holdings import holdings
from game.ai.memory import recall
from game.ai.search.dealing import draw
from game.engine.view import masked, view_of
from tests.ai.samples import deal, set_up, steps, view


def known(seen):
    return holdings(seen, recall(seen))


@pytest.mark.parametrize(("preset", "seats"), [("classic", 2), ("600", 3), ("joker", 6)])
def test_the_chances_add_up_and_a_deal_fits_all_that_was_seen(preset, seats):
    for played in islice(steps(deal(preset, seats, 4), ["steady"]), 0, 40, 8):
        position, each = played.position, known(view_of(played, 0))
        dealt, shown = each.dealt(len(played.moves)), each.memory.shown
        assert masked(dealt, 0) == masked(position, 0)
        assert Counter(sum(dealt.hands, dealt.stock)) == Counter(
            sum(position.hands, position.stock)
        )
        for seat in range(1, seats):
            chances = [each.chances(seat)[card] for card in each.memory.unseen]
            hidden = len(position.hands[seat]) - len(shown[seat])
            assert sum(chances) == pytest.approx(hidden, abs=0.01)
            assert Counter(shown[seat]) <= Counter(dealt.hands[seat])


def test_each_card_is_drawn_with_its_chance():
    chances, dice = [0.9, 0.5, 0.3, 0.2, 0.1, 1.0, 0.0], [7]
    drawn = Counter(at for _ in range(1000) for at in draw(list(range(7)), chances, 3, dice))
    assert [drawn[at] / 1000 for at in range(7)] == pytest.approx(chances, abs=0.05)


def test_a_rival_who_keeps_a_card_from_the_row_probably_holds_its_fellows():
    moves = ["0 draw", "0 discard 9H", "1 take 1", "1 discard 3C"]
    hands = "9H 2S 5D JC KD 6S AC", "3C 9C 9D 4H QS KH 7D"
    chances = known(view(set_up(*hands, moves=moves, preset="family"))).chances(1)
    nines = fmean(chances[card] for card in ("9C", "9D", "9S"))
    assert nines > 1.3 * fmean(chances[card] for card in ("4H", "4S", "QS", "QD"))


def test_a_card_that_a_rival_could_have_laid_off_is_probably_not_in_its_hand():
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 meld 5H 6H 7H", "1 discard KC"]
    moves += ["0 draw", "0 discard 4D", "1 draw", "1 discard QS"]
    hands = "9H 2S JC", "5H 6H 7H KC QS 8C"
    chances = known(view(set_up(*hands, stock="2D TD 4D 7S AC", moves=moves))).chances(1)
    assert chances["8H"] < 0.7 * chances["8S"]
