"""A presenter with a host behind it, and no screen before it."""

from dataclasses import replace

from game.engine.moves import parse_move
from game.host.local_link import links_for_one_screen
from game.model.settings import Settings
from game.seat.gestures import Answer, Choose, Drop, Pass, Press, Take
from game.seat.hand.targets import LANE, STOCK, involved
from game.seat.modes import Mode
from game.seat.presenter import Presenter
from tests.host.tables import BareHost


class Sitting:
    def __init__(
        self, record, links=links_for_one_screen, can_hover=True, mode=None, script=None, **settings
    ):
        self.settings = Settings(**settings)
        self.host = BareHost(record, script, **settings)
        self.links = links(self.host)
        self.presenter = Presenter(self.links, self, {}, mode or Mode(), can_hover)
        self.act = self.presenter.act

    def change_settings(self, **changes):
        self.settings = replace(self.settings, **changes)

    @property
    def state(self):
        self.presenter.update()
        return self.presenter.state()

    @property
    def moves(self):
        return self.host.moves

    @property
    def hand(self):
        return " ".join(held.card for held in self.state.cards.hand)

    @property
    def groups(self):
        """The hand, with a bar at each gap."""
        return " ".join("| " * held.is_apart + held.card for held in self.state.cards.hand)

    @property
    def waiting(self):
        return " ".join(held.card for held in self.state.cards.waiting)

    @property
    def prompt(self):
        return (self.state.question or self.state.prompt).text

    @property
    def buttons(self):
        return {button.label: button for button in self.state.buttons}

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.host.tick(0.1)
            self.presenter.update(0.1)

    def press(self, label):
        """An answer or a button."""
        if question := self.state.question:
            self.act(Answer(question.answers.index(label)))
        else:
            assert self.buttons[label].is_enabled, f"{label!r} is disabled"
            self.act(Press(self.buttons[label].key))

    def choose(self, cards):
        self.act(Choose(ids(cards)))

    def drop(self, cards, target):
        self.act(Drop(ids(cards), target))

    def play(self, *moves):
        for move in map(parse_move, moves):
            cards, place = involved(move, self.presenter.local.position, self.hand.split())
            if move.verb == "rummy" and self.presenter.local.callers:
                self.press("Rummy!")
            if place in (None, STOCK):
                self.act(Pass() if move.verb == "pass" else Take(place or cards[0]))
            else:
                self.drop(" ".join(move.cards), place)
            if self.state.question and move.verb in ("discard", "pass"):
                self.press("Discard it" if place == LANE else "Pass anyway")
            assert self.moves[-1] == str(move)


def ids(cards):
    return tuple(card if "/" in card else f"{card}/0" for card in cards.split())
