"""The kinds of mistake, each with what to tell a player who makes a habit of it."""

from enum import Enum

from game.ai.coach import facts
from game.ai.plays import Candidate
from game.words import _


class Fault(Enum):
    MISSED_OUT = _("Not going out"), _("Look for a way out at every turn.")
    MISSED_WIN = _("Missing a sure win"), _("When ending the round wins the match, end it.")
    EARLY_OUT = _("Going out too soon"), _("Count the points before you go out.")
    MISSED_TAKE = _("Missing a take"), _("Read the whole row before you draw.")
    MISSED_CALL = _("Missing a call"), _("Read the row again after every discard.")
    EARLY_TAKE = _("Taking too soon"), _("Before you take, ask whether the card can wait.")
    POOR_TAKE = _("A poor take"), _("Count what a take brings along as well as what it scores.")
    EARLY_MELD = _("Melding too soon"), _("Before you meld, ask who gains by it.")
    LATE_MELD = _("Holding back"), _("Put your cards down before the round can end.")
    WRONG_ORDER = _("The wrong meld"), _("Try each place for a card before you play it.")
    GIFT = _("A risky discard"), _("Before you discard, ask who could use the card.")
    BROKEN_HAND = _("Losing a good card"), _("Keep the cards that go together.")
    DEAD_WEIGHT = _("Keeping a high card"), _("Shed high cards as the end comes near.")
    MISSED_BAIT = _("Laying no bait"), _("Look for a discard that you can fetch back.")
    UNCLEAR = _("A weaker choice"), ""

    def __init__(self, title: str, lesson: str) -> None:
        self.title, self.lesson = title, lesson


_BY_REASON: dict[type, Fault] = {
    facts.WinsMatch: Fault.MISSED_WIN,
    facts.Catches: Fault.MISSED_OUT,
    facts.LosesMatch: Fault.EARLY_OUT,
    facts.EndsEarly: Fault.EARLY_OUT,
    facts.CanWait: Fault.EARLY_TAKE,
    facts.Strands: Fault.WRONG_ORDER,
    facts.Scores: Fault.LATE_MELD,
    facts.Lighter: Fault.DEAD_WEIGHT,
    facts.Feeds: Fault.WRONG_ORDER,
    facts.Opens: Fault.GIFT,
    facts.Pairs: Fault.GIFT,
    facts.Fetches: Fault.BROKEN_HAND,
    facts.Outs: Fault.BROKEN_HAND,
    facts.KeepsJoker: Fault.BROKEN_HAND,
}


def fault_of(reason: facts.Reason | None, good: Candidate, bad: Candidate) -> Fault:
    fault = _BY_REASON.get(type(reason), Fault.UNCLEAR)
    if fault in (Fault.MISSED_WIN, Fault.MISSED_OUT, Fault.EARLY_OUT, Fault.EARLY_TAKE):
        return fault
    if good.taken > bad.taken:
        return Fault.MISSED_CALL if good.moves[0].verb == "rummy" else Fault.MISSED_TAKE
    if bad.taken > good.taken:
        return Fault.POOR_TAKE
    if isinstance(reason, facts.Fetches) and reason.card == good.discard:
        return Fault.MISSED_BAIT
    if len(bad.played) > len(good.played) and fault is not Fault.LATE_MELD:
        return fault if fault is Fault.GIFT and good.discard != bad.discard else Fault.EARLY_MELD
    return fault
