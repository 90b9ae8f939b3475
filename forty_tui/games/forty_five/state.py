"""A position in Forty Five, and what it asks of the seat to act."""

from dataclasses import dataclass

from forty_tui.games.cards import JOKER, Card, Cards, Suit
from forty_tui.games.forty_five.events import MustRob, Robbed, RobOrKeep
from forty_tui.games.forty_five.tricks import Plays, Trick
from forty_tui.games.rules import State


@dataclass(frozen=True, kw_only=True)
class FortyFiveState(State):
    opening_scores: tuple[int, ...]
    """The scores before this hand."""
    hand_number: int = 0
    trumps: Suit | None = None
    turned: Card | None = None
    """The card last turned up, whether or not it was taken."""
    robs: tuple[Robbed, ...] = ()
    ace_holder: int | None = None
    """Who showed the ace of trumps, by robbing or by turning the card down."""
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()
    bonus_scored: bool = False

    @property
    def face_up(self) -> Card | None:
        """The turned card, while nobody has taken it."""
        return None if any(rob.card == self.turned for rob in self.robs) else self.turned

    @property
    def led(self) -> Card | None:
        return self.trick[0].card if self.trick else None

    def loose_cards(self) -> Cards:
        plays = sum((trick.plays for trick in self.tricks), self.trick)
        aside = (self.face_up, *(rob.discard for rob in self.robs))
        return (*(play.card for play in plays), *(card for card in aside if card))


def dealer_takes(turned: Card) -> bool:
    return turned == JOKER or turned.rank == "A"


def rob_due(state: FortyFiveState, seat: int) -> MustRob | RobOrKeep | None:
    """The rob that the seat to act must settle before it plays."""
    card = state.face_up
    if card is None or state.tricks or state.ace_holder is not None:
        return None
    if dealer_takes(card):
        return MustRob(card)
    return RobOrKeep(card) if f"A{state.trumps}" in state.hands[seat] else None
