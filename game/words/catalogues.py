"""The languages: which there are, which is wanted, and their catalogues.

A catalogue is read from the translator's own .po file, so there is no compiled copy to go stale.
"""

import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from gettext import c2py
from itertools import takewhile
from pathlib import Path

from game.resources import ASSETS
from game.words.message import ENGLISH, Catalogue

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in the order that gettext tries
_FIELD = re.compile(r'^(msgctxt|msgid|msgstr)(?:\[\d\])? +"(.*)"', re.MULTILINE)
_DOUBTED = re.compile(r"^#,.*fuzzy", re.MULTILINE)
_OWN_NAME = re.compile(r"Language-Team: ([^<\\]*)")  # not for players
_HEADER_BYTES = 2000

_chosen: list[str] = []


class Translation(Catalogue):
    """What it lacks, or has marked as fuzzy, stays English."""

    def __init__(self, po: str) -> None:
        super().__init__()
        self._said: dict[tuple[str, str], list[str]] = {}
        for entry in po.replace("\r", "").replace('"\n"', "").split("\n\n"):
            fields = [(kind, _unescaped(text)) for kind, text in _FIELD.findall(entry)]
            named, forms = dict(fields), [text for kind, text in fields if kind == "msgstr"]
            if forms and all(forms) and not (named.get("msgid") and _DOUBTED.search(entry)):
                self._said[named.get("msgctxt", ""), named.get("msgid", "")] = forms
        header = (line.partition(":") for line in self.gettext("").splitlines())
        self._info = {key.lower(): value.strip() for key, _colon, value in header}
        rule = self._info.get("plural-forms", "").partition("plural=")[2].rstrip(";")
        try:
            self._form = c2py(rule)
        except ValueError:
            self._form = c2py("n != 1")

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return self._said.get((context, message), [message])[0]

    def ngettext(self, one: str, several: str, n: int) -> str:
        if forms := self._said.get(("", one)):
            return forms[min(self._form(n), len(forms) - 1)]
        return one if n == 1 else several


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    return re.sub(r"\\(.)", lambda found: {"n": "\n", "t": "\t"}.get(found[1], found[1]), text)


def files() -> dict[str, Path]:
    """By language, such as "de" or "pt_BR"."""
    folder = Path(os.environ.get("RUMMY_LOCALE") or ASSETS / "locale")
    return {path.stem: path for path in sorted(folder.glob("*.po"))}


def own_names() -> dict[str, str]:
    """Each language as it calls itself. Only the headers are read."""
    names = {"en": "English"}  # not for players
    for language, path in files().items():
        with path.open(encoding="utf-8", errors="replace") as file:
            found = _OWN_NAME.search(file.read(_HEADER_BYTES))
        names[language] = (found and found[1].strip()) or language
    return names


def choose(languages: Iterable[str]) -> None:
    """From now on these are this computer's languages. With none, the system's are again."""
    _chosen[:] = languages


def preferred() -> list[str]:
    """This computer's languages, the best first. A Mac's desktop names none."""
    if _chosen:
        return list(_chosen)
    named = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    if sys.platform == "win32" and not named:
        import ctypes
        import locale

        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return [re.split("[.@]", each)[0] for each in named.split(":") if each]


def catalogue_for(languages: Iterable[str] | None = None) -> Catalogue:
    """The first of these that we have, or else English. With none given, this computer's."""
    tags = preferred() if languages is None else languages
    parts = (tag.lower().replace("-", "_").partition("_") for tag in tags)
    # English has no catalogue, so it would lose to any language after it.
    for name, _bar, place in takewhile(lambda each: each[0] not in ("en", "c"), parts):
        ours = files()
        if path := ours.get(f"{name}_{place.upper()}") or ours.get(name):
            return _read(path)
    return ENGLISH


@cache
def _read(path: Path) -> Catalogue:
    return Translation(path.read_text("utf-8-sig", errors="replace"))


def language_of(catalogue: Catalogue) -> str:
    return catalogue.info().get("language", "en")
