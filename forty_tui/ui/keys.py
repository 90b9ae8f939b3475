"""A key as the footer, the help and the screen all know it."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Key:
    """Made afresh for each state of a screen, so its words are the player's and true just now."""

    names: tuple[str, ...]
    """Textual's names for the keys."""
    shown: str
    label: str
    """A word for the footer. With none, the key is in the help only."""
    about: str
    act: Callable[[str], object] | None = None
    """Is given the name of the key. With none, the widget in focus acts on it."""
    commits: bool = False
    """It makes a move, so it counts only if it was pressed after the turn was shown."""
    optional: bool = False
    """It gives up its place in a crowded footer."""
