"""Records for the tests of the host, a seat and the table."""

import json
from pathlib import Path

from game.storage.format.record import dump_record, parse_record, read_record

TABLES = Path(__file__).parent / "data" / "tables"


def table_record(name):
    return read_record(TABLES / f"{name}.json")


def fault(name):
    return read_record(TABLES.with_name("faults") / f"{name}.json")


def set_up(hands, discards="KS", stock="2D 3D 9H", melds=(), moves=(), people=(0,), **rules):
    """A position with seat 0 to move."""
    first = "You" if len(people) == 1 else "Ann"
    seats = [
        {"name": name, "player": "human" if seat in people else "sharp"}
        for seat, name in enumerate((first, "West", "North", "East", *"ABCD")[: len(hands)])
    ]
    deal = {"dealer": len(hands) - 1, "dealt": 7, "hands": hands, "discards": discards}
    deal |= {"stock": stock, "melds": melds, "moves": moves}
    written = {"format": 1, "rules": {"preset": "classic"} | rules, "seats": seats, "seed": 1}
    return parse_record(json.dumps(written | {"rounds": [deal]}).encode())


def with_totals(record, *carried):
    return parse_record(json.dumps(json.loads(dump_record(record)) | {"carried": carried}).encode())
