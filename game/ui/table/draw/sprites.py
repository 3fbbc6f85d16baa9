"""State changes at once, and cards catch up: each eases towards the spot where it belongs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence

from pygame import FRect, Surface, Vector2

from game.engine.cards import HIDDEN, card_of
from game.ui.shell.canvas import Stroke
from game.ui.table.draw.pictures import Look
from game.ui.table.layout.places import Spot

_SHORT_GLIDE, _LONG_GLIDE = 0.14, 0.42  # seconds
_LONG_WAY = 4  # card heights
_LONGEST_DEAL, _DEAL_BEAT = 1.5, 0.07


class Sprite:
    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        self.rect = FRect(spot.rect)
        self.delay = 0.0
        self.carried = False  # by the pointer
        self.travelling = False  # to another pile, and so above the rest
        self.picture: tuple[Look, Surface] | None = None  # as last drawn, and of what
        self.resting: tuple[object, list[Stroke]] | None = None  # likewise, with its portrait
        self._start, self._old_card = self.rect.copy(), spot.card
        self._progress, self._duration = 1.0, _SHORT_GLIDE

    @property
    def at_rest(self) -> bool:
        return self._progress >= 1 and not self.carried

    @property
    def face(self) -> tuple[str, float]:
        """What shows, and how much of its width: a card turns over on the way."""
        if self._progress >= 0.6 or card_of(self._old_card) == card_of(self.spot.card):
            return self.spot.card, 1
        turn = self._progress / 0.3 - 1
        return self._old_card if turn < 0 else self.spot.card, max(abs(turn), 0.08)

    def aim(self, spot: Spot) -> None:
        before = self.spot
        if spot.rect != before.rect or spot.card != before.card:
            shows, self.spot = self.face[0], spot
            self.travelling |= spot.target.kind != before.target.kind
            self._glide(shows)
        self.spot = spot

    def carry(self, rect: FRect) -> None:
        self.rect, self.carried, self._progress = rect, True, 1

    def release(self) -> None:
        self.carried, self.travelling = False, True
        self._glide(self.spot.card)

    def _glide(self, shows: str) -> None:
        way = Vector2(self.rect.center).distance_to(self.spot.rect.center)
        share = min(way / (_LONG_WAY * max(self.rect.height, self.spot.rect.height)), 1)
        self._duration = _SHORT_GLIDE + (_LONG_GLIDE - _SHORT_GLIDE) * share**0.5
        self._start, self._old_card, self._progress = self.rect.copy(), shows, 0

    def update(self, seconds: float) -> None:
        self.delay -= seconds
        if self.carried or self.delay > 0:
            return
        self._progress = min(self._progress + seconds / self._duration, 1)
        eased = 1 - (1 - self._progress) ** 3
        ends = zip(self._start, self.spot.rect, strict=True)
        self.rect = FRect([start + (end - start) * eased for start, end in ends])
        self.travelling &= self._progress < 1


class Sprites:
    def __init__(self) -> None:
        self.all: list[Sprite] = []  # in the order of their spots

    @property
    def moving(self) -> list[Sprite]:
        return [sprite for sprite in self.all if not sprite.at_rest]

    @property
    def dealing(self) -> bool:
        return any(sprite.delay > 0 for sprite in self.all)

    def aim(self, spots: Sequence[Spot]) -> None:
        """Gives each spot the card that lay there, else the same card, else any that is left."""
        found: dict[int, Sprite] = {}
        free = self.all
        for likeness in (_key, _card, _anything):
            pools = _pools(free, likeness)
            for index, spot in enumerate(spots):
                if index not in found and (pool := pools[likeness(spot)]):
                    found[index] = pool.pop(0)
            free = [sprite for pool in pools.values() for sprite in pool]
        self.all = [found.get(index) or Sprite(spot) for index, spot in enumerate(spots)]
        for sprite, spot in zip(self.all, spots, strict=True):
            sprite.aim(spot)

    def deal(self, spots: Sequence[Spot], pack: Spot) -> None:
        """Sends the cards out from the pack one by one, round and round the table."""
        self.all = [Sprite(spot if spot.key == pack.key else pack) for spot in spots]
        so_far: dict[Hashable, int] = defaultdict(int)
        queue = []
        for sprite, spot in zip(self.all, spots, strict=True):
            if spot.key != pack.key:
                pile = spot.target if spot.target.kind == "seat" else spot.target.kind
                so_far[pile] += 1
                queue.append(((pile == "row", so_far[pile]), sprite))
                sprite.aim(spot)
        beat = min(_DEAL_BEAT, _LONGEST_DEAL / max(len(queue), 1))
        for place, (_, sprite) in enumerate(sorted(queue, key=lambda entry: entry[0])):
            sprite.delay = 0.25 + place * beat

    def update(self, seconds: float) -> bool:
        moving = [sprite for sprite in self.moving if not sprite.carried]
        for sprite in moving:
            sprite.update(seconds)
        return bool(moving)


def _pools(
    sprites: Iterable[Sprite], likeness: Callable[[Spot], Hashable]
) -> dict[Hashable, list[Sprite]]:
    pools = defaultdict(list)
    for sprite in sprites:
        pools[likeness(sprite.spot)].append(sprite)
    return pools


def _key(spot: Spot) -> Hashable:
    return spot.key


def _card(spot: Spot) -> Hashable:
    return spot.key if spot.card == HIDDEN else card_of(spot.card)


def _anything(_: Spot) -> Hashable:
    return None
