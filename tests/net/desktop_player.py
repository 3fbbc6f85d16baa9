"""The game in a process of its own, played by mouse until it shows the result.

With no argument it hosts the match played last, and prints the link; with a link, it joins.
"""

import sys
import time

from game.ai.levels import choose
from game.seat.gestures import Choose
from game.ui.scenes.online.lobby import Lobby
from game.ui.scenes.results.result import Result
from game.ui.table.scene import TableScene
from tests.ui.table.players import Clicker

FRAME, HASTE = 0.03, 8


class Unattended(Clicker):
    def try_to_move(self):
        """A call may come first, and then the next try starts afresh."""
        self.table.board.settle()
        self.table.act(Choose())
        self.attempt(choose("steady", self.local.snapshot.view))

    def look_up(self):
        scene = self.scene
        if isinstance(scene, Lobby) and "A free seat" not in self.words():
            self.press("escape")
        elif isinstance(scene, TableScene) and scene.state.deal:
            self.push("Deal")
        elif isinstance(scene, TableScene):
            if scene.state.is_your_turn and not self.local.side.is_blind:
                self.try_to_move()
            elif self.main_button.key == "next":
                self.push(self.main_button.label)


def main(link=None):
    with Unattended(warn_discard=False, reduced_motion=True) as player:
        if link:
            player.click("Play with family")
            player.click("Join a match")
            player.fill("Link or address", link)
            player.fill("Your name", "Bob")
            player.click("Join")
        else:
            player.click("Matches")
            player.click("Resume")
            print(player.table.session.hosting.link(), flush=True)
        while not isinstance(player.scene, Result):
            time.sleep(FRAME)
            player.send(seconds=FRAME * HASTE)
            player.look_up()


if __name__ == "__main__":
    main(*sys.argv[1:])
