"""Recovers what is still good of a damaged record, and says what it had to guess."""

from contextlib import suppress
from typing import Any, NamedTuple

from game.engine.rules import PRESET_TITLES, SEATS
from game.model.record import MOST_ROUNDS, Record
from game.storage.errors import RecordError
from game.storage.format.documents import FORMAT, Document, check_format, decode_text, optional
from game.storage.format.record import KEYS, good_part
from game.storage.recovery.guesses import mended_rules, mended_seats, seats_in, unquoted
from game.storage.recovery.json_repair import Parts, loose_pairs, parts_of
from game.words import _, joined, ngettext
from game.words.levels import LEVEL_NAMES

_LOSSES = {
    "title": _("The match's name was lost."),
    "assisted": _("The match was taken to be unassisted."),
}


class Recovery(NamedTuple):
    record: Record
    guesses: tuple[str, ...]  # a sentence for each
    fault: str | None  # what ended the moves, if one of them was bad

    @property
    def extent(self) -> str:
        rounds = self.record.match.rounds
        if not rounds:
            return _("The match has not been dealt yet.")
        return ngettext(
            "The match is good as far as round {round}, after {n} move.",
            "The match is good as far as round {round}, after {n} moves.",
            len(rounds[-1].moves),
            round=len(rounds),
        )


def salvage(data: bytes) -> Recovery | None:
    """The match up to its first bad move, if even one deal is good. Refuses a newer format."""
    try:
        parts = parts_of(decode_text(data, errors="replace"), KEYS)
    except RecordError:
        return None
    if (version := optional(unquoted(parts.whole.get("format")), int, FORMAT)) > FORMAT:
        check_format(version)
    rounds = [_mended_round(each) for each in optional(parts.whole.get("rounds"), list, [])]
    tries = []
    for rules, guesses in _possible_rules(parts):
        with suppress(RecordError):
            tries.append(_recovered(parts, rules, rounds[:MOST_ROUNDS], guesses))
    is_undealt = parts.whole.get("rounds") == [] and data.rstrip().endswith(b"}")
    good = [each for each in tries if each.record.match.rounds or is_undealt]
    return max(good, key=_length, default=None)


def _length(recovery: Recovery) -> int:
    return sum(1 + len(played.moves) for played in recovery.record.match.rounds)


def _mended_round(written: object) -> Any:
    if not isinstance(written, dict):
        return written
    return written | {key: unquoted(written[key]) for key in ("dealer", "dealt") if key in written}


def _possible_rules(parts: Parts) -> list[tuple[Document, list[str]]]:
    """Where they are lost, the preset that allows the most moves will do."""
    written = parts.whole.get("rules")
    guesses: list[str] = []
    if loose := loose_pairs(parts.broken.get("rules", "")):
        written = loose
        guesses.append(
            _("The rules were damaged, and were pieced together. Check them at the table.")
        )
    if isinstance(written, dict):
        return [(mended_rules(written, guesses), guesses)]
    return [
        ({"preset": key}, [_("The rules were lost, and were taken to be {rules}.", rules=title)])
        for key, title in PRESET_TITLES.items()
    ]


def _recovered(parts: Parts, rules: Document, rounds: list[Any], guesses: list[str]) -> Recovery:
    whole = parts.whole
    seats = _seats(parts, rounds, guesses)
    seed = optional(unquoted(whole.get("seed")), int, None)
    if seed is None:
        guesses.append(_("The deal number was lost, so the rounds still to come have other cards."))
    elif seed != whole["seed"]:
        guesses.append(_("The deal number was written as text, and was read as a number."))
    guesses += [loss for key, loss in _LOSSES.items() if key in parts.broken]
    document = whole | {"rules": rules, "seats": seats, "seed": seed, "rounds": rounds}
    carried = [unquoted(each) for each in optional(whole.get("carried"), list, [])]
    try:
        record, fault = good_part(document | {"carried": carried})
    except RecordError:
        record, fault = good_part(document | {"carried": None})
        if {"carried", "summary"} & {*whole, *parts.broken}:  # every save has both
            guesses.append(_("The totals from before the first round were taken to be 0."))
    return Recovery(record, tuple(guesses), str(fault) if fault else None)


def _seats(parts: Parts, rounds: list[Any], guesses: list[str]) -> list[Document]:
    written = optional(parts.whole.get("seats"), list, [])
    if loose := seats_in(parts.broken.get("seats", "")):
        written = loose
    first = optional(rounds[0], Document, {}) if rounds else {}
    count = len(optional(first.get("hands"), list, written))
    if count not in SEATS:
        raise RecordError(_("No seats are left."))
    if not written:
        guesses.append(
            _(
                "The players were lost. The first seat was taken to be yours, "
                "and the others to be computer players."
            )
        )
        return mended_seats([], count, [])
    seats = mended_seats(written, count, guesses)
    if loose:
        read = joined(", ", map(_who, seats))
        guesses.append(_("The list of players was damaged, and was read as: {seats}.", seats=read))
    return seats


def _who(seat: Document) -> str:
    player = LEVEL_NAMES.get(seat["player"], _("a person"))
    return _("{name} ({player})", name=seat["name"][:40], player=player)
