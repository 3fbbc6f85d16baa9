"""A rule set as a file holds it: a preset, and the switches that override it."""

from difflib import get_close_matches
from functools import lru_cache

import msgspec

from game.engine.rules import PRESETS, Rules, nearest_preset
from game.storage.errors import UnknownNameError
from game.storage.format.documents import Document, convert, with_lower_keys

_KEYS = ("preset", *Rules.__slots__)


def read_rules(written: Document) -> Rules:
    switches = {
        key: value.strip().lower() if isinstance(value, str) else value
        for key, value in with_lower_keys(written, _KEYS).items()
    }
    preset = str(switches.pop("preset", "classic"))
    if preset not in PRESETS:
        known = ", ".join(PRESETS)
        raise UnknownNameError(f"rules.preset: {preset[:40]!r} is not one of the presets: {known}.")
    for key in switches:
        if key not in Rules.__slots__:
            near = get_close_matches(key[:40].lower(), _KEYS, n=1)
            advice = f" Did you mean {near[0]!r}?" if near else ""
            raise UnknownNameError(f"rules: There is no switch {key[:40]!r}.{advice}")
    return convert(msgspec.to_builtins(PRESETS[preset]) | switches, Rules, "rules")


@lru_cache(maxsize=8)
def written_rules(rules: Rules) -> Document:
    """Every switch, so that the file never depends on what a preset means later."""
    switches = {each: getattr(rules, each) for each in Rules.__slots__}
    return {"preset": nearest_preset(rules), **switches}
