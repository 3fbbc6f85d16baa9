"""Prints the CPU time that it takes to draw the art at sizes not drawn before."""

import time
from collections.abc import Callable
from statistics import median

from game.model.characters import FACES
from game.ui.art.cards import card_back, card_face, card_shadow
from game.ui.art.metrics import CardSize
from game.ui.art.portraits import portrait
from game.ui.art.rail import table_top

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
        costs["portrait"] = [milliseconds(portrait, face, height, (0, 0, 0)) for face in FACES]
        print(f"{height} px:", ", ".join(f"{k} {median(ms):.1f} ms" for k, ms in costs.items()))
    tops = [
        milliseconds(table_top, (1920 + step, 1080), "green", 40, 24) for step in range(REPEATS)
    ]
    print(f"felt and rail at 1920x1080: {median(tops):.0f} ms")


if __name__ == "__main__":
    main()
