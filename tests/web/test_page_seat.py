"""What the page's gestures do, without a browser."""

import subprocess
import sys

from game.web import PAGE
from tests.host.test_host import CALLABLE, RUN
from tests.net.rooms import Party
from tests.samples import set_up
from tools import page_types
from tools.assets.make_page_art import faces_script
from tools.words import ROOT


def seated(hand, **more):
    party = Party(set_up([hand, "5S 7D"], **{"moves": ["0 draw"]} | more))
    return party.host, party.join(table="page")


def test_the_host_says_where_the_chosen_cards_can_go():
    _, page = seated("7H 9C 9D 9S", melds=RUN)
    assert page.gesture("choose", "7H")["targets"] == [["meld", 0], ["area", 0], ["lane", 0]]
    table = page.gesture("choose", "9C", "9D", "9S")
    labels = {each["key"]: each["label"] for each in table["buttons"]}
    assert (table["targets"], labels["main"]) == ([["area", 0]], "Meld for 27")


def test_a_question_is_answered_and_the_move_undone():
    host, page = seated("8C 9C JK KD", jokers=2)
    table = page.gesture("drop", "8C", "9C", "JK", on="area")
    assert table["question"]["answers"] == ["Joker as 7♣", "Joker as 10♣", "Cancel"]
    page.gesture("answer", number=1)
    assert host.moves[-1] == "0 meld 8C 9C JK=TC"
    page.gesture("press", button="undo")
    assert host.moves == ["0 draw"]


def test_a_gesture_sent_twice_moves_once():
    host, page = seated("7H 7H 8H KD", melds=[*RUN, "7C@1 7D@1 7S@1"], decks=2)
    page.gesture("drop", "7H", on="meld", number=0)
    table = page.gesture("drop", "7H/1", on="meld", number=1, version=0)
    assert table["prompt"]["tone"] == "refusal"
    assert host.moves == ["0 draw", "0 layoff 0 7H"]


def test_a_meld_that_is_dropped_on_one_of_ones_own_goes_down_beside_it():
    host, page = seated("9C 9D 9S KD", melds=["4H@0 5H@0 6H@0", "JC@1 JD@1 JS@1"])
    assert (
        page.gesture("drop", "9C", "9D", "9S", on="meld", number=1)["prompt"]["tone"] == "refusal"
    )
    page.gesture("drop", "9C", "9D", "9S", on="meld", number=0)
    assert host.moves == ["0 draw", "0 meld 9C 9D 9S"]


def test_the_stock_can_only_be_dragged_to_the_hand_and_no_card_from_nowhere():
    host, page = seated("7H KD", moves=[])
    for source in (["row", 1], ["row", -1], ["meld", 0], ["hand", 0]):
        page.gesture("take", source=source, on="area")
    assert host.moves == []
    page.gesture("take", source=["stock", 0], on="area")
    assert host.moves == ["0 draw"]


def test_the_browser_says_whether_to_warn_of_a_discard():
    host, page = seated("7H KD", melds=RUN)
    assert page.gesture("drop", "7H", on="lane", warns=True)["question"]
    page.gesture("drop", "7H", on="lane", warns=False)
    assert host.moves[-1] == "0 discard 7H"


def test_the_order_of_the_hand_is_saved():
    host, page = seated("7H KD")
    page.gesture("drop", "KD", on="hand", number=0)
    assert host.record.orders[0] == ("KD", "2D", "7H")


def test_reaching_for_the_row_in_the_window_is_a_call():
    party = Party(set_up(["QC 4D", "7H 9C", "5S JC"], melds=RUN, moves=CALLABLE, people=(0, 2)))
    party.join(table="page").gesture("tap", on="row", number=2)
    assert party.host.moves[-1] == "0 rummy 1"


def test_the_pages_generated_files_are_up_to_date():
    assert page_types.TYPES.read_text("utf-8") == page_types.types()
    assert (PAGE / "art" / "faces.js").read_text("utf-8") == faces_script()


A_MATCH = """
import sys
for name in ("socket", "filelock", "fcntl", "multiprocessing", "subprocess", "pygame"):
    sys.modules[name] = None  # so that importing it fails

from game.engine.match import Match
from game.engine.rules import Rules
from game.host.history import InMemory
from game.host.host import Host
from game.host.local_link import LocalLink
from game.host.thinker import Thinker
from game.model.record import Record
from game.model.seats import Seat
from game.model.settings import Settings
from game.storage.format.record import dump_record, parse_record
from game.web.page_seat import PageGesture, PageSeat

record = Record(Match.new(Rules(rounds=1), 2, 2), (Seat("Ann", "human"), Seat("West", "steady")))
host = Host(InMemory(record), Thinker(), Settings, print)
page = PageSeat(LocalLink(host, 0))
page.change_settings(warn_discard=False)
for _ in range(1000):
    if (state := page.state()).phase == "won":
        break
    [main] = (each for each in state.buttons if each.place == "main")
    if state.question:
        page.handle(PageGesture(state.version, "answer", number=1))  # Pass anyway
    elif state.may_play:
        page.handle(PageGesture(state.version, "drop", (state.cards.hand[0].id,), "lane"))
    else:
        page.handle(PageGesture(state.version, "press", button=main.key))
    host.tick(5)
print(parse_record(dump_record(host.record)).winner)
"""


def test_a_match_is_played_with_no_socket_file_lock_or_process():
    run = subprocess.run([sys.executable, "-c", A_MATCH], cwd=ROOT, capture_output=True, text=True)
    assert (run.stderr, run.stdout.strip() in ("0", "1")) == ("", True)
