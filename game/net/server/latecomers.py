"""Watchers who want a seat: a computer's at the next deal, or any in the next match."""

from collections.abc import Collection
from dataclasses import dataclass

from game.net.protocol.limits import WATCHERS
from game.net.server.seating import Seating
from game.words import _


@dataclass
class Wish:
    name: str
    face: str | None
    seat: int | None = None  # a computer's
    answer: bool | None = None  # the table's
    rounds: int = 0  # that had been dealt when it answered


class Latecomers:
    """Each is known by their token's digest, so that a phone may sleep while it waits."""

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self.wishes: dict[str, Wish] = {}

    def add(self, digest: str, wish: Wish, here: Collection[str]) -> None:
        gone = [each for each in self.wishes if each not in here]
        if len(self.wishes) >= WATCHERS and gone:
            del self.wishes[gone[0]]
        self.wishes.setdefault(digest, wish)

    def waiting(self, here: Collection[str]) -> dict[str, Wish]:
        """Those who are here, or were promised a seat."""
        return {
            digest: wish
            for digest, wish in self.wishes.items()
            if wish.answer or (wish.answer is None and digest in here)
        }

    def share_out(self, here: Collection[str]) -> None:
        """Each asks for one seat, and no seat is asked for twice."""
        seating, waiting = self._seating, self.waiting(here)
        spare = [*seating.unnamed, *seating.computers] if seating.host.record.winner is None else []
        for digest, wish in self.wishes.items():
            if digest in waiting and wish.seat in spare:
                spare.remove(wish.seat)
            else:
                wish.seat = None
        for wish in waiting.values():
            if wish.seat is None and spare:
                wish.seat, wish.answer = spare.pop(0), None

    @property
    def questions(self) -> dict[int, str]:
        return {
            wish.seat: _(
                "{name} would like to take {player}'s seat, and its score, at the next deal.",
                name=wish.name,
                player=self._seating.names[wish.seat],
            )
            for wish in self.wishes.values()
            if wish.seat is not None and wish.answer is None
        }

    def vouch(self, seat: int, yes: bool) -> None:
        for wish in self.wishes.values():
            if wish.seat == seat and wish.answer is None:
                wish.answer, wish.rounds = yes, len(self._seating.host.record.match.rounds)

    def is_due(self, wish: Wish) -> bool:
        """Not before the next deal, so that a finished round stays the computer's."""
        seating, match = self._seating, self._seating.host.record.match
        if not seating.is_dealt:
            return bool(wish.answer) or wish.seat in seating.free
        holds_up_the_deal = wish.seat in seating.host.people and not match.in_round
        return bool(wish.answer) and (len(match.rounds) > wish.rounds or holds_up_the_deal)

    def prospect(self, digest: str) -> str:
        if not (wish := self.wishes.get(digest)):
            return ""
        if wish.answer is False:
            return _("The table did not give you a seat, but you can watch.")
        if wish.seat is not None:
            player = self._seating.names[wish.seat]
            if wish.answer:
                return _("You take {player}'s seat at the next deal.", player=player)
            return _(
                "You take {player}'s seat at the next deal, if somebody at the table agrees.",
                player=player,
            )
        seating = self._seating
        if seating.computers or seating.fits(len(seating.names) + 1):
            return _("You get a seat in the next match.")
        return _("Every seat at this table is taken.")
