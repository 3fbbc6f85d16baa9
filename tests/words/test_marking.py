"""Every sentence in the source is a whole message, and its slots are the ones that it is given."""

import ast
import re
from functools import cache
from string import Formatter

import pytest

from tools.words import ROOT, TEMPLATE, marked_calls, template

SOURCES = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("game/**/*.py"))
# Two words with a space between them, or one that starts with a capital.
PROSE = re.compile(r"[A-Za-z]{2,},? [A-Za-z]{2,}|(?<![\w-])[A-Z][a-z]+(?![\w-])| [a-z]{2,}\b")
FOR_PROGRAMMERS = ("game/ai/arena/bots.py", "game/net/server/http.py")


@cache
def parsed(source):
    text = (ROOT / source).read_text("utf-8")
    return ast.parse(text), text.splitlines()


def not_for_players(tree):
    """Parts of the source whose strings are marked already, or are names and codes."""
    for _name, texts, _call in marked_calls(tree):
        yield from texts
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant()) | ast.Assert() | ast.MatchValue():
                yield node
            case ast.Subscript(value=ast.Name(id="Literal")):
                yield node
            case ast.Call(func=ast.Name(id="TypeVar" | "ParamSpec")):
                yield node
            case ast.Assign(targets=[ast.Name(id="__all__")]):
                yield node
            case ast.JoinedStr() if re.search(r'\w="', ast.unparse(node)):
                yield node  # SVG
            case ast.ClassDef():
                yield from node.keywords
                yield from node.bases
        yield from filter(None, (getattr(node, key, None) for key in ("annotation", "returns")))


@cache
def codes():
    """The values of every `Literal`, such as "deal size"."""
    literals = (
        node
        for source in SOURCES
        for node in ast.walk(parsed(source)[0])
        if isinstance(node, ast.Subscript) and getattr(node.value, "id", "") == "Literal"
    )
    return {each.value for n in literals for each in ast.walk(n) if isinstance(each, ast.Constant)}


def unmarked_in(tree, lines):
    """A line that ends in "# not for players" is left alone."""
    skipped = {each for node in not_for_players(tree) for each in ast.walk(node)}
    return [
        f"{node.lineno}: {node.value}"
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in skipped
        if PROSE.search(node.value) and node.value not in codes()
        if not lines[node.end_lineno - 1].endswith("# not for players")
    ]


def wrong_slots_in(tree):
    for name, texts, call in marked_calls(tree):
        if all(isinstance(text, ast.Constant) for text in texts):
            fields = (each[1] for text in texts for each in Formatter().parse(text.value))
            wanted = set(fields) - {None} - ({"n"} if name == "ngettext" else set())
            given = {keyword.arg for keyword in call.keywords}
            if name != "template" and None not in given and wanted != given:
                yield f"{call.lineno}: {wanted} but {given}"
        elif not isinstance(texts[-1], ast.Name):
            yield f"{call.lineno}: its text is put together first, so no catalogue has it"
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            names = (node for node in ast.walk(function) if getattr(node, "id", "") == "_")
            if len({type(name.ctx) for name in names}) > 1:
                yield f"{function.lineno}: `_` is a variable here too"


@pytest.mark.parametrize("source", SOURCES)
def test_slots_are_given_their_values(source):
    assert list(wrong_slots_in(parsed(source)[0])) == []


@pytest.mark.parametrize(
    "source", [each for each in SOURCES if not each.startswith(FOR_PROGRAMMERS)]
)
def test_all_prose_is_marked(source):
    assert unmarked_in(*parsed(source)) == []


def test_the_template_for_translators_is_up_to_date():
    assert TEMPLATE.read_bytes() == template(), "run: python -m tools.words"


def test_faults_in_marking_are_noticed():
    source = """def f(x):
    for _ in x:
        say("Your turn", f"{x} wins", _("Take {card}", cards=x), _(f"{x}"), _("Draw"), "draw")"""
    tree = ast.parse(source)
    assert unmarked_in(tree, source.splitlines()) == ["3: Your turn", "3:  wins"]
    assert len(list(wrong_slots_in(tree))) == 3
