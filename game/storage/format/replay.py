"""`rummy replay`: checks records, and prints their score sheets or a line of JSON for each."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from unicodedata import category, east_asian_width

from game.engine.legal import legal_moves
from game.engine.rules import title_of
from game.engine.scoring import round_scores
from game.model.record import Record
from game.storage.errors import RecordError
from game.storage.format.documents import Document
from game.storage.format.record import read_record
from game.words.names import one_line
from game.words.numbers import plural


def run(paths: Sequence[Path], as_json: bool) -> int:
    """Returns the exit status."""
    status, gap = 0, ""
    for path in paths:
        try:
            record = read_record(path)
        except RecordError as error:
            status = 1
            if as_json:
                print(json.dumps(_refusal(error)), flush=True)
            else:
                print(error, file=sys.stderr)
        else:
            text = json.dumps(_report(record)) if as_json else gap + _sheet(path, record)
            print(text, flush=True)
            gap = "\n"
    return status


def _refusal(error: RecordError) -> Document:
    return {"ok": False, "round": error.round_index, "move": error.move, "error": str(error)}


def _report(record: Record) -> Document:
    match = record.match
    is_in_play = match.in_round and record.conceded is None
    position = match.position if match.rounds else None
    return {
        "ok": True,
        "round_over": not is_in_play,
        "turn": match.position.turn if is_in_play else None,
        "round_scores": round_scores(position) if position else [0] * match.seats,
        "totals": match.totals,
        "winner": record.winner,
        "melds": [str(meld) for meld in position.melds] if position else [],
        "owed": position.owed if position else [],
        "legal": [str(move) for move in legal_moves(match.position)] if is_in_play else [],
    }


def _sheet(path: Path, record: Record) -> str:
    rules = record.match.rules
    target = f"{'to beat' if rules.must_pass_target else 'to'} {rules.target}"
    goal = plural(rules.rounds, "round") if rules.rounds else target
    title = f"{record.title}, " * bool(record.title)
    heading = f"{one_line(str(path))}: {title}{title_of(rules)}, {goal}"
    return "\n".join((heading, *_aligned(list(_rows(record))), _state(record)))


def _rows(record: Record) -> Iterator[list[str]]:
    match = record.match
    yield ["", *(seat.name for seat in record.players)]
    if any(match.carried):
        yield ["Carried", *map(str, match.carried)]
    for number, played in enumerate(match.rounds, 1):
        if played.position.over:
            yield [f"Round {number}", *map(str, round_scores(played.position))]
    yield ["Team total" if match.rules.has_teams(match.seats) else "Total", *map(str, match.totals)]
    if match.in_round:
        yield [f"Round {len(match.rounds)} so far", *map(str, round_scores(match.position))]


def _state(record: Record) -> str:
    match = record.match
    if record.conceded is not None:
        return f"{record.players[record.conceded].name} conceded."
    if match.winner is not None:
        winners = [
            seat.name
            for index, seat in enumerate(record.players)
            if match.rules.team(index, match.seats) == match.winner
        ]
        return f"{' and '.join(winners)} won."
    if match.in_round:
        return f"{record.players[match.position.turn].name} to play."
    return f"{record.players[match.next_dealer].name} to deal."


def _aligned(rows: list[list[str]]) -> Iterator[str]:
    first, *widths = (max(map(_width, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        padded = (
            " " * (room - _width(cell)) + cell for cell, room in zip(cells, widths, strict=True)
        )
        yield "  ".join((label.ljust(first), *padded))


def _width(text: str) -> int:
    """In a console's columns."""
    return sum(
        1 + (east_asian_width(each) in "WF")
        for each in text
        if category(each) not in ("Mn", "Me", "Cf")
    )
