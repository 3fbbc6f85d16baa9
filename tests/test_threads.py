import threading

import pytest

from game.threads import begin


def test_work_is_done_once_in_another_thread():
    threads = []
    finish = begin(lambda: threads.append(threading.current_thread()) or 7)
    assert finish() == finish() == 7
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


def test_an_error_is_raised_where_the_result_is_asked_for():
    finish = begin(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        finish()
