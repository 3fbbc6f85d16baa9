"""The card itself, before anything is printed on it."""

from pygame import Surface, Vector2

from game.ui.art import vector
from game.ui.art.cache import cached
from game.ui.art.metrics import CardSize

Paper = tuple[str, str]  # the shades at the top and at the bottom

IVORY: Paper = ("#fffdf6", "#f7f0de")
LILAC: Paper = ("#faf2ff", "#ecdff7")


def corner_radius(size: CardSize) -> int:
    return max(2, round(size.height * 0.05))


@cached(mebibytes=2)
def blank(size: CardSize, paper: Paper, window: str = "") -> Surface:
    """A blank card. `window` is the SVG path of a hole in it, which is edged with gold."""
    edge = max(1, size.height / 260)
    radius = corner_radius(size)
    left, top, right, bottom = edge / 2, edge / 2, size.width - edge / 2, size.height - edge / 2
    outline = rounded([(left, top), (right, top), (right, bottom), (left, bottom)], radius)
    card = f"""
        <linearGradient id="paper" gradientUnits="userSpaceOnUse"
            x1="0" y1="0" x2="0" y2="{size.height}">
          <stop offset="0" stop-color="{paper[0]}"/><stop offset="1" stop-color="{paper[1]}"/>
        </linearGradient>
        <path d="{outline}{window}" fill="url(#paper)" fill-rule="evenodd"/>
        <path d="{outline}" fill="none" stroke="#a0957c" stroke-width="{edge}"/>
        <path d="{window}" fill="none" stroke="#c9a24e" stroke-width="{edge}"/>"""
    return vector.render(card, (size.width, size.height))


def rounded(corners: list[tuple[float, float]], radius: float) -> str:
    """The SVG path of a shape whose sides are upright or level, with its corners rounded."""

    def towards(start: tuple[float, float], end: tuple[float, float]) -> str:
        x, y = Vector2(start).move_towards(end, radius)
        return f"{x:.2f} {y:.2f}"

    arcs = []
    for before, corner, after in zip(
        corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True
    ):
        clockwise = (Vector2(corner) - before).cross(Vector2(after) - corner) > 0
        arc = f"A{radius:.2f} {radius:.2f} 0 0 {clockwise:d}"
        arcs.append(f"{towards(corner, before)}{arc} {towards(corner, after)}")
    return f"M{'L'.join(arcs)}Z"
