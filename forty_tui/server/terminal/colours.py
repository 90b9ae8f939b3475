"""Every app draws in true colour. This turns the codes into what one terminal knows."""

import re
from functools import lru_cache

from rich.color import Color, ColorSystem

_STYLE = re.compile(r"(\x1b\[[\d;]+m)")
_TRUE_COLOUR = re.compile(r"(?<=[\[;])([34]8);2;(\d+);(\d+);(\d+)")


def in_256_colours(output: str) -> str:
    parts = _STYLE.split(output)
    parts[1::2] = map(_style_in_256, parts[1::2])
    return "".join(parts)


@lru_cache(maxsize=4096)
def _style_in_256(style: str) -> str:
    return _TRUE_COLOUR.sub(_nearest, style)


def _nearest(match: re.Match[str]) -> str:
    layer, red, green, blue = map(int, match.groups())
    return f"{layer};5;{Color.from_rgb(red, green, blue).downgrade(ColorSystem.EIGHT_BIT).number}"
