"""What a result screen says of the player's rating."""

from game.characters import CHARACTERS
from game.phrases import number
from game.progress import rating
from game.storage.statistics import outcomes_of
from game.ui.app import AppScene
from game.ui.scenes.reading import Reading


def rating_line(scene: AppScene) -> str:
    """How the match just played has moved it, and whom to try next if that is due."""
    entries = Reading(scene, at_once=False).entries
    history = rating.ratings(outcomes_of(scene.app.profile, entries))
    if not (history and entries and entries[0].last_played == history[-1].outcome.when):
        return ""
    _, before, after = history[-1]
    line = f"Your rating is {number(after)} ({number(after - before, signed=True)})."
    if not (level := rating.suggestion(history)):
        return line
    name = next(each.name for each in CHARACTERS.values() if each.level == level)
    if history[-1].outcome.won:
        return f"{line} You are ready for a stronger opponent: try {name} ({level})."
    return f"{line} For a gentler game, try {name} ({level})."
