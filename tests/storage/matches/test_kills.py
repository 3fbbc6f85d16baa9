import pytest

from tools.bench import kill_test


def test_a_killed_game_loses_nothing(rummy_home):
    assert kill_test.run(rummy_home, kills=5, seed=1).endswith("no loss")


def test_the_check_notices_lost_moves(rummy_home):
    told = kill_test.kill_once(rummy_home, life=0.02)
    with pytest.raises(kill_test.LossError, match="resumed at step"):
        kill_test.check(rummy_home, told._replace(steps=told.steps + 2))
