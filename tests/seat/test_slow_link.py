"""A seat whose host answers late, as one across a network does."""

from game.host.local_link import LocalLink
from game.seat.gestures import Take
from game.seat.hand.targets import AREA, LANE, STOCK, Target
from tests.samples import set_up
from tests.seat.sitting import Sitting


class SlowLink(LocalLink):
    def __init__(self, host):
        super().__init__(host, 0)
        self.on_the_way = []

    def send(self, request):
        self.on_the_way.append(request)


class SlowSeat(Sitting):
    def __init__(self, record, **settings):
        super().__init__(record, lambda host: [SlowLink(host)], **settings)

    def deliver(self):
        """Gives the refusals that came back."""
        [link], prompts = self.links, []
        while link.on_the_way:
            LocalLink.send(link, link.on_the_way.pop(0))
            prompts.append(self.state.prompt)
        return list(dict.fromkeys(each.text for each in prompts if each.tone == "refusal"))


def test_a_whole_turn_from_the_row_shows_before_the_host_has_heard_of_it():
    seat = SlowSeat(set_up(["8C 8D 4C", "5S 9C"], discards="8S KH"))
    seat.act(Take(Target("row", 0)))
    seat.drop("8C 8D 8S", AREA)
    seat.drop("KH", LANE)
    assert (seat.hand, len(seat.state.cards.melds), seat.host.moves) == ("4C", 1, [])
    assert seat.deliver() == []
    assert seat.host.moves == ["0 take 2", "0 meld 8C 8D 8S", "0 discard KH"]
    assert seat.host.record.orders == {0: ("4C",)}


def test_a_draw_waits_for_its_card_which_lands_where_it_was_dropped():
    seat = SlowSeat(set_up(["8C 4C", "5S 9C"]))
    for _ in range(2):
        seat.act(Take(STOCK, Target("hand", 1)))
    assert seat.hand == "8C 4C"
    assert seat.deliver() == []
    assert (seat.hand, seat.host.moves) == ("8C 2D 4C", ["0 draw"])


def test_moves_that_the_host_refuses_are_taken_off_the_table():
    moves = ["0 draw", "0 discard 2D", "1 draw", "1 discard 7H", "2 draw", "2 discard 8S"]
    record = set_up(["8C 8D 4C", "7H 9C", "8S JC"], melds=["4H@1 5H@1 6H@1"], moves=moves)
    seat = SlowSeat(record, call_assist=False)
    seat.act(Take(Target("row", 3)))
    seat.drop("8C 8D 8S", AREA)
    assert seat.deliver() == ["West called “Rummy!” first."]
    assert (seat.hand, len(seat.state.cards.melds)) == ("8C 8D 4C", 1)
