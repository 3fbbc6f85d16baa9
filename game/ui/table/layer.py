"""A picture of what lies still, repainted only where something has come or gone."""

from collections.abc import Callable, Hashable, Mapping

from pygame import Rect, Surface


class Layer:
    def __init__(self) -> None:
        self._surface = Surface((1, 1))
        self._ground: object = None
        self._things: Mapping[Hashable, Rect] = {}

    def draw(
        self,
        surface: Surface,
        ground: object,
        things: Mapping[Hashable, Rect],
        paint: Callable[[Surface], object],
    ) -> None:
        """`ground` is what all of it depends on. Each of `things` is a look, and where it shows."""
        if self._surface.size != surface.size:
            self._surface, self._ground = Surface(surface.size), None
        if ground != self._ground:
            changed = [surface.get_rect()]
        else:
            looks = things.keys() ^ self._things.keys()
            changed = [(things if look in things else self._things)[look] for look in looks]
        self._ground, self._things = ground, things
        if changed:
            self._surface.set_clip(changed[0].unionall(changed))
            paint(self._surface)
        surface.blit(self._surface)
