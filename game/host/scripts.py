"""How a lesson, a puzzle, a second try or a playback differs from an ordinary match."""

from dataclasses import replace

from game.engine.match import Match
from game.engine.moves import Move
from game.host.messages.snapshots import Advice
from game.model.settings import Settings


class Script:
    """This one leaves everybody free, as in an ordinary match."""

    deals_again = True

    def ahead(self, match: Match) -> tuple[Move, ...] | None:
        """The moves that every seat must make from here; None where they choose their own."""
        return None

    def objection(self, match: Match, moves: tuple[Move, ...]) -> str | None:
        """To legal moves."""
        return None

    def cue(self, match: Match) -> Advice | None:
        return None

    def is_done(self, match: Match) -> bool:
        return False

    def pacing(self, settings: Settings) -> Settings:
        return settings


class OneRound(Script):
    """Dealing on would show the cards that the real match has to come."""

    deals_again = False


class Playback(Script):
    """Every seat plays again as it did in a match."""

    def __init__(self, played: Match) -> None:
        self._played = played

    def ahead(self, match: Match) -> tuple[Move, ...]:
        if not match.in_round:
            return ()
        return self._played.rounds[len(match.rounds) - 1].moves[len(match.rounds[-1].moves) :]

    def cue(self, match: Match) -> Advice:
        return Advice("", next(iter(self.ahead(match)), None))

    def is_done(self, match: Match) -> bool:
        return len(match.rounds) == len(self._played.rounds) and not self.ahead(match)

    def pacing(self, settings: Settings) -> Settings:
        return replace(settings, call_assist=False, call_window=0)
