"""Random mouse, key, resize and focus events through all scenes.

The long form: RUMMY_EVENTS=100000 pytest -s -m long tests/ui/test_random_input.py
"""

import os
from collections import Counter
from random import Random
from unittest.mock import Mock

import pygame
import pytest

from game.engine.cards import HIDDEN, card_of
from game.engine.legal import turn_moves
from game.progress.puzzles import all_puzzles
from game.seat.hand.targets import involved
from game.ui.scenes import match_table
from game.ui.scenes.file_browser import FileBrowser
from game.ui.scenes.learn.puzzle_table import PuzzleTable
from game.ui.table.scene import TableScene
from tests.samples import set_up, table_record
from tests.ui.samples import finished, sample
from tests.ui.table.players import Person, point_on

EVENTS = int(os.environ.get("RUMMY_EVENTS", 3000))
RUNS = 2
KEYS = "left right up down return space tab escape home end delete backspace f1 d m l x r n u y s h"
WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE)


class Monkey:
    def __init__(self, person, seed):
        self.person, self.app, self.chance = person, person.app, Random(seed)

    def point(self):
        scene, choice = self.app.scene, self.chance.choice
        if isinstance(scene, TableScene) and self.chance.random() < 0.8:
            layout = scene.board.layout
            if hand := layout.spots_of("hand") * (self.chance.random() < 0.4):
                return point_on(scene.board, choice(hand).target)
            places = [
                layout.regions.stock,
                layout.regions.lane,
                layout.next_play,
                layout.regions.hand,
            ]
            places += [tab.rect for tab in layout.tabs]
            return choice([*places, choice(layout.spots).rect]).center
        if scene.controls and self.chance.random() < 0.8:
            return choice(scene.controls).area.center
        return tuple(self.chance.randrange(-20, side + 20) for side in self.app.size)

    def gestures(self):
        """Mostly noise, with a sensible drag now and then so that rounds get somewhere."""
        roll, scene = self.chance.random(), self.app.scene
        if (
            roll < 0.2
            and isinstance(scene, TableScene)
            and not scene.state.question
            and scene.state.is_your_turn
        ):
            return self.sensible(scene)
        if roll < 0.45:
            return drag(*[self.point()] * 2) * self.chance.choice([1, 1, 1, 2])
        if roll < 0.65:
            return drag(self.point(), self.point())[: self.chance.choice([3, 4, 4])]
        if roll < 0.92:
            key = pygame.key.key_code(self.chance.choice([*KEYS.split(), "page up"]))
            mod = self.chance.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
            kinds = (pygame.KEYDOWN, pygame.KEYUP)
            return [pygame.Event(kind, key=key, mod=mod, unicode="") for kind in kinds]
        if roll < 0.93:
            size = self.chance.randint(1024, 1500), self.chance.randint(640, 1000)
            self.app.window._window.size = size
            return [pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])]
        kind = self.chance.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        others = [
            pygame.Event(kind, pos=self.point(), button=self.chance.randint(1, 5)),
            pygame.Event(pygame.MOUSEWHEEL, x=0, y=self.chance.choice([-1, 1])),
            pygame.Event(pygame.TEXTINPUT, text=self.chance.choice(["7", "<b>", "é", "日本", "%"])),
            pygame.Event(self.chance.choice(WINDOW_EVENTS)),
        ]
        return [self.chance.choice(others)]

    def sensible(self, table):
        position = table.record.match.position
        move = next(turn_moves(position))
        cards, place = involved(move, position, [held.card for held in table.state.cards.hand])
        start, end = (point_on(table.board, each) for each in ([*cards, place][0], place))
        return drag(start, end)


def drag(start, end):
    return [
        pygame.Event(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1),
        pygame.Event(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1),
    ]


def check_cards(table):
    """Every card of the deal has one sprite, and the hand on screen is the engine's."""
    played = table.record.match.rounds[-1]
    start, position = played.start, played.position
    piles = (*start.hands, start.stock, start.discards, *(meld.table_cards for meld in start.melds))
    dealt = Counter(card_of(word) for pile in piles for word in pile)
    showing = [card_of(sprite.spot.card) for sprite in table.board.sprites.all]
    assert len(showing) == dealt.total()
    assert Counter(card for card in showing if card != HIDDEN) <= dealt
    assert sorted(table.presenter.local.arrangement.order) == sorted(
        position.hands[table.presenter.local.viewer]
    )
    assert table.pointer.drag or not any(sprite.carried for sprite in table.board.sprites.all)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(RUNS))
def test_random_input_raises_nothing_and_loses_no_card(seed, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.setattr("game.engine.deals.SystemRandom", lambda: Mock(getrandbits=lambda _: seed))
    browse = FileBrowser._list
    monkeypatch.setattr(  # so that an export can't land outside this test's folder
        FileBrowser,
        "_list",
        lambda self, to: browse(self, to) if to.resolve().is_relative_to(tmp_path) else "No.",
    )
    shared = ["7H 4C JK AH AD", "5S 6S 7S JK", "9C 8H"]
    records = [
        sample("600", seats=2, rounds=0, seed=seed),
        table_record("eight-seats"),
        set_up(shared, melds=["4H@1 5H@1 6H@1"], people=(0, 1, 2), preset="600", calls=True),
        sample("joker", seats=4, rounds=1, floating=True, partners=True, turn_over=True),
        finished(),
    ]
    visited, sent, turn = Counter(), 0, seed
    with Person() as person:
        monkey, app = Monkey(person, seed), person.app
        while sent < EVENTS / RUNS:
            if sent >= (turn - seed) * 400:
                turn += 1
                if turn % 7 == 1:
                    app.start(PuzzleTable(app, monkey.chance.choice(all_puzzles())))
                elif turn % 3:
                    match_table.play_new(app, records[turn % len(records)])
                else:
                    app.go_home()
            events = monkey.gestures()
            sent += len(events)
            cut = monkey.chance.randint(0, len(events))
            for part in (events[:cut], events[cut:]):
                person.send(*part, seconds=monkey.chance.choice([0.02, 0.3, 0.6]))
            visited[type(app.scene).__name__] += 1
            table = app.scene
            if isinstance(table, TableScene) and not table.presenter.local.between_rounds:
                check_cards(table)
    print(sent, "events through", dict(visited))
    assert visited["MatchTable"] > 50
    assert len(visited) >= 5
