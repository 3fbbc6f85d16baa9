"""What a result screen says of the player's rating."""

from game.characters import CHARACTERS
from game.phrases import number
from game.progress import rating
from game.storage.profile import Profile
from game.storage.record import Record


def rating_line(profile: Profile, match_id: str, record: Record) -> str:
    """How that match has just moved it, and whom to try next if that is due."""
    rated = profile.ratings.matches
    if match_id not in rated:
        is_solo = sum(seat.is_person for seat in record.seats) == 1 and not record.assisted
        return "Not rated: only a match begun here, on unseen cards, counts." if is_solo else ""
    if match_id != list(rated)[-1]:
        return ""
    history = list(rated.values())
    after, change = rating.ratings(history)[-1], history[-1].change
    line = f"Your rating is {number(after)} ({number(change, signed=True)})."
    if not (level := rating.suggestion(history)):
        return line
    name = next(each.name for each in CHARACTERS.values() if each.level == level)
    if history[-1].won:
        return f"{line} You are ready for a stronger opponent: try {name} ({level})."
    return f"{line} For a gentler game, try {name} ({level})."
