"""What happens in an auction game, and what each stage of a hand asks."""

from typing import Self

from forty_tui.games.cards import Cards, Suit
from forty_tui.games.events import Event
from forty_tui.games.frozen import replace
from forty_tui.games.reasons import Reason
from forty_tui.games.tricks.events import HandEnded


class Called(Event):
    """A call in the auction. A pass has no points. A hold has those of the held bid."""

    seat: int
    points: int | None
    held: bool = False


class AllPassed(Event):
    pass


class TookKitty(Event):
    seat: int
    bid: int
    cards: Cards | None
    """Known only to the bidder."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=None)


class TrumpsNamed(Event):
    seat: int
    trumps: Suit


class Drew(Event):
    seat: int
    count: int
    discards: Cards | None
    cards: Cards | None
    """Like the discards, known only to the seat that drew."""

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, discards=None, cards=None)


class BidSettled(HandEnded):
    bidder: int
    bid: int
    made: bool
    taken: tuple[int, ...]


class BidOrPass(Reason):
    calls: tuple[str, ...]


class NameTrumps(Reason):
    pass


class Discard(Reason):
    least: int
    most: int
