"""A position in Forty, and the throws that it allows."""

from dataclasses import dataclass
from functools import cache

from forty_tui.games.cards import Card, Cards
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.pick_up import short_pick_ups
from forty_tui.games.forty.scoring import throw_points
from forty_tui.games.forty.throws import Throw, captures, run_above
from forty_tui.games.rules import Public, State


@dataclass(frozen=True, kw_only=True)
class FortyPublic(Public):
    """What everyone at the table knows."""

    options: FortyOptions
    deal: int = 0
    table: Cards = ()
    last: Card | None = None
    """The card that can be fallen on."""
    piles: tuple[Cards, ...] = ((), ())
    """By side. Every capture was made face up."""
    throws: tuple[Throw, ...] = ()
    """Every throw of this pack."""
    last_pack: tuple[Throw, ...] = ()
    """Every throw of the pack before, which shows how each seat plays."""


@dataclass(frozen=True, kw_only=True)
class FortyState(FortyPublic, State):
    landing: Card | None = None
    """A thrown card that has yet to gather its capture."""
    rounds: tuple[tuple[int, str], ...] = ()
    """The seat and rank of each round called in this deal."""

    def throws_with(self, seat: int, card: Card) -> list[Throw]:
        score = self.scores[self.side_of(seat)]
        return throws_of(self.table, self.last, seat, card, self.options, score)

    def short_throws_with(self, seat: int, card: Card) -> list[Throw]:
        if not self.options.pick_up_by_hand:
            return []
        score = self.scores[self.side_of(seat)]
        return list(short_pick_ups(self.throws_with(seat, card), self.options, score))


def throws_of(
    table: Cards, last: Card | None, seat: int, card: Card, options: FortyOptions, score: int
) -> list[Throw]:
    """Each way to throw this card, for a side on this score. One that can capture must."""
    ways = captures(card, table, options.two_card_sums)
    if not ways:
        return [_laid(seat, card)]
    run, throws = run_above(card, table), []
    for taken in ways:
        fall = taken == (last,)
        clearing = len(taken) + len(run) == len(table)
        points = throw_points(options, score, fall, clearing)
        throws.append(Throw(seat, card, taken, run, fall, clearing, points))
    return throws


_laid = cache(Throw)
"""A throw that takes nothing, as most do."""
