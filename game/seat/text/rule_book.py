"""A rule set in prose and pictures. The engine judges and scores every example.

Here is the game that every table plays. What a switch adds is declared with the switch.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from game.engine import cards, scoring, swaps
from game.engine.deals import Deal, opening_position
from game.engine.effects import IDLE_TURNS_A_SEAT
from game.engine.melds import Meld, extensions, flaw, new_meld
from game.engine.rules import PRESETS, Rules, nearest_preset, title_of
from game.engine.switch import Topic, Wording
from game.engine.switches import SWITCHES
from game.memo import keep_last
from game.words import _, either, joined, labelled, ngettext, number, pgettext, sentences
from game.words.cards import name, names


@dataclass(frozen=True)
class Example:
    cards: tuple[str, ...]
    caption: str
    allowed: bool = True


@dataclass(frozen=True)
class Chapter:
    title: str
    paragraphs: tuple[str, ...]
    examples: tuple[Example, ...] = ()


def chapters(rules: Rules, seats: int) -> list[Chapter]:
    rules = _as_played(rules, seats)
    return [
        _deal(rules, seats),
        _turn(rules),
        _row(rules),
        _melds(rules),
        _laying_off(rules),
        *([_jokers(rules, seats)] if rules.jokers else []),
        *([_calls(rules)] if rules.calls else []),
        _scoring(rules),
    ]


@keep_last
def title(rules: Rules) -> str:
    """A number of rounds is not a house rule."""
    return title_of(replace(rules, rounds=PRESETS[nearest_preset(rules)].rounds))


def goal(rules: Rules) -> str:
    """What the match is played to, as in "Classic 500, to 500"."""
    if rules.rounds:
        return ngettext("over {n} round", "over {n} rounds", rules.rounds)
    if rules.must_pass_target:
        return pgettext("goal", "to beat {target}", target=number(rules.target))
    return pgettext("goal", "to {target}", target=number(rules.target))


def summary(rules: Rules, seats: int) -> list[str]:
    """What sets these rules apart, in a few short lines."""
    rules = _as_played(rules, seats)
    hands = ngettext("{n} card each", "{n} cards each", rules.deal_sizes(seats)[0])
    if rules.dealer_picks:
        hands = _("the dealer picks the hand size")
    pack = _decks(rules, seats), _joker_count(rules, seats) if rules.jokers else ""
    aim, *rest = filter(None, (_said(each.summary, key, rules) for key, each in SWITCHES.items()))
    return [aim, joined(", ", (*pack, hands)), *rest]


def _as_played(rules: Rules, seats: int) -> Rules:
    return replace(rules, partners=rules.has_teams(seats))


def _said(wording: Wording, key: str, rules: Rules) -> str:
    """What one of a switch's wordings says of these rules, which may be nothing."""
    switch, value = SWITCHES[key], getattr(rules, key)
    if not switch.has_effect(_values(rules)):
        return ""
    if isinstance(wording, str):
        return wording if value else ""
    if isinstance(wording, Mapping):
        return wording.get(value, "")
    return wording(rules) if switch.always or value != switch.usual else ""


@keep_last
def _values(rules: Rules) -> dict[str, object]:
    return {key: getattr(rules, key) for key in SWITCHES}


def _sentences(topic: Topic, rules: Rules) -> Iterator[str]:
    for key, switch in SWITCHES.items():
        if switch.topic is topic and (sentence := _said(switch.sentence, key, rules)):
            yield sentence


def _decks(rules: Rules, seats: int) -> str:
    return ngettext("{n} deck", "{n} decks", rules.deck_count(seats))


def _joker_count(rules: Rules, seats: int) -> str:
    return ngettext("{n} joker", "{n} jokers", rules.pack(seats).count(cards.JOKER))


def _points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count)


def _shown(table_cards: str, caption: str) -> Example:
    return Example(tuple(table_cards.split()), caption)


def _judged(table_cards: str, kind: str, rules: Rules) -> Example:
    meld = new_meld(tuple(table_cards.split()), 0, rules)
    if flaw(meld.table_cards, rules):
        return Example(meld.table_cards, _("{kind}: not allowed", kind=kind), allowed=False)
    points = _points(sum(scoring.meld_points(meld, rules)))
    return Example(meld.table_cards, labelled(kind, points))


def _deal(rules: Rules, seats: int) -> Chapter:
    paragraphs = (
        _("Score points by putting cards on the table, and don't be caught with cards in hand."),
        *_sentences(Topic.DEAL, rules),
        _(
            "A tie plays on, and from round {n} the leader wins regardless.",
            n=scoring.last_round(rules),
        ),
        _dealing(rules, seats),
    )
    examples = (_shown("?? ?? ??", _("The stock")), _shown("3S 9D KC 2H", _("The discard row")))
    return Chapter(Topic.DEAL.value, paragraphs, examples)


def _dealing(rules: Rules, seats: int) -> str:
    sizes, decks, jokers = rules.deal_sizes(seats), _decks(rules, seats), _joker_count(rules, seats)
    pack = _("{n} play, with {decks}.", n=seats, decks=decks)
    if rules.jokers:
        pack = _("{n} play, with {decks} and {jokers}.", n=seats, decks=decks, jokers=jokers)
    hands = ngettext("Everyone is dealt {n} card.", "Everyone is dealt {n} cards.", sizes[0])
    if rules.dealer_picks:
        hands = _(
            "The dealer chooses how many cards everyone gets, from {least} to {most}. "
            "The largest deal is called Tiny Hands.",
            least=sizes[0],
            most=sizes[-1],
        )
    start = _(
        "One card is turned up to start the discard row, and the rest are the stock. The player "
        "after the dealer starts, and the deal moves on each round."
    )
    return sentences(pack, hands, start)


def _turn(rules: Rules) -> Chapter:
    paragraphs = (
        _("1.  Draw the top card of the stock, or take from the discard row."),
        _("2.  Put down melds and lay off cards, as many as you like, or none."),
        _("3.  Discard one card onto the end of the row."),
        *_sentences(Topic.TURN, rules),
        _(
            "A round also ends if everyone has {n} turns in which nothing is drawn or played.",
            n=IDLE_TURNS_A_SEAT,
        ),
    )
    steps = {"??": _("1. Draw"), "5C 5D 5S": _("2. Meld"), "KD": _("3. Discard")}
    return Chapter(Topic.TURN.value, paragraphs, tuple(_shown(*each) for each in steps.items()))


def _row(rules: Rules) -> Chapter:
    examples: tuple[Example, ...]
    if rules.top_only:
        examples = (_shown("3S 9D 8S", _("Only the 8♠ can go")),)
    else:
        examples = (
            _shown("3S 8S KC 2H", _("Take the 8♠, and the K♣ and 2♥ come too")),
            _shown("8C 8D 8S", _("The 8♠ must then be played")),
        )
    stuck = _("You can't get stuck. A take or a play is refused if the turn couldn't be finished.")
    return Chapter(Topic.ROW.value, (*_sentences(Topic.ROW, rules), stuck), examples)


def _melds(rules: Rules) -> Chapter:
    paragraphs = (
        _(
            "A set is three or four cards of one rank, each of a different suit. A run is three or "
            "more cards of one suit in sequence."
        ),
        _("Melds stay as they were put down: they are never moved, split or joined."),
        *_sentences(Topic.MELDS, rules),
    )
    a_set = ("7C 7D 7H 7S", _("Four at once")) if rules.four_doubles else ("7C 7D 7S", _("A set"))
    examples = (
        _judged(*a_set, rules),
        _judged("8H 9H TH JH", _("A run"), rules),  # not for players
        _judged("4C 5D 6C", _("Mixed suits"), rules),
        _judged("AS 2S 3S", _("Ace low"), rules),
        _judged("QD KD AD", _("Ace high"), rules),  # not for players
        _judged("KC AC 2C", _("Round the corner"), rules),  # not for players
    )
    return Chapter(Topic.MELDS.value, paragraphs, examples)


def _laying_off(rules: Rules) -> Chapter:
    paragraphs = tuple(_sentences(Topic.LAYING_OFF, rules))
    examples = []
    for meld in (("9C", "9D", "9S"), ("5H", "6H", "7H"), ("JS", "QS", "KS")):
        fits = [card for card in extensions(meld, rules) if cards.card_of(card) != cards.JOKER]
        examples.append(Example(meld, _("Takes the {cards}", cards=either(map(name, fits)))))
    return Chapter(Topic.LAYING_OFF.value, paragraphs, tuple(examples))


def _jokers(rules: Rules, seats: int) -> Chapter:
    examples = [
        _judged("JH JK=QH KH", _("In a run"), rules),  # not for players
        _judged("AC AS JK", _("In a set"), rules),  # not for players
    ]
    if not rules.jokers_wild:
        examples.insert(0, _judged("JK JK JK", _("By themselves"), rules))  # not for players
    elif rules.swaps:
        examples = [_priced(example.cards, rules, seats) for example in examples]
    return Chapter(Topic.JOKERS.value, tuple(_sentences(Topic.JOKERS, rules)), tuple(examples))


def _priced(table_cards: tuple[str, ...], rules: Rules, seats: int) -> Example:
    meld = Meld(table_cards, (1,) * len(table_cards), 1)
    hands = tuple((card,) for card in cards.DECK[1 : seats + 1])
    table = opening_position(rules, Deal(seats - 1, 2, hands, (), (), (meld,)))
    price = names(swaps.offers(table, 0)[0].accepted)
    return Example(table_cards, _("Steal it with the {cards}", cards=price))


def _calls(rules: Rules) -> Chapter:
    paragraphs = (
        *_sentences(Topic.CALLS, replace(rules, call_top_only=True) if rules.top_only else rules),
        _(
            "The caller takes it, owes it, and plays a whole turn. Play goes on from the next seat "
            "after the caller. A wrong call costs nothing."
        ),
    )
    examples = (
        _shown("4D 5D 6D", _("With this run on the table…")),
        _shown("7D", _("…call this discard")),
    )
    return Chapter(Topic.CALLS.value, paragraphs, examples)


def _scoring(rules: Rules) -> Chapter:
    paragraphs = (
        _(
            "When the round ends, you score the cards in front of you, less the cards still in "
            "your hand, even those that make melds. A score can be negative."
        ),
        *_sentences(Topic.SCORING, rules),
    )
    low = new_meld(("AH", "2H", "3H"), 0, rules)
    low_ace = _("An ace that starts a run: {n}", n=number(scoring.meld_points(low, rules)[0]))
    examples = (
        *(_worth(each, rules) for each in ("2C 5D 9S", "TH JC QD KS", "AS")),  # not for players
        *([] if flaw(low.table_cards, rules) else [Example(low.table_cards, low_ace)]),
        *([] if rules.spade_queen is None else [_worth("QS", rules)]),
        *([_worth(cards.JOKER, rules)] if rules.jokers else []),
    )
    return Chapter(Topic.SCORING.value, paragraphs, examples)


def _worth(table_cards: str, rules: Rules) -> Example:
    values = [scoring.points(card, rules) for card in table_cards.split()]
    if len(set(values)) > 1:
        return _shown(table_cards, _("Their pips: {pips}", pips=", ".join(map(str, values))))
    if len(values) > 1:
        return _shown(table_cards, ngettext("{n} point each", "{n} points each", values[0]))
    return _shown(table_cards, _points(values[0]))
