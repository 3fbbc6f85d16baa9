"""JSON files as editors save them: their encodings, their limits, and plain words for faults."""

import json
import re
from collections.abc import Collection
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from game.storage.errors import NewerFormatError, RecordError
from game.words.names import one_line

FIRST_FORMAT, FORMAT = 1, 2  # all are read, and the last is written
MOST_BYTES = 4 * 2**20
MOST_NESTING = 32
MOST_LISTS = 100_000
MOST_LETTERS = 2000

Document = dict[str, Any]
Line = Annotated[str, msgspec.Meta(max_length=MOST_LETTERS)]
T = TypeVar("T")
U = TypeVar("U")

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_KINDS = {
    "int": "a whole number",
    "float": "a decimal number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
}


def read_bytes(path: Path) -> bytes:
    """No more than shows that a file is too large. Raises OSError."""
    with path.open("rb") as file:
        start = file.read(2**16)  # asking for the limit at once would allocate it for every file
        return start + file.read(MOST_BYTES) if len(start) == 2**16 else start


def decode_text(data: bytes, errors: str = "strict") -> str:
    if len(data) > MOST_BYTES:
        raise RecordError(f"The file is larger than the limit of {MOST_BYTES // 2**20} MiB.")
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding, errors).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise RecordError(
            f"line {line}: This is not {error.encoding.upper()} text. "
            "If the file is a record, save it as UTF-8."
        ) from None


def parse_document(text: str, keys: Collection[str]) -> Document:
    """The JSON object of a stored file, in a format that this version reads."""
    if not text.strip():
        raise RecordError("The file is empty.")
    value = parse_value(text)
    if not isinstance(value, dict):
        raise RecordError('The file should hold one JSON object, such as {"format": 1, ...}.')
    document: Document = with_lower_keys(value, ("format", *keys))
    check_format(convert(document, _Versioned).format)
    return document


def parse_value(text: str) -> Any:
    _check_shape(text)
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise RecordError(_syntax_fault(text, str(error))) from None


def read_value(path: Path, kind: type[T]) -> T:
    """A whole file as that type. Raises OSError or RecordError."""
    return convert(parse_value(decode_text(read_bytes(path))), kind)


def check_format(version: int) -> None:
    if version > FORMAT:
        raise NewerFormatError(
            f"This file is in format {version}, from a newer version of the game. "
            f"This version reads formats up to {FORMAT}."
        )
    if version < FIRST_FORMAT:
        raise RecordError(f"format: There is no format {version}. It should be {FIRST_FORMAT}.")


class _Versioned(msgspec.Struct):
    format: int


def with_lower_keys(value: Any, known: Collection[str]) -> Any:
    """Of an object's known keys only. One that is in lower case already wins over its variants."""
    if not isinstance(value, dict):
        return value
    lowered = {key.lower(): each for key, each in value.items() if key.lower() in known}
    return (
        lowered | unknown_keys(value, known) | {key: value[key] for key in lowered if key in value}
    )


def unknown_keys(value: Document, known: Collection[str]) -> Document:
    return {key: each for key, each in value.items() if key.lower() not in known}


def convert(value: object, kind: type[T], place: str = "") -> T:
    """The value as that type, or an error that says where it differs."""
    try:
        return msgspec.convert(value, kind, str_keys=True)
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at `$")
        where = (place + path.rstrip("`")).lstrip(".")
        raise RecordError(one_line(f"{where}: " * bool(where) + _plainly(fault))) from None


def optional(value: object, kind: type[T], default: U) -> T | U:
    """The value as that type, for things that are not worth refusing a file over."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return default


def _plainly(fault: str) -> str:
    if missing := re.fullmatch("Object missing required field `(.*)`", fault):
        return f'The key "{missing[1]}" is missing.'
    words = re.sub(
        "`(.*?)`",
        lambda kinds: " or ".join(_KINDS.get(kind, kind) for kind in kinds[1].split(" | ")),
        fault[:200],
    )
    return words.replace(", got ", ", but found ").replace("enum value", "value").rstrip(".") + "."


def _check_shape(text: str) -> None:
    """Before decoding, which for millions of lists would take seconds."""
    brackets = _STRING.sub("", text).encode().translate(_AS_SQUARE, _ALL_BUT_BRACKETS)
    depths = accumulate(1 if each == ord("[") else -1 for each in brackets[: 2 * MOST_LISTS])
    if max(depths, default=0) > MOST_NESTING:
        raise RecordError(f"The file is nested deeper than the limit of {MOST_NESTING} levels.")
    if brackets.count(b"[") > MOST_LISTS:
        raise RecordError(f"The file has more than the limit of {MOST_LISTS:,} lists and objects.")


def _syntax_fault(text: str, fault: str) -> str:
    found = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", fault)
    if found:
        before = text.encode()[: int(found[2])].decode(errors="ignore")
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        there = text[len(before) :][:12].strip()
        return f"line {line}, column {column}: This is not valid JSON: {found[1]} at {there!r}."
    if "truncated" in fault:
        lines = text.rstrip().count("\n") + 1
        return f"line {lines}: The file is cut short."
    return f"This is not valid JSON ({one_line(fault[:200])})."
