"""Once round from the dealer's left, and then the dealer against the top bidder."""

from forty_tui.games.one_ten.events import Called
from forty_tui.games.one_ten.state import OneTenState

JINK = 30
BIDS = (15, 20, 25, JINK)


def top_call(calls: tuple[Called, ...]) -> Called | None:
    return next((call for call in reversed(calls) if call.points), None)


def open_calls(state: OneTenState, seat: int) -> tuple[str, ...]:
    top = top_call(state.calls)
    highest = top.points if top and top.points else 0
    raises = tuple(f"bid {bid}" for bid in BIDS if bid > highest)
    if seat != state.dealer or top is None:
        return ("pass", *raises)
    has_held = any(call.held for call in state.calls)
    return ("pass", "hold") if has_held else ("pass", "hold", *raises)


def next_caller(state: OneTenState) -> int | None:
    """Who speaks next, or None when the auction is over."""
    last = state.calls[-1]
    if len(state.calls) < state.players:
        return state.after(last.seat)
    if last.held and last.points != JINK:
        outbid = top_call(state.calls[:-1])
        return outbid.seat if outbid else None
    raised = last.points and last.seat != state.dealer
    return state.dealer if raised else None
