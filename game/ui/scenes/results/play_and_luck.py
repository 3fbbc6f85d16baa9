"""The result's tile on how one played. A match is reviewed once, and the figures are kept."""

from datetime import datetime

from game.ai.coach.summary import level_like, mean_cost, split
from game.host.publishing import finished_rounds
from game.model.record import Record
from game.model.results import ReviewedMatch
from game.progress.analysis import Analysis
from game.seat.match_end import Tile
from game.storage.profiles.profile import Profile
from game.words import _, number
from game.words.levels import LEVEL_NAMES


class PlayAndLuck:
    def __init__(self, profile: Profile, record: Record, seat: int) -> None:
        self._book, self._record, self._seat = profile.ratings, record, seat
        self._rounds = finished_rounds(record.match)
        self._key = record.match.seed, sum(len(each.moves) for each in self._rounds)
        self._found = self._book.review_of(*self._key)
        self.analysis = Analysis(() if self._found else self._rounds, record.seats, explains=False)

    def poll(self) -> bool:
        """Whether the tile has just changed."""
        analysis, record = self.analysis, self._record
        if not (analysis.poll() and analysis.done):
            return False
        if not analysis.failed:
            when = record.last_played or datetime.now().astimezone()
            parts = split(self._rounds, analysis.notes, self._seat)
            cost = mean_cost(analysis.notes, self._seat)
            self._found = ReviewedMatch(when, record.match.seats, cost, *parts)
            if not record.assisted:
                self._book.keep_review(*self._key, self._found)
        return True

    def tiles(self) -> list[Tile]:
        title, found = _("Play and luck"), self._found
        if not found:
            return [] if self.analysis.done else [Tile(title, _("Weighing each decision…"))]
        play, luck = (number(part, signed=True) for part in (found.play, found.luck))
        parts = _("Play gave you {play}, and the cards {luck}.", play=play, luck=luck)
        if found.cost is None:
            return [Tile(title, parts)]
        level = LEVEL_NAMES[level_like(found.cost, found.seats)]
        return [Tile(title, _("You played at the {level} level.", level=level), parts)]
