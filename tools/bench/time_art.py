"""Prints the CPU time that it takes to draw cards and felt at sizes not drawn before."""

import time
from collections.abc import Callable
from statistics import median

from game.ui.art.cards import card_back, card_face, card_shadow
from game.ui.art.felt import felt
from game.ui.art.metrics import CardSize

HEIGHTS = (100, 200, 400)
REPEATS = 9
GROUPS = {
    "pip card": [rank + suit for rank in "23456789T" for suit in "CDHS"],
    "ace": ["A" + suit for suit in "CDHS"],
    "court card": [rank + suit for rank in "JQK" for suit in "CDHS"],
}


def milliseconds(draw: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    draw(*arguments)
    return (time.process_time() - start) * 1000


def main() -> None:
    for height in HEIGHTS:
        sizes = [CardSize.of(height + step) for step in range(REPEATS)]
        costs = {
            group: [milliseconds(card_face, card, size) for size in sizes for card in cards]
            for group, cards in GROUPS.items()
        }
        costs["back"] = [milliseconds(card_back, size) for size in sizes]
        costs["shadow"] = [milliseconds(card_shadow, size) for size in sizes]
        print(f"{height} px:", ", ".join(f"{k} {median(ms):.1f} ms" for k, ms in costs.items()))
    cloths = [milliseconds(felt, (1920 + step, 1080)) for step in range(REPEATS)]
    print(f"felt at 1920x1080: {median(cloths):.0f} ms")


if __name__ == "__main__":
    main()
