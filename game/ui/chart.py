"""A line chart: the race to the target, and results over time."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil, floor

import pygame

from game.host.messages.snapshots import Scoreboard
from game.seat.text.narration import Voice
from game.ui.shell import text, theme
from game.ui.shell.theme import Colour
from game.words import _, number, pgettext

_GRID = (255, 255, 255, 30)
_MOST_DOTS = 30


@dataclass(frozen=True)
class ChartLine:
    name: str
    values: Sequence[float]
    colour: Colour


def chart(
    size: tuple[int, int],
    scale: float,
    lines: Sequence[ChartLine],
    steps: Sequence[str],
    goal: tuple[str, float] | None = None,
    reach: float = 0,
    cursor: int | None = None,
    base: float = 0,
) -> pygame.Surface:
    """Lines over named steps. Each is named at its end, so that colour isn't needed to read it."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    letters = max(round(13 * scale), 1)
    values = [
        base,
        base + reach,
        *(value for line in lines for value in line.values),
        *(goal[1:] if goal else ()),
    ]
    ticks = _ticks(min(values), max(values), most=max(size[1] // (3 * letters), 2))
    left = max(text.measure(number(tick), letters) for tick in ticks) + letters // 2
    words = (word for line in lines for word in text.say(line.name).split())
    longest = max((text.measure(word, letters, True) for word in words), default=0)
    room = min(max(longest, size[0] // 3), size[0] // 2)
    rows = (row for line in lines for row in text.wrap(line.name, letters, room, True))
    names = max(text.measure(row, letters, True) for row in rows)
    plot = pygame.Rect(left, letters, size[0] - left - names - letters, size[1] - 3 * letters)

    def x_of(step: int) -> float:
        return plot.left + plot.width * (step / (len(steps) - 1) if len(steps) > 1 else 1)

    def y_of(value: float) -> float:
        return plot.bottom - plot.height * (value - ticks[0]) / (ticks[-1] - ticks[0])

    for tick in ticks:
        surface.fill(_GRID, (plot.left, y_of(tick), plot.width, ceil(scale)))
        beside = (plot.left - letters // 2, y_of(tick))
        text.draw(surface, number(tick), letters, theme.MUTED, midright=beside)
    widest = max(text.measure(step, letters) for step in steps) + 2 * letters
    for step in range(0, len(steps), ceil(widest * max(len(steps) - 1, 1) / plot.width)):
        label = text.render(steps[step], letters, theme.MUTED)
        under = label.get_rect(midtop=(x_of(step), plot.bottom + letters // 2))
        surface.blit(label, under.clamp(surface.get_rect()))
    if goal:
        dash = letters // 2 + 1
        for x in range(plot.left, plot.right - dash, 2 * dash):
            surface.fill(theme.IVORY, (x, y_of(goal[1]), dash, ceil(scale)))
        # Above the line if there is room, as the scores start below it.
        above = y_of(goal[1]) - text.line_height(letters)
        top = above if above >= 0 else y_of(goal[1]) + scale
        text.draw(surface, goal[0], letters, topleft=(plot.left + dash, top))
    if cursor is not None:
        surface.fill(theme.IVORY, (x_of(cursor), plot.top, ceil(scale), plot.height))
    for line in lines:
        points = [(x_of(step), y_of(value)) for step, value in enumerate(line.values)]
        for start, end in pairwise(points):
            pygame.draw.aaline(surface, line.colour, start, end, max(round(2 * scale), 1))
        for point in points if len(points) <= _MOST_DOTS else points[-1:]:
            pygame.draw.aacircle(surface, line.colour, point, 3.5 * scale)
    ranked = sorted(lines, key=lambda line: -line.values[-1])
    labels = [
        text.render(each.name, letters, each.colour, bold=True, width=names) for each in ranked
    ]
    tallest = max(label.height for label in labels)
    ends = [max(y_of(line.values[-1]), tallest / 2) for line in ranked]
    heights = apart(ends, tallest - letters / 4, min(plot.bottom, size[1] - tallest / 2))
    for name, y in zip(labels, heights, strict=True):
        surface.blit(name, name.get_rect(midleft=(plot.right + letters * 0.7, y)))
    return surface


def race_chart(scores: Scoreboard, size: tuple[int, int], scale: float) -> pygame.Surface:
    rules, history = scores.rules, [scores.carried, *(each.totals for each in scores.rounds)]
    lines = [
        ChartLine(name, [totals[team] for totals in history], theme.SEATS[team])
        for team, name in Voice.of(scores.players).sides(rules).items()
    ]
    steps = [pgettext("of a match", "Start"), *map(str, range(1, len(history)))]
    goal = (
        None if rules.rounds else (_("Target {points}", points=number(rules.target)), rules.target)
    )
    return chart(size, scale, lines, steps, goal)


def _ticks(low: float, high: float, most: int) -> range:
    """Round numbers that span the values in no more than `most` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if ceil(high / step) - floor(low / step) <= most)
    return range(
        floor(low / step) * step, max(ceil(high / step), floor(low / step) + 1) * step + 1, step
    )


def apart(places: list[float], gap: float, last: float) -> list[float]:
    """These places along a line, in rising order, moved until none crowds the next."""
    for at in range(1, len(places)):
        places[at] = max(places[at], places[at - 1] + gap)
    return [min(place, last - gap * (len(places) - 1 - at)) for at, place in enumerate(places)]
