"""A sentence for each fact. They say nothing that the fact doesn't."""

from collections.abc import Sequence
from typing import assert_never

from game.ai.coach import facts
from game.ai.coach.wording import points, spelt
from game.engine.cards import Cards
from game.model.seats import YOU
from game.words import _, either, ngettext, pgettext
from game.words.cards import name, names

_MOST_NAMED = 7


def reason(fact: facts.Reason) -> str:
    match fact:
        case facts.WinsMatch():
            return _("The better choice ends the round, and is sure to win the match.")
        case facts.LosesMatch():
            return _("Ending the round loses the match, if the hidden cards are of average worth.")
        case facts.Catches(cards):
            return _("Going out catches {cards} in rival hands.", cards=_count(cards))
        case facts.EndsEarly(cards, stock):
            return _(
                "Going out ends the round with {cards} in rival hands and {n} in the stock.",
                cards=_count(cards),
                n=stock,
            )
        case facts.Opens():
            return _opening(fact)
        case facts.Pairs(worse, many, better, few):
            return ngettext(
                "The {worse} makes a meld with {n} pair of unseen cards, the {better} with {few}.",
                "The {worse} makes a meld with {n} pairs of unseen cards, the {better} with {few}.",
                many,
                worse=name(worse),
                better=name(better),
                few=few,
            )
        case facts.NoHurry():
            return outcome(fact)
        case facts.Fetches(card, helpers):
            return _(
                "Keeping the {cards} lets you take the {card} from the row, if it stays there.",
                cards=names(helpers),
                card=name(card),
            )
        case facts.Feeds(cards, True):
            return _(
                "The weaker choice makes a place for the {cards}, which a rival holds.",
                cards=names(cards),
            )
        case facts.Feeds(cards):
            return _(
                "The weaker choice makes a place on the table for the unseen {cards}.",
                cards=names(cards),
            )
        case facts.Outs(card, outs):
            return _(
                "If you keep the {card}, the {cards} would give you a meld.",
                card=name(card),
                cards=_any_of(outs),
            )
        case facts.KeepsJoker():
            return _("The better choice keeps a joker in your hand.")
        case facts.Scores(more, None):
            return ngettext(
                "The better choice puts down {n} more point.",
                "The better choice puts down {n} more points.",
                more,
            )
        case facts.Scores(more, held):
            return ngettext(
                "The better choice puts down {n} more point, and a rival holds only {cards}.",
                "The better choice puts down {n} more points, and a rival holds only {cards}.",
                more,
                cards=_count(held or 0),
            )
        case facts.Strands(cards):
            return _("The weaker choice strands the {cards}.", cards=names(cards))
        case facts.Lighter(fewer):
            return _("The better choice leaves {points} less in your hand.", points=points(fewer))
        case facts.TakeScores(card, worth):
            return _(
                "The {card} can go down at once, in a play worth {points}.",
                card=name(card),
                points=points(worth),
            )
        case facts.GoesWith(card, mates):
            return _("The {card} goes with your {cards}.", card=name(card), cards=names(mates))
        case facts.Burden(cards, worth):
            return _(
                "Taking {cards} leaves you {points} that you can't play in this turn.",
                cards=_listed(cards),
                points=points(worth),
            )
        case facts.CanWait(card):
            return _(
                "A rival would need two or more unseen cards to take the {card} now.",
                card=name(card),
            )
    assert_never(fact)


def _opening(fact: facts.Opens) -> str:
    slots = {"cards": _count(fact.depth), "keys": _any_of(fact.keys) if fact.keys else ""}
    if fact.thrown:
        slots["card"] = name(fact.thrown)
        if fact.depth == 1 and not (fact.keys or fact.needs_shown):
            return _("A rival can take the {card} and play it, with any hand.", card=slots["card"])
        if fact.keys:
            return _("After the {card}, a rival with the {keys} could take {cards}.", **slots)
        if fact.needs_shown:
            return _("After the {card}, a rival holds what it needs to take {cards}.", **slots)
        return _("After the {card}, a rival can take {cards} with any hand.", **slots)
    if fact.keys:
        return _("After the weaker choice, a rival with the {keys} could take {cards}.", **slots)
    if fact.needs_shown:
        return _("After the weaker choice, a rival holds what it needs to take {cards}.", **slots)
    return _("After the weaker choice, a rival can take {cards} with any hand.", **slots)


def outcome(fact: facts.Outcome) -> str:
    """It follows the first move of the plan."""
    match fact:
        case facts.GoesOut(0):
            return _("That goes out.")
        case facts.GoesOut(worth):
            return _("You can go out this turn, putting down {points}.", points=points(worth))
        case facts.PutsDown():
            return _plays(fact)
        case facts.KeepsBack(cards):
            return _("Keep the {cards} in your hand for now.", cards=names(cards))
        case facts.NoHurry(held):
            return _("There is time: every rival has {cards} or more.", cards=_count(held))
        case facts.WouldFeed(cards):
            return _("Playing now would make a place for the {cards}.", cards=_any_of(cards))
        case facts.NoTake():
            return _("Nothing in the row can be played.")
        case facts.Exposed(card, ()):
            return _("But a rival can take the {card}.", card=name(card))
        case facts.Exposed(card, keys):
            return _(
                "But a rival with the {keys} could take the {card}, or dig past it.",
                keys=_any_of(keys),
                card=name(card),
            )
        case facts.Punished(depth, ()):
            return _("A rival can then take {cards}.", cards=_count(depth))
        case facts.Punished(depth, keys):
            return _(
                "A rival with the {keys} could then take {cards}.",
                keys=_any_of(keys),
                cards=_count(depth),
            )
    assert_never(fact)


def _plays(fact: facts.PutsDown) -> str:
    if not fact.later:
        return _("That scores {points}.", points=points(fact.points))
    slots = {"cards": _listed(fact.later), "points": points(fact.points)}
    if fact.from_row is None:
        return _("Then play {cards}, for {points} in all.", **slots)
    if fact.from_row == fact.points:
        return _("Then play {cards} for {points}.", **slots)
    return _(
        "Then play {cards} for {points}, {n} of them in plays that use the take.",
        n=fact.from_row,
        **slots,
    )


def change(fact: facts.Change) -> str:
    match fact:
        case facts.RivalShorter(before, now):
            return _(
                "Since the last hint, the shortest rival hand has gone from {before} to {now}.",
                before=_count(before),
                now=spelt(now),
            )
        case facts.RowLonger(before, now):
            return _(
                "Since the last hint, the row has grown from {before} to {now}.",
                before=_count(before),
                now=spelt(now),
            )
        case facts.StockShorter(before, now):
            return _(
                "Since the last hint, the stock has gone from {before} to {now}.",
                before=_count(before),
                now=spelt(now),
            )
        case facts.NewCards(cards):
            return _("Since the last hint, your hand has gained {cards}.", cards=_listed(cards))
    assert_never(fact)


def sequel(fact: facts.Sequel, players: Sequence[str]) -> str:
    match fact:
        case facts.RivalTook(seat, cards) if players[seat] == YOU:
            return _("You then took {cards}.", cards=_count(cards))
        case facts.RivalLaidOff(seat, card) if players[seat] == YOU:
            return _("You later laid off the {card}.", card=name(card))
        case facts.RivalTook(seat, cards):
            return _("{player} then took {cards}.", player=players[seat], cards=_count(cards))
        case facts.RivalLaidOff(seat, card):
            return _("{player} later laid off the {card}.", player=players[seat], card=name(card))
        case facts.CaughtWith(cards, worth):
            return _(
                "The round ended with {cards} still in the hand, costing {points}.",
                cards=_listed(cards),
                points=points(worth),
            )
    assert_never(fact)


def _count(cards: int) -> str:
    return ngettext("{count} card", "{count} cards", cards, count=spelt(cards))


def _any_of(cards: Cards) -> str:
    return either(map(name, cards))


def _listed(cards: Cards) -> str:
    if len(cards) > _MOST_NAMED:
        return _count(len(cards))
    return pgettext("what to play", "the {cards}", cards=names(cards))
