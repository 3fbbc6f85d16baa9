"""Picks the whole values out of JSON text that is broken or cut short."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from game.storage.errors import RecordError
from game.storage.format.documents import Document, parse_value

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+("?)|[\[\]{},]')
_CLOSERS = {"[": "]", "{": "}"}
_VALUE_ENDS = re.compile(r"\s*?[,}\n]")
_PAIR = re.compile(r'(\w++)"?\s*:\s*+(?:"((?:[^"\\]|\\.)*+)"(?=\s*(?:[,}]|$))|([^,{}]*+))')
_LONGEST_HEADING = 20_000


class Parts(NamedTuple):
    whole: Document
    broken: dict[str, str]  # the text of each value that is not


def parts_of(text: str, keys: Collection[str]) -> Parts:
    """Of a record. Each key is looked for by itself, so a bad one doesn't take the rest with it."""
    whole: Document = {}
    with suppress(RecordError):
        if isinstance(start := parse_value(_closed(text)), dict):
            whole = {key.lower() if key.lower() in keys else key: start[key] for key in start}
    if _good_length(text) == len(text) and _closed(text) == text.rstrip():
        return Parts(whole, {})
    # The rules and the summary have a number called "rounds", too.
    names = "|".join(r'rounds(?="\s*:\s*\[)' if key == "rounds" else key for key in keys)
    marks: dict[str, re.Match[str]] = {}
    for mark in re.finditer(rf'"({names})"\s*:\s*', text, re.IGNORECASE | re.ASCII):
        marks.setdefault(mark[1].lower(), mark)
    broken, ends = {}, [*(mark.start() for mark in marks.values()), len(text)][1:]
    for (key, mark), end in zip(marks.items(), ends, strict=True):
        rest = text[mark.end() :]
        try:
            whole[key] = parse_value(_closed(rest) if key == "rounds" else _first_value(rest))
        except RecordError:
            whole.pop(key, None)
            broken[key] = text[mark.end() : end][:_LONGEST_HEADING]
    return Parts(whole, broken)


def sections_in(text: str, keys: Collection[str]) -> Document:
    """Of a file of sections: each as far as its first fault."""
    found, broken = parts_of(text, keys)
    for key, start in broken.items():
        with suppress(RecordError):
            found[key] = parse_value(_closed(start))
    return found


def loose_pairs(text: str) -> dict[str, str]:
    """The keys and values of a flat object, whatever quotation marks it has lost."""
    return {
        key.lower(): _unescaped(quoted) or bare.strip("\"' \t\r\n")
        for key, quoted, bare in _PAIR.findall(text)
    }


def _unescaped(quoted: str) -> str:
    with suppress(RecordError):
        return str(parse_value(f'"{quoted}"'))
    return quoted


def _first_value(text: str) -> str:
    """Nothing unless it is whole: a number that is cut short would read as another."""
    with suppress(ValueError, RecursionError):
        _, end = json.JSONDecoder().raw_decode(text)
        if _VALUE_ENDS.match(text, end):
            return text[:end]
    return ""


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
