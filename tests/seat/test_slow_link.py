"""A seat whose host answers late, as one across a network does."""

from game.host.local_link import LocalLink
from game.model.settings import Settings
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from game.seat.handling import Handler
from game.seat.local_players import LocalPlayers
from tests.host.tables import BareHost
from tests.samples import set_up


class SlowLink(LocalLink):
    def __init__(self, host):
        super().__init__(host, 0)
        self.on_the_way = []

    def send(self, request):
        self.on_the_way.append(request)


class SlowSeat:
    def __init__(self, record, **settings):
        self.host = BareHost(record, **settings)
        self.link = SlowLink(self.host)
        self.screen = LocalPlayers([self.link])
        self.handler = Handler(self.screen, lambda: Settings(auto_sort=None))
        self.handler.catch_up()

    def deliver(self):
        """Gives the refusals that came back."""
        replies = []
        while self.link.on_the_way:
            LocalLink.send(self.link, self.link.on_the_way.pop(0))
            replies.append(self.handler.catch_up())
        return [reply.message for reply in replies if reply]

    def pieces(self, cards):
        return [held for held in self.screen.arrangement.held if held.card in cards.split()]

    @property
    def hand(self):
        return " ".join(self.screen.arrangement.order)


def test_a_whole_turn_from_the_row_shows_before_the_host_has_heard_of_it():
    seat = SlowSeat(set_up(["8C 8D 4C", "5S 9C"], discards="8S KH"))
    seat.handler.pick_up(Target("row", 0))
    seat.handler.put(seat.pieces("8C 8D 8S"), AREA)
    seat.handler.put(seat.pieces("KH"), LANE)
    assert (seat.hand, len(seat.screen.position.melds), seat.host.moves) == ("4C", 1, [])
    assert seat.deliver() == []
    assert seat.host.moves == ["0 take 2", "0 meld 8C 8D 8S", "0 discard KH"]
    assert seat.host.record.orders == {0: ("4C",)}


def test_a_draw_waits_for_its_card_which_lands_where_it_was_dropped():
    seat = SlowSeat(set_up(["8C 4C", "5S 9C"]))
    for _ in range(2):
        seat.handler.pick_up(STOCK, landing=1)
    assert seat.hand == "8C 4C"
    assert seat.deliver() == []
    assert (seat.hand, seat.host.moves) == ("8C 2D 4C", ["0 draw"])


def test_moves_that_the_host_refuses_are_taken_off_the_table():
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard 7H", "2 draw", "2 discard 8S"]
    record = set_up(["8C 8D 4C", "7H 9C", "8S JC"], melds=["4H@1 5H@1 6H@1"], moves=moves)
    seat = SlowSeat(record, call_assist=False)
    seat.handler.pick_up(Target("row", 3))
    seat.handler.put(seat.pieces("8C 8D 8S"), AREA)
    assert seat.deliver() == ["West called “Rummy!” first."]
    assert (seat.hand, len(seat.screen.position.melds)) == ("8C 8D 4C", 1)
