"""The game in a process of its own, played by mouse until it shows the result.

With no argument it hosts the match played last, and prints the link; with a link, it joins.
"""

import sys
import time

from game.ai.levels import choose
from game.seat.hand.targets import LANE, STOCK, involved
from game.ui.scenes.online.lobby import Lobby
from game.ui.scenes.results.result import Result
from game.ui.table.dialogs import DealChoice
from game.ui.table.scene import TableScene
from tests.ui.table.players import Clicker

FRAME, HASTE = 0.03, 8


class Unattended(Clicker):
    def try_to_move(self):
        """A call may come first, and then the next try starts afresh."""
        table, screen = self.table, self.table.screen
        move = choose("steady", screen.snapshot.view)
        table.board.settle()
        screen.arrangement.deselect()
        cards, place = involved(move, screen.position, screen.arrangement.in_hand)
        if move.verb == "pass":
            self.push("Pass")
        elif move.verb == "draw" or place is None:
            self.pick_up(cards[0] if cards else STOCK)
        else:
            self.put_down([table.handler.piece_at(card) for card in cards], place)
        if question := table.question:
            self.push([a.label for a in question.answers if a.plan == (move,)][place == LANE])

    def look_up(self):
        scene = self.scene
        if isinstance(scene, Lobby) and "A free seat" not in self.words():
            self.press("escape")
        elif isinstance(scene, DealChoice):
            self.push("Deal")
        elif isinstance(scene, TableScene):
            screen, main = scene.screen, scene.tools().main
            if screen.on_turn and not screen.side.is_blind:
                self.try_to_move()
            elif screen.position.over and main.action:
                self.push(main.label)


def main(link=None):
    with Unattended(warn_discard=False, reduced_motion=True) as player:
        if link:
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
