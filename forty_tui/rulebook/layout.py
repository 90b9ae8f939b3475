"""Blocks as lines of a given width, for the screen and for plain text alike."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from forty_tui.rulebook.blocks import Block, Grid, Prose, Section, Spread
from forty_tui.words.translator import Words

PRINTED_WIDTH = 76
COLUMN_GAP = 2

Tone = Literal["plain", "strong", "heading", "soft", "marker"]


class Span(NamedTuple):
    text: str
    tone: Tone = "plain"


Line = list[Span]


def lines_of(block: Block, width: int) -> list[Line]:
    match block:
        case Prose():
            return list(_prose(block, width))
        case Grid():
            return list(_grid(block, width))
        case Spread():
            return list(_spread(block, width))


def gap_between(before: Block, block: Block) -> bool:
    """There is no blank line after a heading, or between the items of a list."""
    kinds = [each.kind if isinstance(each, Prose) else None for each in (before, block)]
    return kinds[0] != "heading" and kinds != ["item", "item"]


def as_text(sections: Sequence[Section], words: Words) -> str:
    lines: list[str] = []
    for section in sections:
        title = f"{words.game(section.game)}: {section.title}"
        lines += ["", "", title, "=" * len(title)]
        for before, block in zip(section.blocks, section.blocks[1:], strict=False):
            if gap_between(before, block):
                lines.append("")
            lines += map(text_of, lines_of(block, PRINTED_WIDTH))
            if isinstance(block, Prose) and block.kind == "heading":
                lines.append("-" * len(block.text))
    return "\n".join(lines).strip()


def text_of(line: Line) -> str:
    return "".join(span.text for span in line).rstrip()


def _prose(prose: Prose, width: int) -> Iterator[Line]:
    first = rest = "│ " if prose.kind in ("ruling", "note") else ""
    if prose.marker:
        first, rest = f"{prose.marker} ", " " * (len(prose.marker) + 1)
    usual: Tone = "heading" if prose.kind in ("title", "heading") else "plain"
    line, used = [Span(first, "marker")], len(first)
    strong = False
    for word in prose.text.split(" "):
        length = len(word.replace("**", ""))
        if len(line) > 1:
            if used + 1 + length > width:
                yield line
                line, used = [Span(rest, "marker")], len(rest)
            else:
                line.append(Span(" "))
                used += 1
        for part in re.split(r"(\*\*)", word):
            if part == "**":
                strong = not strong
            else:
                line.append(Span(part, "strong" if strong else usual))
        used += length
    yield line


def _grid(grid: Grid, width: int) -> Iterator[Line]:
    """Every column is as wide as it needs. For want of room they wrap, from the last back."""
    columns = list(zip(grid.head, *grid.rows, strict=True))
    widths = [max(map(len, column)) for column in columns]
    least = [max(map(len, " ".join(column).split()), default=1) for column in columns]
    gap = COLUMN_GAP if sum(least) + COLUMN_GAP * (len(columns) - 1) <= width else 1
    gaps = gap * (len(columns) - 1)
    for n in reversed(range(len(columns))):
        widths[n] = max(widths[n] - max(sum(widths) + gaps - width, 0), least[n])

    def lines(row: Sequence[str], tone: Tone) -> Iterator[Line]:
        wrapped = map(textwrap.wrap, row, widths)
        for cells in zip_longest(*wrapped, fillvalue=""):
            yield [Span((" " * gap).join(map(str.ljust, cells, widths)), tone)]

    yield from lines(grid.head, "soft")
    yield [Span("─" * (sum(widths) + gaps), "soft")]
    for row in grid.rows:
        yield from lines(row, "plain")


def _spread(spread: Spread, width: int) -> Iterator[Line]:
    groups = [f"{group.label}: {group.listed(' ')}" for group in spread.groups]
    for text in (*groups, spread.verdict):
        for line in textwrap.wrap(text, width, initial_indent="    ", subsequent_indent="    "):
            yield [Span(line)]
