"""A position in Forty Five, or in a game that is played like it."""

from dataclasses import dataclass

from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.forty_five.events import Conceded, Offended, Robbed
from forty_tui.games.forty_five.tricks import HandSeen, Plays, Trick
from forty_tui.games.rules import HAND_SIZE, State


@dataclass(frozen=True, kw_only=True)
class FortyFiveState(State):
    deck: Cards
    target: int
    bonus: int
    """What the best trump is worth."""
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
    past_hands: tuple[HandSeen, ...] = ()
    """The last few hands of this game, oldest first."""
    bonus_scored: bool = False
    dead: Cards = ()
    """Face down and out of the hand."""
    offences: tuple[Offended, ...] = ()
    judging: bool = False
    """The opponents have yet to decide on the last offence."""
    thrown_in: tuple[int, ...] = ()
    conceded: Conceded | None = None

    @property
    def face_up(self) -> Card | None:
        """The turned card, while nobody has taken it."""
        return None if any(rob.card == self.turned for rob in self.robs) else self.turned

    @property
    def led(self) -> Card | None:
        return self.trick[0].card if self.trick else None

    @property
    def trick_sides(self) -> list[int]:
        """The side that took each trick."""
        sides = [self.side_of(trick.winner.seat) for trick in self.tricks]
        return sides + [self.conceded.side] * self.conceded.tricks if self.conceded else sides

    @property
    def played_out(self) -> bool:
        return len(self.trick_sides) == HAND_SIZE

    def still_in(self, after: int) -> list[int]:
        """The seats that have not thrown in, from the one after this."""
        seats = ((after + n) % self.players for n in range(1, self.players + 1))
        return [seat for seat in seats if seat not in self.thrown_in]

    def loose_cards(self) -> Cards:
        plays = sum((trick.plays for trick in self.tricks), self.trick)
        aside = (self.face_up, *(rob.discard for rob in self.robs), *self.dead)
        return (*(play.card for play in plays), *(card for card in aside if card))
