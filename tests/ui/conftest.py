import pytest

from tests.ui.driver import Driver


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The storage tests hold that saves are flushed. Here it would be a fifth of the time."""
    monkeypatch.setattr("os.fsync", lambda _: None)
