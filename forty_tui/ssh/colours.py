"""Every app draws in true colour. This turns the codes into what one terminal knows."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rich.color import Color, ColorSystem

_STYLE = re.compile(r"(\x1b\[[\d;]+m)")
_TRUE_COLOUR = re.compile(r"(?<=[\[;])([34]8);2;(\d+);(\d+);(\d+)")


def has_true_colour(environment: Mapping[str, str]) -> bool:
    """Plain ssh does not send COLORTERM, so most players get 256 colours."""
    return environment.get("COLORTERM", "").lower() in ("truecolor", "24bit")


def has_sixteen_colours(environment: Mapping[str, str]) -> bool:
    return environment.get("TERM", "").startswith(
        ("linux", "vt", "ansi", "xterm-16", "xterm-color")
    )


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
