"""The sizes of window that the stylesheets tell apart."""

from textual.geometry import Size

MIN_SIZE = Size(80, 24)
MIN_UPRIGHT = Size(44, 32)
"""A phone held upright. It is enough for the pages that have a layout for it."""

WIDTHS = {"-upright": 0, "-narrow": MIN_SIZE.width, "-wide": 104, "-widest": 132}
HEIGHTS = {"-short": 0, "-tall": 31, "-tallest": 42}


def size_classes(size: Size) -> dict[str, bool]:
    """Whether a page of this size has each class."""
    classes: dict[str, bool] = {}
    for length, steps in zip(size, (WIDTHS, HEIGHTS), strict=True):
        reached = max(least for least in steps.values() if least <= length)
        classes |= {name: least == reached for name, least in steps.items()}
    return classes
