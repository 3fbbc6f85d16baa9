"""Keeps a child process from outliving the one that started it, however that one ends."""

import multiprocessing
import os
import threading


def leave_with_parent() -> None:
    threading.Thread(target=_wait_and_leave, daemon=True).start()


def _wait_and_leave() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
