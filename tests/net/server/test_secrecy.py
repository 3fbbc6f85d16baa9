"""No message tells a guest what it could not see at a real table, and none can break the host."""

import json
import re
from dataclasses import replace
from operator import or_
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.cards import DECK, card_of
from game.engine.deals import secret_seed
from game.engine.legal import calls, turn_moves
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.model.record import Record
from game.model.seats import Seat
from game.net.protocol.codec import encoded
from game.net.protocol.host_messages import RuleBook
from game.net.server.room import OUR_FAULT
from game.seat.hand.targets import Kind
from game.seat.text import rule_book
from game.words.cards import SYMBOLS
from tests.ai.samples import FLAGS
from tests.net.rooms import Party, kinds
from tests.samples import set_up

TABLES = (None, "page", "game")
CARD = re.compile(r"\b(?:JK=)?([2-9TJQKA][CDHS]|JK)\b")


def cards_in(message):
    text = json.dumps(message, ensure_ascii=False)
    text = re.sub(r"\(as \w+.\)|JK=..", "JK", text).replace("10", "T")
    return set(CARD.findall(text.translate(str.maketrans({v: k for k, v in SYMBOLS.items()}))))


def could_see(played, seat):
    """In this round so far."""
    seen = {card for move in played.moves for card in move.cards} | set(played.deal.discards)
    for position in played.positions():
        seen |= {*(() if seat is None else position.hands[seat]), *position.discards}
        seen |= {card_of(word) for meld in position.melds for word in meld.table_cards}
    return seen | (set().union(*played.position.hands) if played.position.over else set())


def check(connection, seat, match, secrets):
    seen = could_see(match.rounds[-1], seat) if match.rounds else set()
    for message in connection.heard:
        if message["type"] == "record":
            assert match.winner is not None
            continue
        if message["type"] == "rules":  # its examples show cards, so it must not know the deal
            terms = match.rules, match.seats
            book = RuleBook(rule_book.summary(*terms), rule_book.chapters(*terms))
            assert message == json.loads(encoded(book))
            continue
        assert not any(secret in json.dumps(message) for secret in secrets)
        if message["type"] == "snapshot":
            finished = message["snapshot"][2][3]
            assert len(finished) <= len(match.rounds) - match.in_round
            for played, shown in zip(match.rounds, finished, strict=False):
                assert cards_in(shown) <= could_see(played, seat)
            finished.clear()
            digs = message["snapshot"][2][6]
            while digs:
                dig = digs.pop()
                assert cards_in(dig) <= could_see(match.rounds[dig[0] - 1], seat)
        if message["type"] == "table" and (end := message["table"].pop("match_end")):
            assert match.winner is not None
            public = set().union(*(could_see(played, seat) for played in match.rounds))
            assert cards_in(end) <= public
        assert cards_in(message) <= seen, message["type"]
    del connection.heard[:]


@pytest.mark.parametrize(
    "number", [0, 1, *(pytest.param(n, marks=pytest.mark.long) for n in (2, 3))]
)
def test_whole_matches_under_random_rules_give_nothing_away(number):
    chance = Random(number)
    switches = {each: chance.random() < 0.5 for each in FLAGS} | {"must_go_out": False}
    rules = replace(chance.choice(list(PRESETS.values())), rounds=2, deal_size=4, **switches)
    seats = (*[Seat("Guest", "human")] * 3, Seat("West", "beginner"))
    party = Party(Record(Match.new(rules, 4, chance.getrandbits(128)), seats), pace=0)
    tables = chance.sample(TABLES, 3)
    wires = [party.join(f"G{at}", table=table) for at, table in enumerate(tables)]
    watchers = [party.join(table=table, watch="only") for table in TABLES]
    tokens = [connection.heard.pop(0)["token"] for connection in wires]
    host, secrets = party.host, [*tokens, str(party.host.record.match.seed)]
    while (match := host.record.match).winner is None:
        if not match.in_round:
            wires[host.snapshot(None).awaited.seats[0]].say("ready", deal=4)
        elif (seat := match.position.turn) < 3:
            legal = [*turn_moves(match.position), *calls(match.position, chance.randrange(3))]
            eager = [move for move in legal if move.verb not in ("discard", "take")]
            move = chance.choice(eager or legal)
            wires[move.seat].say("play", version=host.version, moves=[str(move)])
            wires[seat].say("ask", version=host.version, what=chance.choice(["hint", "redo"]))
        party.wait(4, step=4)
        for seat, connection in enumerate(wires):
            check(connection, seat, host.record.match, secrets)
        for connection in watchers:
            assert connection.is_open and "record" not in kinds(connection.heard)
            check(connection, None, host.record.match, secrets)
    assert len(match.rounds) >= 2


def test_refusals_are_the_same_whatever_is_hidden():
    def replies(other, stock, seed):
        record = set_up(["8C 9C 4H", other], stock=stock, people=(0, 1), melds=["4D@1 5D@1 6D@1"])
        ann = Party(replace(record, match=replace(record.match, seed=seed))).join()
        for card in DECK:
            for first in ("0 draw", "0 take 1", "1 draw"):
                ann.play(first, f"{first[0]} layoff 0 {card}", "0 pass")
            ann.play(f"1 discard {card}")
            ann.say("ask", version=0, what="arrange", order=[card, "8C", "9C"])
        return ann.heard[1:]

    one = replies("5S 7D", "3D 2S", secret_seed())
    assert one == replies("KH QH", "TC 7D", secret_seed()) and len(one) > 250


SOCIAL = ("stand in", "nudge", "react", "again", "rename")
FIELDS = {
    "type": st.sampled_from(["gesture", "gesture", "play", "ask", "ready", "vouch", *SOCIAL]),
    "kind": st.sampled_from(["cough", "wow"]),
    "name": st.text(max_size=3),
    "do": st.sampled_from(["choose", "tap", "drop", "press", "answer", "deal"]),
    "on": st.sampled_from(get_args(Kind)),
    "what": st.sampled_from(
        ["undo", "redo", "take back", "claim", "let go", "arrange", "start", "take seat"]
    ),
    "button": st.sampled_from(["main", "next", "log", "undo", "redo", "sort", "call", "hint"]),
    "cards": st.lists(st.sampled_from(["8C/0", "9C/0", "JK/0", "2D/0", "KS/0"]), max_size=4),
    "moves": st.lists(st.sampled_from(["0 draw", "0 take 9", "0 layoff 0 8C", "0 swap 7 JK"])),
    "number": st.integers(0, 5),
    "seat": st.integers(0, 9),
    "yes": st.booleans(),
}
ATOMS = st.none() | st.integers() | st.floats() | st.text()
SPOILT = st.dictionaries(
    st.sampled_from([*FIELDS, "version", "order", "deal"]), ATOMS | st.lists(ATOMS), max_size=1
)
MESSAGES = st.builds(or_, st.fixed_dictionaries(FIELDS), SPOILT)


@settings(max_examples=100)
@given(st.lists(st.binary() | MESSAGES | MESSAGES, max_size=12), st.booleans())
def test_no_message_breaks_the_host(messages, has_drawn):
    moves = ["0 draw"] * has_drawn
    record = set_up(["8C 9C JK", "5S"], melds=["5C@1 6C@1 7C@1"], moves=moves, jokers=2)
    party = Party(record)
    connection = party.join(table="page")
    for each in [*messages, b"[" * 9000, b'{"type": "ready", "x":' + b"[" * 9000]:
        text = (
            each if isinstance(each, bytes) else json.dumps({"version": party.host.version} | each)
        )
        connection.say_text(text)
    assert not any(each.get("reason") == OUR_FAULT for each in connection.heard)
