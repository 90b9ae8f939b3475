"""The play log: its latest lines beside the table, and all of it on request."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from forty_tui.games.rules import View
from forty_tui.ui.boards.part import BoardPart, side_colour
from forty_tui.ui.paint.canvas import Canvas, short, wrapped
from forty_tui.words.narrator import Line, Narrator, V

NAME_WIDTH = 10


class Row(NamedTuple):
    line: Line
    name: str
    text: str


def rows_of(narrator: Narrator[Any], line: Line, width: int) -> list[Row]:
    name = "" if line.seat is None else short(narrator.names[line.seat], NAME_WIDTH) + ":"
    first, *rest = wrapped(f"{name} {line.text}".strip(), width, indent="  ")
    return [Row(line, name, first.removeprefix(name)), *(Row(line, "", text) for text in rest)]


def draw_row(canvas: Canvas, x: int, y: int, view: View, row: Row) -> None:
    line = row.line
    x = canvas.write(x, y, row.name, side_colour(view, line.seat or 0))
    canvas.prose(x, y, row.text, "gold" if line.scores else "soft" if line.seat is None else "ink")


class PlayLog(BoardPart[V, Narrator[Any]]):
    opens = "l"

    def __init__(self, narrator: Narrator[Any], lines: Sequence[Line]) -> None:
        super().__init__(narrator)
        self.lines = lines

    def depends_on(self, view: V) -> object:
        return len(self.lines)

    def draw(self, canvas: Canvas, view: V) -> None:
        canvas.heading(0, self.say("Play"))
        room = canvas.height - 1
        rows = [
            row for line in self.lines[-room:] for row in rows_of(self.narrator, line, canvas.width)
        ]
        for y, row in enumerate(rows[-room:], 1):
            draw_row(canvas, 0, y, view, row)


class WholeLog(VerticalScroll):
    def __init__(self, narrator: Narrator[Any], lines: Sequence[Line]) -> None:
        rows = (
            Content.styled(narrator.spell(line, in_full=True), "$gold" if line.scores else "")
            for line in lines
        )
        super().__init__(Static(Content("\n").join(rows)))

    def on_mount(self) -> None:
        self.scroll_end(animate=False)
