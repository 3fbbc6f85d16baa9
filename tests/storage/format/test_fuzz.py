"""Whatever a file holds, it is read or refused in one line, and what is read can be saved."""

import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.errors import NotationError
from game.engine.moves import parse_move
from game.engine.rules import Rules
from game.model.settings import Settings
from game.storage.errors import NewerFormatError, RecordError
from game.storage.format.record import dump_record, parse_record
from game.storage.profiles.home import Home
from game.storage.profiles.profile import written_settings
from game.storage.recovery.salvage import salvage
from tests.storage.samples import document, parsed, played

WORDS = [
    *("0", "1", "2", "9", "-1", "99999999999", "٣", "²", "", "@", "=", "\0", "\n", "ß"),
    *("draw", "take", "rummy", "meld", "layoff", "swap", "discard", "pass"),
    *("QH", "5C", "5D", "10c", "9♠", "JK", "JK=QH", "JK=JK", "JK@0", "KH@1", "5C@7", "JK=AH@1"),
]
VALUES = [None, True, 0, 1, 2, -1, 7, 10**30, 1.5, "", "x", "\ud800", [], [[]], [""], {}, {"": 0}]


def check(data):
    try:
        record = parse_record(data)
    except RecordError as error:
        assert len(str(error).splitlines()) == 1
        assert len(str(error)) < 600
        with suppress(NewerFormatError):
            if recovered := salvage(data):
                assert parse_record(dump_record(recovered.record)) == recovered.record
        return False
    assert parse_record(dump_record(record)) == record
    return True


def phrase(chance):
    return " ".join(chance.choices(WORDS, k=chance.randrange(6)))


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutated(values, chance):
    values = json.loads(json.dumps(values))
    holder, key = chance.choice(list(places(values)))
    if chance.random() < 0.15:
        del holder[key]
    elif isinstance(holder[key], str) and chance.random() < 0.7:
        words = holder[key].split() or [""]
        words[chance.randrange(len(words))] = chance.choice([chance.choice(WORDS), phrase(chance)])
        holder[key] = " ".join(words)
    else:
        holder[key] = chance.choice(VALUES)
    return values


@pytest.mark.long
def test_records_with_values_changed():
    chance = Random(1)
    samples = [document(), json.loads(dump_record(parsed(document())))]
    samples.append(json.loads(dump_record(played(12))))
    read = [
        check(json.dumps(mutated(chance.choice(samples), chance)).encode()) for _ in range(1500)
    ]
    assert 100 < sum(read) < 1400


@pytest.mark.long
def test_records_with_bytes_changed():
    chance, read = Random(2), []
    for _ in range(1000):
        data = bytearray(dump_record(played(12)))
        at = chance.randrange(len(data))
        data[at : at + chance.randrange(3)] = chance.choices(b'[]{}",:\\ 0Ae\0\xff\n', k=at % 3)
        read.append(check(bytes(data)))
    assert 50 < sum(read) < 950


@settings(max_examples=100)
@given(st.binary())
def test_any_bytes(data):
    assert not check(data)


def test_moves():
    chance, read = Random(3), 0
    for _ in range(20_000):
        text = f"{chance.choice(WORDS[:4])} {chance.choice(WORDS[10:22])} {phrase(chance)}"
        with suppress(NotationError):
            move = parse_move(text)
            assert parse_move(str(move)) == move
            read += 1
    assert read > 200


def test_settings(home):
    chance, profile = Random(4), home.profile.folder / "profile.json"
    for _ in range(300):
        written = json.dumps(mutated(written_settings(Settings()), chance))
        profile.write_text(f'{{"format": 1, "settings": {written}}}')
        read = Home().profile.settings
        assert 0 <= read.volume <= 1
        assert isinstance(read.rules, Rules)
        assert 2 <= len(read.seats) <= 8
