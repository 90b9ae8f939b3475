"""The sizes of window that the stylesheets tell apart."""

from textual.geometry import Size

MIN_SIZE = Size(80, 24)
MIN_UPRIGHT = Size(36, 32)
"""A phone held upright, with larger text. The usual text gives it 44 columns."""
MIN_SIDEWAYS = Size(92, 21)
"""A phone that is turned has few rows, and so has its buttons in the columns beyond 80."""
SIDE_BAR = MIN_SIDEWAYS.width - MIN_SIZE.width

WIDTHS = {"-upright": 0, "-narrow": MIN_SIZE.width, "-wide": 104, "-widest": 132}
HEIGHTS = {"-short": 0, "-tall": 31, "-tallest": 42}


def is_sideways(size: Size) -> bool:
    return size.width >= MIN_SIDEWAYS.width and size.height < HEIGHTS["-tall"]


def size_classes(size: Size) -> dict[str, bool]:
    """Whether a page of this size has each class."""
    classes: dict[str, bool] = {}
    for length, steps in zip(size, (WIDTHS, HEIGHTS), strict=True):
        reached = max(least for least in steps.values() if least <= length)
        classes |= {name: least == reached for name, least in steps.items()}
    return classes
