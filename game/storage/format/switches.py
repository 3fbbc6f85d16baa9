"""A rule set as a file holds it: a preset, and the switches that override it."""

from difflib import get_close_matches
from functools import lru_cache

import msgspec

from game.engine.rules import PRESETS, Rules, nearest_preset
from game.engine.switches import SWITCHES
from game.storage.errors import UnknownNameError
from game.storage.format.documents import Document, convert, with_lower_keys
from game.words import _, sentences

_KEYS = ("preset", *SWITCHES)


def read_rules(written: Document) -> Rules:
    switches = {
        key: value.strip().lower() if isinstance(value, str) else value
        for key, value in with_lower_keys(written, _KEYS).items()
    }
    preset = str(switches.pop("preset", "classic"))
    if preset not in PRESETS:
        raise UnknownNameError(
            _(
                "rules.preset: {name} is not one of the presets: {presets}.",
                name=repr(preset[:40]),
                presets=", ".join(PRESETS),
            )
        )
    for key in switches:
        if key not in SWITCHES:
            raise UnknownNameError(_unknown(key[:40]))
    return convert(msgspec.to_builtins(PRESETS[preset]) | switches, Rules, "rules")


def _unknown(key: str) -> str:
    problem = _("rules: There is no switch {name}.", name=repr(key))
    near = get_close_matches(key.lower(), _KEYS, n=1)
    return sentences(problem, *(_("Did you mean {name}?", name=repr(each)) for each in near))


@lru_cache(maxsize=8)
def written_rules(rules: Rules) -> Document:
    """Every switch, so that the file never depends on what a preset means later."""
    switches = {each: getattr(rules, each) for each in SWITCHES}
    return {"preset": nearest_preset(rules), **switches}
