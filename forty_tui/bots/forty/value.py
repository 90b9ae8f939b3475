"""The chance of winning the game, at the end of a deal."""

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.kernel import Array, Positions
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.points import TARGET


def chance(options: FortyOptions, end: Positions, dealer: int, deals_left: int) -> Array:
    """The chance for the side that did not deal."""
    side = 1 - dealer % 2
    scores = end.scores if deals_left else kernel.counted(options, end.scores, end.piles, dealer)
    lead = scores[side] - scores[~side]
    cards = (end.piles[side] - end.piles[~side]) * (deals_left > 0)
    return np.where(
        scores.max(axis=0) >= TARGET, lead >= 0, 1 / (1 + np.exp(-(lead + 0.8 * cards) / 8))
    )
