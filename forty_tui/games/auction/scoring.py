"""Scoring at the end of a hand. Until then the scores do not change."""

from forty_tui.games.auction.events import BidSettled
from forty_tui.games.auction.state import AuctionState
from forty_tui.games.auction.terms import TOP_BID
from forty_tui.games.frozen import replace
from forty_tui.games.rules import Steps, put
from forty_tui.games.tricks.events import BonusScored, TrickWon
from forty_tui.games.tricks.state import TRICK
from forty_tui.games.turns import turn_to, win


def score_trick(state: AuctionState) -> Steps[AuctionState]:
    yield TrickWon(state.tricks[-1], TRICK), state
    best = state.best_trump
    if best and state.bonus_known and not state.bonus_scored:
        state = replace(state, bonus_scored=True)
        yield BonusScored(best.seat, best.card, state.bonus), state
    if state.played_out and state.contract:
        yield from _settle_bid(state, state.contract.seat, state.contract.points or 0)
    else:
        yield turn_to(state, state.tricks[-1].winner.seat)


def _settle_bid(state: AuctionState, bidder: int, bid: int) -> Steps[AuctionState]:
    took, side = state.taken, state.side_of(bidder)
    made = state.jinked_by == side if state.terms.is_jink(bid) else took[side] >= bid
    gain = state.terms.top_bid_scores if bid == TOP_BID else took[side]
    gains = put(took, side, gain if made else -bid)
    scores = tuple(map(sum, zip(state.scores, gains, strict=True)))
    state = replace(state, scores=scores)
    yield BidSettled(gains, scores, bidder, bid, made, took), state
    if scores[side] >= state.target:
        yield win(state, side)
    elif (winner := state.first_home(state.best_trump, but=side)) is not None:
        yield win(state, winner)
