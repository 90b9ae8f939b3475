"""A position in Forty Five or Twenty Five."""

from dataclasses import dataclass

from forty_tui.games.cards import Card, Suit
from forty_tui.games.forty_five.events import Conceded, Offended, Robbed
from forty_tui.games.forty_five.options import FortyFiveOptions
from forty_tui.games.tricks.ranks import top_trumps
from forty_tui.games.tricks.state import TrickPublic, TrickState
from forty_tui.games.tricks.trick import HandSeen


@dataclass(frozen=True, kw_only=True)
class FortyFivePublic(TrickPublic):
    """What everyone at the table knows."""

    options: FortyFiveOptions
    turned: Card | None = None
    """The card last turned up, whether or not it was taken."""
    face_up: Card | None = None
    """The turned card, while nobody has taken it."""
    ace_holder: int | None = None
    """Who showed the ace of trumps, by robbing or by turning the card down."""
    offended: tuple[Offended, ...] = ()
    """The offences of this hand."""
    judging: bool = False
    """The opponents have yet to decide on the last offence."""
    thrown_in: tuple[int, ...] = ()
    conceded: Conceded | None = None

    @property
    def trick_sides(self) -> list[int]:
        rest = [self.conceded.side] * self.conceded.tricks if self.conceded else []
        return super().trick_sides + rest

    def top_trump_in_play(self) -> Card | None:
        top = top_trumps(self.trumps) if self.trumps else ()
        return next((card for card in top if card != self.face_up), None)

    def hand_seen(self, trumps: Suit) -> HandSeen:
        return HandSeen(self.opening_scores, trumps, self.turned, self.tricks)

    def still_in(self, after: int) -> list[int]:
        return [seat for seat in super().still_in(after) if seat not in self.thrown_in]


@dataclass(frozen=True, kw_only=True)
class FortyFiveState(FortyFivePublic, TrickState):
    robs: tuple[Robbed, ...] = ()
