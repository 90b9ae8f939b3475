"""The reason for a move, as a fact about the position."""

from dataclasses import dataclass
from enum import Enum

from forty_tui.games.cards import Card, Suit


@dataclass(frozen=True)
class Advice:
    move: str
    because: Enum
    """Its value is the message, which may quote the card, its ranks, the count and the suit."""
    card: Card | None = None
    count: int = 0
    suit: Suit | None = None
