"""How a lesson or a second try differs from an ordinary match."""

from game.engine.match import Match
from game.engine.moves import Move
from game.host.messages.snapshots import Advice
from game.storage.settings import Settings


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
