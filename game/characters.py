"""The twelve computer players' characters: one for each court card, and all of them fiction."""

from typing import NamedTuple


class Temperament(NamedTuple):
    """How many points a character adds in its own mind to what a move is really worth."""

    haste: float = 0  # for each card fewer in its hand
    digging: float = 0  # for each card taken from the row
    pictures: float = 0  # for each court card not thrown away
    caution: float = 0  # for each point of the row kept from the rivals
    secrecy: float = 0  # for each card kept off the table
    baiting: float = 0  # for a discard that it could dig out again


class Character(NamedTuple):
    name: str
    court: str  # the card whose face it has
    about: str
    level: str  # its usual one; it can sit at any
    temperament: Temperament


# By the key that a record holds, from the gentlest opponents to the strongest.
CHARACTERS = {
    "pip": Character(
        "Pip",
        "JD",
        "A page in a hurry, who can't wait to go out.",
        "beginner",
        Temperament(haste=6),
    ),
    "barnaby": Character(
        "Barnaby",
        "KH",
        "A jolly king who is fond of the picture cards.",
        "beginner",
        Temperament(pictures=10),
    ),
    "maud": Character(
        "Maud",
        "QC",
        "Keeps a tidy hand, and gives little away.",
        "steady",
        Temperament(haste=2, caution=0.8),
    ),
    "rook": Character(
        "Rook",
        "JH",
        "A minstrel who can't leave a long row alone.",
        "steady",
        Temperament(digging=5),
    ),
    "fenn": Character(
        "Fenn",
        "JC",
        "An archer: quick on the draw, and quicker out.",
        "sharp",
        Temperament(haste=5),
    ),
    "rosalind": Character(
        "Rosalind",
        "QH",
        "A gardener, who digs deep and smiles sweetly.",
        "sharp",
        Temperament(digging=4),
    ),
    "ferris": Character(
        "Ferris",
        "KD",
        "A merchant who will gamble on any pile.",
        "wily",
        Temperament(digging=5, caution=-0.2),
    ),
    "garrick": Character(
        "Garrick", "JS", "A sentry who watches every discard.", "wily", Temperament(caution=0.6)
    ),
    "osric": Character(
        "Osric",
        "KC",
        "An old general, in no haste to show his hand.",
        "expert",
        Temperament(secrecy=2),
    ),
    "isolde": Character(
        "Isolde",
        "QD",
        "Strikes early, and leaves you holding the rest.",
        "expert",
        Temperament(haste=3),
    ),
    "vesna": Character(
        "Vesna",
        "QS",
        "Says little, forgets nothing.",
        "master",
        Temperament(caution=0.15, secrecy=0.7),
    ),
    "aldous": Character(
        "Aldous",
        "KS",
        "Has seen every trick, and invented several.",
        "master",
        Temperament(baiting=8),
    ),
}
