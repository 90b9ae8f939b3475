"""What a hand's outcome is worth: the chance of winning the game."""

import numpy as np

from forty_tui.bots.auction.fit import fit_for
from forty_tui.bots.tricks.bits import Floats, Ints
from forty_tui.bots.tricks.kernel import NOBODY, Outcome
from forty_tui.bots.tricks.results import results_of
from forty_tui.games.auction.terms import TOP_BID
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.tricks.state import TRICK


def settle(
    view: AuctionView, outcome: Outcome, bidder: Ints | int, bid: Ints | int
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
    made = np.where((bid == TOP_BID) & view.terms.top_bid_is_jink, jinked, took >= bid)
    gain = np.where(made, np.where(bid == TOP_BID, view.terms.top_bid_scores, took), -bid)
    scores = opening + np.where(bidding, gain, took)
    bidder_home = ((scores >= view.target) & bidding).any(axis=0)
    return np.where(bidder_home, bidder % view.sides, winner), scores


def standing(scores: Ints, target: int, swing: float) -> Floats:
    """Each side's chance between hands. A lead counts for more as the end comes near."""
    top = scores.max(axis=0)
    odds = np.exp((scores - top) / (swing * np.sqrt(np.maximum(target - top, 0) + 10)))
    chances: Floats = odds / odds.sum(axis=0)
    return chances


def results(view: AuctionView, outcome: Outcome, bidder: Ints | int, bid: Ints | int) -> Floats:
    """For the side whose view this is."""
    side = view.side_of(view.seat or 0)
    winner, scores = settle(view, outcome, bidder, bid)
    playing_on = standing(scores, view.target, fit_for(view.game, view.players).swing)[side]
    chances = np.where(winner == NOBODY, playing_on, winner == side)
    gains = scores - np.array(view.opening_scores)[:, None]
    made = (gains >= 0).all(axis=0)
    return results_of(view, outcome, chances, winner, np.asarray(bidder == view.seat), made, gains)


def passed_out(view: AuctionView) -> Floats:
    """The results of a hand that nobody bids on."""
    swing, nothing = fit_for(view.game, view.players).swing, np.full((1, 1), NOBODY)
    chances = standing(np.array(view.scores)[:, None], view.target, swing)
    side = view.side_of(view.seat or 0)
    return results_of(view, Outcome(nothing, nothing > 0), chances[side], nothing[0])
