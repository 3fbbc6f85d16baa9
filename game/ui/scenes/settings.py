"""How the game looks, sounds and helps. Every change applies at once."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.engine.cards import HIDDEN
from game.progress.tour import Progress, tour
from game.ui import card_pictures
from game.ui.app import App
from game.ui.art.cards import BACKS
from game.ui.art.felt import FELTS
from game.ui.art.metrics import CardSize
from game.ui.scenes.page import Page, explained, heading, option, panel
from game.ui.scenes.tour_parts import price_of, shaded, star_picture
from game.ui.shell import theme
from game.ui.shell.layout import Column, Layers, Part, Row, Space, aligned, grid
from game.ui.shell.widgets.controls import Slider, Stepper, Tile, Toggle
from game.ui.shell.widgets.display import Label, Panel, Picture
from game.words import Message, _, ngettext, number, pgettext
from game.words.catalogues import own_names

_SAMPLE = (HIDDEN, "AS", "TH", "QD", "7C")
_SPEEDS = {
    0.5: _("Slow"),
    0.75: _("Gentle"),
    1.0: _("Usual"),
    1.5: _("Quick"),
    2.5: _("Very quick"),
}
_PACES = {
    2.5: _("Very slow"),
    1.6: _("Slow"),
    1.0: _("Usual"),
    0.6: _("Quick"),
    0.25: _("Very quick"),
}
_WINDOWS: dict[float, Message] = {1.5: _("1.5 seconds")} | {
    n: ngettext("{n} second", "{n} seconds", n) for n in (2, 3, 5, 8)
}
_AUTOMATIC: dict[str | None, str] = {None: pgettext("language", "Automatic")}
_SORTS = {
    None: _("My own order"),
    "suit": _("By suit"),
    "rank": _("By rank"),
    "melds": _("Into melds"),
}

_LOOK = (
    ("language", _("Language"), _("Each guest's page follows its own browser")),
    ("four_colour", _("Four-colour suits"), _("Green clubs and blue diamonds")),
    ("large_indices", _("Extra-large indices"), _("Bigger ranks and suits in the corners")),
    ("large_text", _("Larger text"), _("In the menus and at the table")),
    ("full_screen", _("Full screen"), _("F11 does this anywhere")),
    ("reduced_motion", _("Reduced motion"), _("No gliding cards, flying points or cascades")),
)
_SOUND_AND_PACE = (
    ("volume", _("Volume"), _("Shuffles, cards and calls")),
    ("pace", _("Opponents' pace"), _("How long computer players pause between moves")),
    ("animation_speed", _("Animation speed"), _("How fast the cards travel")),
    ("talk", _("Table talk"), _("The computer players say a few things")),
)
_HELP = (
    ("auto_sort", _("Keep my hand sorted"), _("Each new card goes straight to its place")),
    ("mark_melds", _("Mark ready melds"), _("A tab over each one picks it up whole")),
    ("warn_discard", _("Discard warning"), _("Ask before I discard a card that I could play")),
    ("call_assist", _("“Rummy!” assist"), _("Light the button and wait when I have a call")),
    (
        "call_window",
        _("Time to call “Rummy!”"),
        _("How long the button is live, without the assist"),
    ),
    ("show_taken", _("Show cards taken"), _("What opponents took from the row stays face up")),
)
_TABS = {_("Look"): _LOOK, _("Sound and pace"): _SOUND_AND_PACE, _("Help at the table"): _HELP}
_NUMBERS = {"pace": _PACES, "animation_speed": _SPEEDS, "call_window": _WINDOWS}


def _share(percent: int) -> str:
    return _("{share}%", share=percent)


class SettingsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tab = next(iter(_TABS))

    def build(self) -> None:
        tabs = (option(name, partial(self._turn_to, name), name == self._tab) for name in _TABS)
        rows = self._rows(_TABS[self._tab])
        body = (
            Row(self._cards().sized(416), rows.grow(), gap=12)
            if _TABS[self._tab] is _LOOK
            else rows
        )
        profile = self.app.profile
        self.show(
            heading(_("Settings"), _("For {name}", name=profile.name) if profile.is_named else ""),
            Column(panel(grid(tabs, len(_TABS), gap=6), pad=6), body.grow(), gap=8),
            Label(_("F1 lists the keys."), 14),
        )

    def _turn_to(self, tab: Message) -> None:
        self._tab = tab
        self.refresh()

    def _cards(self) -> Part:
        settings = self.settings
        size = CardSize.of(self.px(104), settings.large_indices)
        cloth = _("Felt: {name}", name=FELTS.get(settings.felt, settings.felt))
        pattern = _("Card back: {name}", name=BACKS.get(settings.back, settings.back))
        return panel(
            Picture(lambda room: card_pictures.row(_SAMPLE, size, room[0], settings)).grow(),
            self._swatches("felt", cloth, FELTS),
            self._swatches("back", pattern, BACKS),
            gap=14,
            pad=(14, 18),
        )

    def _rows(self, settings: Sequence[tuple[str, str, str]]) -> Part:
        rows = [
            Row(
                explained(name, line),
                self._control(key, name),
                pad=(12, 0),
                on=Panel(theme.STRIPE, None, 9),
            )
            for key, name, line in settings
        ]
        aligned(row for row in rows if not isinstance(row.parts[-1], Toggle))
        return panel(*(row.sized(height=min(77, 420 / len(rows))) for row in rows), gap=6, pad=12)

    def _swatches(self, key: str, title: str, names: Mapping[str, str]) -> Part:
        """One that the tour has yet to give is shaded, and has its price in stars."""
        earned, tiles = Progress(self.app.profile).prizes, []
        locked = {p.value: p for p in tour().prizes if p.setting == key and p not in earned}
        for value, name in names.items():
            picture = card_pictures.swatch(key, value, (self.px(42), self.px(60)))
            tile = Tile(
                name, partial(self._change, key, value), value == getattr(self.settings, key)
            )
            price = None
            if prize := locked.get(value):
                picture, tile.on_press = shaded(picture), partial(self.app.notify, price_of(prize))
                stars = Label(number(prize.stars), 14, bold=True, align="centre")
                price = Column(Space(), star_picture(18), stars, Space(), gap=0)
            tiles.append(Layers(tile, Picture(picture), price).sized(height=72))
        return Column(Label(title), grid(tiles, len(names), gap=3), gap=5)

    def _control(self, key: str, name: str) -> Part:
        if key == "full_screen":  # the window's, which every profile shares
            return Toggle(name, self.app.window.full_screen, self._fill_screen)
        value, change = getattr(self.settings, key), partial(self._change, key)
        if key == "volume":
            return Slider(name, range(0, 101, 10), round(value * 100), self._sound, _share)
        if key == "language":
            names = _AUTOMATIC | own_names()
            return Stepper(name, names, value if value in names else None, change)
        if key == "auto_sort":
            return Stepper(name, _SORTS, value, change)
        if choices := _NUMBERS.get(key):
            nearest = min(choices, key=lambda each: abs(each - value))
            return Stepper(name, choices, nearest, change, wraps=False)
        return Toggle(name, value, change)

    def _change(self, key: str, value: object) -> None:
        self.app.change_settings(**{key: value})
        self.refresh()

    def _fill_screen(self, is_wanted: bool) -> None:
        if is_wanted != self.app.window.full_screen:
            self.app.window.toggle_full_screen()

    def _sound(self, percent: int) -> None:
        self.app.change_settings(volume=percent / 100)
        self.app.play_sound("place")
