"""What the coach claims about a move, before it is put into words."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from forty_tui.coach.ideas import Idea
from forty_tui.games.cards import Card, Cards

LEAST_GAP = 0.03
"""Between two rates, for the difference to be worth telling."""
LIKELY = 0.5
REAL_SHARE = 0.5
"""A difference is a real reason if it is worth at least this share of the largest."""


class Grounds(Enum):
    """A kind of claim. words/claims.py has the ways in which its message may quote a claim."""

    def __init__(self, idea: Idea | None, message: str) -> None:
        self.idea, self.message = idea, message


class Claim(NamedTuple):
    """Each kind's message says what its fields stand for."""

    because: Grounds
    seat: int | None = None
    card: Card | None = None
    number: int = 0
    cards: Cards = ()
    other_card: Card | None = None
    other_number: int = 0
    other_cards: Cards = ()
    score: int = 0
    rate: float = 0


class Advice(NamedTuple):
    move: str
    against: str | None
    claims: tuple[Claim, ...]
    """The reason, and then anything that the score adds to it."""

    @property
    def idea(self) -> Idea | None:
        """None unless the reason gives a fact that the player can see or count."""
        return self.claims[0].because.idea


class Reply(NamedTuple):
    """What is likely to follow a move."""

    answer: Enum
    """Its value is the message."""
    rate: float | None = None
    """None where the rules leave no doubt."""
    seat: int | None = None


Claims = Iterator[Claim]
"""Those that hold, the most telling first."""


def explained(differences: Iterable[tuple[float, Claims]]) -> Claim | None:
    """A fact behind the largest difference that has one. Each comes with what it is worth."""
    ranked = sorted(differences, key=lambda each: -each[0])
    least = max(LEAST_GAP, REAL_SHARE * ranked[0][0])
    return next((claim for worth, claims in ranked if worth >= least for claim in claims), None)
