"""How long the table waits before a computer's next move. The time goes on what needs reading."""

from game.engine.match import Round
from game.storage.settings import Settings

# Seconds at the usual pace, by the move just made.
_AFTER = {"discard": 0.5, "draw": 0.6, "meld": 1.0, "layoff": 0.8, "swap": 1.6}
_AFTER_A_PERSON = 0.9  # long enough to undo a slip
_AFTER_A_TAKE, _A_CARD_TAKEN, _LONGEST_TAKE = 1.2, 0.2, 3.0
_DEALING = 1.8


def pause(played: Round, settings: Settings, after_a_person: bool) -> float:
    if not played.moves:
        in_the_air = 0 if settings.reduced_motion else _DEALING / settings.animation_speed
        return in_the_air + _AFTER_A_PERSON * settings.pace
    move = played.moves[-1]
    if after_a_person:
        return _AFTER_A_PERSON * settings.pace
    to_read_a_take = min(_AFTER_A_TAKE + _A_CARD_TAKEN * move.number, _LONGEST_TAKE)
    return _AFTER.get(move.verb, to_read_a_take) * settings.pace
