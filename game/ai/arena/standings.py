"""The arena's result: means with their standard errors, as JSON's values or as a table."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from game.ai.arena.rounds import RoundResult
from game.ai.arena.ways import Ways
from game.console import as_text, in_columns
from game.words import _, decimal, joined, labelled, ngettext

_WAYS = (  # in the order of their fields
    *(_("went out"), _("cards dug"), _("turns unmelded"), _("pictures thrown")),
    *(_("cards fed"), _("baits fetched"), _("calls given")),
)


def summary(players: Sequence[str], outcomes: Sequence[RoundResult]) -> dict[str, Any]:
    rows = [_row(index, name, outcomes) for index, name in enumerate(players)]
    return {
        "lead": rows[0]["lead"],
        "lead_error": rows[0]["lead_error"],
        "deals": len(outcomes) // len(players),
        "rounds": len(outcomes),
        "moves": sum(outcome.moves for outcome in outcomes),
        "players": rows,
    }


def as_table(result: dict[str, Any], title: str) -> str:
    """In this computer's language."""
    counts = (
        ngettext("{n} deal", "{n} deals", result["deals"]),
        ngettext("{n} round", "{n} rounds", result["rounds"]),
        ngettext("{n} move", "{n} moves", result["moves"]),
    )
    scores: list[Sequence[str]] = [(_("player"), _("points a round"), _("lead"), _("rounds won"))]
    ways: list[Sequence[str]] = [(_("a round"), *_WAYS)]
    for row in result["players"]:
        score = joined(" ± ", (decimal(row["score"], 1), decimal(row["score_error"], 1)))
        lead = joined(" ± ", (decimal(row["lead"], 1, signed=True), decimal(row["lead_error"], 1)))
        scores.append((row["name"], score, lead, _("{share}%", share=round(100 * row["won"]))))
        ways.append((row["name"], *(decimal(mean, 2) for mean in row["ways"].values())))
    heading = as_text(labelled(title, joined(", ", counts)))
    note = _("Lead is a score less the mean of the others'; ± is one standard error, over deals.")
    return "\n\n".join([heading, in_columns(scores), in_columns(ways), as_text(note)])


def _row(index: int, name: str, outcomes: Sequence[RoundResult]) -> dict[str, Any]:
    rounds = [outcome.scores for outcome in outcomes]
    seats = len(rounds[0])
    own = [scores[index] for scores in rounds]
    leads = [scores[index] - (sum(scores) - scores[index]) / (seats - 1) for scores in rounds]
    wins = [(scores[index] == max(scores)) / scores.count(max(scores)) for scores in rounds]
    ways = [outcome.ways[index] for outcome in outcomes]
    return {
        "name": name,
        "score": fmean(own),
        "score_error": _error(own, seats),
        "lead": fmean(leads),
        "lead_error": _error(leads, seats),
        "won": fmean(wins),
        "ways": dict(zip(Ways._fields, map(fmean, zip(*ways, strict=True)), strict=True)),
    }


def _error(values: Sequence[float], rotations: int) -> float:
    """The rounds of one deal share its luck, so each deal counts as one measurement."""
    deals = [fmean(values[at : at + rotations]) for at in range(0, len(values), rotations)]
    return stdev(deals) / sqrt(len(deals)) if len(deals) > 1 else 0.0
