"""Forty (Cuarenta) and Forty Five, for the terminal and for programs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from forty_tui.game import Game, IllegalMove, make_bot

__all__ = ["Game", "IllegalMove", "make_bot"]


def __getattr__(name: str) -> Any:
    """Load the API on first use, so that the command and its workers import only what they need."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("forty_tui.game"), name)
