"""A spawned process that answers over a pipe, and never outlives the game."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue
from typing import Any

from game.processes import leave_with_parent

# A task is a module-level function with its arguments. It may give several answers.
Task = Callable[..., Iterable[Any]]


class Worker:
    """Threads do all the waiting, for the start and on the pipe, so no method blocks a frame."""

    def __init__(self) -> None:
        self.pid: int | None = None
        self.failed = False
        self._tasks: SimpleQueue[tuple[Task, tuple[Any, ...]] | None] = SimpleQueue()
        self._answers: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=self._send, daemon=True).start()

    def submit(self, task: Task, *arguments: Any) -> None:
        self._tasks.put((task, arguments))

    def answers(self) -> list[Any]:
        """Those that have come since the last look."""
        found = []
        try:
            while True:
                found.append(self._answers.get_nowait())
        except Empty:
            return found

    def close(self) -> None:
        self._tasks.put(None)

    def _send(self) -> None:
        context = multiprocessing.get_context("spawn")
        try:
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            with theirs:
                process.start()
        except OSError:
            self.failed = True
            return
        self.pid = process.pid
        threading.Thread(target=self._receive, args=(ours,), daemon=True).start()
        try:
            while task := self._tasks.get():
                ours.send(task)
        except OSError:
            self.failed = True
        process.kill()
        process.join()

    def _receive(self, pipe: Connection) -> None:
        try:
            while True:
                self._answers.put(pipe.recv())
        except (EOFError, OSError):
            self.failed = True


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    leave_with_parent()
    if hasattr(os, "nice"):
        os.nice(1)  # the table's frames come first
    try:
        while True:
            task, arguments = pipe.recv()
            for answer in task(*arguments):
                pipe.send(answer)
    except (EOFError, OSError):
        return
