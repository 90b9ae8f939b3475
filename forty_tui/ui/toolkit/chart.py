"""Lines over the course of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from forty_tui.ui.paint.canvas import Canvas, fitted
from forty_tui.ui.toolkit.drawing import Drawing
from forty_tui.words.translator import Words

AXIS = 5
MARK = "✕"
# Each line has its own stroke, so that colour is not the only way to tell them apart.
_STROKES = ("━┃┏┓┗┛", "─│╭╮╰╯", "═║╔╗╚╝", "╌╎╭╮╰╯", "╍╏┏┓┗┛")


class Series(NamedTuple):
    name: str
    fg: str
    values: Sequence[float]
    players: Sequence[str] = ()
    """The names that may be shortened in the legend."""
    brief: str = ""
    """For a legend with no room for the name."""


class Chart(Drawing):
    """A click picks the index of the value under it."""

    def __init__(self, series: Sequence[Series], top: float, unit: str = "") -> None:
        super().__init__()
        self.series = series
        self.top = top
        self.unit = unit
        self.floor = 0
        """The lowest value on the axis."""
        self.cursor = 0
        self.marks: Sequence[int] = ()
        """The indexes to mark on the first line."""

    def paint(self, canvas: Canvas) -> None:
        plot = Region(AXIS, 1, canvas.width - AXIS, canvas.height - 1)
        if plot.width < 2 or plot.height < 2:
            return
        last = len(self.series[0].values) - 1
        indexes = [round(x * last / (plot.width - 1)) for x in range(plot.width)]
        sampled = [[series.values[index] for index in indexes] for series in self.series]
        bottom = min(self.floor, *map(min, sampled))

        def row(value: float) -> int:
            height = (min(value, self.top) - bottom) / (self.top - bottom)
            return plot.bottom - 1 - round(height * (plot.height - 1))

        for value in ((self.floor + self.top) // 10 * 5, self.floor, self.top):
            canvas.end_at(AXIS - 1, row(value), f"{value:.0f}{self.unit}", "soft")
            canvas.write(plot.x, row(value), "·" * plot.width, "line")
        cursor = plot.x + round(self.cursor * (plot.width - 1) / max(last, 1))
        canvas.fill(Region(cursor, plot.y, 1, plot.height), "line")
        canvas.targets += [
            (Region(x, plot.y, 1, plot.height), index) for x, index in enumerate(indexes, plot.x)
        ]
        for n, series in reversed(list(enumerate(self.series))):
            _draw_line(canvas, plot.x, list(map(row, sampled[n])), _STROKES[n], series.fg)
        for index in self.marks:
            x = plot.x + round(index * (plot.width - 1) / last)
            canvas.write(x, row(self.series[0].values[index]), MARK, "red-ink", bold=True)
        x, room = 0, canvas.width // len(self.series)
        for series, strokes in zip(self.series, _STROKES, strict=False):
            now = f" {series.values[self.cursor]:.0f}{self.unit}"
            name = series.name
            if series.brief and cell_len(name + now) + 4 > room:
                name = series.brief
            name = fitted(f"{strokes[0]} {name}", room - len(now) - 2, series.players)
            x = canvas.write(x, 0, name + now, series.fg) + 2


def chart_of_chances(words: Words, chances: Sequence[float], slips: Sequence[int]) -> Chart:
    name = brief = words.say("Your chance of winning")
    if slips:
        name = words.say("Your chance of winning ({mark} marks a slip)", mark=MARK)
    series = Series(name, "gold", [100 * chance for chance in chances], brief=brief)
    chart = Chart([series], 100, "%")
    chart.marks = slips
    return chart


def _draw_line(canvas: Canvas, left: int, rows: list[int], strokes: str, fg: str) -> None:
    flat, upright, top_left, top_right, bottom_left, bottom_right = tuple(strokes)
    for x, (before, now) in enumerate(zip([rows[0], *rows], rows, strict=False), left):
        if before == now:
            canvas.write(x, now, flat, fg)
            continue
        for y in range(min(before, now) + 1, max(before, now)):
            canvas.write(x, y, upright, fg)
        rising = now < before
        canvas.write(x, before, bottom_right if rising else top_right, fg)
        canvas.write(x, now, top_left if rising else bottom_left, fg)
