from game.ai.coach.mistakes import clear_mistakes
from tests.samples import set_up


def test_a_clear_mistake_comes_with_its_position_its_answers_and_its_cost():
    record = set_up(["AC AD 5H", "2C"], discards="AH", stock="", moves=["0 pass"])
    (mistake,) = clear_mistakes(record, 0)
    assert (mistake.round_index, mistake.move_index) == (0, 0)
    assert [[str(move) for move in plan] for plan in mistake.answers] == [["0 take 1"]]
    assert mistake.cost > 60
    assert list(clear_mistakes(record, 1)) == []
