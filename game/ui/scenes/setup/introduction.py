"""A profile's name and face: offered before its first match, and changed at any time."""

from collections.abc import Callable, Collection
from functools import partial

from game.model.casting import face_of
from game.model.characters import PEOPLE
from game.model.seats import NAME_LETTERS, PERSON, Seat, is_given
from game.storage.profiles.profile import Profile
from game.ui.app import App
from game.ui.avatars import Likeness, avatar
from game.ui.scenes.page import face_tile
from game.ui.shell import text, theme
from game.ui.shell.dialogs import Action, Overlay
from game.ui.shell.layout import Column, Part, Row, Space, grid
from game.ui.shell.widgets.controls import Button, Tile
from game.ui.shell.widgets.display import Label, Picture
from game.ui.shell.widgets.text_field import TextField
from game.words import _
from game.words.names import is_same, look_of


def face_choices(
    chosen: Likeness, on_pick: Callable[[str], object], worn: Collection[str | None] = ()
) -> Part:
    tiles = []
    for number, face in enumerate(PEOPLE, 1):
        label = _("Face {number}", number=number)
        tile = Tile(label, partial(on_pick, face), face == chosen.face, key=face)
        tile.enabled = face not in worn
        tiles.append(face_tile(tile, chosen._replace(face=face), 88))
    return grid(tiles, 6, gap=6)


def is_name_free(app: App, name: str, profile: Profile | None) -> bool:
    others = (each for each in app.home.profiles() if each is not profile)
    return not any(is_same(each.name, name) for each in others)


def take_on(app: App, seat: Seat) -> None:
    """Keeps what the owner has done to their own seat. Only a first name names the profile."""
    profile = app.profile
    if not profile.is_named and not is_given(seat.name) and is_name_free(app, seat.name, profile):
        profile.name = seat.name
    if not profile.is_named or is_same(seat.name, profile.name):
        app.change_settings(face=seat.character, introduced=True)


def after_an_introduction(app: App, go_on: Action) -> None:
    """Before a match. A profile is asked until it has answered or skipped."""

    def skip() -> None:
        app.change_settings(introduced=True)
        go_on()

    if app.settings.introduced:
        go_on()
    else:
        app.push(Introduction(app, _("Who is playing?"), app.profile, go_on, on_skip=skip))


class Introduction(Overlay):
    """With no profile, it makes one and switches to it. `more` is a button at the left."""

    app: App

    def __init__(
        self,
        app: App,
        title: str,
        profile: Profile | None,
        on_done: Action | None = None,
        *,
        on_skip: Action | None = None,
        more: tuple[str, Action] | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._profile = title, profile
        self._on_done, self._on_skip, self._more = on_done, on_skip, more
        self._name = profile.name if profile and profile.is_named else ""
        worn = {face_of(each.seat) for each in app.home.profiles()}
        unworn = next((face for face in PEOPLE if face not in worn), None)
        self._face = face_of(profile.seat if profile else Seat("", PERSON, unworn))

    def build(self) -> None:
        chosen = Likeness(self._face, theme.SEATS[0])
        self._field = field = TextField(
            _("Name"),
            self._name,
            self._type,
            placeholder=_("Your name"),
            limit=NAME_LETTERS,
            on_enter=self._accept,
        )
        self._note = Label("", 14, top=True)
        self._say(None)
        words = Column(Space(), field, self._note.sized(height=52), gap=6)
        face = Picture(avatar(chosen, self.px(140), "pleased"))
        done = Button(_("Go on") if self._on_skip else _("Done"), self._accept, primary=True)
        leave = Button(_("Cancel"), self.back)
        if self._on_skip:
            leave = Button(_("Skip"), partial(self.close_then, self._on_skip))
        more = self._more and Button(self._more[0], partial(self.close_then, self._more[1]))
        self.show(
            self._title,
            Row(face, words.sized(0).grow(), gap=20),
            face_choices(chosen, self._pick),
            Row(more or None, Space(), grid((leave, done), 2).sized(340)),
            width=640,
        )

    def _say(self, problem: str | None) -> None:
        self._note.label = problem or _("Everybody at the table sees this name and this face.")
        self._note.colour = theme.BAD if problem else theme.MUTED

    def _type(self, name: str) -> None:
        self._name = name
        self._say(None)

    def _pick(self, face: str) -> None:
        self._face = face
        self.refresh()
        if not self.app.by_keyboard:
            self.focus = self._field  # or a name typed next would be lost

    def _accept(self) -> None:
        home, profile, name = self.app.home, self._profile, text.say(self._name).strip()
        if not look_of(name) and (not profile or profile.is_named):
            self._say(_("Type a name first."))
        elif not is_name_free(self.app, name, profile):
            self._say(_("Another profile has that name."))
        else:
            if not profile:
                profile = home.create_profile(name)
                home.switch(profile.id)
            profile.introduce(name, self._face)
            self.close_then(self._on_done)
