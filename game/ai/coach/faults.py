"""The kinds of mistake, each with what to tell a player who makes a habit of it."""

from enum import Enum

from game.words import _


class Fault(Enum):
    MISSED_OUT = _("Not going out"), _("Look for a way out at every turn.")
    EARLY_OUT = _("Going out too soon"), _("Count the points before you go out.")
    MISSED_TAKE = _("Missing a take"), _("Read the whole row before you draw.")
    MISSED_CALL = _("Missing a call"), _("Read the row again after every discard.")
    EARLY_TAKE = _("Taking too soon"), _("A card that only you can use pays more in a longer row.")
    POOR_TAKE = _("A poor take"), _("Count what a take brings along as well as what it scores.")
    EARLY_MELD = (
        _("Melding too soon"),
        _("While nobody is near going out, melds do more in the hand."),
    )
    LATE_MELD = _("Holding back"), _("Put your cards down before the round can end.")
    WRONG_ORDER = _("The wrong meld"), _("Try each place for a card before you play it.")
    GIFT = _("A risky discard"), _("Before you discard, ask who could use the card.")
    BROKEN_HAND = _("Losing a good card"), _("Keep the cards that go together.")
    DEAD_WEIGHT = _("Keeping a high card"), _("Shed high cards as the end comes near.")
    MISSED_BAIT = _("Laying no bait"), _("A discard that you can fetch back makes the row yours.")
    UNCLEAR = _("A weaker choice"), ""

    def __init__(self, title: str, lesson: str) -> None:
        self.title, self.lesson = title, lesson
