"""Each guest reads their own language, which they name in the Accept-Language header."""

import re

from websockets.datastructures import Headers

from game.words.catalogues import catalogue_for, preferred
from game.words.message import Catalogue

HEADER = "Accept-Language"

# Such as "pt-BR;q=0.8".
_WISH = re.compile(r"([a-z]{2,3}(?:-\w{1,8}){0,2})(?:;q=([01](?:\.\d*)?))?", re.I | re.ASCII)
_MOST_LANGUAGES = 10


def catalogue_asked_for(headers: Headers) -> Catalogue:
    """The one that the guest likes best of those that we have, or else English."""
    given = ",".join(headers.get_all(HEADER)).replace(" ", "").split(",")[:_MOST_LANGUAGES]
    weights = {wish[1]: float(wish[2] or 1) for wish in map(_WISH.fullmatch, given) if wish}
    return catalogue_for(sorted(filter(weights.get, weights), key=lambda tag: -weights[tag]))


def own_languages() -> str:
    """This computer's, as the header gives them."""
    tags = (each.replace("_", "-") for each in preferred())
    return ",".join(filter(_WISH.fullmatch, tags)) or "en"
