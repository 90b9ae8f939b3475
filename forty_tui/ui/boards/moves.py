"""The move list of a replay, in the play log's place."""

from collections.abc import Callable
from typing import Any

from textual.geometry import Region

from forty_tui.ui.boards.log import draw_row, rows_of
from forty_tui.ui.boards.part import BoardPart
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.words.narrator import Line, Narrator, V


class MoveList(BoardPart[V, Narrator[Any]]):
    """A click picks a stop. Only those in sight are worded, so a long game is no slower."""

    def __init__(
        self, narrator: Narrator[Any], stops: int, lines: Callable[[int], list[Line]]
    ) -> None:
        super().__init__(narrator)
        self._stops = stops
        self._lines = lines
        self._at = 0
        self._middle = 0

    def follow(self, at: int) -> None:
        self._at = self._middle = at
        self.redraw()

    def draw(self, canvas: Canvas, view: V) -> None:
        canvas.heading(0, self.say("Moves"))
        room = canvas.height - 1
        rows = [
            (stop, row)
            for stop in range(max(self._middle - room, 0), min(self._middle + room, self._stops))
            for line in self._lines(stop)
            for row in rows_of(self.narrator, line, canvas.width - 1)
        ]
        middle = sum(stop < self._middle for stop, _ in rows)
        start = max(min(middle - (room - 1) // 2, len(rows) - room), 0)
        for y, (stop, row) in enumerate(rows[start : start + room], 1):
            region = Region(0, y, canvas.width, 1)
            canvas.targets.append((region, stop))
            if stop == self._at:
                canvas.fill(region, "gold")
                canvas.write(0, y, f"▸{row.name}{row.text}", "on-gold", bold=True)
            else:
                draw_row(canvas, 1, y, view, row)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(2)

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-2)

    def _scroll(self, by: int) -> None:
        self._middle = min(max(self._middle + by, 0), self._stops - 1)
        self.redraw()
