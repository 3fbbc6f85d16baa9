"""How long the table waits before a computer's next move."""

from game.engine.match import Round
from game.storage.settings import Settings

BEFORE_DRAWING = 1.5
BETWEEN_PLAYS = 0.9
_DEALING = 1.8


def pause(played: Round, settings: Settings, has_call_window: bool) -> float:
    if played.position.drawn:
        return BETWEEN_PLAYS * settings.pace
    return max(BEFORE_DRAWING * settings.pace, settings.call_window * has_call_window)


def dealing(settings: Settings) -> float:
    """While the cards are in the air."""
    return 0 if settings.reduced_motion else _DEALING / settings.animation_speed
