"""How the seats play in a playout: two styles, each choosing for many hands at once."""

from functools import cache
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty_five.bits import (
    NO_CARD,
    Flags,
    Floats,
    Ints,
    Pack,
    best_of,
    without_worst,
    worst_of,
)
from forty_tui.bots.forty_five.yardsticks import LATER_WORTH
from forty_tui.bots.odds import chance_of_none
from forty_tui.games.forty_five.ranks import DECK
from forty_tui.games.rules import HAND_SIZE

ROW = 64
"""A row of the odds has a place for any number of higher cards."""


class Turn(NamedTuple):
    """What the seat to play can see, in each of many playouts."""

    legal: Ints
    unseen: Ints
    best: Ints
    ours: Flags
    """Whether the best card so far is partner's."""
    step: Ints | int
    """How many cards a full table has played in this hand."""


class Odds(NamedTuple):
    """By step and by the number of unseen cards that beat a card."""

    holds: Floats
    later: Floats


@cache
def odds_for(players: int, sides: int) -> Odds:
    holds, later = np.zeros((2, HAND_SIZE * players, ROW))
    for step in range(HAND_SIZE * players):
        tricks, place = divmod(step, players)
        held = HAND_SIZE - tricks
        unseen = len(DECK) - 1 - step - held
        to_come = sum(gap % sides > 0 for gap in range(players - place))
        for higher in range(unseen + 1):
            holds[step, higher] = chance_of_none(higher, unseen, to_come * held)
            later[step, higher] = chance_of_none(higher, unseen, players - players // sides)
    return Odds(holds.ravel(), LATER_WORTH * later.ravel())


def hasty(pack: Pack, turn: Turn) -> Ints:
    """Lead the best card, leave partner's trick alone, and otherwise win as cheaply as may be."""
    takers = turn.legal & pack.beaters[turn.best] * ~turn.ours
    cheapest = worst_of(np.where(takers, takers, turn.legal))
    return np.where(turn.best == NO_CARD, best_of(turn.legal), cheapest)


def careful(pack: Pack, odds: Odds, turn: Turn) -> Ints:
    """The chance that the side holds this trick, less what the card is worth later."""
    row = turn.step * ROW
    holds, later = odds.holds, odds.later
    beaters = pack.beaters[turn.best]

    def place(card: Ints) -> Ints:
        return np.bitwise_count(pack.beaters[card] & turn.unseen).astype(np.int64) + row

    def cost(card: Ints, at: Ints) -> Floats:
        # A plain card wins only when its suit is led.
        return later[at] * np.where(card < pack.lowest_trump, 0.25, 1.0)

    choice = worst_of(turn.legal)
    at = place(choice)
    standing = holds[place(turn.best)] * turn.ours
    worth = np.where(beaters >> choice & 1, holds[at], standing) - cost(choice, at)
    takers = without_worst(turn.legal) & beaters
    # Few hands have many cards that would take the lead, so each round looks at fewer of them.
    left = np.flatnonzero(takers)
    takers, rows = takers[left], np.broadcast_to(row, choice.shape)
    while left.size:
        card = worst_of(takers)
        at = np.bitwise_count(pack.beaters[card] & turn.unseen[left]) + rows[left]
        gain = holds[at] - cost(card, at)
        better = np.flatnonzero(gain > worth[left])
        choice[left[better]], worth[left[better]] = card[better], gain[better]
        takers = without_worst(takers)
        more = np.flatnonzero(takers)
        left, takers = left[more], takers[more]
    return choice
