"""What can happen in any game. Each game adds events of its own."""

from dataclasses import dataclass

from forty_tui.games.cards import Card


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Cut(Event):
    """The cut for the first deal: who cut which card, in order."""

    cuts: tuple[tuple[int, Card], ...]
    dealer: int


@dataclass(frozen=True)
class Dealt(Event):
    """Fresh hands. `number` counts the deals of a pack, or the hands of a game."""

    dealer: int
    number: int


@dataclass(frozen=True)
class Turn(Event):
    """All is settled, and this seat is to act."""

    seat: int


@dataclass(frozen=True)
class Summing(Event):
    """The end of a pack, a hand or a game: something to stop and look at."""


@dataclass(frozen=True)
class Won(Summing):
    """A game is won. If the match is too, the state has a winner."""

    side: int
    scores: tuple[int, ...]
