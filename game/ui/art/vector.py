"""Draws our SVG files at an exact size.

pygame's renderer ignores `<use>` and `currentColor`, so both are resolved here first.
"""

import io
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame
from pygame import Surface

from game.resources import ASSETS
from game.ui.art.cache import cached

_Part = tuple[str, Element]  # with the file that its links are relative to
_GRADIENT = "Gradient"  # not for players


@cached(mebibytes=3)
def draw(name: str, size: tuple[int, int], colour: str = "#000") -> Surface:
    """Stretch a drawing to `size`. Its name is "cards/suits.svg#H" for a symbol, or a file's."""
    view_box = _find(name)[1].attrib["viewBox"]
    return render(elements(name).replace("currentColor", colour), size, view_box)


def render(markup: str, size: tuple[int, int], view_box: str | None = None) -> Surface:
    """Draw SVG elements, which are measured in pixels unless there is a view box."""
    width, height = max(1, size[0]), max(1, size[1])
    left, top, across, down = map(float, (view_box or f"0 0 {width} {height}").split())
    fit = f"scale({width / across:f} {height / down:f}),translate({-left} {-top})"
    svg = f'<svg width="{width}" height="{height}"><g transform="{fit}">{markup}</g></svg>'
    # Copying gives the pixel order that blits fastest, and needs no window as converting would.
    picture = Surface((width, height), pygame.SRCALPHA)
    picture.blit(pygame.image.load(io.BytesIO(svg.encode()), "drawing.svg"))
    return picture


@cache
def elements(name: str, pose: str | None = None) -> str:
    """A drawing, ready for `render`.

    `pose` names a group. Each of its children is drawn inside the drawing's elements of the same
    class, in place of what they hold.
    """
    changes = {}
    if pose:
        pose_file, group = _find(pose)
        changes = {part.attrib["class"]: (pose_file, part) for part in group}
    file, drawing = _find(name)
    return _flatten(drawing, file, "currentColor", changes)


def _find(name: str) -> _Part:
    file, _, part = name.partition("#")
    return file, _parts(file)[part]


@cache
def _parts(file: str) -> dict[str, Element]:
    root = ElementTree.parse(ASSETS / file).getroot()
    return {"": root} | {part.attrib["id"]: part for part in root.iter() if "id" in part.attrib}


def _flatten(element: Element, file: str, colour: str, changes: dict[str, _Part]) -> str:
    tag = element.tag.rpartition("}")[2]
    attributes = dict(element.attrib)
    colour = attributes.pop("color", colour)
    children = list(element)
    if change := changes.get(attributes.pop("class", "")):
        file, replacement = change
        children = list(replacement)
    elif tag == "use":
        other, _, part = attributes.pop("href").partition("#")
        folder = file[: file.rfind("/") + 1]
        file, target = _find(f"{folder + other if other else file}#{part}")
        children = [target]
    elif tag == "defs":
        children = [child for child in children if child.tag.endswith(_GRADIENT)]
    if tag in ("use", "symbol", "svg"):
        tag = "g"
    listed = "".join(f' {key}="{value}"' for key, value in attributes.items())
    inside = "".join(_flatten(child, file, colour, changes) for child in children)
    return f"<{tag}{listed.replace('currentColor', colour)}>{inside}</{tag}>"
