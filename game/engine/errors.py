"""What the engine refuses. Every message is fit to show a player."""


class RummyError(ValueError):
    pass


class NotationError(RummyError):
    """Text that is no card or no move."""


class RulesError(RummyError):
    """Rules, or a deal, that can't be played."""


class IllegalMoveError(RummyError):
    """A well-formed move that the position doesn't allow."""
