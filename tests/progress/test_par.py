from datetime import date
from statistics import fmean

import pytest

from game.model.results import DayResult
from game.progress import par
from game.progress.daily import deal_of, medal_of
from game.progress.par import Par, ParWork, parting, playouts, scores_of
from game.storage.profiles.home import Home
from tests.samples import set_up

DAY = date(2026, 12, 25)


def test_par_is_the_mean_of_playouts_that_differ_on_the_days_own_cards_and_repeat():
    deal = deal_of(DAY)
    played = list(playouts(deal, range(3)))
    assert len({match.rounds for match in played}) == 3
    assert {match.rounds[0].deal for match in played} == {deal.match.deal().rounds[0].deal}
    assert list(playouts(deal, range(2, 3))) == played[2:]
    found = Par.of(played)
    assert found.rounds == tuple(round(fmean(scores_of(m)[at] for m in played)) for at in (0, 1))
    assert found.typical in played and found.margin >= 15


@pytest.mark.parametrize(("score", "medal"), [(79, None), (80, 0), (99, 0), (100, 1), (120, 2)])
def test_the_medals_lie_a_margin_apart_and_an_earlier_par_has_none(score, medal):
    assert medal_of(DayResult(score, 100, 20)) == medal
    assert medal_of(DayResult(score, 100)) is None


def test_the_first_score_and_the_first_par_stand_each_with_its_rounds():
    profile = Home().profile
    profile.keep_day(DAY, DayResult(70, rounds=(30, 40)))
    profile.keep_day(DAY, DayResult(5, 90, 20, (2, 3), (50, 40)))
    profile.keep_day(DAY, DayResult(6, 10, 15, (3, 3), (5, 5)))
    assert Home().profile.days == {DAY: DayResult(70, 90, 20, (30, 40), (50, 40))}


def test_two_lines_part_at_another_card_and_not_at_another_order():
    def line(*moves):
        hands = ["2C 3C 4C 9D 9H 9S KD QS", "5S 7D"]
        return set_up(hands, discards="JH", stock="6D 8H", moves=["0 draw", *moves]).match.rounds[0]

    run, nines = "0 meld 2C 3C 4C", "0 meld 9D 9H 9S"
    own = line(run, nines, "0 discard KD")
    assert parting(own, line(nines, run, "0 discard KD")) is None
    assert parting(own, line(run, nines, "0 discard QS")) == 3
    assert parting(own, line(run, "0 discard KD")) == 2


def test_par_is_made_here_if_its_process_is_lost_but_never_at_the_table(monkeypatch):
    class Lost:
        failed, answers, submit, close = True, list, lambda *_: None, lambda _: None

    monkeypatch.setattr(par, "PLAYOUTS", 2)
    work = ParWork(deal_of(date(2026, 2, 2)), Lost)
    assert not any(work.poll() for _ in range(3))
    assert [work.poll(may_stall=True) for _ in range(3)] == [False, True, False]
