"""What came of a decision. This alone is hindsight, and has no part in the verdict."""

from collections.abc import Iterator, Sequence

from game.ai.coach.facts import common, less, total
from game.ai.coach.faults import Fault
from game.ai.coach.wording import points, spelt
from game.ai.plays import Candidate
from game.engine.cards import Card, Cards
from game.engine.match import Round
from game.engine.moves import Move
from game.engine.position import Position
from game.words import _, ngettext
from game.words.cards import name, names


class Hindsight:
    """Of one seat, on the moves from `end` on."""

    def __init__(self, played: Round, seat: int, players: Sequence[str], end: int) -> None:
        self._seat, self._players, self._last = seat, players, played.position
        self._later = list(zip(played.positions(), played.moves, strict=False))[end:]

    def sequel(self, fault: Fault, own: Candidate, other: Candidate, start: Position) -> str:
        """Nothing, where nothing can be traced to it."""
        if own.position.over:
            return ""
        if fault is Fault.EARLY_MELD and (laid := self._laid_off_on(own, start)):
            return laid
        if fault in (Fault.LATE_MELD, Fault.WRONG_ORDER, Fault.MISSED_OUT):
            return self._caught_with(
                less(other.played, own.played) or own.position.hands[self._seat]
            )
        if fault is Fault.DEAD_WEIGHT and other.discard:
            return self._caught_with((other.discard,))
        if own.discard and own.position.discards:
            return self._fate_of_discard(len(own.position.discards) - 1)
        if other.taken > own.taken:
            return self._fate_of_row(
                len(start.discards) - other.taken, start.discards[-other.taken]
            )
        return self._caught_with(start.discards[len(start.discards) - own.taken :])

    def _takers(self, place: int) -> Iterator[tuple[Move, int]]:
        """Who took the card at a place in the row, and how many cards below it."""
        for position, move in self._later:
            if position.turned_over != self._later[0][0].turned_over:
                return
            below = place - len(position.discards) + move.number
            if move.verb in ("take", "rummy") and below >= 0:
                yield move, below

    def _fate_of_discard(self, place: int) -> str:
        for move, below in self._takers(place):
            player = self._players[move.seat]
            if move.seat == self._seat:
                return _("You took that card back later.")
            if move.verb == "rummy" and self._last.seats > 2:
                return ngettext(
                    "{player} called “Rummy!” and took {n} card.",
                    "{player} called “Rummy!” and took {n} cards.",
                    move.number,
                    player=player,
                )
            if below:
                return _(
                    "{player} took that card and the {n} below it.", player=player, n=spelt(below)
                )
            return _("{player} took that card.", player=player)
        return _("Nobody took that card.")

    def _fate_of_row(self, place: int, card: Card) -> str:
        for move, _below in self._takers(place):
            if move.seat == self._seat:
                return _("You took the {card} later.", card=name(card))
            return _(
                "{player} took the {card} instead.",
                player=self._players[move.seat],
                card=name(card),
            )
        return _("The {card} stayed in the row.", card=name(card))

    def _laid_off_on(self, own: Candidate, start: Position) -> str:
        grown = [i for i, meld in enumerate(own.position.melds) if meld not in start.melds]
        for _position, move in self._later:
            if move.verb == "layoff" and move.number in grown and move.seat != self._seat:
                return _(
                    "{player} laid off the {cards} there.",
                    player=self._players[move.seat],
                    cards=names(move.table_cards),
                )
        return ""

    def _caught_with(self, cards: Cards) -> str:
        if caught := common(cards, self._last.hands[self._seat]):
            cost = points(total(self._last, caught))
            return _(
                "The round ended with the {cards} in your hand, costing {points}.",
                cards=names(caught),
                points=cost,
            )
        return ""
