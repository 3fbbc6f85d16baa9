"""One screen of the game: its widgets, its keyboard focus and its place in the stack."""

from collections.abc import Hashable, Sequence

import pygame

from game.model.settings import Settings
from game.ui.art.felt import felt
from game.ui.shell import theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.layout import Part
from game.ui.shell.stack import SceneStack
from game.ui.shell.widgets.base import Control, Widget
from game.ui.shell.window import SMALLEST
from game.words import _

MENU_KEYS: tuple[tuple[str, str], ...] = (
    (_("Tab, Shift+Tab"), _("Next or previous control")),
    (_("Arrows"), _("Move about; left and right change a choice")),
    (_("Enter, Space"), _("Press")),
    (_("Esc"), _("Go back")),
)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


def text_zoom(settings: Settings) -> float:
    return 1.25 if settings.large_text else 1


class Scene:
    """Keeps its state in attributes, and makes widgets from them in `build`."""

    keys: Sequence[tuple[str, str]] = MENU_KEYS  # what F1 lists
    overlay = False  # whether the scene below shows through, dimmed
    auto_focus = True  # whether some control always has the focus
    notice_top = 14

    def __init__(self, app: "Shell") -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self._focus: Control | None = None
        self._built_for = self.menu_area

    # What a scene overrides.

    def build(self) -> None:
        """Make the widgets: on arriving, on returning, after a resize and after `refresh`."""

    def handle(self, event: pygame.Event) -> bool:
        """Use an event, and say so. Keys come here before the widgets, and clicks after them."""
        return False

    def update(self, seconds: float) -> bool:
        """Let time pass, and say whether that calls for a redraw."""
        return False

    def keep_time(self, seconds: float) -> None:
        """Time passes here even under other scenes. It comes before `update`."""

    @property
    def is_timing(self) -> bool:
        """Whether something is due that must not be late, so that the loop may not sleep."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the widgets."""
        if not self.overlay:
            canvas.blit(felt(canvas.size, self.app.settings.felt))

    def draw_over(self, canvas: Canvas) -> None:
        """Draw what lies over the widgets."""

    def back(self) -> None:
        """Esc was pressed."""
        self.app.pop()

    def covered(self) -> None:
        """Another scene is being pushed over this one."""

    def uncovered(self) -> None:
        """This scene is on top again, and has been rebuilt."""

    def closed(self) -> None:
        """This scene has left the stack, or the game is quitting."""

    # Measures. Menus are laid out for the smallest window, then scaled and centred.

    @property
    def settings(self) -> Settings:
        return self.app.settings

    @property
    def size(self) -> tuple[int, int]:
        return self.app.size

    @property
    def scale(self) -> float:
        return min(self.size[0] / SMALLEST[0], self.size[1] / SMALLEST[1])

    def px(self, length: float) -> int:
        return max(round(length * self.scale), 1)

    def text_px(self, size: float) -> int:
        """The size that the player wants text, where there is room."""
        return self.px(size * text_zoom(self.settings))

    @property
    def menu_area(self) -> pygame.Rect:
        area = pygame.Rect(0, 0, self.px(SMALLEST[0]), self.px(SMALLEST[1]))
        return area.move_to(center=(self.size[0] // 2, self.size[1] // 2))

    def lay_out(self, part: Part) -> None:
        part.place(self, self.menu_area)

    # Widgets and focus.

    @property
    def controls(self) -> list[Control]:
        """What can take the focus, in Tab order."""
        return [w for w in self.widgets if isinstance(w, Control) and w.enabled]

    @property
    def focus(self) -> Control | None:
        return self._focus

    @focus.setter
    def focus(self, control: Control | None) -> None:
        if control is not self._focus:
            if self._focus:
                self._focus.unfocus()
            self._focus = control
            if control:
                control.focus()

    def focus_on(self, key: Hashable) -> None:
        self.focus = next((c for c in self.controls if c.key == key), self.focus)

    def focus_next(self, by: int = 1) -> None:
        if controls := self.controls:
            at = controls.index(self.focus) if self.focus in controls else min(-by, 0)
            self.focus = controls[(at + by) % len(controls)]

    def refresh(self) -> None:
        """Build the widgets anew, if this scene is on top."""
        if self.app.scene is self:
            self.rebuild()

    def rebuild(self) -> None:
        before, self._focus = self._focus, None
        self.widgets = []
        self.build()
        controls = self.controls
        then, self._built_for = self._built_for, self.menu_area
        if before and controls:
            offset = pygame.Vector2(before.area.center) - then.center
            place = offset * self._built_for.width / then.width + self._built_for.center
            self.focus = min(
                controls, key=lambda c: (c.key != before.key, place.distance_to(c.area.center))
            )
        elif self.auto_focus and not self.focus:
            self.focus_next()
        self.app.redraw()

    def drop_widgets(self) -> None:
        """Their pictures are large, and are made again on return."""
        self.widgets = []

    def dispatch(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.TEXTINPUT):
            used = self.handle(event) or (
                self.focus and self.focus.enabled and self.focus.take_key(event)
            )
            if not used and event.type == pygame.KEYDOWN:
                self._navigate(event)
        elif not any(control.process_event(event) for control in self._from_the_top()):
            self.handle(event)

    def _from_the_top(self) -> list[Control]:
        """What only shows something lets the pointer through to the control below."""
        return [each for each in reversed(self.widgets) if isinstance(each, Control)]

    def _navigate(self, event: pygame.Event) -> None:
        if event.key == pygame.K_ESCAPE:
            self.back()
        elif event.key == pygame.K_TAB:
            self.focus_next(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.key in ARROWS:
            self._focus_towards(*ARROWS[event.key])

    def _focus_towards(self, dx: int, dy: int) -> None:
        """Focus the nearest control that way, or failing that the next in Tab order."""
        here = self.focus.area if self.focus else pygame.Rect((0, 0), self.size)
        costs = {}
        for control in self.controls:
            there = control.area
            gap_x = max(there.left - here.right, here.left - there.right)
            gap_y = max(there.top - here.bottom, here.top - there.bottom)
            along, aside = (gap_x, gap_y) if dx else (gap_y, gap_x)
            if along >= 0 and (there.x - here.x) * dx + (there.y - here.y) * dy > 0:
                costs[control] = along + 3 * max(aside, 0)
        if costs:
            self.focus = min(costs, key=costs.__getitem__)
        else:
            self.focus_next(dx + dy)

    def paint(self, canvas: Canvas, ring: bool) -> None:
        """Draw the whole scene, with a ring round the focus if asked."""
        self.draw(canvas)
        controls = self._from_the_top()
        under = next((c for c in controls if c.area.collidepoint(self.app.pointer)), None)
        for control in controls:
            control.hovered = control is under
        for widget in self.widgets:
            canvas.blit(widget.image, widget.area)
        if ring and self.focus:
            around = self.focus.area.inflate(2 * self.px(4), 2 * self.px(4))
            clear = (*theme.FOCUS, 0)
            canvas.blit(
                theme.plate(around.size, self.px(13), clear, theme.FOCUS, self.px(2.4)), around
            )
        self.draw_over(canvas)


Shell = SceneStack[Scene]
