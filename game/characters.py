"""The twelve computer players' characters: one for each court card, and all of them fiction."""

from typing import NamedTuple


class Character(NamedTuple):
    name: str
    court: str  # the card whose face it has
    about: str


# By the key that a record holds, from the gentlest opponents to the strongest.
CHARACTERS = {
    "pip": Character("Pip", "JD", "A page in a hurry, who can't wait to go out."),
    "barnaby": Character("Barnaby", "KH", "A jolly king who is fond of the picture cards."),
    "maud": Character("Maud", "QC", "Keeps a tidy hand, and gives little away."),
    "rook": Character("Rook", "JH", "A minstrel who can't leave a long row alone."),
    "fenn": Character("Fenn", "JC", "An archer: quick on the draw, and quicker out."),
    "rosalind": Character("Rosalind", "QH", "A gardener, who digs deep and smiles sweetly."),
    "ferris": Character("Ferris", "KD", "A merchant who will gamble on any pile."),
    "garrick": Character("Garrick", "JS", "A sentry who watches every discard."),
    "osric": Character("Osric", "KC", "An old general, in no haste to show his hand."),
    "isolde": Character("Isolde", "QD", "Strikes early, and leaves you holding the rest."),
    "vesna": Character("Vesna", "QS", "Says little, forgets nothing."),
    "aldous": Character("Aldous", "KS", "Has seen every trick, and invented several."),
}
