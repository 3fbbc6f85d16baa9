"""What a coach needs to know of a view: its choices ranked, and the danger of each discard."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.ai import options
from game.ai.appraisal import Appraiser, no_choice
from game.ai.holdings import holdings
from game.ai.lookahead import FORESIGHT, corrected
from game.ai.memory import recall, unseen_pairs
from game.ai.plays import Candidate
from game.engine.cards import Card, Cards
from game.engine.legal import discards, takes
from game.engine.position import Position
from game.engine.view import View

_HANDS = 120  # that are dealt to the rivals between them, to judge a discard


class Choice(NamedTuple):
    candidate: Candidate
    value: float  # in points, on the scale of `Appraiser.value`
    win_chance: float  # of the match


class Danger(NamedTuple):
    """Of the takes that a discard would open to the rivals, were it their turn."""

    chance: float  # that a rival holds what one of them needs
    certain: int  # how many can be taken with no card that is hidden
    punishers: dict[Card, int]  # unseen cards that are each enough to take more, and how many
    pair: Cards = ()  # of unseen cards that make a meld with it, if there is one


def ranked(view: View, work: int = FORESIGHT, also: Iterable[Candidate] = ()) -> list[Choice]:
    """The best first: of the draws, of the ways to end the turn, or off turn of the calls.

    A take is ranked once, with the best way to pay for it. Of very many takes, those in the middle
    are left out unless they go out. `also` are courses to be ranked among them, such as one that
    was played. With no `work`, nothing is checked by looking ahead.
    """
    appraiser, position = Appraiser(view, recall(view)), view.position
    if position.turn != view.seat:
        listed = _best_payments(appraiser, options.call_options(view))
    elif position.drawn:
        listed = [each for stop in options.stops(view, prompt=False) for each in _endings(stop)]
    else:
        digs = options.digs(view, [*takes(position)])
        listed = _best_payments(appraiser, [options.no_take(view), *digs])
    choices = [_choice(appraiser, each, 0) for each in dict.fromkeys([*listed, *also])]
    return looked_ahead(appraiser, choices, work)


def looked_ahead(appraiser: Appraiser, choices: list[Choice], work: int) -> list[Choice]:
    """Choices that have had no looking ahead, with the best few corrected, and the best first."""
    is_on_turn = appraiser.view.position.turn == appraiser.view.seat
    values = {each.candidate: each.value for each in choices}
    found = {each.candidate: each for each in choices}
    for candidate, points in corrected(appraiser, values, work * is_on_turn).items():
        found[candidate] = _choice(appraiser, candidate, points)
    return sorted(
        found.values(), key=lambda c: (appraiser.clinches(c.candidate), c.value), reverse=True
    )


def standing(view: View) -> Choice:
    """The position as it is, at any moment of a round or after it, with no choice made."""
    return _choice(Appraiser(view, recall(view)), no_choice(view), 0)


def dangers(view: View) -> dict[Card, Danger]:
    """For each card of the hand, if it were discarded with the table as it is."""
    memory, position = recall(view), view.position
    team, known = position.team(view.seat), holdings(view, memory)
    rivals = [seat for seat in range(position.seats) if position.team(seat) != team]
    # A top card that may be taken for nothing is no loss unless it can be played.
    table = position._replace(rules=replace(position.rules, top_card="play"), owed=(), drawn=False)
    cards = tuple(dict.fromkeys(view.hand))

    def opened(hands: Iterable[tuple[int, Cards]]) -> list[int]:
        each_rival = [_opened(table, seat, hand, cards) for seat, hand in hands]
        return [max(depths) for depths in zip(*each_rival, strict=True)]

    deals = [known.dealt(seed).hands for seed in range(_HANDS // len(rivals))]
    tried = [opened((seat, hands[seat]) for seat in rivals) for hands in deals]
    hidden = [seat for seat in rivals if len(position.hands[seat]) > len(memory.shown[seat])]
    certain = opened((seat, _known(position, seat, memory.shown[seat])) for seat in rivals)
    with_one = {
        card: opened((seat, _known(position, seat, (*memory.shown[seat], card))) for seat in hidden)
        for card in (dict.fromkeys(memory.unseen) if hidden else ())
    }
    return {
        card: Danger(
            sum(depths[at] > 0 for depths in tried) / len(tried),
            certain[at],
            {key: depths[at] for key, depths in with_one.items() if depths[at] > certain[at]},
            next(iter(unseen_pairs(memory, position, card)), ()),
        )
        for at, card in enumerate(cards)
    }


def _choice(appraiser: Appraiser, candidate: Candidate, correction: float) -> Choice:
    value = appraiser.value(candidate, correction)
    return Choice(candidate, value, appraiser.win_chance(candidate, correction))


def _best_payments(appraiser: Appraiser, candidates: list[Candidate]) -> list[Candidate]:
    in_order = sorted(candidates, key=lambda c: (appraiser.clinches(c), appraiser.value(c)))
    return list({each.moves[:1]: each for each in in_order}.values())


def _endings(stop: Candidate) -> Iterable[Candidate]:
    return map(stop.then, sorted(discards(stop.position))) if stop.goes_on else [stop]


def _known(position: Position, seat: int, cards: Cards) -> Cards:
    """A hand with only these cards turned up."""
    return cards + position.hands[seat][len(cards) :]


def _opened(table: Position, seat: int, hand: Cards, thrown: Cards) -> list[int]:
    """For each discard, the deepest take that the hand can make with it and could not without."""
    before = table._replace(hands=table.hands_with(seat, hand), turn=seat)
    had = {move.number + 1 for move in takes(before)}
    rows = (before._replace(discards=(*table.discards, card)) for card in thrown)
    return [max({move.number for move in takes(row)} - had, default=0) for row in rows]
