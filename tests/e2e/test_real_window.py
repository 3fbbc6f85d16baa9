import sys

import pygame

from game.engine.moves import parse_move
from game.seat.hand.targets import AREA, LANE, STOCK
from game.storage.format.record import dump_record, read_record
from game.storage.profiles.home import Home
from tests.e2e.window import until, virtual_screen
from tests.samples import set_up
from tests.ui.table.players import Dragger, hand_point

GAME = (sys.executable, "-m", "game")


def test_a_turn_by_dragging_survives_the_process_being_killed(tmp_path):
    record = set_up(["7C KH 7D 4S 7S", "5S 9C JD"], stock="2D QC 3D 9H")
    file, home = tmp_path / "match.json", tmp_path / "real home"
    file.write_bytes(dump_record(record))

    def saved():
        matches = Home(home).profile.matches
        return matches.read(matches.entries()[0].id)

    with virtual_screen(tmp_path) as screen:
        with screen.running(*GAME, "play", file, RUMMY_HOME=str(home)) as window:
            window.still_picture()
            # A twin of the game, without a display, says where the cards are.
            with Dragger(record, window.rect.size, auto_sort="melds") as twin:
                drags = [(STOCK, None), ("7C", AREA), ("7D", AREA), ("7S", AREA)]
                for what, where in [*drags, ("2D", None), ("KH", LANE)]:
                    end = twin.at(where) if where else hand_point(twin.table.board)
                    window.drag(twin.at(what), end)
                    twin.carry(what, where)
                    window.still_picture()
            until(lambda: len(saved().match.rounds[0].moves) == 5, "the computer's turn")
            window.move((2, 2))
            before, table = saved(), window.still_picture()
        with screen.running(*GAME, RUMMY_HOME=str(home)) as window:
            title = pygame.image.tobytes(window.still_picture(), "RGB")
            window.press("Return")
            until(lambda: pygame.image.tobytes(window.picture(), "RGB") != title, "the table")
            wanted = pygame.image.tobytes(table, "RGB")

            def is_same_table():
                window.click((2, 2))  # back to the mouse, so that the keyboard's cursor goes
                return pygame.image.tobytes(window.picture(), "RGB") == wanted

            until(is_same_table, "the same table")

    turn = tuple(map(parse_move, ["0 draw", "0 meld 7C 7D 7S", "0 discard KH"]))
    assert before.match.rounds[0].moves[:3] == turn
    assert before.orders[0] == ("4S", "2D")
    assert saved().match == before.match
    assert read_record(file).match == record.match
