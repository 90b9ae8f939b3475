"""A grid of cells to draw on. One flat drawing costs far less than a widget for each card."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, groupby
from operator import attrgetter, ne
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from forty_tui.ui.paint.palette import Palette, style

_CARD = re.compile(r"((?:10|[2-9AJQK])[♠♥♣♦]|\bJk\b)")
MERGE_WITHIN = 12
"""Changes this close together are cheaper to send as one stretch."""
SHORTEST_NAME = 4


class Cell(NamedTuple):
    text: str
    """Empty in the second column of a wide character."""
    fg: str
    """A colour's name in the palette, as is `bg`."""
    bg: str
    bold: bool = False
    scale: str = ""


_cell = lru_cache(maxsize=4096)(Cell)
"""Equal cells are mostly one object, which makes rows small and quick to compare."""
_bg, _ground = attrgetter("bg"), attrgetter("bg", "scale")


@lru_cache(maxsize=4096)
def _narrow_cells(text: str, fg: str, bg: str, bold: bool) -> tuple[Cell, ...]:
    """The cells of a text, or none if any of its characters is not one column wide."""
    if any(cell_len(char) != 1 for char in text):
        return ()
    return tuple(_cell(char, fg, bg, bold) for char in text)


@lru_cache(maxsize=2048)
def _strip(palette: Palette, row: tuple[Cell, ...]) -> Strip:
    """A row in as few segments as may be: each one costs some 40 bytes of colour codes."""
    segments = []
    for (bg, scale), stretch in groupby(row, key=_ground):
        text, current = "", None
        for cell in stretch:
            if cell.text != " ":
                if current and current != (cell.fg, cell.bold):
                    segments.append(Segment(text, style(palette, bg, *current, scale)))
                    text = ""
                current = (cell.fg, cell.bold)
            text += cell.text
        segments.append(Segment(text, style(palette, bg, *(current or (None, False)), scale)))
    return Strip(segments, len(row))


class Canvas:
    def __init__(self, palette: Palette, width: int, height: int, bg: str) -> None:
        self.palette = palette
        self.width = width
        self.height = height
        self.rows = [[_cell(" ", "ink", bg, False)] * width for _ in range(height)]
        self.targets: list[tuple[Region, object]] = []
        """What the mouse can pick, and where."""

    def write(
        self, x: int, y: int, text: str, fg: str, bg: str | None = None, bold: bool = False
    ) -> int:
        """Write plain text over what is there, and give the column after it."""
        if not 0 <= y < self.height:
            return x + cell_len(text)
        row, end = self.rows[y], x + len(text)
        # The usual case in one step: narrow characters that fit, on one background.
        if 0 <= x < end <= self.width and (bg or len(set(map(_bg, row[x:end]))) == 1):
            cells = _narrow_cells(text, fg, bg or row[x].bg, bold)
            if cells:
                self._clear_wide(row, x, end)
                row[x:end] = cells
                return end
        for char in text:
            width = cell_len(char)
            if width and 0 <= x <= self.width - width:
                cell = _cell(char, fg, bg or row[x].bg, bold)
                self._clear_wide(row, x, x + width)
                row[x] = cell
                if width == 2:
                    row[x + 1] = cell._replace(text="")
            elif not width and 0 < x <= self.width:
                row[x - 1] = row[x - 1]._replace(text=row[x - 1].text + char)
            x += width
        return x

    def enlarge(self, x: int, y: int, text: str, fg: str, scale: str) -> None:
        """Write text that a browser will spread over the cells round it."""
        end = self.write(x, y, text, fg, bold=True)
        if 0 <= y < self.height and x >= 0:
            self.rows[y][x:end] = [_cell(*cell[:-1], scale) for cell in self.rows[y][x:end]]

    def centre(self, y: int, text: str, fg: str, bg: str | None = None, bold: bool = False) -> None:
        self.write((self.width - cell_len(text)) // 2, y, text, fg, bg, bold)

    def centre_lines(self, y: int, lines: Sequence[str], fg: str, bold: bool = False) -> int:
        """Gives the row after them."""
        for row, line in enumerate(lines, y):
            self.centre(row, line, fg, bold=bold)
        return y + len(lines)

    def centre_in(self, x: int, width: int, y: int, text: str, fg: str, bold: bool = False) -> None:
        self.write(x + (width - cell_len(text)) // 2, y, text, fg, bold=bold)

    def end_at(self, x: int, y: int, text: str, fg: str, bold: bool = False) -> None:
        self.write(x - cell_len(text), y, text, fg, bold=bold)

    def prose(
        self, x: int, y: int, text: str, fg: str, bold: bool = False, chips: bool = False
    ) -> int:
        """Write a sentence with its cards in colour: as ivory chips where red would not read."""
        for index, part in enumerate(_CARD.split(text)):
            if index % 2 == 0:
                x = self.write(x, y, part, fg, bold=bold)
            elif chips:
                x = self.write(x, y, part, self.palette.on_card(part), "ivory", True)
            else:
                x = self.write(x, y, part, self.palette.on_page(part), bold=True)
        return x

    def centre_prose(self, y: int, text: str, fg: str, bold: bool = False) -> None:
        self.prose((self.width - cell_len(text)) // 2, y, text, fg, bold, chips=True)

    def fill(self, region: Region, bg: str, char: str = " ", fg: str = "ink") -> None:
        for y in region.line_range:
            self.write(region.x, y, char * region.width, fg, bg)

    def box(self, region: Region, fg: str) -> None:
        across = "─" * (region.width - 2)
        self.write(region.x, region.y, f"╭{across}╮", fg)
        for y in range(region.y + 1, region.bottom - 1):
            self.write(region.x, y, "│", fg)
            self.write(region.right - 1, y, "│", fg)
        self.write(region.x, region.bottom - 1, f"╰{across}╯", fg)

    def heading(self, y: int, text: str) -> None:
        self.write(0, y, "─" * self.width, "line")
        self.write(0, y, f"{text} ", "soft")

    def banner(self, y: int, width: int, lines: Sequence[str], fg: str, bg: str) -> None:
        """Centred, with half a row above its lines and half below."""
        self.centre(y, "▄" * width, bg)
        self.fill(Region((self.width - width) // 2, y + 1, width, len(lines)), bg, fg=fg)
        self.centre(self.centre_lines(y + 1, lines, fg, bold=True), "▀" * width, bg)

    def target_at(self, x: int, y: int) -> object:
        return next((target for region, target in self.targets if region.contains(x, y)), None)

    def strip(self, y: int) -> Strip:
        return _strip(self.palette, tuple(self.rows[y]))

    def stretch(self, y: int, start: int, stop: int) -> Strip:
        """Part of a row, which must not begin or end within a wide character."""
        return _strip(self.palette, tuple(self.rows[y][start:stop]))

    def changes_since(self, old: "Canvas") -> list[Region]:
        """The stretches of each row that differ, so that little more than they are sent."""
        regions: list[Region] = []
        for y, (before, now) in enumerate(zip(old.rows, self.rows, strict=True)):
            if before == now:
                continue
            stretches: list[list[int]] = []
            for x in compress(range(self.width), map(ne, before, now)):
                if not stretches or x - stretches[-1][1] >= MERGE_WITHIN:
                    stretches.append([x, x])
                stretches[-1][1] = x + 1
            for start, stop in stretches:
                # A wide character is sent whole.
                start -= not now[start].text
                stop += stop < self.width and not now[stop].text
                regions.append(Region(start, y, stop - start, 1))
        return regions

    def _clear_wide(self, row: list[Cell], start: int, stop: int) -> None:
        """Blank any wide character that is about to lose one of its halves."""
        if not row[start].text:
            row[start - 1] = row[start - 1]._replace(text=" ")
        if stop < self.width and not row[stop].text:
            row[stop] = row[stop]._replace(text=" ")


def clipped(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, max(width - 1, 0)).rstrip() + "…"


def short(name: str, width: int) -> str:
    """A name that fits. It keeps the seat number that tells two of one name apart."""
    number = name[-2:] if re.fullmatch(r" \d", name[-2:]) else ""
    return clipped(name.removesuffix(number), width - len(number)) + number


def fitted(text: str, width: int, names: Iterable[str]) -> str:
    """A line that fits, by shortening the names in it before any other words."""
    if cell_len(text) <= width:
        return text
    long = (name for name in names if name in text and cell_len(name) > SHORTEST_NAME)
    return _fitted(text, width, tuple(long))


@lru_cache(maxsize=512)
def _fitted(text: str, width: int, long: tuple[str, ...]) -> str:
    pattern = "|".join(map(re.escape, sorted(long, key=len, reverse=True)))
    parts = re.split(f"({pattern})", text) if long else [text]
    for room in range(max(map(cell_len, long), default=0), SHORTEST_NAME - 1, -1):
        text = "".join(short(part, room) if n % 2 else part for n, part in enumerate(parts))
        if cell_len(text) <= width:
            break
    return clipped(text, width)


def wrapped(text: str, width: int, indent: str = "") -> list[str]:
    lines = [""]
    room = max(width - len(indent), 2)
    for word in (piece for long in text.split(" ") for piece in chop_cells(long, room) or [""]):
        if lines[-1] and cell_len(f"{lines[-1]} {word}") > width:
            lines.append(indent + word)
        else:
            lines[-1] = f"{lines[-1]} {word}" if lines[-1] else word
    return lines
