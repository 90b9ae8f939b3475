"""What the expert thinks of each legal move."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class MoveValues:
    chances: Mapping[str, float]
    """For each legal move, the chance that the side then wins the game against equal players."""
    noise: Mapping[str, float]
    """The standard error of each move's difference from the choice, over the same samples."""
    choice: str
    """The best move. Among moves that are nearly level, the one a sensible player would make."""
