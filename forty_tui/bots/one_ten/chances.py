"""What a hand's outcome is worth in 110: the chance of winning the game."""

import numpy as np

from forty_tui.bots.forty_five.chances import NOBODY
from forty_tui.bots.tricks.bits import Floats, Ints
from forty_tui.bots.tricks.kernel import Outcome
from forty_tui.games.forty_five.race import TRICK
from forty_tui.games.one_ten.auction import JINK
from forty_tui.games.one_ten.scoring import JINK_MADE
from forty_tui.games.one_ten.view import OneTenView

SWING = {2: 5.6, 3: 4.5, 4: 4.6, 5: 3.2, 6: 4.1}
"""By the number of players, how much a lead can change. scripts/fit_one_ten.py finds it."""


def settle(
    view: OneTenView, outcome: Outcome, bidder: Ints | int, bid: Ints | int
) -> tuple[Ints, Ints]:
    """The side that won the game in this hand, if any, and the scores after it."""
    sides = np.arange(view.sides)[:, None]
    bidding = sides == bidder % view.sides
    opening = np.array(view.opening_scores)[:, None]
    took = np.zeros((view.sides, 1), np.int64)
    winner = np.array(NOBODY)
    for taker, best_trump in zip(outcome.takers, outcome.best_trump, strict=True):
        took = took + (taker == sides) * (TRICK + view.bonus * best_trump)
        home = ((opening + took >= view.target) & ~bidding).any(axis=0)
        winner = np.where((winner == NOBODY) & home, taker, winner)
    jinked = (outcome.takers[:, None] == sides).all(axis=0)
    made = np.where(bid == JINK, jinked, took >= bid)
    gain = np.where(made, np.where(bid == JINK, JINK_MADE, took), -bid)
    scores = opening + np.where(bidding, gain, took)
    bidder_home = ((scores >= view.target) & bidding).any(axis=0)
    return np.where(bidder_home, bidder % view.sides, winner), scores


def standing(scores: Ints, target: int, swing: float) -> Floats:
    """Each side's chance between hands. A lead counts for more as the end comes near."""
    top = scores.max(axis=0)
    odds = np.exp((scores - top) / (swing * np.sqrt(np.maximum(target - top, 0) + 10)))
    chances: Floats = odds / odds.sum(axis=0)
    return chances


def chance(view: OneTenView, outcome: Outcome, bidder: Ints | int, bid: Ints | int) -> Floats:
    """For the side whose view this is."""
    assert view.seat is not None
    side = view.side_of(view.seat)
    winner, scores = settle(view, outcome, bidder, bid)
    playing_on = standing(scores, view.target, SWING[view.players])[side]
    chances: Floats = np.where(winner == NOBODY, playing_on, winner == side)
    return chances
