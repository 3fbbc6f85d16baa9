"""The arena's result: means with their standard errors, as JSON's values or as a table."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from game.ai.arena.rounds import RoundResult
from game.ai.arena.ways import Ways
from game.words import ngettext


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
    width = max(len("a round"), *(len(row["name"]) for row in result["players"]))
    counts = (
        ngettext("{n} deal", "{n} deals", result["deals"]),
        ngettext("{n} round", "{n} rounds", result["rounds"]),
        ngettext("{n} move", "{n} moves", result["moves"]),
    )
    lines = [
        f"{title}: {', '.join(counts)}",
        "",
        f"{'player':<{width}}  {'points a round':>15}  {'lead':>15}  {'rounds won':>10}",
    ]
    for row in result["players"]:
        score = f"{row['score']:.1f} ± {row['score_error']:.1f}"
        lead = f"{row['lead']:+.1f} ± {row['lead_error']:.1f}"
        lines.append(f"{row['name']:<{width}}  {score:>15}  {lead:>15}  {row['won']:>10.0%}")
    note = "Lead is a score less the mean of the others'; ± is one standard error, over deals."
    return "\n".join([*lines, "", *_ways_table(result["players"], width), "", note])


def _ways_table(rows: list[dict[str, Any]], width: int) -> list[str]:
    titles = [way.replace("_", " ") for way in Ways._fields]
    lines = ["  ".join([f"{'a round':<{width}}", *titles])]
    for row in rows:
        means = zip(row["ways"].values(), titles, strict=True)
        cells = (f"{mean:{len(title)}.2f}" for mean, title in means)
        lines.append("  ".join([f"{row['name']:<{width}}", *cells]))
    return lines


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
