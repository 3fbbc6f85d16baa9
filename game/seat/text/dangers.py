"""What a hint says of discarding each card of the hand."""

from game.engine.cards import JOKER, Card
from game.host.messages.snapshots import Advice, CardDanger
from game.words import _, either, ngettext, sentences
from game.words.cards import name, names

_MOST_DEPTHS, _MOST_NAMED = 2, 4


def danger_of(hint: Advice | None, card: Card) -> CardDanger | None:
    return next((each for each in hint.dangers if each.card == card), None) if hint else None


def punishments(danger: CardDanger) -> list[tuple[int, list[Card]]]:
    """The deepest takes, each with the cards that are enough for it."""
    depths = sorted({depth for _key, depth in danger.punishers}, reverse=True)
    return [
        (depth, sorted((key for key, n in danger.punishers if n == depth), key=JOKER.__eq__))
        for depth in depths[:_MOST_DEPTHS]
    ]


def told(danger: CardDanger) -> str:
    card = name(danger.card)
    if danger.certain:
        risk = ngettext(
            "A rival can take the {card} and play it.",
            "After the {card}, a rival can take {n} cards.",
            danger.certain,
            card=card,
        )
    else:
        risk = _(
            "The {card} opens a take about {share}% of the time.", card=card, share=danger.percent
        )
    takes = [
        ngettext(
            "The {keys} would take {n} card.",
            "The {keys} would take {n} cards.",
            depth,
            keys=either(map(name, keys[:_MOST_NAMED])),
        )
        for depth, keys in punishments(danger)
    ]
    if takes or danger.certain:
        return sentences(risk, *takes)
    if danger.pair:
        needs = _("A rival would need two cards, such as the {cards}.", cards=names(danger.pair))
        return sentences(risk, needs)
    return sentences(risk, _("No single unseen card punishes it."))
