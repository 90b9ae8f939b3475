"""A row of buttons on a board."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region

from forty_tui.ui.paint.canvas import Canvas
from forty_tui.ui.toolkit.buttons import button_width, draw_button, spread

HEIGHT = 3


class Button(NamedTuple):
    label: str
    target: object
    lit: bool = False


def row_width(buttons: Sequence[Button]) -> int:
    """The least that they need, side by side."""
    return sum(button_width(button.label) for button in buttons) - 1


def draw_buttons(canvas: Canvas, room: Region, buttons: Sequence[Button]) -> None:
    """However flat the room, each can be hit over two rows."""
    for button, at in zip(buttons, spread([each.label for each in buttons], room), strict=True):
        draw_button(canvas, at, *button)
        canvas.targets.append((Region(at.x, at.bottom - 2, at.width, 2), button.target))
