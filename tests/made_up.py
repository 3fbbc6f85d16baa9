"""A made-up language: English with every letter accented, and 40% longer.

Plain letters on a screen that speaks it are text that nobody marked for translation.
"""

import re
from functools import cache
from string import ascii_letters

from game.model.characters import CHARACTERS
from game.words.cards import LETTERS
from game.words.catalogues import Translation
from tools.words import as_file, catalog

CODE = "xx"
_ACCENTED = str.maketrans(ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóƥɋŕšťúʋŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŤÚṼŴẊÝŽ")
_SLOT = re.compile(r"(\{[^}]*\}|%(?:\(\w+\))?[rs])")


def made_up(english):
    """Each word grows, as a real language's would, so that wrapping is tried too."""

    def longer(word):
        return word[0] + word[0].lower()[: round(len(word[0]) * 0.4)]

    parts = _SLOT.split(english)
    parts[::2] = [re.sub(r"[A-Za-z]+", longer, part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


@cache
def written():
    messages = catalog()
    for message in messages:
        if message.id:
            several = message.pluralizable
            message.string = tuple(map(made_up, message.id)) if several else made_up(message.id)
    messages[LETTERS].string = LETTERS
    return as_file(messages, f"Language: {CODE}\n")


def catalogue():
    return Translation(written().decode())


def install(folder):
    """For RUMMY_LOCALE."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{CODE}.po").write_bytes(written())
    return folder


def unmarked(text, names=()):
    """The plain words in it, apart from these names, the characters', addresses and paths."""
    known = [*names, *(each.name for each in CHARACTERS.values())]
    for name in sorted(known, key=len, reverse=True):
        text = text.replace(name, "")
    return re.findall(r"[A-Za-z]{2,}", re.sub(r"\S*/\S*|\S*…", "", text))
