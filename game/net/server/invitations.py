"""The secrets that let a guest in: an invitation to read aloud, and then a token."""

import hashlib
import secrets
import unicodedata
from functools import lru_cache

import segno

from game.model.seats import GUEST, NAME_LETTERS
from game.words.names import look_of, one_line

# None looks like another, and few rhyme. Nine of these 23 are 40.7 bits.
ALPHABET = "2346789ACFHJKLMQRTUWXYZ"
GROUPS, GROUP_LENGTH = 3, 3
_TOKEN_BYTES = 16
_UNSEEN = "Cf"  # not for players
_JOINERS = "\u200c\u200d"  # within an emoji, or a Persian or Indian name


def new_invitation() -> str:
    groups = ([secrets.choice(ALPHABET) for _ in range(GROUP_LENGTH)] for _ in range(GROUPS))
    return "-".join(map("".join, groups))


def is_invitation(typed: str, invitation: str) -> bool:
    """Whatever its case, spaces and dashes."""
    given, wanted = ("".join(filter(str.isalnum, each)).upper() for each in (typed, invitation))
    return secrets.compare_digest(given.encode(), wanted.encode())


def new_token() -> str:
    return secrets.token_hex(_TOKEN_BYTES)


def digest(token: str) -> str:
    """The host keeps only this."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@lru_cache(maxsize=32)
def qr_rows(link: str) -> tuple[str, ...]:
    """Any mask can be read, and choosing the best would take a frame's time."""
    code = segno.make_qr(link, error="m", mask=3)
    return tuple("".join(map(str, row)) for row in code.matrix)


def tidy_name(typed: str) -> str:
    """One short line, with no unseen marks that would turn the text round it."""
    seen = (c for c in one_line(typed) if unicodedata.category(c) != _UNSEEN or c in _JOINERS)
    name = " ".join(unicodedata.normalize("NFC", "".join(seen)).split())[:NAME_LETTERS]
    return name.strip(f" {_JOINERS}") if look_of(name) else GUEST
