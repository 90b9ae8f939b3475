"""What can happen in any game. Each game adds events of its own."""

from typing import Self

from forty_tui.games.cards import Card
from forty_tui.games.frozen import Frozen


class Event(Frozen):
    def seen_by(self, seat: int | None) -> Self:
        """The event without the cards that this seat may not see."""
        return self


class Cut(Event):
    """The cut for the first deal: who cut which card, in order."""

    cuts: tuple[tuple[int, Card], ...]
    dealer: int


class Dealt(Event):
    """Fresh hands. `number` counts the deals of a pack, or the hands of a game."""

    dealer: int
    number: int


class Turn(Event):
    """The last move has been dealt with, and this seat is to act."""

    seat: int


class StageEnded(Event):
    """The end of a pack, a hand or a game. Play pauses while its summary is shown."""


class Won(StageEnded):
    """A game is won. If the match is too, the state has a winner."""

    side: int
    scores: tuple[int, ...]


class Conceded(Won):
    """The match ends before its time, because the other sides have given up."""
