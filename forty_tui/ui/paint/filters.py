"""Filters on every line of output: ASCII only, no colour, or sixteen colours."""

import unicodedata
from collections.abc import Callable
from colorsys import rgb_to_hls
from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as Background
from textual.filter import LineFilter

_IN_ASCII = {
    "S": "♠",
    "H": "♥",
    "C": "♣",
    "D": "♦",
    "-": "─╌–☆▔",
    "=": "━═╍",
    "|": "│┃║╎╏▌▐▎▊",
    "+": "╭╮╰╯┏┓┗┛╔╗╚╝┌┐└┘",
    "#": "█▁▂▃▅▆▇",
    '"': "▀“”",
    "_": "▄",
    "x": "╳✕░",
    "*": "★•",
    "o": "●",
    ".": "·…○",
    ">": "▸›→",
    "<": "←‹",
    "^": "↑",
    "v": "▼▾↓",
    "!": "¡",
    "E": "€",
}
_PLAINER = {fancy: plain for plain, fancies in _IN_ASCII.items() for fancy in fancies}


class Ascii(LineFilter):
    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        return [
            segment if segment.text.isascii() else segment._replace(text=_ascii(segment.text))
            for segment in segments
        ]


def _ascii(text: str) -> str:
    bare = (_PLAINER.get(char) or unicodedata.normalize("NFD", char)[0] for char in text)
    return "".join(char if char.isascii() else "?" * cell_len(char) for char in bare)


class Restyle(LineFilter):
    def __init__(self, restyled: Callable[[Style], Style]) -> None:
        super().__init__()
        self.restyled = restyled

    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        return [
            Segment(text, self.restyled(style) if style else style, control)
            for text, style, control in segments
        ]


def _without_colour(style: Style) -> Style:
    """Whatever is on a light ground, as cards and highlights are, goes into reverse video."""
    ground = _lightness(style.bgcolor)
    faint = style.color is not None and abs(_lightness(style.color) - ground) < 0.2
    return style.without_color + Style(reverse=ground > 0.5, dim=faint)


def _in_sixteen_colours(style: Style) -> Style:
    """By hue, since text and its background too often have the same nearest colour."""
    bg = _ansi(style.bgcolor, on_text=False)
    fg = _ansi(style.color, on_text=True)
    if fg == bg:
        fg = 7 if bg == 8 else 8
    elif bg in (7, 15) and fg in (3, 8):
        fg = 0
    elif fg == 10:
        # Terminals agree least about this one, and the felt's small print would be in it.
        fg = 7
    return style + Style.from_color(Color.from_ansi(fg), Color.from_ansi(bg))


def _hls(colour: Color | None) -> tuple[float, float, float]:
    return rgb_to_hls(*colour.get_truecolor().normalized) if colour else (0, 0, 0)


@lru_cache(1024)
def _lightness(colour: Color | None) -> float:
    return _hls(colour)[1]


@lru_cache(1024)
def _ansi(colour: Color | None, on_text: bool) -> int:
    hue, lightness, saturation = _hls(colour)
    if saturation < 0.36 or lightness > 0.9 or (lightness < 0.25 and not on_text):
        greys = ((0.25, 0), (0.5, 8), (0.85, 7))
        return next((number for limit, number in greys if lightness < limit), 15)
    degrees = hue * 360
    limits = ((30, 1), (70, 3), (165, 2), (195, 6), (255, 4), (335, 5), (361, 1))
    base = next(number for limit, number in limits if degrees < limit)
    if lightness < 0.55:
        return base
    return 14 if base == 4 else base + 8


ASCII, NO_COLOUR, SIXTEEN = Ascii(), Restyle(_without_colour), Restyle(_in_sixteen_colours)
