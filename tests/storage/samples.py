"""Records for the storage tests."""

import copy
import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.engine.legal import legal_moves
from game.engine.match import Match
from game.engine.rules import PRESETS
from game.model.record import Record
from game.storage.format.record import parse_record, usual_seats

FAULTS = Path(__file__).parents[1] / "data" / "faults"
_SET_UP = {
    "format": 1,
    "rules": {"preset": "600", "target": 400},
    "seats": [{"name": "Zoë", "player": "human"}, {"name": "North", "player": "steady"}],
    "seed": 20260101,
    "carried": [120, 95],
    "rounds": [
        {
            "dealer": 1,
            "dealt": 7,
            "hands": ["QH 5C 5D 9S TC", "2C 8D"],
            "discards": "3S 9D",
            "stock": "4H KC 6S",
            "melds": ["JH@1 JK=QH@1 KH@1"],
            "moves": ["0 draw", "0 swap 0 QH", "0 meld 5C 5D JK", "0 discard TC"],
        }
    ],
}


def document(in_round=None, **changes):
    """A small record as JSON values. A change to None takes that key out."""
    whole = copy.deepcopy(_SET_UP)
    whole["rounds"][0] = _changed(whole["rounds"][0], in_round or {})
    return _changed(whole, changes)


def _changed(values, changes):
    return {key: value for key, value in (values | changes).items() if value is not None}


def parsed(values):
    return parse_record(json.dumps(values).encode())


def step(record):
    """One deal or one simple move later."""
    match = record.match
    if not match.in_round:
        return replace(record, match=match.deal())
    moves = legal_moves(match.position)
    move = next(each for each in moves if each.verb not in ("take", "rummy", "swap"))
    return replace(record, match=match.play(move))


@cache
def played(steps=10, seed=1, seats=3, preset="classic", **switches):
    """A match after that many steps, or at its end."""
    rules = replace(PRESETS[preset], **switches)
    record = Record(Match.new(rules, seats, seed), usual_seats(seats))
    for _ in range(steps):
        if record.match.winner is None:
            record = step(record)
    return record


def finished(seed=1, **switches):
    return played(10_000, seed, rounds=2, **switches)


def history(record):
    """Its deals and moves, in order."""
    return [each for round_ in record.match.rounds for each in (round_.deal, *round_.moves)]


def stored(matches, record):
    """Saves it, and returns its file."""
    save = matches.create(record)
    save.close()
    return save.path


def set_aside(home):
    return [path.read_bytes() for path in (home.root / "damaged").iterdir()]
