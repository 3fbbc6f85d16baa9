"""Finds the catalogue for a language. docs/architecture.md says how to add one."""

import gettext
import os
from collections.abc import Sequence

from game.resources import ASSETS
from game.words.message import Catalogue

DOMAIN = "rummy"


def catalogue_for(languages: Sequence[str] | None = None) -> Catalogue:
    """The first of these that we have, or else English. With none given, this computer's."""
    folder = os.environ.get("RUMMY_LOCALE") or ASSETS / "locale"
    return gettext.translation(DOMAIN, folder, languages, fallback=True)
