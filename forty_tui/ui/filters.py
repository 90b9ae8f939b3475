"""Last changes to every line, for terminals and eyes that need less."""

import unicodedata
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
    "x": "╳✕",
    "*": "★•",
    "o": "●",
    ".": "·…",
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
    def restyled(self, style: Style) -> Style:
        raise NotImplementedError

    def apply(self, segments: list[Segment], background: Background) -> list[Segment]:
        return [
            Segment(text, self.restyled(style) if style else style, control)
            for text, style, control in segments
        ]


class NoColour(Restyle):
    """Whatever is on a light ground, as cards and highlights are, goes into reverse video."""

    def restyled(self, style: Style) -> Style:
        ground = _lightness(style.bgcolor)
        faint = style.color is not None and abs(_lightness(style.color) - ground) < 0.2
        return style.without_color + Style(reverse=ground > 0.5, dim=faint)


class SixteenColours(Restyle):
    """By hue, since the nearest of sixteen colours is too often the same for ink and paper."""

    def restyled(self, style: Style) -> Style:
        paper = _ansi(style.bgcolor, on_text=False)
        ink = _ansi(style.color, on_text=True)
        if ink == paper:
            ink = 7 if paper == 8 else 8
        elif paper in (7, 15) and ink in (3, 8):
            ink = 0
        elif ink == 10:
            # Terminals agree least about this one, and the felt's small print would be in it.
            ink = 7
        return style + Style.from_color(Color.from_ansi(ink), Color.from_ansi(paper))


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


ASCII, NO_COLOUR, SIXTEEN = Ascii(), NoColour(), SixteenColours()
