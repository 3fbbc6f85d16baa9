"""Counts each character's temperament, beside the same level without one.

    python tools/bench/count_ways.py [--deals N]

Both sit with two `sharp`s in `classic`, and are dealt the same cards.
"""

import argparse
from statistics import fmean, stdev

from game.ai.arena.rounds import Contest, play_deals
from game.engine.rules import PRESETS
from game.model.characters import CHARACTERS

SHOWS_IN = {
    "pip": "pictures_thrown",
    "barnaby": "pictures_thrown",
    "maud": "cards_dug",
    "rook": "cards_dug",
    "fenn": "went_out",
    "rosalind": "cards_dug",
    "ferris": "cards_dug",
    "garrick": "pictures_thrown",
    "osric": "turns_unmelded",
    "isolde": "turns_unmelded",
    "vesna": "turns_unmelded",
    "aldous": "baits_fetched",
}
SEATS = 3


def counts(player: str, way: str, deals: int) -> list[float]:
    """The mean of each deal's rounds."""
    contest = Contest((player, *["sharp"] * (SEATS - 1)), PRESETS["classic"], 2026)
    rounds = [getattr(each.ways[0], way) for each in play_deals(contest, range(deals))]
    return [fmean(rounds[at : at + SEATS]) for at in range(0, len(rounds), SEATS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=60)
    deals = parser.parse_args().deals
    for key, character in CHARACTERS.items():
        way, level = SHOWS_IN[key], character.level
        own, usual = counts(f"{level}:{key}", way, deals), counts(level, way, deals)
        error = stdev(a - b for a, b in zip(own, usual, strict=True)) / deals**0.5
        print(
            f"{key:<9} {way:<16} {fmean(own):.2f}, not {fmean(usual):.2f} (± {error:.2f})",
            flush=True,
        )


if __name__ == "__main__":
    main()
