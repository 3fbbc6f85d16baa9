"""A rule set in prose and pictures. The engine judges and scores every example."""

from dataclasses import dataclass, replace

from game.engine import cards, scoring, swaps
from game.engine.deals import Deal, opening_position
from game.engine.effects import IDLE_TURNS_A_SEAT
from game.engine.melds import Meld, extensions, flaw
from game.engine.position import LARGEST_DEAL_WITHOUT_OPENING
from game.engine.rules import Rules, title_of
from game.memo import keep_last
from game.words import either
from game.words.cards import name, names
from game.words.numbers import plural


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
    return title_of(replace(rules, rounds=None))


def goal(rules: Rules) -> str:
    """What the match is played to, as in "Classic 500, to 500"."""
    if rules.rounds:
        return f"over {plural(rules.rounds, 'round')}"
    return f"{'to beat' if rules.must_pass_target else 'to'} {rules.target:,}"


def summary(rules: Rules, seats: int) -> list[str]:
    """What sets these rules apart, in a few short lines."""
    decks = plural(rules.deck_count(seats), "deck")
    jokers = f"{plural(_joker_count(rules, seats), 'joker')} worth {rules.joker_points:,}"
    hand = "the dealer picks the hand size"
    if not rules.dealer_picks:
        hand = f"{rules.deal_sizes(seats)[0]} cards each"
    top = {"play": "must be played", "keep": "may be kept", "free": "needn't be played"}
    aces = "high or low" if rules.ace_high else "low"
    lines = _lines(
        f"The match is played {goal(rules)}" + ", won by going out" * rules.must_go_out,
        "Partners sit opposite and share a total" * rules.has_teams(seats),
        f"{decks}, {hand}",
        (jokers + ", and can be stolen" * rules.swaps) * bool(rules.jokers),
        f"Aces {'go round the corner' if rules.round_the_corner else aces}; "
        f"2 to 9 score {'5 each' if rules.fives else 'their pips'}",
        f"If taken, the row's top card {top[rules.top_card]}" + "; no digging" * rules.top_only,
        "A card that you dig for needs a new meld" * rules.owed_in_new_meld,
        "Meld before you lay off" * rules.open_first,
        "You may float with no cards"
        if rules.floating
        else "Go out on a discard" * rules.must_discard,
        f"{rules.out_bonus:,} extra for going out" * bool(rules.out_bonus),
        (
            "Call “Rummy!” on the top card only"
            if rules.call_top_only
            else "Call “Rummy!” on a playable discard"
        )
        * rules.calls,
        "The row is turned over once" * rules.turn_over,
        "A card that you owe goes down first" * rules.owed_first,
        "The last draw ends the round" * rules.last_draw_ends,
        "Going out with the target wins" * (rules.out_wins and not rules.rounds),
        f"Aces score {rules.ace_points:,}" * (rules.ace_points != Rules().ace_points),
        "A joker scores as its card" * (rules.joker_as_card and bool(rules.jokers)),
    )
    return list(lines)


def _lines(*lines: str) -> tuple[str, ...]:
    return tuple(filter(None, lines))


def _joker_count(rules: Rules, seats: int) -> int:
    return rules.pack(seats).count(cards.JOKER)


def _shown(table_cards: str, caption: str) -> Example:
    return Example(tuple(table_cards.split()), caption)


def _judged(table_cards: str, kind: str, rules: Rules) -> Example:
    meld = Meld(tuple(table_cards.split()), (), 0)
    if flaw(meld.table_cards, rules):
        return Example(meld.table_cards, f"{kind}: not allowed", allowed=False)
    return Example(
        meld.table_cards, f"{kind}: {plural(sum(scoring.meld_points(meld, rules)), 'point')}"
    )


def _deal(rules: Rules, seats: int) -> Chapter:
    sizes = rules.deal_sizes(seats)
    hand = f"Everyone is dealt {sizes[0]} cards."
    if rules.dealer_picks:
        hand = (
            f"The dealer chooses how many cards everyone gets, from {sizes[0]} to {sizes[-1]}. "
            "The largest deal is called Tiny Hands."
        )
    if rules.rounds:
        win = f"The highest total after {plural(rules.rounds, 'round')} wins."
    else:
        reach = "is above" if rules.must_pass_target else "has reached"
        win = f"When a round ends and a total {reach} {rules.target:,}, the highest total wins."
    jokers = f" and {plural(_joker_count(rules, seats), 'joker')}" * bool(rules.jokers)
    last = scoring.last_round(rules)
    paragraphs = _lines(
        "Score points by putting cards on the table, and don't be caught with cards in hand.",
        win
        + " The winner must also have gone out in that round." * rules.must_go_out
        + f" A tie plays on, and from round {last} the leader wins regardless.",
        "But go out with a total that meets the target, and you win even if another is higher."
        * (rules.out_wins and not rules.rounds),
        (
            "Players who sit opposite are partners. They share one total, and a partner's meld, "
            "joker or going out counts as your own."
        )
        * rules.has_teams(seats),
        f"{seats} play, with {plural(rules.deck_count(seats), 'deck')}{jokers}. {hand} One card is "
        "turned up to start the discard row, and the rest are the stock. The player after the "
        "dealer starts, and the deal moves on each round.",
    )
    examples = (_shown("?? ?? ??", "The stock"), _shown("3S 9D KC 2H", "The discard row"))
    return Chapter("Goal and deal", paragraphs, examples)


def _turn(rules: Rules) -> Chapter:
    out = "You go out by getting rid of your last card, in a meld, a lay-off or a discard."
    if rules.floating:
        out = (
            "Only a discard goes out. If you play your last card to the table, you float: you go "
            "on taking turns, and while your hand is empty you owe any card taken from the row."
        )
    elif rules.must_discard:
        out = "You go out by discarding your last card, so always keep one back."
    paragraphs = _lines(
        "1.  Draw the top card of the stock, or take from the discard row.",
        "2.  Put down melds and lay off cards, as many as you like, or none.",
        "3.  Discard one card onto the end of the row.",
        f"{out} Going out ends the round.",
        "The first time that the stock runs out, the row is turned over to make a new one, all "
        "but its top card." * rules.turn_over,
        "The round ends with the turn that leaves the stock empty."
        if rules.last_draw_ends
        else "With an empty stock you must take a card that you can play, or else pass, which "
        "ends the round.",
        f"A round also ends if everyone has {IDLE_TURNS_A_SEAT} turns in which nothing is drawn "
        "or played.",
    )
    examples = (_shown("??", "1. Draw"), _shown("5C 5D 5S", "2. Meld"), _shown("KD", "3. Discard"))
    return Chapter("Your turn", paragraphs, examples)


def _row(rules: Rules) -> Chapter:
    top = {
        "play": "If you take just the top card, you owe it: it must reach the table this turn.",
        "keep": "If you take just the top card, you needn't play it, but you can't discard it or "
        "its twin that turn unless you hold nothing else.",
        "free": "If you take just the top card, you needn't play it, and may even throw it back.",
    }[rules.top_card]
    paragraphs = _lines(
        "Only the top card of the row can be taken."
        if rules.top_only
        else "You may take any card of the row, along with all the cards above it. You owe the "
        "deepest: it must reach the table before you discard. The others just join your hand.",
        top + " Once the stock is empty, it is owed too." * (rules.top_card != "play"),
        "A card owed from the row must go into a new meld: laying it off won't do."
        * rules.owed_in_new_meld,
        "While you owe a card, you can play nothing else before it." * rules.owed_first,
        "You can't get stuck. A take or a play is refused if the turn couldn't be finished.",
    )
    if rules.top_only:
        return Chapter("The discard row", paragraphs, (_shown("3S 9D 8S", "Only the 8♠ can go"),))
    examples = (
        _shown("3S 8S KC 2H", "Take the 8♠, and the K♣ and 2♥ come too"),
        _shown("8C 8D 8S", "The 8♠ must then be played"),
    )
    return Chapter("The discard row", paragraphs, examples)


def _melds(rules: Rules) -> Chapter:
    paragraphs = (
        "A set is three or four cards of one rank, each of a different suit. A run is three or "
        "more cards of one suit in sequence.",
        "Melds stay as they were put down: they are never moved, split or joined.",
    )
    tried = {
        "7C 7D 7S": "A set",
        "8H 9H TH JH": "A run",
        "4C 5D 6C": "Mixed suits",
        "AS 2S 3S": "Ace low",
        "QD KD AD": "Ace high",
        "KC AC 2C": "Round the corner",
    }
    return Chapter("Melds", paragraphs, tuple(_judged(*each, rules) for each in tried.items()))


def _laying_off(rules: Rules) -> Chapter:
    paragraphs = _lines(
        "You may add a card to anyone's meld. It lies in front of you and scores for you, but the "
        "meld is now longer for everybody.",
        "You must first have put down a meld of your own in this round, unless the deal was of "
        f"{LARGEST_DEAL_WITHOUT_OPENING} cards or fewer."
        if rules.open_first
        else "You don't need a meld of your own first.",
    )
    examples = []
    for meld in (("9C", "9D", "9S"), ("5H", "6H", "7H"), ("JS", "QS", "KS")):
        fits = [card for card in extensions(meld, rules) if cards.card_of(card) != cards.JOKER]
        examples.append(Example(meld, f"Takes the {either(map(name, fits))}"))
    return Chapter("Laying off", paragraphs, tuple(examples))


def _jokers(rules: Rules, seats: int) -> Chapter:
    paragraphs = _lines(
        "A joker stands for any card. In a run you say which card it is. Every meld needs at "
        "least one real card.",
        "On the table a joker scores as the card that it stands for. In the hand it costs "
        f"{plural(rules.joker_points, 'point')}."
        if rules.joker_as_card
        else f"A joker is worth {plural(rules.joker_points, 'point')}.",
        "After drawing, you may steal a joker that an opponent played. In a run, pay the card that "
        "it stands for. In a set, pay every suit that it might be, but not one that is already on "
        "the table elsewhere. What you pay scores for the opponent, and you must play the joker "
        "this turn."
        if rules.swaps
        else "Once played, a joker stays where it is.",
    )
    examples = [_judged("JH JK=QH KH", "In a run", rules), _judged("AC AS JK", "In a set", rules)]
    if rules.swaps:
        examples = [_priced(example.cards, rules, seats) for example in examples]
    return Chapter("Jokers", paragraphs, tuple(examples))


def _priced(table_cards: tuple[str, ...], rules: Rules, seats: int) -> Example:
    meld = Meld(table_cards, (1,) * len(table_cards), 1)
    hands = tuple((card,) for card in cards.DECK[1 : seats + 1])
    table = opening_position(rules, Deal(seats - 1, 2, hands, (), (), (meld,)))
    return Example(table_cards, f"Steal it with the {names(swaps.offers(table, 0)[0].accepted)}")


def _calls(rules: Rules) -> Chapter:
    if rules.top_only or rules.call_top_only:
        which = "the row's top card, if it can be played on the table's melds."
    else:
        which = (
            "a card in the row that can be played with no card from the hand: on the table's "
            "melds, or with the cards above it."
        )
    paragraphs = (
        "Between a discard and the next draw, anyone but the discarder may call “Rummy!” "
        f"on {which}",
        "The caller takes it, owes it, and plays a whole turn. Play goes on from the next seat "
        "after the caller. A wrong call costs nothing.",
    )
    examples = (
        _shown("4D 5D 6D", "With this run on the table…"),
        _shown("7D", "…call this discard"),
    )
    return Chapter("Calling “Rummy!”", paragraphs, examples)


def _scoring(rules: Rules) -> Chapter:
    paragraphs = _lines(
        "When the round ends, you score the cards in front of you, less the cards still in your "
        "hand, even those that make melds. A score can be negative.",
        f"Going out earns {rules.out_bonus:,} more." * bool(rules.out_bonus),
    )
    low_run = Meld(("AH", "2H", "3H"), (), 0)
    examples = [
        *(_worth(table_cards, rules) for table_cards in ("2C 5D 9S", "TH JC QD KS", "AS")),
        _shown("AH 2H 3H", f"An ace that starts a run: {scoring.meld_points(low_run, rules)[0]:,}"),
        *([_worth(cards.JOKER, rules)] if rules.jokers else []),
    ]
    return Chapter("Scoring", paragraphs, tuple(examples))


def _worth(table_cards: str, rules: Rules) -> Example:
    values = [scoring.points(card, rules) for card in table_cards.split()]
    if len(set(values)) > 1:
        return _shown(table_cards, f"Their pips: {', '.join(map(str, values))}")
    return _shown(table_cards, plural(values[0], "point") + " each" * (len(values) > 1))
