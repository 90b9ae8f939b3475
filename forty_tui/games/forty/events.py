"""What happens in Forty, and why a throw is refused."""

from typing import Self

from forty_tui.games.cards import Card, Cards
from forty_tui.games.events import Event, StageEnded, Won
from forty_tui.games.forty.scoring import PileCount
from forty_tui.games.forty.throws import Throw
from forty_tui.games.frozen import replace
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


class Missed(Event):
    """The rivals take what the thrower did not pick up."""

    throw: Throw


class DogsEarned(Event):
    side: int
    dogs: int


class Counted(StageEnded):
    piles: tuple[PileCount, ...]
    left: Cards


class Zapateria(Won):
    """The first game wins the whole match, because its loser is zapatero."""


class SeveralCaptures(Reason):
    card: Card


class CannotTake(Reason):
    card: Card
    wanted: Cards


class NotOnTable(Reason):
    card: Card | str
    """A card, or just a rank."""


class NotOneCapture(Reason):
    card: Card
    marks: Cards
    """Those that are too low to be part of a run."""
    too_many: bool
    """They are more than the two that a sum may have at this table."""


class NotInRun(Reason):
    card: Card
    stray: Card
