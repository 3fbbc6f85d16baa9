from game.memo import keep_last


def test_work_is_done_again_only_for_other_arguments():
    asked = []

    @keep_last
    def total(numbers, start=0):
        asked.append((numbers, start))
        return sum(numbers, start)

    answers = [total([1, 2]), total([1, 2]), total([1, 2], start=4), total([0]), total([0])]
    assert answers == [3, 3, 7, 0, 0]
    assert asked == [([1, 2], 0), ([1, 2], 4), ([0], 0)]
