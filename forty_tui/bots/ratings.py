"""What the expert thinks of each legal move."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Ratings:
    chances: Mapping[str, float]
    """For each legal move, the chance that the side then wins the game against its equals."""
    noise: Mapping[str, float]
    """For each, the standard error of its difference from the choice, over the same samples."""
    choice: str
    """The best move. Among moves that are nearly level, the one a sensible player would make."""
