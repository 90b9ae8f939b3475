"""A yardstick for two-player Forty: a plain look-ahead, with both hands open in each guess.

It is no part of the expert. Its numbers are fixed, so that results against it stay comparable.
"""

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.history import History
from forty_tui.bots.forty.kernel import RANKS, Array, Positions
from forty_tui.bots.forty.lines import seats_to_throw
from forty_tui.bots.forty.shapes import cards_of, draw, positions_with, shapes_for, unseen_cards
from forty_tui.games.forty.scoring import TARGET
from forty_tui.games.forty.view import FortyView

HANDS = 100
NO_FALL_ODDS = 0.1
"""For a hand with a rank that could have fallen in this deal, and did not."""


class Solver:
    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)

    def choose(self, view: FortyView) -> str:
        seat, *later = seats_to_throw(view)
        clues, unseen = History(view).clues, unseen_cards(view)
        shapes, as_called = shapes_for(view, 1 - seat)
        no_falls = (shapes > 0) @ (clues[1 - seat] >> RANKS + np.arange(RANKS) & 1)
        picks, _ = draw(shapes, as_called * NO_FALL_ODDS**no_falls, unseen, HANDS, self._random)
        picks, times = np.unique(picks, return_counts=True)
        now = positions_with(view, np.tile(cards_of(shapes[picks], unseen), (2, 1)), clues)
        ways = {kernel.way_of(throw): throw.move for throw in view.choices}

        def total(way: int) -> float:
            after = kernel.throw(view.options, now, seat, np.full(len(picks), way))
            return float(_minimax(view, after, later) @ times)

        return ways[max(ways, key=total)]


def _minimax(view: FortyView, now: Positions, seats: list[int]) -> Array:
    """The whole tree at once, which is quicker here than alpha-beta and has the same values."""
    if not seats:
        return _worth(view, now)
    seat, *later = seats
    rows, way = kernel.legal(view.options, now.hands[seat], now.table)
    values = _minimax(view, kernel.throw(view.options, now.take(rows), seat, way), later)
    best = np.maximum if seat == view.seat else np.minimum
    return np.asarray(best.reduceat(values, kernel.starts(rows)))


def _worth(view: FortyView, end: Positions) -> Array:
    scores, piles, side = end.scores, end.piles, view.seat or 0
    if view.deal == view.deals:
        scores, piles = kernel.counted(view.options, scores, piles, view.dealer), 0 * piles
    lead, top = scores[side] - scores[1 - side], np.maximum(*scores)
    spread = 3 + 0.17 * np.maximum(TARGET - top, 0)
    playing_on = 1 / (1 + np.exp(-(lead + 0.8 * (piles[side] - piles[1 - side])) / spread))
    return np.asarray(np.where(top >= TARGET, lead + (side != view.dealer) > 0, playing_on))
