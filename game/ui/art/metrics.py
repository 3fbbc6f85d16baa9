"""The measures of a card, which the art draws to and the layout relies on."""

from typing import NamedTuple


class CardSize(NamedTuple):
    """A card's height and the height of its rank's letter, in pixels."""

    height: int
    rank: int

    @classmethod
    def of(cls, height: int, large_indices: bool = False) -> "CardSize":
        """The usual proportions of a full face."""
        return cls(height, round(height * (0.22 if large_indices else 0.165)))

    @property
    def width(self) -> int:
        return round(self.height * 0.7)

    @property
    def index_width(self) -> int:
        """The strip at the left edge that holds all of the rank and the suit below it."""
        return round(self.rank * 1.3)

    @property
    def index_height(self) -> int:
        return round(self.rank * 2.4)
