"""What one seat knows in an auction game."""

from dataclasses import dataclass

from forty_tui.games.auction.events import Discard, Drew
from forty_tui.games.auction.moves import asked_of, legal_moves
from forty_tui.games.auction.state import AuctionPublic, AuctionState
from forty_tui.games.cards import Card
from forty_tui.games.rules import Family
from forty_tui.games.tricks.view import TrickView


@dataclass(frozen=True, kw_only=True)
class AuctionView(AuctionPublic, TrickView):
    family = Family.AUCTION
    draws: tuple[Drew, ...]

    @property
    def playing(self) -> bool:
        return len(self.draws) == self.players

    @property
    def calls(self) -> tuple[str, ...]:
        return () if self.trumps else self.legal_moves

    @property
    def takes_several(self) -> bool:
        return isinstance(self.asked, Discard)

    def also_seen(self) -> set[Card | None]:
        return {card for draw in self.draws for card in draw.discards or ()}

    def discarding(self, cards: set[Card] | frozenset[Card]) -> str:
        """The move that discards these cards."""
        return " ".join(("discard", *(card for card in self.hand if card in cards)))


def view_of(state: AuctionState, seat: int | None) -> AuctionView:
    acting = seat if seat == state.turn else None
    return AuctionView(
        **state.seen_from(seat, AuctionPublic),
        draws=tuple(draw.seen_by(seat) for draw in state.draws),
        legal_moves=() if acting is None else legal_moves(state, acting),
        asked=None if acting is None else asked_of(state, acting),
    )
