"""What happens in Forty Five, and why a rob is refused or demanded."""

from typing import Literal, Self

from forty_tui.games.cards import Card, Suit
from forty_tui.games.events import Event
from forty_tui.games.frozen import replace
from forty_tui.games.reasons import Reason


class TurnedUp(Event):
    card: Card
    trumps: Suit | None


class Robbed(Event):
    seat: int
    card: Card
    discard: Card | None
    """Known only to the seat that robbed."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, discard=None)


class TurnedDown(Event):
    seat: int
    card: Card


class Jinked(Event):
    side: int


class MustRob(Reason):
    """The dealer turned the joker or an ace."""

    card: Card


class RobOrKeep(Reason):
    card: Card


class PackCut(Event):
    seat: int
    cards: int
    """How many were moved to the bottom: 0 for a knock."""


class Offended(Event):
    """A wrong card, a rob without the ace, or a card played with the rob forgotten."""

    seat: int
    offence: Literal["wrong card", "false rob", "forgotten rob"]
    card: Card | None = None


class Judged(Event):
    seat: int
    allowed: bool


class ThrewIn(Event):
    seat: int


class Conceded(Event):
    """One side alone has cards left, and takes the remaining tricks."""

    side: int
    tricks: int
    points: int


class CutOrKnock(Reason):
    most: int


class AllowOrObject(Reason):
    offence: Offended
