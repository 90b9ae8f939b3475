"""The score above the table, in a window with no room for panels beside it."""

from textual.geometry import Region

from forty_tui.ui.boards.part import BoardPart, N, side_colour, stars
from forty_tui.ui.paint.canvas import Canvas
from forty_tui.words.narrator import V


class ScoreStrip(BoardPart[V, N]):
    opens = "l"

    def draw_sides(self, canvas: Canvas, view: V) -> list[Region]:
        """Give each side a column, with its name and then its score."""
        columns = []
        width = (canvas.width + 1) // view.sides
        left = (canvas.width + 1 - width * view.sides) // 2
        for side, score in enumerate(view.scores):
            column = Region(left + side * width, 0, width - 1, canvas.height)
            name = self.fit(self.narrator.side_name(side), column.width)
            canvas.centre_in(column.x, column.width, 0, name, side_colour(view, side), bold=True)
            text = f"{score} {stars(view, side)}".strip()
            canvas.centre_in(column.x, column.width, 1, text, "gold", bold=True)
            columns.append(column)
        return columns
