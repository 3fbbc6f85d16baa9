"""A host who speaks, a table's stars, and a prize: for the tour, the title and Settings."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, SRCALPHA, Surface

from game.engine.match import Match
from game.model.characters import Mood
from game.progress.feats import Feat
from game.progress.tour import WIN, Prize, Progress, Table, beside, tour
from game.ui.art.cards import BACKS
from game.ui.art.felt import FELTS
from game.ui.art.tour import star
from game.ui.avatars import Likeness, avatar
from game.ui.card_pictures import swatch
from game.ui.shell import theme
from game.ui.shell.layout import Column, Part, Row, Space
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import _, ngettext, number

_SHADE = (118, 128, 132)


class Goal(NamedTuple):
    """What one star asks for."""

    key: str
    words: str
    tip: str
    feat: Feat | None = None  # None for the win


def goals(table: Table) -> list[Goal]:
    after = beside(table, 1)
    opens = _("That opens {host}'s table.", host=after.name) if after else _("That ends the tour.")
    feats = (Goal(feat.counts, feat.goal, feat.tip, feat) for feat in table.feats)
    return [Goal(WIN, _("Win the match"), opens), *feats]


def how_far(feat: Feat, match: Match) -> str:
    if feat.is_done(match):
        return _("Completed")
    if feat.at_most is not None:
        return _("Missed") if feat.is_spoilt(match) else _("So far, so good")
    return _("{count} of {needed}", count=number(feat.count(match)), needed=feat.at_least)


def star_picture(side: float, is_earned: bool = True) -> Picture:
    return Picture(lambda room: star(min(room), is_earned)).sized(side, side)


def star_line(is_earned: bool, side: float, *words: Part | None) -> Row:
    lines = Column(Space(), *words, Space(), gap=0)
    return Row(star_picture(side, is_earned), lines.sized(0).grow())


def star_row(table: Table, earned: Collection[str], side: float) -> Row:
    return Row(*(star_picture(side, key in earned) for key in table.stars), gap=1)


def host_face(table: Table, side: int, mood: Mood = "calm") -> Surface:
    colour = theme.SEATS[1 + tour().tables.index(table) % 5]
    return avatar(Likeness(table.host, colour), side, mood)


def host_picture(table: Table, side: float) -> Picture:
    return Picture(lambda room: host_face(table, min(room), "pleased")).sized(side, side)


def hosts_round(table: Table, progress: Progress, room: tuple[int, int]) -> Surface:
    """A host, between the one before and the one after."""
    picture, side = Surface(room, SRCALPHA), room[1]
    whole = picture.get_rect()
    for by, edge in ((-1, "midleft"), (1, "midright")):
        if other := beside(table, by):
            face = host_face(other, round(side * 0.56))
            face = face if progress.is_open(other) else shaded(face)
            picture.blit(face, face.get_rect(**{edge: getattr(whole, edge)}))
    face = host_face(table, side, "pleased")
    picture.blit(face, face.get_rect(center=whole.center))
    return picture.subsurface(picture.get_bounding_rect())


def shaded(picture: Surface) -> Surface:
    dark = picture.copy()
    dark.fill(_SHADE, special_flags=BLEND_RGB_MULT)
    return dark


def greeting(table: Table) -> Row:
    words = Label(table.greeting, 15, theme.INK)
    return Row(words.grow(), pad=(13, 8), on=Panel(theme.IVORY, None, 12))


def prize_name(prize: Prize) -> str:
    if prize.setting == "felt":
        return _("Felt: {name}", name=FELTS[prize.value])
    return _("Card back: {name}", name=BACKS[prize.value])


def prize_picture(prize: Prize, height: float) -> Picture:
    def draw(room: tuple[int, int]) -> Surface:
        return swatch(prize.setting, prize.value, room)

    return Picture(draw).sized(height * 0.72, height)


def price_of(prize: Prize) -> str:
    return ngettext(
        "{prize}. It is yours with {n} star from the tour.",
        "{prize}. It is yours with {n} stars from the tour.",
        prize.stars,
        prize=prize_name(prize),
    )
