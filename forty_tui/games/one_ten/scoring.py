"""The end of a hand, when alone the scores change."""

from dataclasses import replace

from forty_tui.games.forty_five.race import TRICK, best_trump, first_home, jink
from forty_tui.games.one_ten.auction import JINK
from forty_tui.games.one_ten.events import BidSettled
from forty_tui.games.one_ten.state import OneTenState
from forty_tui.games.rules import Steps, add, put
from forty_tui.games.turns import win

JINK_MADE = 60


def taken(state: OneTenState) -> tuple[int, ...]:
    """What each side has taken in this hand, with the best trump once that is known."""
    points = tuple(TRICK * state.trick_sides.count(side) for side in range(state.sides))
    best = best_trump(state)
    if best and state.bonus_scored:
        return add(points, state.side_of(best.seat), state.bonus)
    return points


def settle_bid(state: OneTenState, bidder: int, bid: int) -> Steps[OneTenState]:
    took, side = taken(state), state.side_of(bidder)
    made = jink(state) == side if bid == JINK else took[side] >= bid
    gain = JINK_MADE if bid == JINK else took[side]
    gains = put(took, side, gain if made else -bid)
    scores = tuple(map(sum, zip(state.scores, gains, strict=True)))
    state = replace(state, scores=scores)
    yield BidSettled(gains, scores, bidder, bid, made, took), state
    if scores[side] >= state.target:
        yield win(state, side)
    elif (winner := first_home(state, best_trump(state), but=side)) is not None:
        yield win(state, winner)
