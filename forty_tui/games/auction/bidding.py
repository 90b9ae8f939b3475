"""Once round from the dealer's left. A dealer who holds then goes on against the top bidder."""

from forty_tui.games.auction.state import AuctionState
from forty_tui.games.auction.terms import BIDS, TOP_BID


def open_calls(state: AuctionState, seat: int) -> tuple[str, ...]:
    top = state.top_call
    highest = top.points if top and top.points else 0
    raises = tuple(f"bid {bid}" for bid in BIDS if bid > highest)
    if state.bagged:
        return raises[:1]
    if seat != state.dealer or top is None or not state.terms.dealer_may_hold:
        return ("pass", *raises)
    has_held = any(call.held for call in state.auction)
    return ("pass", "hold") if has_held else ("pass", "hold", *raises)


def next_caller(state: AuctionState) -> int | None:
    """Who speaks next, or None when the auction is over."""
    *earlier, last = state.auction
    if len(state.auction) < state.players:
        return state.after(last.seat)
    if last.held and last.points != TOP_BID:
        return next(call.seat for call in reversed(earlier) if call.points)
    raised = last.points and last.seat != state.dealer
    return state.dealer if raised else None
