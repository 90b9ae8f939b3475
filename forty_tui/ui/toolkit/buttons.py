"""Buttons for a thumb."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.ui.paint.canvas import Canvas, wrapped

NARROWEST, WIDEST, HEIGHT = 5, 24, 3
STACKED_HEIGHT = 4
"""With room for a second line, since a stack is narrow."""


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
    lines = wrapped(label, at.width) if at.height > HEIGHT else [label]
    face = Region(at.x, at.y + (at.height > 1), at.width, max(at.height - 2, 1))
    if at.height > 1:
        canvas.write(at.x, at.y, "▄" * at.width, bg)
    if at.height > 2:
        canvas.write(at.x, face.bottom, "▀" * at.width, bg)
    canvas.fill(face, bg)
    for y, line in enumerate(lines, face.y):
        canvas.centre_in(at.x, at.width, y, line, fg, bold=True)
    canvas.targets.append((at.grow((0, 1, 0, 0)), target))


def spread(labels: Sequence[str], row: Region, widest: int = WIDEST) -> list[Region]:
    """Places for buttons that share out a row. In a crowded one they give up their margins."""
    widths = [button_width(label) for label in labels]
    if sum(widths) > row.width + 1:
        widths = [max(cell_len(label), NARROWEST - 1) + 1 for label in labels]
    for n in range(row.width + 1 - sum(widths) if labels else 0):
        widths[n % len(widths)] += widths[n % len(widths)] < widest
    left = row.x + (row.width + 1 - sum(widths)) // 2
    return [
        Region(left + sum(widths[:n]), row.y, width - 1, row.height)
        for n, width in enumerate(widths)
    ]


def stacked(count: int, column: Region) -> list[Region]:
    """Places for buttons one above another. The last keeps to the foot, as the first to the top."""
    tops = [n * STACKED_HEIGHT for n in range(count)]
    if count > 1:
        tops[-1] = column.height - STACKED_HEIGHT
    return [Region(column.x + 1, column.y + y, column.width - 2, STACKED_HEIGHT) for y in tops]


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
    """However flat the room, each can be hit over three rows."""
    for button, at in zip(buttons, spread([each.label for each in buttons], room), strict=True):
        draw_button(canvas, at, *button)
        reach = Region(at.x, at.bottom - HEIGHT, at.width + 1, HEIGHT)
        canvas.targets.append((reach, button.target))
