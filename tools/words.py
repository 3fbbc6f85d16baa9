"""Collects every message into assets/locale/rummy.pot, from which a translation starts.

python -m tools.words
"""

import ast
import json
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import write_po

from game.resources import ASSETS
from game.web import messages_in
from game.words.catalogues import DOMAIN

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ASSETS / "locale" / f"{DOMAIN}.pot"
# How many of a call's arguments are its text.
_TEXTS = {"_": 1, "template": 1, "pgettext": 2, "ngettext": 2}


class Found(NamedTuple):
    path: Path
    text: str | tuple[str, ...]  # a plural has two
    context: str | None = None


def marked_calls(tree: ast.AST) -> Iterator[tuple[str, list[ast.expr], ast.Call]]:
    """Each with its function's name and its texts. Babel's own search misses nested calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", getattr(node.func, "attr", ""))
            if name in _TEXTS:
                yield name, node.args[: _TEXTS[name]], node


def _in_python(path: Path) -> Iterator[Found]:
    calls = marked_calls(ast.parse(path.read_bytes()))
    for name, texts, _call in sorted(calls, key=lambda each: each[2].lineno):
        if all(isinstance(text, ast.Constant) for text in texts):
            first, *rest = map(ast.literal_eval, texts)
            if name == "pgettext":
                yield Found(path, rest[0], first)
            else:
                yield Found(path, (first, *rest) if rest else first)


def _in_javascript(path: Path) -> Iterator[Found]:
    return (Found(path, text) for text in messages_in(path))


def _in_lesson(path: Path) -> Iterator[Found]:
    for texts in json.loads(path.read_bytes())["lesson"].values():
        for text in texts if isinstance(texts, list) else [texts]:
            if text and isinstance(text, str):
                yield Found(path, text)


def _in_tour(path: Path) -> Iterator[Found]:
    for table in json.loads(path.read_bytes())["tables"]:
        feats = (feat[key] for feat in table["feats"] for key in ("goal", "tip"))
        yield from (Found(path, text) for text in (table["place"], table["greeting"], *feats))


def catalog() -> Catalog:
    messages = Catalog(domain=DOMAIN)
    readers = {
        "game/**/*.py": _in_python,
        "game/*/page/**/*.js": _in_javascript,
        "assets/lessons/*.json": _in_lesson,
        "assets/tour.json": _in_tour,
    }
    for pattern, read in readers.items():
        for path in sorted(ROOT.glob(pattern)):
            for found in read(path):
                place = (found.path.relative_to(ROOT).as_posix(), 0)
                messages.add(found.text, context=found.context, locations=[place])
    return messages


def template() -> bytes:
    """With no dates or line numbers, so that it changes only when the words do."""
    file = BytesIO()
    file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
    write_po(file, catalog(), width=100, omit_header=True, include_lineno=False)
    return file.getvalue()


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_bytes(template())
