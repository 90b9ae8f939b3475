"""What one seat knows in any trick game."""

from dataclasses import dataclass

from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.reasons import Reason
from forty_tui.games.rules import View
from forty_tui.games.tricks.ranks import beats, is_trump, suit_of, trump_order
from forty_tui.games.tricks.state import TrickPublic
from forty_tui.games.tricks.trick import Play, winning


@dataclass(frozen=True, kw_only=True)
class TrickView(TrickPublic, View):
    asked: Reason | None
    """What the rules ask of this seat on its turn."""

    @property
    def playing(self) -> bool:
        """Whether the move now is made with one card from the hand."""
        raise NotImplementedError

    @property
    def suit_led(self) -> Suit | None:
        return suit_of(self.trick[0].card, self.trumps) if self.trick and self.trumps else None

    @property
    def winning(self) -> Play | None:
        return winning(self.trick, self.trumps) if self.trick and self.trumps else None

    @property
    def still_to_play(self) -> list[int]:
        """The seats that play to this trick after the one whose turn it is."""
        done = {self.turn, *(play.seat for play in self.trick)}
        return [seat for seat in self.still_in(self.dealer) if seat not in done]

    @property
    def trump_order(self) -> Cards:
        order = trump_order(self.trumps) if self.trumps else ()
        return tuple(card for card in order if card in self.deck)

    @property
    def unseen(self) -> Cards:
        """The cards that this seat has not seen in this hand."""
        seen = {*self.hand, *(play.card for play in self.plays), *self.also_seen()}
        return tuple(card for card in self.deck if card not in seen)

    @property
    def out(self) -> Cards:
        """The cards that another seat could yet play."""
        return self.unseen

    def also_seen(self) -> set[Card | None]:
        """What this seat has seen besides its hand and the tricks."""
        raise NotImplementedError

    def is_trump(self, card: Card) -> bool:
        return is_trump(card, self.trumps)

    def is_ours(self, seat: int) -> bool:
        """Whether the seat is on the side whose turn it is."""
        return self.turn is not None and self.side_of(seat) == self.side_of(self.turn)

    def would_win(self, card: Card) -> bool:
        """Whether this card would be the best in the trick so far."""
        best = self.winning
        return best is None or self.trumps is None or beats(card, best.card, self.trumps)

    def moves_with(self, card: Card) -> tuple[str, ...]:
        return (str(card),) if card in self.legal_moves else ()

    def refusal(self, card: Card) -> Reason | None:
        return self.asked if self.playing and not self.moves_with(card) else None
