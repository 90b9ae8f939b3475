"""A position in Forty, and the throws that it allows."""

from dataclasses import dataclass

from forty_tui.games.cards import Card, Cards
from forty_tui.games.forty.points import CLEARING, FALL
from forty_tui.games.forty.throws import Throw, captures, run_above
from forty_tui.games.rules import State


@dataclass(frozen=True, kw_only=True)
class FortyState(State):
    dogs: tuple[int, ...]
    deal: int = 0
    table: Cards = ()
    last: Card | None = None
    """The card that can be fallen on."""
    landing: Card | None = None
    """A thrown card that has yet to gather its capture."""
    piles: tuple[Cards, ...] = ((), ())
    throws: tuple[Throw, ...] = ()
    """Every throw of this pack."""
    rounds: tuple[tuple[int, str], ...] = ()
    """The seat and rank of each round called in this deal."""

    def loose_cards(self) -> Cards:
        landing = (self.landing,) if self.landing else ()
        return sum(self.piles, self.table + landing)


def throws_of(table: Cards, last: Card | None, seat: int, card: Card) -> list[Throw]:
    """Each way to throw this card. One that can capture must."""
    run = run_above(card, table)
    throws = []
    for taken in captures(card, table):
        fall = taken == (last,)
        clearing = len(taken) + len(run) == len(table)
        points = FALL * fall + CLEARING * clearing
        throws.append(Throw(seat, card, taken, run, fall, clearing, points))
    return throws or [Throw(seat, card)]
