"""Buttons for a thumb."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.ui.paint.canvas import Canvas

NARROWEST, WIDEST, HEIGHT = 5, 24, 3


class Button(NamedTuple):
    label: str
    target: object
    lit: bool = False


def button_width(label: str) -> int:
    """With the column that parts it from the next."""
    return max(cell_len(label) + 2, NARROWEST) + 1


def draw_button(canvas: Canvas, at: Region, label: str, target: object, lit: bool = False) -> None:
    """Its top and bottom rows are half filled, which keeps the label in the middle."""
    fg, bg = ("on-gold", "gold") if lit else ("ink", "line")
    y = at.y + at.height // 2
    if at.height > 1:
        canvas.write(at.x, y - 1, "▄" * at.width, bg)
    if at.height > 2:
        canvas.write(at.x, y + 1, "▀" * at.width, bg)
    canvas.fill(Region(at.x, y, at.width, 1), bg)
    canvas.centre_in(at.x, at.width, y, label, fg, bold=True)
    canvas.targets.append((at, target))


def spread(labels: Sequence[str], row: Region, widest: int = WIDEST) -> list[Region]:
    """Places for buttons that share out a row."""
    widths = [button_width(label) for label in labels]
    for n in range(row.width + 1 - sum(widths) if labels else 0):
        widths[n % len(widths)] += widths[n % len(widths)] < widest
    left = row.x + (row.width + 1 - sum(widths)) // 2
    return [
        Region(left + sum(widths[:n]), row.y, width - 1, row.height)
        for n, width in enumerate(widths)
    ]


def in_rows(labels: Sequence[str], area: Region) -> list[Region]:
    """Places for buttons that fill as many rows as they need, each as tall as the area."""
    rows: list[list[str]] = [[]]
    for label in labels:
        if sum(map(button_width, [*rows[-1], label])) > area.width + 1:
            rows.append([])
        rows[-1].append(label)
    if len(rows) > 1 and len(rows[-1]) == 1 and len(rows[-2]) > 2:
        # A button alone in its row would look like the main one.
        rows[-1].insert(0, rows[-2].pop())
    return [
        place
        for n, row in enumerate(rows)
        for place in spread(row, area.translate((0, n * area.height)), area.width + 1)
    ]


def row_width(buttons: Sequence[Button]) -> int:
    """The least that they need, side by side."""
    return sum(button_width(button.label) for button in buttons) - 1


def draw_buttons(canvas: Canvas, room: Region, buttons: Sequence[Button]) -> None:
    """However flat the room, each can be hit over two rows."""
    for button, at in zip(buttons, spread([each.label for each in buttons], room), strict=True):
        draw_button(canvas, at, *button)
        canvas.targets.append((Region(at.x, at.bottom - 2, at.width, 2), button.target))
