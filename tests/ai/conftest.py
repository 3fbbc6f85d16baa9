import pytest

from game.ai import search


@pytest.fixture
def work(monkeypatch):
    """Sets how many rollouts the expert spends on a decision."""
    return lambda rollouts: monkeypatch.setattr(search, "WORK", rollouts)
