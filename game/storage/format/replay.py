"""`rummy replay`: checks records, and prints their score sheets or a line of JSON for each."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from game import console
from game.console import as_text
from game.engine.legal import legal_moves
from game.engine.rules import title_of
from game.engine.scoring import round_scores
from game.model.record import Record
from game.storage.errors import RecordError, at_place
from game.storage.format.documents import Document
from game.storage.format.record import read_record
from game.words import _, joined, listed, ngettext


def run(paths: Sequence[Path], as_json: bool) -> int:
    def tell(path: Path, record: Record) -> list[str]:
        return [json.dumps(_report(record)) if as_json else _sheet(path, record)]

    return for_each(paths, as_json, tell)


def for_each(
    paths: Sequence[Path], as_json: bool, tell: Callable[[Path, Record], Iterable[str]]
) -> int:
    """Prints what is told of each good file, and the fault of each bad one. Returns the status."""
    status, gap = 0, ""
    for path in paths:
        try:
            record = read_record(path)
        except RecordError as error:
            status = 1
            if as_json:
                print(json.dumps(_refusal(error)), flush=True)
            else:
                console.warn(str(error), prefix="")
        else:
            for line in tell(path, record):
                console.say(gap + line)
                gap = ""
            gap = "" if as_json else "\n"
    return status


def _refusal(error: RecordError) -> Document:
    return {"ok": False, "round": error.round_index, "move": error.move, "error": str(error)}


def _report(record: Record) -> Document:
    match = record.match
    is_in_play = match.in_round and not record.is_cut_short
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
    if rules.rounds:
        goal = ngettext("{n} round", "{n} rounds", rules.rounds)
    elif rules.must_pass_target:
        goal = _("to beat {target}", target=rules.target)
    else:
        goal = _("to {target}", target=rules.target)
    heading = at_place(path, joined(", ", (record.title, title_of(rules), goal)))
    return "\n".join((as_text(heading), console.in_columns(_rows(record)), as_text(_state(record))))


def _rows(record: Record) -> Iterator[list[str]]:
    match = record.match
    yield ["", *(seat.name for seat in record.players)]
    if any(match.carried):
        yield [_("Carried"), *map(str, match.carried)]
    for number, played in enumerate(match.rounds, 1):
        if played.position.over:
            yield [_("Round {round}", round=number), *map(str, round_scores(played.position))]
    total = _("Team total") if match.rules.has_teams(match.seats) else _("Total")
    yield [total, *map(str, match.totals)]
    if match.in_round:
        so_far = _("Round {round} so far", round=len(match.rounds))
        yield [so_far, *map(str, round_scores(match.position))]


def _state(record: Record) -> str:
    match = record.match
    if record.conceded is not None:
        return _("{name} conceded.", name=record.players[record.conceded].name)
    if record.winner is not None:
        winners = [
            seat.name
            for index, seat in enumerate(record.players)
            if match.rules.team(index, match.seats) == record.winner
        ]
        return ngettext("{names} won.", "{names} won.", len(winners), names=listed(winners))
    if match.in_round:
        return _("{name} to play.", name=record.players[match.position.turn].name)
    return _("{name} to deal.", name=record.players[match.next_dealer].name)
