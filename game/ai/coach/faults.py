"""The kinds of mistake, each with what to tell a player who makes a habit of it."""

from enum import Enum


class Fault(Enum):
    MISSED_OUT = "Not going out", "Look for a way out at every turn."
    EARLY_OUT = "Going out too soon", "Count the points before you go out."
    MISSED_TAKE = "Missing a take", "Read the whole row before you draw."
    MISSED_CALL = "Missing a call", "Read the row again after every discard."
    EARLY_TAKE = "Taking too soon", "A card that only you can use pays more in a longer row."
    POOR_TAKE = "A poor take", "Count what a take brings along as well as what it scores."
    EARLY_MELD = "Melding too soon", "While nobody is near going out, melds do more in the hand."
    LATE_MELD = "Holding back", "Put your cards down before the round can end."
    WRONG_ORDER = "The wrong meld", "Try each place for a card before you play it."
    GIFT = "A risky discard", "Before you discard, ask who could use the card."
    BROKEN_HAND = "Losing a good card", "Keep the cards that go together."
    DEAD_WEIGHT = "Keeping a high card", "Shed high cards as the end comes near."
    MISSED_BAIT = "Laying no bait", "A discard that you can fetch back makes the row yours."
    UNCLEAR = "A weaker choice", ""

    def __init__(self, title: str, lesson: str) -> None:
        self.title, self.lesson = title, lesson
