"""What happens in Forty, and why a throw is refused."""

from dataclasses import replace
from typing import Self

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Event, StageEnded
from forty_tui.games.forty.scoring import PileCount
from forty_tui.games.forty.throws import Throw
from forty_tui.games.reasons import Reason


class RoundCalled(Event):
    seat: int
    rank: str | None
    """Known only to the seat that holds the round."""
    points: int

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, rank=None)


class FourOfAKind(Event):
    seat: int
    rank: str


class Thrown(Event):
    """The card lands. What it takes is still on the table."""

    throw: Throw


class Gathered(Event):
    """The capture goes to the pile, and scores."""

    throw: Throw


class DogsEarned(Event):
    side: int
    dogs: int


class Counted(StageEnded):
    piles: tuple[PileCount, ...]
    left: Cards


class SeveralCaptures(Reason):
    card: Card


class CannotTake(Reason):
    card: Card
    wanted: Cards
