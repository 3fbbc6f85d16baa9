"""The twelve computer players' characters: one for each court card, and all of them fiction."""

from typing import Literal, NamedTuple

Mood = Literal["calm", "thinking", "pleased", "delighted", "surprised", "dismayed", "coughing"]


class Temperament(NamedTuple):
    """How many points a character adds in its own mind to what a move is really worth."""

    haste: float = 0  # for each card fewer in its hand
    digging: float = 0  # for each card that a take has over a middling one
    pictures: float = 0  # for each court card not thrown away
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
        Temperament(haste=6, pictures=-10),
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
        "Keeps a tidy hand, and leaves a big pile alone.",
        "steady",
        Temperament(haste=5),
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
        Temperament(haste=7),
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
        Temperament(digging=4),
    ),
    "garrick": Character(
        "Garrick",
        "JS",
        "A sentry who won't be caught with a court card.",
        "wily",
        Temperament(pictures=-7),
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
        Temperament(secrecy=0.7),
    ),
    "aldous": Character(
        "Aldous",
        "KS",
        "Has seen every trick, and invented several.",
        "master",
        Temperament(baiting=8),
    ),
}
