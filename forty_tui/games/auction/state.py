"""A position in an auction game."""

from dataclasses import dataclass

from forty_tui.games.auction.events import Called, Drew
from forty_tui.games.auction.terms import Terms
from forty_tui.games.cards import Cards
from forty_tui.games.rules import add
from forty_tui.games.tricks.state import TRICK, TrickPublic, TrickState


@dataclass(frozen=True, kw_only=True)
class AuctionPublic(TrickPublic):
    """What everyone at the table knows."""

    terms: Terms
    auction: tuple[Called, ...] = ()
    contract: Called | None = None
    """The call that won the auction."""

    @property
    def top_call(self) -> Called | None:
        return next((call for call in reversed(self.auction) if call.points), None)

    @property
    def bagged(self) -> bool:
        """Whether the others have all passed and left the dealer to bid."""
        passes = sum(not call.points for call in self.auction[: self.players - 1])
        return self.terms.dealer_is_bagged and passes == self.players - 1

    @property
    def taken(self) -> tuple[int, ...]:
        """What each side has taken in this hand, with the best trump once that is known."""
        points = tuple(TRICK * self.trick_sides.count(side) for side in range(self.sides))
        best = self.best_trump if self.bonus_scored else None
        return add(points, self.side_of(best.seat), self.bonus) if best else points


@dataclass(frozen=True, kw_only=True)
class AuctionState(AuctionPublic, TrickState):
    kitty: Cards = ()
    draws: tuple[Drew, ...] = ()
