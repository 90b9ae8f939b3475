"""The list of saves. It draws only the lines in view, so its length costs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.scroll_view import ScrollView

from forty_tui.player.saves.entry import BadFile, Entry
from forty_tui.player.saves.rows import Cells, Row, column_heads
from forty_tui.ui.keys import distance
from forty_tui.ui.paint.canvas import SHORTEST_NAME, Canvas, clipped, short, wrapped
from forty_tui.ui.toolkit.buttons import HEIGHT
from forty_tui.ui.toolkit.drawing import Drawing

GAP = 2
WIDE = 120
"""From this width there is room for the game and the level."""

Columns = dict[str, int]


class Note(NamedTuple):
    """A line that is not a game."""

    text: str = ""
    heading: bool = False


class SaveList(Drawing, ScrollView, can_focus=False, inherit_bindings=False):
    class Moved(Message):
        pass

    @dataclass
    class Opened(Message):
        row: Row

    def __init__(self) -> None:
        super().__init__()
        self._lines: Sequence[Row | Note] = ()
        self._games: list[int] = []
        """The numbers of the lines that can be chosen."""
        self._place = 0

    @property
    def chosen(self) -> Row | None:
        line = self._lines[self._games[self._place]] if self._games else None
        return line if isinstance(line, Row) else None

    @property
    def room(self) -> int:
        return max((self.size.height - 1) // self._pitch, 1)

    @property
    def _pitch(self) -> int:
        """The rows of each line."""
        return HEIGHT if self.app.large_targets else 1

    @property
    def _top(self) -> int:
        """The first line in view."""
        return ceil(self.scroll_y / self._pitch)

    def set_lines(self, lines: Sequence[Row | Note], keep_place: bool) -> None:
        """Change the lines. To keep the place is to stay on the same game, or where it was."""
        before = self.chosen
        games = {n: line.entry.id for n, line in enumerate(lines) if isinstance(line, Row)}
        self._lines, self._games = lines, list(games)
        place = self._place if keep_place else 0
        if keep_place and before and before.entry.id in (ids := list(games.values())):
            place = ids.index(before.entry.id)
        self._choose(place)

    def move(self, key: str) -> None:
        self._choose(self._place + distance(key, whole=len(self._games), page=self.room))

    def paint(self, canvas: Canvas) -> None:
        columns = _columns(canvas.width - 4)
        if self._games and self._games[0] == 0 and not self.app.upright:
            _write(canvas, 0, column_heads(self.app.player.words), columns, "soft", "soft")
        for n, line in enumerate(self._lines[self._top : self._top + self.room]):
            y = 1 + n * self._pitch
            if isinstance(line, Row):
                self._paint_row(canvas, y, line, columns)
            elif line.heading:
                canvas.write(2, y, "─" * (canvas.width - 4), "line")
                canvas.write(2, y, f"{line.text} ", "gold", bold=True)
            else:
                self._write_across(canvas, y, line.text, "ink")

    def on_resize(self) -> None:
        self._choose(self._place)

    def on_drawing_clicked(self, message: Drawing.Clicked) -> None:
        target = message.target
        if isinstance(target, Row) and target is self.chosen:
            self.post_message(self.Opened(target))
        elif target in self._lines:
            self._choose(self._games.index(self._lines.index(target)))

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        self.vertical_scrollbar.position = new_value
        self.redraw()

    def _choose(self, place: int) -> None:
        self._place = clamp(place, 0, max(len(self._games) - 1, 0))
        line = self._games[self._place] if self._place else 0
        top = clamp(self._top, line - self.room + 1, line)
        out_of_view = max(len(self._lines) - self.room, 0)
        self.virtual_size = Size(0, self.size.height + out_of_view * self._pitch)
        self.scroll_to(y=top * self._pitch, animate=False, force=True)
        self.redraw()
        self.post_message(self.Moved())

    def _paint_row(self, canvas: Canvas, y: int, row: Row, columns: Columns) -> None:
        region = Region(0, y, canvas.width - 1, self._pitch)
        canvas.targets.append((region, row))
        y += 0 if self.app.upright else self._pitch // 2
        fg, faint = "ink", "soft"
        if isinstance(row.entry, BadFile):
            fg = "red-ink"
        elif isinstance(row.entry, Entry) and row.entry.example:
            columns = {"name": canvas.width - 4 - 30 - 2 * GAP, "game": 16, "score": 14}
        elif (extra := cell_len(row.cells.score) - columns["score"]) > 0:
            # Longer scores, as of five sides or of a rubber, take their room from the rivals.
            extra = min(extra, columns["rivals"] - SHORTEST_NAME)
            columns = columns | {"rivals": columns["rivals"] - extra}
            columns["score"] += extra
        if row is self.chosen:
            fg = faint = "on-gold"
            canvas.fill(region, "gold")
            canvas.write(0, y, "▸", fg)
        cells = row.cells
        if isinstance(row.entry, BadFile):
            self._write_across(canvas, y, cells.name, fg)
        elif self.app.upright:
            x = canvas.write(2, y, clipped(cells.name, canvas.width - 4), fg, bold=True)
            if cells.rivals and (room := canvas.width - 5 - x) > SHORTEST_NAME:
                canvas.write(x, y, f" · {_rivals(row, room)}", faint)
            facts = [fact for fact in (cells.score, cells.state, cells.date) if fact]
            while cell_len(" · ".join(facts)) > canvas.width - 4:
                facts.pop()
            canvas.write(2, y + 1, " · ".join(facts), faint)
        else:
            if "rivals" in columns:
                cells = cells._replace(rivals=_rivals(row, columns["rivals"]))
            _write(canvas, y, cells, columns, fg, faint)

    def _write_across(self, canvas: Canvas, y: int, text: str, fg: str) -> None:
        width = canvas.width - 4
        lines = (
            wrapped(text, width)[: self._pitch]
            if self.app.large_targets
            else [clipped(text, width)]
        )
        for row, line in enumerate(lines, y):
            canvas.write(2, row, line, fg)


def _columns(width: int) -> Columns:
    """The width of each column that there is room for. The name and the rivals share the rest."""
    kind = {"game": 16, "level": 12} if width >= WIDE else {}
    result = {"score": 8, "state": 10, "date": 16}
    fixed = kind | result
    left = width - sum(fixed.values()) - GAP * (len(fixed) + 1)
    return {"name": left // 2, **kind, "rivals": left - left // 2, **result}


def _rivals(row: Row, width: int) -> str:
    """All of them, or as many as fit and the number of the rest."""
    names, whole = row.rival_names, row.cells.rivals
    if cell_len(whole) <= width or not names:
        return clipped(whole, width)
    for count in range(len(names), 0, -1):
        rest = f" +{len(names) - count}" if names[count:] else ""
        if cell_len(text := ", ".join(names[:count]) + rest) <= width:
            return text
    return short(names[0], width - len(rest)) + rest


def _write(canvas: Canvas, y: int, cells: Cells, columns: Columns, fg: str, faint: str) -> None:
    x = 2
    for column, width in columns.items():
        strong = column in ("name", "score", "state")
        canvas.write(x, y, clipped(getattr(cells, column), width), fg if strong else faint)
        x += width + GAP
