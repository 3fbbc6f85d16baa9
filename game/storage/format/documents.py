"""JSON files as editors save them: their encodings, their limits, and plain words for faults."""

import json
import re
from collections.abc import Collection
from itertools import accumulate
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from game.storage.errors import NewerFormatError, RecordError, at_place
from game.words import _, either, number, pgettext
from game.words.names import one_line

FIRST_FORMAT, FORMAT = 1, 3  # all are read, and the last is written
MOST_BYTES = 4 * 2**20
MOST_NESTING = 32
MOST_LISTS = 100_000
MOST_LETTERS = 2000

Document = dict[str, Any]
Line = Annotated[str, msgspec.Meta(max_length=MOST_LETTERS)]
T = TypeVar("T")
U = TypeVar("U")

_EXAMPLE = '{"format": 1, ...}'
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_KINDS = {
    "int": pgettext("in a file", "a whole number"),
    "float": pgettext("in a file", "a decimal number"),
    "str": pgettext("in a file", "text"),
    "bool": pgettext("in a file", "true or false"),
    "array": pgettext("in a file", "a list"),
    "object": pgettext("in a file", "an object"),
}

# By how msgspec's own words begin.
_SLIPS = {
    "expected ','": _("A comma or a closing bracket is missing here."),
    "expected ':'": _("A colon is missing here."),
    "trailing comma": _("There is a comma too many here."),  # not for players
    "object keys": _("A name in double quotes should come here."),  # not for players
}
_MISTYPED = _("Something in the file is mistyped, so it is not valid JSON.")


def read_bytes(path: Path) -> bytes:
    """No more than shows that a file is too large. Raises OSError."""
    with path.open("rb") as file:
        start = file.read(2**16)  # asking for the limit at once would allocate it for every file
        return start + file.read(MOST_BYTES) if len(start) == 2**16 else start


def decode_text(data: bytes, errors: str = "strict") -> str:
    if len(data) > MOST_BYTES:
        raise RecordError(
            _("The file is larger than the limit of {most} MiB.", most=MOST_BYTES // 2**20)
        )
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding, errors).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        line, name = data.count(b"\n", 0, error.start) + 1, error.encoding.upper()
        fault = _("This is not {name} text. If the file is a record, save it as UTF-8.", name=name)
        raise RecordError(_at_line(line, fault)) from None


def _at_line(line: int, fault: str) -> str:
    return _("line {line}: {fault}", line=line, fault=fault)


def parse_document(text: str, keys: Collection[str]) -> Document:
    """The JSON object of a stored file, in a format that this version reads."""
    if not text.strip():
        raise RecordError(_("The file is empty."))
    value = parse_value(text)
    if not isinstance(value, dict):
        raise RecordError(
            _("The file should hold one JSON object, such as {example}.", example=_EXAMPLE)
        )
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
            _(
                "This file is in format {version}, from a newer version of the game. "
                "This version reads formats up to {latest}.",
                version=version,
                latest=FORMAT,
            )
        )
    if version < FIRST_FORMAT:
        fault = _("There is no format {n}. It should be {first}.", n=version, first=FIRST_FORMAT)
        raise RecordError(at_place("format", fault))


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
        fault, _, path = str(error).partition(" - at `$")  # not for players
        where = (place + path.rstrip("`")).lstrip(".")
        raise RecordError(at_place(where, _plainly(one_line(fault[:200])))) from None


def optional(value: object, kind: type[T], default: U) -> T | U:
    """The value as that type, for things that are not worth refusing a file over."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return default


def _plainly(fault: str) -> str:
    """msgspec's words, which put each type and key between backticks."""
    match fault.split("`"):
        case ["Object missing required field ", key, ""]:
            return _('The key "{key}" is missing.', key=key)
        case ["Expected ", wanted, ", got ", found, ""]:
            return _("Expected {kind}, but found {other}.", kind=_kind(wanted), other=_kind(found))
        case ["Expected ", wanted, limit] if "length" in limit:
            limit = limit.partition("length ")[2]
            return _("Expected {kind} of length {limit}.", kind=_kind(wanted), limit=limit)
        case ["Expected ", wanted, limit]:
            return _("Expected {kind} {limit}.", kind=_kind(wanted), limit=limit.strip())
    if value := fault.partition("Invalid enum value ")[2]:  # not for players
        return _("Invalid value {value}.", value=value)
    return f"{fault.rstrip('.')}."


def _kind(types: str) -> str:
    return either(_KINDS.get(each, each) for each in types.split(" | "))


def _check_shape(text: str) -> None:
    """Before decoding, which for millions of lists would take seconds."""
    brackets = _STRING.sub("", text).encode().translate(_AS_SQUARE, _ALL_BUT_BRACKETS)
    depths = accumulate(1 if each == ord("[") else -1 for each in brackets[: 2 * MOST_LISTS])
    if max(depths, default=0) > MOST_NESTING:
        raise RecordError(
            _("The file is nested deeper than the limit of {most} levels.", most=MOST_NESTING)
        )
    if brackets.count(b"[") > MOST_LISTS:
        n = number(MOST_LISTS)
        raise RecordError(_("The file has more than the limit of {n} lists and objects.", n=n))


def _syntax_fault(text: str, fault: str) -> str:
    found = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", fault)  # not for players
    if found:
        before = text.encode()[: int(found[2])].decode(errors="ignore")
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        slips = (said for start, said in _SLIPS.items() if found[1].startswith(start))
        what = next(slips, _MISTYPED)
        return _("line {line}, column {column}: {fault}", line=line, column=column, fault=what)
    if "truncated" in fault:
        return _at_line(text.rstrip().count("\n") + 1, _("The file is cut short."))
    return _MISTYPED
