"""What happens in Forty Five, and why a rob is refused or demanded."""

from dataclasses import dataclass

from forty_tui.games.cards import Card, Suit
from forty_tui.games.events import Event, Summing
from forty_tui.games.forty_five.tricks import Trick
from forty_tui.games.reasons import Reason


@dataclass(frozen=True)
class TurnedUp(Event):
    card: Card
    trumps: Suit | None


@dataclass(frozen=True)
class Robbed(Event):
    seat: int
    card: Card
    discard: Card | None
    """Known only to the seat that robbed."""


@dataclass(frozen=True)
class TurnedDown(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: Card
    led: bool


@dataclass(frozen=True)
class TrickWon(Event):
    trick: Trick
    points: int


@dataclass(frozen=True)
class BonusScored(Event):
    seat: int
    card: Card
    points: int


@dataclass(frozen=True)
class Jinked(Event):
    side: int


@dataclass(frozen=True)
class HandEnded(Summing):
    gains: tuple[int, ...]
    scores: tuple[int, ...]


@dataclass(frozen=True)
class MustRob(Reason):
    """The dealer turned the joker or an ace."""

    card: Card


@dataclass(frozen=True)
class RobOrKeep(Reason):
    card: Card


@dataclass(frozen=True)
class NothingToRob(Reason):
    pass
