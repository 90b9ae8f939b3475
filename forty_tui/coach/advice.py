"""What the coach claims about a move, before it is put into words."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from forty_tui.errors import translatable

LEAST_GAP = 0.02
"""Between two rates, for the difference to be worth telling."""
LEAST_RISK = 0.1


class Ending(Enum):
    WINS_IN_DEAL = translatable("You win the game in this deal {rates}.")
    LOSES_IN_DEAL = translatable("You lose the game in this deal {rates}.")
    WINS_IN_HAND = translatable("You win the game in this hand {rates}.")
    LOSES_IN_HAND = translatable("You lose the game in this hand {rates}.")


class Claim(NamedTuple):
    because: Enum
    """Its value is the message. words/advice.py has the ways in which that may quote the rest."""
    this: float = 0
    """The figure for the move in question."""
    that: float = 0
    """The same figure for the move that it is set against."""
    seat: int | None = None
    number: int = 0


class Advice(NamedTuple):
    move: str
    against: str | None
    claims: tuple[Claim, ...]
    """The reason, and then any risk."""


Differences = Iterator[tuple[float, Claim]]
"""Each with what it is worth to the better move, in the family's own unit."""


def difference(worth: float, claim: Claim, least: float = LEAST_GAP) -> tuple[float, Claim]:
    """`worth` is that of one more of the figure. A gap under `least` is worth nothing."""
    gap = claim.this - claim.that
    return worth * gap if abs(gap) >= least else 0, claim


def largest(*differences: tuple[float, Claim]) -> Claim | None:
    worth, claim = max(differences, key=lambda each: each[0])
    return claim if worth > 0 else None
