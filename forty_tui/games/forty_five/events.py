"""What happens in Forty Five, and why a rob is refused or demanded."""

from dataclasses import dataclass
from typing import Literal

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


@dataclass(frozen=True)
class PackCut(Event):
    seat: int
    cards: int
    """None are moved by a knock."""


@dataclass(frozen=True)
class Offended(Event):
    """A wrong card, a rob without the ace, or a card played with the rob forgotten."""

    seat: int
    offence: Literal["wrong card", "false rob", "forgotten rob"]
    card: Card | None = None


@dataclass(frozen=True)
class Judged(Event):
    seat: int
    allowed: bool


@dataclass(frozen=True)
class ThrewIn(Event):
    seat: int


@dataclass(frozen=True)
class Conceded(Event):
    """One side alone has cards left, and takes the remaining tricks."""

    side: int
    tricks: int
    points: int


@dataclass(frozen=True)
class CutOrKnock(Reason):
    most: int


@dataclass(frozen=True)
class AllowOrObject(Reason):
    offence: Offended


@dataclass(frozen=True)
class NotNow(Reason):
    """A move of this game that belongs to another moment."""

    move: str
