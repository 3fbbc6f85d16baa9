"""Keeps the catalogues in assets/locale in step with the source.

python -m tools.words              collects every message into rummy.pot
python -m tools.words --missing    also prints, as JSON, the messages that a language lacks
python -m tools.words --add FILE   takes that JSON back, filled in, and drops unused messages
"""

import argparse
import ast
import json
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import read_po, write_po

from game.resources import ASSETS
from game.web import messages_in
from game.words.cards import LETTERS, letter_of

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ASSETS / "locale" / "rummy.pot"
# How many of a call's arguments are its text.
_TEXTS = {"_": 1, "template": 1, "pgettext": 2, "ngettext": 2}
_ADVICE = re.compile(r"\s*# Translators: (.*)")  # on the line before a message
_OF_ARGPARSE = re.compile(r"%(?:\(\w+\))?[rs]\b")
_CARD = re.compile(r"(\w+)([♣♦♥♠])")


class Found(NamedTuple):
    path: Path
    text: str | tuple[str, ...]  # a plural has two
    context: str | None = None
    advice: tuple[str, ...] = ()


def marked_calls(tree: ast.AST) -> Iterator[tuple[str, list[ast.expr], ast.Call]]:
    """Each with its function's name and its texts. Babel's own search misses nested calls."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", getattr(node.func, "attr", ""))
            if name in _TEXTS:
                yield name, node.args[: _TEXTS[name]], node


def _in_python(path: Path) -> Iterator[Found]:
    source = path.read_text("utf-8")
    calls, lines = marked_calls(ast.parse(source)), source.split("\n")
    for name, texts, call in sorted(calls, key=lambda each: each[2].lineno):
        if all(isinstance(text, ast.Constant) for text in texts):
            first, *rest = map(ast.literal_eval, texts)
            advice = tuple(_ADVICE.findall(lines[call.lineno - 2]))
            if name == "pgettext":
                yield Found(path, rest[0], first, advice)
            else:
                yield Found(path, (first, *rest) if rest else first, None, advice)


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
    messages = Catalog()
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
                messages.add(
                    found.text, context=found.context, locations=[place], auto_comments=found.advice
                )
    return messages


def as_file(messages: Catalog, header: str = "", has_places: bool = True) -> bytes:
    """With no dates or line numbers, so that it changes only when the words do."""
    file = BytesIO()
    lines = [*header.splitlines(), "Content-Type: text/plain; charset=utf-8"]
    file.write("".join(['msgid ""\nmsgstr ""\n', *(f'"{e}\\n"\n' for e in lines), "\n"]).encode())
    for message in messages:
        message.flags.discard("python-format")  # Babel takes "{share}% of" for one
    write_po(file, messages, 100, not has_places, omit_header=True, include_lineno=False)
    return file.getvalue()


def template() -> bytes:
    return as_file(catalog())


def translations() -> dict[str, Catalog]:
    paths = sorted(TEMPLATE.parent.glob("*.po"))
    return {path.stem: read_po(BytesIO(path.read_bytes()), abort_invalid=True) for path in paths}


def _forms(text: Any) -> list[str]:
    return list(text) if isinstance(text, list | tuple) else [text or ""]


def _said(language: Catalog, english: Message) -> list[str]:
    """Nothing, unless each of its forms is translated."""
    found = language.get(english.id, english.context)
    if not found or found.fuzzy or _forms(found.id) != _forms(english.id):
        return []
    return _forms(found.string) if all(_forms(found.string)) else []


def missing(wanted: Catalog, languages: dict[str, Catalog]) -> list[dict[str, Any]]:
    """Each message that some language lacks, with a blank for each of those."""
    found = []
    for each in wanted:
        if each.id and (lacking := [k for k, held in languages.items() if not _said(held, each)]):
            blanks = {
                k: [""] * languages[k].num_plurals if each.pluralizable else "" for k in lacking
            }
            context = {"context": each.context} if each.context else {}
            found.append({"en": each.id, **context, "in": each.locations[0][0], **blanks})
    return found


def _slots(text: str) -> set[str]:
    """`{count}` is `{n}` in words, so either will do."""
    fields = (field for _text, field, *_rest in Formatter().parse(text) if field is not None)
    return {"n" if each == "count" else each for each in fields} | set(_OF_ARGPARSE.findall(text))


def slips(wanted: Catalog, language: Catalog) -> Iterator[str]:
    """Translations whose slots, cards or number of forms are not what the English needs."""
    letters = "".join(_said(language, wanted[LETTERS])) or LETTERS
    for each in wanted:
        english, said = _forms(each.id), _said(language, each) if each.id else []
        every = set().union(*map(_slots, english))
        cards = {(letter_of(rank, letters), suit) for rank, suit in _CARD.findall(english[0])}
        for at, form in enumerate(said):
            # The first form of a plural may say "one" in words.
            needed = (
                _slots(english[-1]) if at or not each.pluralizable else _slots(english[0]) - {"n"}
            )
            try:
                is_right = needed <= _slots(form) <= every | ({"n"} if each.pluralizable else set())
            except ValueError:
                is_right = False
            if not is_right or set(_CARD.findall(form)) != cards:
                yield form
        if said and len(said) != (language.num_plurals if each.pluralizable else 1):
            yield said[0]


def add(given: list[dict[str, Any]]) -> None:
    """Writes each catalogue again in the order of the template, with these translations."""
    new = {(_forms(each["en"])[0], each.get("context")): each for each in given}
    wanted = [each for each in catalog() if each.id]
    for code, old in translations().items():
        messages = Catalog()
        messages.mime_headers = old.mime_headers
        for each in wanted:
            said = new.get((_forms(each.id)[0], each.context), {}).get(code)
            forms = _forms(said) if all(_forms(said)) else _said(old, each)
            string = tuple(forms) if each.pluralizable else "".join(forms)
            notes = getattr(old.get(each.id, each.context), "user_comments", ())
            messages.add(each.id, string, context=each.context, user_comments=notes)
        header = f"Language: {code}\nLanguage-Team: {old.language_team}\n"
        header += f"Plural-Forms: {old.plural_forms}\n"
        TEMPLATE.with_name(f"{code}.po").write_bytes(as_file(messages, header, has_places=False))


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--missing", action="store_true")
    parser.add_argument("--add", type=Path, metavar="FILE")
    options, wanted = parser.parse_args(), catalog()
    TEMPLATE.write_bytes(as_file(wanted))
    if options.add:
        add(json.loads(options.add.read_bytes()))
    if options.missing:
        lines = (json.dumps(each, ensure_ascii=False) for each in missing(wanted, translations()))
        print("[", ",\n".join(lines), "]", sep="\n")


if __name__ == "__main__":
    main()
