"""A made-up language: English with every letter accented, and 40% longer.

Plain letters on a screen that speaks it are text that nobody marked for translation.
"""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages.mofile import write_mo

from game.model.characters import CHARACTERS
from tools.words import catalog

CODE = "xx"
_ACCENTED = str.maketrans(ascii_letters, "áƀçďéƒĝĥíĵķĺɱñóƥɋŕšťúʋŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŤÚṼŴẊÝŽ")
_SLOT = re.compile(r"(\{[^}]*\})")


def made_up(english):
    """Each word grows, as a real language's would, so that wrapping is tried too."""

    def longer(word):
        return word[0] + word[0].lower()[: round(len(word[0]) * 0.4)]

    parts = _SLOT.split(english)
    parts[::2] = [re.sub(r"[A-Za-z]+", longer, part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


@cache
def compiled():
    messages = catalog()
    messages.fuzzy = False
    for message in messages:
        if message.id:
            several = message.pluralizable
            message.string = tuple(map(made_up, message.id)) if several else made_up(message.id)
    file = BytesIO()
    write_mo(file, messages)
    return file.getvalue()


def catalogue():
    return GNUTranslations(BytesIO(compiled()))


def install(folder):
    """For RUMMY_LOCALE."""
    path = folder / CODE / "LC_MESSAGES" / "rummy.mo"
    path.parent.mkdir(parents=True)
    path.write_bytes(compiled())
    return folder


def unmarked(text, names=()):
    """The plain words in it, apart from these names, the characters', addresses and paths."""
    known = [*names, *(each.name for each in CHARACTERS.values())]
    for name in sorted(known, key=len, reverse=True):
        text = text.replace(name, "")
    return re.findall(r"[A-Za-z]{2,}", re.sub(r"\S*/\S*|\S*…", "", text))
