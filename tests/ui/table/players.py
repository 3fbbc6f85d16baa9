"""People at the real table. Each turns the moves that it means into its own kind of input."""

from game.ai.levels import choose
from game.engine.legal import calls
from game.engine.view import view_of
from game.host.thinker import Thinker
from game.seat.hand.targets import AREA, LANE, STOCK, Target, involved
from game.ui.scenes import match_table
from game.ui.table.scene import TableScene
from tests.ui.driver import Driver


def point_on(board, target):
    """A point on the part of a thing that always shows."""
    if target.kind in ("hand", "row", "waiting"):
        spot = board.sprite_at(target).spot
        return spot.rect.x + spot.size.index_width // 2, spot.rect.y + spot.size.index_height // 2
    return board.layout.rects_of(target)[0].center


def hand_point(board):
    return board.layout.regions.hand.right - 5, board.layout.regions.hand.centery


class Person(Driver):
    def __init__(self, record=None, size=(1024, 640), thinker=None, **settings):
        super().__init__(size, thinker=thinker or Thinker())
        self.app.change_settings(**{"auto_sort": None} | settings)
        if record:
            match_table.play_new(self.app, record)
            self.wait(0.3)

    @property
    def table(self):
        return next(s for s in reversed(self.app.scenes) if isinstance(s, TableScene))

    @property
    def local(self):
        return self.table.presenter.local

    @property
    def advice(self):
        return self.table.presenter.mode.advice(self.local)

    @property
    def main_button(self):
        return next(each for each in self.table.state.buttons if each.place == "main")

    @property
    def match(self):
        return self.table.record.match

    @property
    def moves(self):
        return [str(move) for move in self.match.rounds[-1].moves]

    @property
    def hand(self):
        return " ".join(held.card for held in self.table.state.cards.hand)

    @property
    def prompt(self):
        state = self.table.state
        return (state.question or state.prompt).text

    def at(self, what):
        """The point for a target, or for a card of the hand by name."""
        target = Target("hand", self.hand.split().index(what)) if isinstance(what, str) else what
        return point_on(self.table.board, target)

    def carry(self, what, where):
        self.drag(self.at(what), self.at(where) if where else hand_point(self.table.board), steps=2)

    def push(self, label):
        self.click(label)

    @property
    def waiting(self):
        return " ".join(held.card for held in self.table.state.cards.waiting)

    @property
    def selected(self):
        return " ".join(held.card for held in self.local.arrangement.selection)

    @property
    def answers(self):
        return list(self.table.state.question.answers)

    def select(self, cards):
        for card in cards.split():
            self.click_at(self.at(card))

    def make(self, move):
        """Makes a move, answers any question about it, and checks that it is what happened."""
        made = len(self.moves)
        if move.verb == "rummy" and move.seat == self.match.position.turn:
            move = move._replace(verb="take")  # which does as much, under the presets
        self.attempt(move)
        happened = self.match.rounds[-1].moves[made]
        assert happened == move or (happened.verb == "rummy" and happened.seat != move.seat)

    def attempt(self, move):
        table = self.table
        cards, place = involved(move, self.local.position, self.hand.split())
        if move.verb == "pass":
            self.push("Pass")
            if table.state.question:
                self.push("Pass anyway")
        elif move.verb == "draw":
            self.pick_up(STOCK)
        elif place is None:
            if move.verb == "rummy" and self.local.callers:
                self.push("Rummy!")
            self.pick_up(cards[0])
        else:
            self.put_down([table.board.id_at(card) for card in cards], place)
        if question := table.presenter._question:
            self.push(
                [each.label for each in question.options if each.plan == (move,)][place == LANE]
            )

    def target_of(self, piece):
        return Target("hand", [held.id for held in self.table.state.cards.hand].index(piece))

    def play_round(self):
        """Plays as `steady` would, to the end of the round."""
        table = self.table
        while self.scene is table and not self.local.position.over:
            seat, awaited = self.local.snapshot.seat, self.local.snapshot.awaited
            if awaited.what == "call" and seat in awaited.seats:
                self.make(next(iter(calls(self.match.position, seat))))
            elif self.local.on_turn:
                view = view_of(self.match.rounds[-1], self.match.position.turn)
                self.make(choose("steady", view))
            else:
                self.send(seconds=3)


class Dragger(Person):
    def pick_up(self, source):
        self.carry(source, None)

    def put_down(self, pieces, place):
        if len(pieces) == 3 and place == AREA and not self.match.position.melds:  # one by one
            for piece in pieces:
                self.carry(self.target_of(piece), place)
            return
        for piece in pieces * (len(pieces) > 1):
            self.click_at(self.at(self.target_of(piece)))
        self.carry(self.target_of(pieces[0]), place)


class Clicker(Person):
    def pick_up(self, source):
        self.click_at(self.at(source))

    def put_down(self, pieces, place):
        for piece in pieces:
            self.click_at(self.at(self.target_of(piece)))
        self.click_at(self.at(place))


class Typist(Person):
    def push(self, label):
        self.enter(label)

    def go_to(self, target):
        for _ in range(4):
            start = self.table.keyboard.cursor
            while self.press("right") or self.table.keyboard.cursor not in (start, target):
                pass
            if self.table.keyboard.cursor == target:
                return
            self.press("up")
        raise AssertionError(f"the arrow keys never reached {target}")

    def pick_up(self, source):
        self.go_to(source)
        self.press("return")

    def put_down(self, pieces, place):
        for piece in pieces:
            self.go_to(self.target_of(piece))
            self.press("space")
        self.go_to(place)
        self.press("return")
