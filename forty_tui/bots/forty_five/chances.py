"""What a hand's outcome is worth: the chance of winning the game."""

from functools import cache
from pathlib import Path

import numpy as np

from forty_tui.bots.tricks.bits import Floats, Ints
from forty_tui.bots.tricks.kernel import NOBODY, Outcome

FITTED = Path(__file__).with_name("fitted")
"""A file for each game, made by scripts/fit_forty_five.py."""
CERTAIN = 1000
"""The files hold thousandths."""


def race(outcome: Outcome, needs: Ints, bonus: bool) -> tuple[Ints, Ints]:
    """The side that won the game in this hand, if any, and what each side needs after it.

    `needs` has a row for each side, and counts in tricks.
    """
    takers = outcome.takers
    sides = np.arange(len(needs))[:, None]
    winner = np.where((takers == takers[0]).all(axis=0), takers[0], NOBODY)
    for taker, best_trump in zip(takers, outcome.best_trump, strict=True):
        needs = needs - (taker == sides) * (1 + best_trump * bonus)
        winner = np.where((winner == NOBODY) & (needs.min(axis=0) <= 0), taker, winner)
    return winner, needs


@cache
def table_for(game: str, players: int) -> Floats:
    """Each side's chance before a deal, by what each needs. Sides count from the dealer's."""
    with np.load(FITTED / f"{game}.npz") as tables:
        table: Floats = tables[str(players)] / CERTAIN
    return table


def chance(table: Floats, winner: Ints, needs: Ints, dealer: int, side: int) -> Floats:
    """The side's chance after a hand that `dealer` dealt."""
    ahead = np.roll(np.maximum(needs, 1) - 1, -(dealer + 1), axis=0)
    playing_on = table[(side - dealer - 1) % len(needs)][tuple(ahead)]
    chances: Floats = np.where(winner == NOBODY, playing_on, winner == side)
    return chances
