"""Whose hand is on the screen, and how each person holds theirs."""

from collections.abc import Sequence

from game.engine.cards import HIDDEN, Cards
from game.engine.match import Match, Round
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.view import masked, seen_in_hands
from game.play.arrangement import Arrangement, Held
from game.play.sitting import Sitting
from game.play.sorting import Sort


class Hands:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._match: Match | None = None
        self._arrangements: dict[int, Arrangement] = {}
        self._earlier: dict[tuple[Move, ...], list[tuple[Held, bool]]] = {}  # for undo and redo
        self._ready: int | None = None
        self.between_rounds = not sitting.match.rounds  # the cards are gathered for a deal

    @property
    def viewer(self) -> int:
        """The person on turn, or else the one whose turn comes soonest."""
        match = self._sitting.match
        turn = match.position.turn if match.rounds else match.next_dealer
        return min(self._sitting.people, key=lambda seat: (seat - turn) % match.seats, default=0)

    @property
    def covered(self) -> bool:
        """People who share the screen each say when they are ready to see their hand."""
        shared = len(self._sitting.people) > 1
        return shared and self._sitting.match.in_round and self._ready != self.viewer

    def uncover(self) -> None:
        self._ready = self.viewer

    @property
    def arrangement(self) -> Arrangement:
        if self.between_rounds:
            return Arrangement((), ())
        if self.viewer not in self._arrangements:
            order = self._sitting.record.orders.get(self.viewer, ())
            hand = self._sitting.match.position.hands[self.viewer]
            self._arrangements[self.viewer] = Arrangement(order, hand)
        return self._arrangements[self.viewer]

    @property
    def position(self) -> Position:
        """As the viewer may see it."""
        match = self._sitting.match
        if self.between_rounds:
            pack = (HIDDEN,) * len(match.rules.pack(match.seats))
            return Position(match.rules, match.next_dealer, 0, ((),) * match.seats, pack, (), (), 0)
        if match.position.over:
            return match.position._replace(stock=(HIDDEN,) * len(match.position.stock))
        return masked(match.position, None if self.covered else self.viewer)

    def others(self, show_taken: bool) -> tuple[Cards, ...]:
        """Every hand as it shows, with the cards seen to be taken face up if that is wanted."""
        match, hands = self._sitting.match, self.position.hands
        if not (show_taken and match.in_round):
            return hands
        pairs = zip(hands, seen_in_hands(match.rounds[-1]), strict=True)
        return tuple((HIDDEN,) * (len(hand) - len(seen)) + seen for hand, seen in pairs)

    def catch_up(self, sort: Sort | None, played: Sequence[Held] = ()) -> list[Held]:
        """Follows the match, and returns the cards that are new to the viewer's hand."""
        before, match = self._match, self._sitting.match
        if match is before or not match.rounds:
            return []
        self._match = match
        is_new_round = before is None or len(before.rounds) != len(match.rounds)
        if is_new_round:
            self._arrangements.clear()
            self._earlier.clear()
            self.between_rounds = False
        elif before:
            self._retrace(before.rounds[-1], match.rounds[-1])
        if is_new_round or self._ready != self.viewer:
            self._ready = None
        arrangement, arrived = self.arrangement, []
        for seat, each in self._arrangements.items():
            new = each.follow(match.position.hands[seat], played)
            arrived += new if each is arrangement else []
            if sort and new:
                each.sort(sort, match.rules)
            if seat != match.position.turn or not match.position.drawn:
                each.empty_tray()
                each.forget_fresh()
        if sort and self.viewer not in self._sitting.record.orders:
            arrangement.sort(sort, match.rules)
        self.remember()
        return arrived

    def _retrace(self, left: Round, reached: Round) -> None:
        """Back at an earlier moment of a turn, the cards are held as they were then."""
        if held := self._arrangements.get(left.position.turn):
            self._earlier[left.moves] = held.snapshot()
        held = self._arrangements.get(reached.position.turn)
        if held and reached.moves in self._earlier:
            held.restore(self._earlier[reached.moves])

    def remember(self) -> None:
        orders = {seat: each.order for seat, each in self._arrangements.items()}
        self._sitting.keep_orders({**self._sitting.record.orders, **orders})
