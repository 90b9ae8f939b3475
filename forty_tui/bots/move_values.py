"""What the expert thinks of each legal move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class MoveValues:
    chances: Mapping[str, float]
    """For each legal move, the chance that the side then wins the game against equal players."""
    noise: Mapping[str, float]
    """The standard error of each move's difference from the choice, over the same samples."""
    choice: str
    """The best move. Among moves that are nearly level, the one a sensible player would make."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """For each move, what else the playouts counted. Each family has facts of its own."""
    exact: bool = False
    """Whether every hand was known, and each move was followed with best play by both sides."""
    thrown_in: float | None = None
    """The chance if the seat offends and has to throw in, at a table with penalties."""
    short_pick_ups: Mapping[str, float] = field(default_factory=dict)
    """The chance after each of Forty's offences."""
    lines: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Where the values are exact, each move and then best play until the deal or the game ends."""

    def chance_of(self, move: str) -> float:
        """For a legal move or an offence."""
        if move in self.short_pick_ups:
            return self.short_pick_ups[move]
        return (
            self.chances[move] if move in self.chances or self.thrown_in is None else self.thrown_in
        )
