"""The medals of the daily deal."""

from pygame import Surface

from game.ui.art import vector

_METALS = (("#e0a070", "#8c5228"), ("#f0f3f6", "#8a96a3"), ("#ffe28a", "#bf8a1c"))
_MARKUP = """
<path d="M14 0h16l10 30H28z" fill="#aa1e2c"/><path d="M50 0H34L24 30h12z" fill="#d23a48"/>
<circle cx="32" cy="42" r="21" fill="{dark}"/><circle cx="32" cy="42" r="18.5" fill="{light}"/>
<circle cx="32" cy="42" r="15" fill="none" stroke="{dark}"/>
<path d="M32 31l3.2 7 7.6.8-5.7 5.1 1.6 7.5-6.7-3.8-6.7 3.8 1.6-7.5-5.7-5.1 7.6-.8z" fill="{dark}"/>
"""  # not for players


def medal(kind: int, room: tuple[int, int], is_won: bool = True) -> Surface:
    """From 0 for bronze. One that was not won is small and faint."""
    light, dark = _METALS[kind]
    side = max(1, round(min(room) * (1 if is_won else 0.66)))
    picture = vector.render(_MARKUP.format(light=light, dark=dark), (side, side), "0 0 64 64")
    picture.set_alpha(255 if is_won else 110)
    return picture
