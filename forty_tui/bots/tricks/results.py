"""From playouts to an opinion of each move.

Results are an array with a row for the chance of winning and then for each of the facts, and a
column for each playout. Every move is played out on the same deals.
"""

from collections.abc import Collection, Sequence

import numpy as np

from forty_tui.bots.move_values import MoveValues
from forty_tui.bots.tricks.bits import Flags, Floats, Ints
from forty_tui.bots.tricks.facts import TrickFacts
from forty_tui.bots.tricks.kernel import NOBODY, Outcome
from forty_tui.games.tricks.view import TrickView

TIE = 0.0005
"""Chances this close count as equal, however many deals agree."""
CLEAR_LEAD = 0.5
"""A move must lead by this many standard errors to be chosen over a more natural one."""
ODD_MOVE_LEAD, ODD_MOVE_ERRORS = 0.02, 3
"""A move that looks wrong must lead by this much, and by so many standard errors."""
BREAK_CUSTOM_LEAD = 0.15
"""The same for one that is against the game's custom, such as a bid on the joker alone."""


def results_of(
    view: TrickView,
    outcome: Outcome,
    chances: Floats,
    winner: Ints,
    bidding: Flags | bool = False,
    made: Flags | bool = False,
    gains: Ints | None = None,
) -> Floats:
    side, sides = view.side_of(view.seat or 0), np.arange(view.sides)[:, None]
    tricks = (outcome.takers[len(view.tricks) :, None] == sides).sum(axis=0)
    best_trump = (outcome.best_trump[:, None] & (outcome.takers[:, None] == sides)).any(axis=0)
    ends = winner == side, (winner != side) & (winner != NOBODY)
    bid = bidding, bidding > made, made
    rows = chances, *ends, *bid, *(0 * tricks if gains is None else gains), *tricks, *best_trump
    return np.array(np.broadcast_arrays(*rows), float)


def compare(
    view: TrickView,
    moves: Sequence[str],
    results: Floats,
    odd: Collection[str] = (),
    against_custom: bool = False,
) -> MoveValues:
    """The moves come most sensible first, and the results' columns move by move."""
    results = results.reshape(len(results), len(moves), -1)
    means, usual = results.mean(axis=2), np.array([move not in odd for move in moves])
    best = int(np.where(usual, means[0], -1).argmax())
    lead, error = means[0] - means[0, best], errors(results[0], best)
    least_lead = BREAK_CUSTOM_LEAD if against_custom else ODD_MOVE_LEAD
    if (lead > np.maximum(least_lead, ODD_MOVE_ERRORS * error)).any():
        choice = int(lead.argmax())
    else:
        choice = int((usual & (-lead <= np.maximum(CLEAR_LEAD * error, TIE))).argmax())
    # A move that is ahead only by chance is shown as level.
    chances = np.where(against_custom & ~usual, means[0], np.minimum(means[0], means[0, choice]))
    return MoveValues(
        chances=dict(zip(moves, chances.tolist(), strict=True)),
        noise=dict(zip(moves, errors(results[0], choice).tolist(), strict=True)),
        choice=moves[choice],
        facts={move: _facts(view, row) for move, row in zip(moves, means[1:].T, strict=True)},
    )


def errors(chances: Floats, row: int) -> Floats:
    """The standard error of each row's difference from this one."""
    spread: Floats = (chances - chances[row]).std(axis=1, ddof=1)
    return spread / float(np.sqrt(chances.shape[1]))


def _facts(view: TrickView, means: Floats) -> TrickFacts:
    sizes = 5, view.sides, view.sides, view.sides, view.players, view.players
    single, *several = np.split(means, np.cumsum(sizes))
    return TrickFacts._make((*single.tolist(), *(tuple(each.tolist()) for each in several)))
