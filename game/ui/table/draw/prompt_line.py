"""The line between one's own area and the hand, and the questions that are asked there."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.model.settings import Settings
from game.seat.state import Prompt, QuestionShown
from game.ui.avatars import Likeness, avatar
from game.ui.shell import text, theme
from game.ui.shell.canvas import Canvas
from game.ui.shell.scene import Scene, text_zoom
from game.ui.shell.widgets.controls import Button
from game.ui.shell.widgets.display import Label, Panel
from game.ui.table.draw import pictures
from game.ui.table.layout.regions import Regions

_COLOURS = {"plain": theme.IVORY, "remark": theme.GOLD, "refusal": theme.BAD}


def write_prompt(canvas: Canvas, prompt: Prompt, regions: Regions, settings: Settings) -> None:
    """As large as fits. One that is longer still grows upwards, on a ground of its own."""
    room, zoom = regions.prompt, text_zoom(settings)
    message, colour = prompt.text, _COLOURS[prompt.tone]
    for size in range(regions.px(16 * zoom), regions.px(14 * zoom) - 1, -1):
        lines = text.wrap(message, size, room.width - regions.px(16))
        if len(lines) * text.line_height(size) <= room.height + regions.px(4):
            break
    width = room.width - regions.px(16)
    # Two lines are made about as long as each other, so that no word is left alone.
    if len(lines) == 2 and "\n" not in message:
        width = min(width, text.measure(message, size) // 2 + 4 * size)
    picture = text.render(
        message,
        size,
        colour,
        width=width,
        align="centre",
        four_colour=settings.four_colour,
    )
    rect = picture.get_rect(center=room.center)
    rect.bottom = min(rect.bottom, room.bottom + regions.px(2))
    if message and (colour != theme.IVORY or len(lines) > 1):
        ground = rect.inflate(regions.px(20), regions.px(4))
        fill = theme.PANEL if len(lines) < 3 else theme.DIALOG[:3]  # or cards would show through
        canvas.blit(pictures.plate(ground.size, regions.px(10), fill), ground)
    canvas.blit(picture, rect)


def speak_prompt(
    canvas: Canvas, prompt: Prompt, speaker: Likeness, regions: Regions, settings: Settings
) -> None:
    """In a bubble, beside the face of whoever says it."""
    room, px = regions.prompt, regions.px
    side, width = room.height + px(6), min(room.width, px(940)) - room.height - px(52)
    for size in range(px(16 * text_zoom(settings)), px(12), -1):
        if len(text.wrap(prompt.text, size, width)) * text.line_height(size) <= room.height:
            break
    speech = text.render(
        prompt.text, size, theme.INK, width=width, four_colour=settings.four_colour
    )
    bubble = Rect(0, 0, speech.width + px(26), speech.height + px(8))
    bubble.center = room.centerx + (side + px(12)) // 2, room.centery
    pictures.draw_speech(canvas, speech, bubble, px(14), px(10))
    face = avatar(speaker, side, prompt.mood)
    canvas.blit(face, face.get_rect(midright=(bubble.x - px(12), bubble.centery)))


def add_question(
    scene: Scene, question: QuestionShown, regions: Regions, choose: Callable[[int], object]
) -> Sequence[Button]:
    """In a strip that leaves the row, one's own area and the hand's indices in sight."""
    px, zoom = regions.px, regions.scale / scene.scale
    size = scene.text_px(14 * zoom)
    widths = [text.measure(answer, size, True) + px(24) for answer in question.answers]
    room = regions.table.width - px(40)
    squeeze = min((room - px(6) * len(widths)) / sum(widths), 1)
    widths = [int(width * squeeze) for width in widths]
    across = sum(widths) + px(6) * (len(widths) - 1)
    asking = min(text.measure(question.text, scene.text_px(15 * zoom)) + px(14), room)
    is_one_line = asking + across <= room
    strip = Rect(
        0, 0, asking + across if is_one_line else max(asking, across), px(34 if is_one_line else 60)
    )
    strip.midtop = regions.prompt.centerx, regions.prompt.bottom - px(30 if is_one_line else 36)
    Panel(theme.DIALOG, theme.BRASS).place(scene, strip.inflate(px(20), px(10)))
    place = Rect(strip.topleft, (asking, strip.height) if is_one_line else (strip.width, px(24)))
    Label(question.text, 15 * zoom, align="left" if is_one_line else "centre").place(scene, place)
    x, buttons = strip.right - across if is_one_line else strip.centerx - across // 2, []
    for at, (answer, width) in enumerate(zip(question.answers, widths, strict=True)):
        rect = Rect(x, strip.bottom - px(34), width, px(34))
        buttons.append(Button(answer, partial(choose, at), size=14 * zoom).place(scene, rect))
        x += width + px(6)
    return buttons
