"""Screens, one after another, as an SVG that plays by itself and needs nothing from outside."""

import re
from html import escape
from itertools import accumulate

from rich.cells import cell_len

WIDTH, HEIGHT, FONT_SIZE, BASELINE = 9, 18, 15, 14
"""Of one cell."""
BLOCKS = {"█": (0, 0, 1, 1), "▀": (0, 0, 1, 0.5), "▄": (0, 0.5, 1, 0.5), "▌": (0, 0, 0.5, 1)}
"""These are drawn as shapes, since a font leaves seams between them."""
_PIECES = re.compile(r"[!-~]+(?: [!-~]+)*|(\S)\1*")
"""Plain words, or a run of one sign. Each is placed by itself, so any font keeps to the grid."""


def film(frames, title):
    """Each frame is its rows, as Textual's strips, and the seconds for which it stays."""
    screens = [[_row(strip) for strip in strips] for strips, _ in frames]
    # Most rows are the same from one frame to the next, and are written once.
    rows = {row: n for n, row in enumerate(dict.fromkeys(r for each in screens for r in each))}
    times = [0, *accumulate(seconds for _, seconds in frames)]
    width, height = frames[0][0][0].cell_length * WIDTH, len(screens[0]) * HEIGHT
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-size="{FONT_SIZE}" shape-rendering="crispEdges"'
        ' font-family="Menlo, DejaVu Sans Mono, Consolas, monospace">',
        f"<title>{escape(title)}</title><defs>",
        *(f'<g id="r{n}">{row}</g>' for row, n in rows.items()),
        "</defs>",
    ]
    for n, screen in enumerate(screens):
        start, stop = times[n] / times[-1], times[n + 1] / times[-1]
        uses = (f'<use href="#r{rows[row]}" y="{y * HEIGHT}"/>' for y, row in enumerate(screen))
        # A viewer that cannot play it shows the first frame.
        lines.append(
            f'<g display="{"none" if n else "inline"}"><animate attributeName="display"'
            f' values="none;inline;none" keyTimes="0;{start:.4f};{stop:.4f}" calcMode="discrete"'
            f' dur="{times[-1]:.1f}s" repeatCount="indefinite"/>{"".join(uses)}</g>'
        )
    return "\n".join([*lines, "</svg>\n"])


def _row(strip):
    grounds, marks, column, last = [], [], 0, None
    for text, style, _ in strip:
        # Each ground runs to the end of the row, under those that follow it.
        if (ground := style.bgcolor.get_truecolor().hex) != last:
            grounds.append(_box(column, 0, strip.cell_length - column, 1, last := ground))
        for piece in _PIECES.finditer(text):
            marks.append(_mark(column + cell_len(text[: piece.start()]), piece[0], style))
        column += cell_len(text)
    return "".join(grounds + marks)


def _mark(column, text, style):
    colour = style.color.get_truecolor().hex
    if text[0] == "░":
        return _box(column, 0, len(text), 1, colour + "40")
    if text[0] in BLOCKS:
        x, y, width, height = BLOCKS[text[0]]
        if width == 1:
            return _box(column, y, len(text), height, colour)
        return "".join(_box(column + n + x, y, width, height, colour) for n in range(len(text)))
    bold = ' font-weight="bold"' if style.bold else ""
    place = f'x="{column * WIDTH}" y="{BASELINE}" textLength="{cell_len(text) * WIDTH}"'
    return f'<text {place} fill="{colour}"{bold}>{escape(text)}</text>'


def _box(x, y, width, height, colour):
    outline = f"M{x * WIDTH:g} {y * HEIGHT:g}h{width * WIDTH:g}v{height * HEIGHT:g}H{x * WIDTH:g}"
    return f'<path d="{outline}" fill="{colour}"/>'
