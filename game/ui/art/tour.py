"""The tour's stars, and the small tables and the road of its map."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Surface, Vector2

from game.ui.art import vector
from game.ui.art.cache import cached
from game.ui.art.felt import shades_of

_STAR = "M50 6L63 35L95 38L71 60L78 92L50 75L22 92L29 60L5 38L37 35Z"  # not for players


@cached(mebibytes=1)
def star(side: int, is_earned: bool = True) -> Surface:
    """One that is still to be earned is hollow."""
    shape = f'd="{_STAR}" stroke-linejoin="round"'
    markup = f'<path {shape} fill="#000" fill-opacity=".3" stroke="#a9b4a0" stroke-width="6"/>'
    if is_earned:
        markup = f"""
            <path {shape} fill="#ffd866" stroke="#8a5a10" stroke-width="7"/>
            <path d="M50 52V9L61 37ZM50 52L91 40L69 59ZM50 52L76 88L50 72ZM50 52L24 88L31 59Z
                M50 52L9 40L39 37Z" fill="#e9a92c"/>"""
    return vector.render(markup, (side, side), "0 0 100 100")


@cached(mebibytes=2)
def small_table(size: tuple[int, int], cloth: str) -> Surface:
    """An oval one, seen from a chair."""
    lit, middle, _dark = shades_of(cloth)
    markup = f"""
        <radialGradient id="lamp" gradientUnits="userSpaceOnUse" cx="60" cy="22" r="52">
          <stop offset="0" stop-color="{lit}"/><stop offset="1" stop-color="{middle}"/>
        </radialGradient>
        <ellipse cx="60" cy="36" rx="59" ry="23" opacity=".3"/>
        <ellipse cx="60" cy="30" rx="58" ry="24" fill="#4a200c"/>
        <ellipse cx="60" cy="25" rx="58" ry="24" fill="#8e4920" stroke="#b8703c"/>
        <ellipse cx="60" cy="24.5" rx="52" ry="19.5" fill="url(#lamp)" stroke="#e0b060"/>"""
    return vector.render(markup, size, "0 0 120 60")


def road(size: tuple[int, int], stops: Sequence[Vector2], reached: int, width: float) -> Surface:
    """A peg board that bends round from each row to the next. It is lit as far as a stop."""
    bends = []
    for start, end in pairwise(stops):
        reach = abs(start.y - end.y) * 0.56 * (1 if start.x > size[0] / 2 else -1)
        ends = f"{start.x} {start.y}C{start.x + reach} {start.y} {end.x + reach} {end.y}"
        bends.append(f"M{ends} {end.x} {end.y}")

    def stroke(part: list[str], colour: str, share: float, dashes: str = "none") -> str:
        look = f'stroke="{colour}" stroke-width="{width * share}" stroke-dasharray="{dashes}"'
        return f'<path d="{"".join(part)}" fill="none" stroke-linecap="round" {look}/>'

    holes = f".1 {width}"
    markup = stroke(bends, "#96703a", 1) + stroke(bends, "#382012", 0.82)
    markup += stroke(bends[reached:], "#100906", 0.32, holes)
    return vector.render(markup + stroke(bends[:reached], "#ffd866", 0.44, holes), size)


def bubble_tail(colour: str, size: tuple[int, int]) -> Surface:
    """Pointing up, at whoever speaks."""
    return vector.render(f'<path d="M0 11L10 1L20 11Z" fill="{colour}"/>', size, "0 0 20 10")
