import pytest

from game.ui.shell import text
from tests import made_up
from tests.ui.driver import Driver


@pytest.fixture
def driver():
    with Driver() as driver:
        yield driver


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """The storage tests hold that saves are flushed. Here it would be a fifth of the time."""
    monkeypatch.setattr("os.fsync", lambda _: None)


@pytest.fixture(autouse=True)
def english_afterwards(monkeypatch):
    yield
    monkeypatch.undo()
    text.speak(None)


@pytest.fixture
def drawn(monkeypatch, tmp_path):
    """Has the window speak the made-up language, and gathers all the text that it draws."""
    texts, render = set(), text.render

    def noting(words, *others, **options):
        texts.add(text.say(words))
        return render(words, *others, **options)

    monkeypatch.setenv("RUMMY_LOCALE", str(made_up.install(tmp_path / "locale")))
    monkeypatch.setenv("LANGUAGE", made_up.CODE)
    text.speak(None)
    monkeypatch.setattr(text, "render", noting)
    return texts
