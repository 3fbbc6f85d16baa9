"""The page, its words, and the JSON that it draws. Nothing here opens a socket."""

import json
import re
from functools import cache
from pathlib import Path

from game.words.catalogues import language_of
from game.words.message import Catalogue

PAGE = Path(__file__).with_name("page")

_MARKED = re.compile(r'\b_\(\s*("(?:[^"\\]|\\.)*")')


def messages_in(script: Path) -> list[str]:
    return [json.loads(each) for each in _MARKED.findall(script.read_text("utf-8"))]


@cache
def _messages(folder: Path) -> list[str]:
    return [text for script in folder.rglob("*.js") for text in messages_in(script)]


def catalogue_script(catalogue: Catalogue, *more_scripts: Path) -> str:
    """What stands in for page/catalogue.js: the page's own few words, in a guest's language."""
    words = {
        text: catalogue.gettext(text) for each in (PAGE, *more_scripts) for text in _messages(each)
    }
    language = language_of(catalogue).replace("_", "-")
    data = json.dumps({"language": language, "words": words})
    return f"var CATALOGUE = {data};\n"  # not for players
