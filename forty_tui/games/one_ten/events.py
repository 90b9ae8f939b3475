"""What happens in 110, and what each stage of a hand asks."""

from dataclasses import dataclass

from forty_tui.games.cards import Cards, Suit
from forty_tui.games.events import Event
from forty_tui.games.forty_five.events import HandEnded
from forty_tui.games.reasons import Reason


@dataclass(frozen=True)
class Called(Event):
    """A call in the auction. A pass has no points, and a hold those of the bid that it holds."""

    seat: int
    points: int | None
    held: bool = False


@dataclass(frozen=True)
class AllPassed(Event):
    pass


@dataclass(frozen=True)
class TookKitty(Event):
    seat: int
    bid: int
    cards: Cards | None
    """Known only to the bidder."""


@dataclass(frozen=True)
class TrumpsNamed(Event):
    seat: int
    trumps: Suit


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    count: int
    discards: Cards | None
    cards: Cards | None
    """Like the discards, known only to the seat that drew."""


@dataclass(frozen=True)
class BidSettled(HandEnded):
    bidder: int
    bid: int
    made: bool
    taken: tuple[int, ...]


@dataclass(frozen=True)
class BidOrPass(Reason):
    calls: tuple[str, ...]


@dataclass(frozen=True)
class NameTrumps(Reason):
    pass


@dataclass(frozen=True)
class Discard(Reason):
    least: int
    most: int
