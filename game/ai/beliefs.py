"""Guesses the hidden cards, in line with what each seat took, passed over and threw away."""

from itertools import accumulate
from math import exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.memory import Memory, Turn
from game.ai.quick.masks import JOKER_NUMBER, Pack
from game.ai.sketch import NUMBERS, mask_of, pack_of
from game.engine.cards import JOKER, Card
from game.engine.melds import extensions
from game.engine.scoring import points
from game.engine.view import View


class Signs(NamedTuple):
    """What bears on whether a seat holds an unseen card."""

    is_joker: float
    could_lay_off: float
    could_dig: float  # with two cards of the row that it passed over
    could_meld: float  # with two cards that it is known to hold
    could_dig_with_shown: float
    near_row: float
    near_discards: float
    like_discards: float  # as high, or as low, as those it throws


# Fitted to the hands of computer players, then softened: people overlook plays and hold them back.
LOG_ODDS = Signs(-2.0, -3.0, -0.7, -1.8, -1.1, -0.3, -0.8, -0.3)
_FADING = 0.8  # how much of a discard's evidence is left a turn later
_HOLDS_A_MELD = 0.05
_LETS_A_MELD_LIE = 0.1
_TRUST_IN_THE_PATIENT = 0.3  # what such a player passes over says little
_KEPT_ITS_DRAW = 0.7
_TRIES_A_CARD = 4


class Suspect:
    """One other seat's hidden cards."""

    def __init__(self, view: View, memory: Memory, seat: int) -> None:
        self.size = len(view.position.hands[seat]) - len(memory.shown[seat])
        self._pack = pack_of(view.position.rules)
        self._shown = mask_of(memory.shown[seat])
        turns = [turn for turn in memory.turns if turn.seat == seat]
        self._last = turns[-1] if turns else None
        self._row = mask_of(turns[-1].passed_over) if turns else 0
        self.is_patient = any(map(self._held_back, turns))
        trust = _TRUST_IN_THE_PATIENT if self.is_patient else 1
        odds = [1.0] * len(memory.unseen)
        if turns:
            odds = [
                exp(trust * sum(a * b for a, b in zip(LOG_ODDS, signs, strict=True)))
                for signs in signs_of(view, memory, turns)
            ]
        self._odds = list(accumulate(odds))

    def _held_back(self, turn: Turn) -> bool:
        """Whether it was seen to keep a meld in hand, or to leave its third card in the row."""
        shown, pack = mask_of(turn.shown), self._pack
        return bool(pack.melded(shown) or pack.wanted(shown) & mask_of(turn.passed_over))

    def pick(self, unseen: list[int], used: set[int], chance: Random) -> list[int]:
        """Deals it a likely hand from the places of `unseen` not yet used."""
        wanted, last, places = self._pack.wanted, self._last, range(len(unseen))
        # A card drawn after it passed over the row may well go with the row.
        is_new = last and last.drew and not last.played and chance.random() < _KEPT_ITS_DRAW
        older = self.size - bool(is_new)
        hand: list[int] = []
        held, evident = self._shown, wanted(self._shown | self._row)
        melding = digging = 0
        tries = _TRIES_A_CARD * self.size
        for place in chance.choices(places, cum_weights=self._odds, k=tries) if tries else ():
            bit = 1 << unseen[place]
            if place in used or (bit & melding and chance.random() > _HOLDS_A_MELD):
                continue
            if bit & digging and len(hand) < older and chance.random() > _LETS_A_MELD_LIE:
                continue
            used.add(place)
            hand.append(unseen[place])
            if len(hand) == self.size:
                return hand
            if last and not self.is_patient and unseen[place] != JOKER_NUMBER:
                held |= bit
                melding, digging = wanted(held), wanted(held | self._row) & ~evident
        rest = chance.sample([each for each in places if each not in used], self.size - len(hand))
        used.update(rest)
        return hand + [unseen[place] for place in rest]


class Beliefs:
    def __init__(self, view: View, memory: Memory) -> None:
        self._unseen = [NUMBERS[card] for card in memory.unseen]
        self._stock = [NUMBERS[card] for card in memory.stock]
        self._suspects = [
            None if seat == view.seat else Suspect(view, memory, seat)
            for seat in range(view.position.seats)
        ]

    def is_patient(self, seat: int) -> bool:
        """Whether a seat is known to hold plays back, as the viewer does."""
        suspect = self._suspects[seat]
        return suspect is None or suspect.is_patient

    def sample(self, chance: Random) -> tuple[list[list[int]], list[int]]:
        """The hidden part of each hand, and the cards left for the stock."""
        used: set[int] = set()
        hands = [each.pick(self._unseen, used, chance) if each else [] for each in self._suspects]
        rest = [card for place, card in enumerate(self._unseen) if place not in used]
        return hands, list(self._stock) or rest


def signs_of(view: View, memory: Memory, turns: list[Turn]) -> list[Signs]:
    """For each unseen card, given one seat's turns."""
    rules, last = view.position.rules, turns[-1]
    pack, row, shown = pack_of(rules), mask_of(last.passed_over), mask_of(last.shown)
    with_row, with_shown, with_both = map(pack.wanted, (row, shown, row | shown))
    lay_offs = _lay_offs_passed_up(view, last)
    thrown = [(turn.discard, _FADING**age) for age, turn in enumerate(reversed(turns))]
    usual = fmean(points(card, rules) for card in memory.unseen) if memory.unseen else 0
    tilt = sum(share * (points(card, rules) - usual) for card, share in thrown if card != JOKER)

    def signs(card: Card) -> Signs:
        if card == JOKER:
            return Signs(1, 0, 0, 0, 0, 0, 0, 0)
        bit, near = 1 << NUMBERS[card], _neighbours(pack, card)
        return Signs(
            0,
            bool(bit & lay_offs),
            bool(bit & with_row),
            bool(bit & with_shown),
            bool(bit & with_both & ~with_row & ~with_shown),
            (near & row).bit_count(),
            sum(share for other, share in thrown if near >> NUMBERS[other] & 1),
            max(-3, min(3, tilt * (points(card, rules) - usual) / 50)),
        )

    return list(map(signs, memory.unseen))


def _neighbours(pack: Pack, card: Card) -> int:
    trios = pack.trios[NUMBERS[card]]
    return sum(1 << number for number in {n for trio in trios for n in (trio.one, trio.other)})


def _lay_offs_passed_up(view: View, turn: Turn) -> int:
    """The cards that fit melds which have not changed since that turn."""
    position, since = view.position, view.moves[turn.moves_before_end :]
    if not position.has_opened(turn.seat):
        return 0
    old = len(position.melds) - sum(move.verb == "meld" for move in since)
    changed = {move.number for move in since if move.verb in ("layoff", "swap")}
    return mask_of(
        word
        for index, meld in enumerate(position.melds[:old])
        if index not in changed
        for word in extensions(meld.words, position.rules)
        if word in NUMBERS
    )
