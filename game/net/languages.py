"""Each guest reads their own language, which they name in the Accept-Language header."""

import os
import re
from itertools import takewhile

from websockets.datastructures import Headers

from game.words.catalogues import catalogue_for
from game.words.message import Catalogue

HEADER = "Accept-Language"

# Such as "pt-BR;q=0.8". Nothing else passes, as a language becomes part of a path.
_WISH = re.compile(r"([a-z]{2,3}(?:-\w{1,8}){0,2})(?:;q=([01](?:\.\d*)?))?", re.I | re.ASCII)
_MOST_LANGUAGES = 10
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in the order that gettext tries


def catalogue_asked_for(headers: Headers) -> Catalogue:
    """The one that the guest likes best of those that we have, or else English."""
    given = ",".join(headers.get_all(HEADER)).replace(" ", "").split(",")[:_MOST_LANGUAGES]
    weights = {wish[1]: float(wish[2] or 1) for wish in map(_WISH.fullmatch, given) if wish}
    best_first = sorted(filter(weights.get, weights), key=lambda tag: -weights[tag])
    # English has no catalogue, so it would lose to any language after it.
    parts = (tag.lower().partition("-") for tag in best_first)
    wanted = takewhile(lambda each: each[0] != "en", parts)
    return catalogue_for([f"{name}_{place.upper()}".strip("_") for name, _, place in wanted])


def own_languages() -> str:
    """This computer's, as the header gives them."""
    chosen = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    tags = (re.split("[.@]", each)[0].replace("_", "-") for each in chosen.split(":"))
    return ",".join(filter(_WISH.fullmatch, tags)) or "en"
