"""Recovers what is still good of a damaged record."""

import json
import re

from game.storage.documents import FIRST_FORMAT, decode_text, parse_document
from game.storage.errors import NewerFormatError, RecordError
from game.storage.record import KEYS, Record, good_part

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+("?)|[\[\]{},]')
_CLOSERS = {"[": "]", "{": "}"}
_ROUNDS = '\n "rounds": ['


def salvage(data: bytes) -> Record | None:
    """The match up to its first bad move, if even one deal is good. Refuses a newer format."""
    try:
        text = _closed(_without_bad_headings(decode_text(data, errors="replace")))
        record, _ = good_part(parse_document(text, KEYS))
    except NewerFormatError:
        raise
    except RecordError:
        return None
    return record if record.match.rounds else None


def _without_bad_headings(text: str) -> str:
    """A save has one key a line before its rounds, so a bad one need not take the rest with it."""
    head, rounds, tail = text.partition(_ROUNDS)
    if not rounds or _good_length(head + '"": 0}') > len(head):
        return text
    lines = [line.rstrip(",") for line in head.splitlines()[:100]]
    good = [line for line in lines if ":" in line and _good_length(f"{{{line}}}") == len(line) + 2]
    return ",".join([f'{{"format": {FIRST_FORMAT}', *good, rounds + tail])


def _closed(text: str) -> str:
    """The text up to the last whole value before its first fault, with its brackets closed."""
    closers, end, closing = "", 0, ""
    for token in _TOKEN.finditer(text, 0, _good_length(text)):
        mark = token[0]
        if mark in _CLOSERS:
            closers = _CLOSERS[mark] + closers
        elif mark in "]}":
            closers = closers[1:]
        elif mark != "," and not (token[1] and closers.startswith("]")):
            continue
        end, closing = token.start() if mark == "," else token.end(), closers
    return text[:end] + closing


def _good_length(text: str) -> int:
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        return error.pos
    except (RecursionError, ValueError):
        return 0
    return len(text)
