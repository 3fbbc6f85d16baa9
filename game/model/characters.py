"""The computer players' characters, one for each court card, and the faces that people have."""

from typing import Literal, NamedTuple

from game.words import _

Mood = Literal["calm", "thinking", "pleased", "delighted", "surprised", "dismayed", "coughing"]


class Temperament(NamedTuple):
    """How many points a character adds in its own mind to what a move is really worth."""

    haste: float = 0  # for each card fewer in its hand
    digging: float = 0  # for each card that a take has over a middling one
    pictures: float = 0  # for each court card not thrown away
    secrecy: float = 0  # for each card kept off the table
    baiting: float = 0  # for a discard that it could dig out again


class Character(NamedTuple):
    key: str  # as a record holds it
    court: str  # the card whose face it has
    level: str  # its usual one; it can sit at any
    temperament: Temperament
    about: str

    @property
    def name(self) -> str:
        return self.key.capitalize()


# From the gentlest opponents to the strongest.
# fmt: off
_CAST = (
    Character("pip", "JD", "beginner", Temperament(haste=6, pictures=-10),
              _("A page in a hurry, who can't wait to go out.")),
    Character("barnaby", "KH", "beginner", Temperament(pictures=10),
              _("A jolly king who is fond of the picture cards.")),
    Character("maud", "QC", "steady", Temperament(haste=5),
              _("Keeps a tidy hand, and leaves a big pile alone.")),
    Character("rook", "JH", "steady", Temperament(digging=5),
              _("A minstrel who can't leave a long row alone.")),
    Character("fenn", "JC", "sharp", Temperament(haste=7),
              _("An archer: quick on the draw, and quicker out.")),
    Character("rosalind", "QH", "sharp", Temperament(digging=4),
              _("A gardener, who digs deep and smiles sweetly.")),
    Character("ferris", "KD", "wily", Temperament(digging=4),
              _("A merchant who will gamble on any pile.")),
    Character("garrick", "JS", "wily", Temperament(pictures=-7),
              _("A sentry who won't be caught with a court card.")),
    Character("osric", "KC", "expert", Temperament(secrecy=2),
              _("An old general, in no haste to show his hand.")),
    Character("isolde", "QD", "expert", Temperament(haste=3),
              _("Strikes early, and leaves you holding the rest.")),
    Character("vesna", "QS", "master", Temperament(secrecy=0.7),
              _("Says little, forgets nothing.")),
    Character("aldous", "KS", "master", Temperament(baiting=8),
              _("Has seen every trick, and invented several.")),
)
# fmt: on
CHARACTERS = {each.key: each for each in _CAST}

# The faces that are drawn for people. A seat that has chosen none gets the one at its number.
# fmt: off
PEOPLE = (
    "quiff", "curls", "beard", "bob", "crop", "waves",
    "turban", "scarf", "whiskers", "bun", "cap", "bunches",
)
# fmt: on
FACES = (*CHARACTERS, *PEOPLE)
