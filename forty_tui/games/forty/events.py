"""What happens in Forty, and why a throw is refused."""

from dataclasses import dataclass

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Event, Summing
from forty_tui.games.forty.points import PileCount
from forty_tui.games.forty.throws import Throw
from forty_tui.games.reasons import Reason


@dataclass(frozen=True)
class RoundCalled(Event):
    seat: int
    rank: str | None
    """Known only to the seat that holds the round."""
    points: int


@dataclass(frozen=True)
class FourOfAKind(Event):
    seat: int
    rank: str


@dataclass(frozen=True)
class Thrown(Event):
    """The card lands. What it takes is still on the table."""

    throw: Throw


@dataclass(frozen=True)
class Gathered(Event):
    """The capture goes to the pile, and scores."""

    throw: Throw


@dataclass(frozen=True)
class DogsEarned(Event):
    side: int
    dogs: int


@dataclass(frozen=True)
class Counted(Summing):
    piles: tuple[PileCount, ...]
    left: Cards


@dataclass(frozen=True)
class SeveralCaptures(Reason):
    card: Card


@dataclass(frozen=True)
class CannotTake(Reason):
    card: Card
    wanted: Cards
