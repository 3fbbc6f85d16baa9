"""What page/worker.js calls. A second worker stands in for the process that works out par."""

import pickle
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol

import msgspec

from game.site.messages import Start
from game.site.session import Session
from game.words.catalogues import Translation
from game.words.message import ENGLISH


class _Port(Protocol):
    """To another worker. It carries text."""

    failed: bool

    def send(self, task: str) -> None: ...
    def take(self) -> Iterable[str]: ...
    def close(self) -> None: ...


class _SecondWorker:
    def __init__(self, port: _Port) -> None:
        self._port = port

    @property
    def failed(self) -> bool:
        return self._port.failed

    def submit(self, task: Callable[..., Iterable[Any]], *arguments: Any) -> None:
        self._port.send(pickle.dumps((task, arguments)).hex())

    def answers(self) -> list[Any]:
        return [pickle.loads(bytes.fromhex(each)) for each in self._port.take()]

    def close(self) -> None:
        self._port.close()


def serve(task: str, post: Callable[[str], object]) -> None:
    """In the second worker."""
    function, arguments = pickle.loads(bytes.fromhex(task))
    for answer in function(*arguments):
        post(pickle.dumps(answer).hex())


def begin(
    start: str, words: Iterable[int], post: Callable[[str], object], connect: Callable[[], _Port]
) -> Session:
    """`words` is a catalogue's file, or nothing for English."""
    catalogue = Translation(data.decode()) if (data := bytes(words)) else ENGLISH
    first = msgspec.json.decode(start, type=Start)
    return Session(Path("/rummy"), first, catalogue, post, lambda: _SecondWorker(connect()))
