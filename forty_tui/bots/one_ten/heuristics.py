"""The two heuristics of 110. They play their cards as in Forty Five."""

from forty_tui.bots.forty_five import heuristics as tricks
from forty_tui.bots.odds import all_best
from forty_tui.bots.one_ten.worth import BARS, biddable, length, worth
from forty_tui.games.cards import Suit
from forty_tui.games.forty_five.ranks import power
from forty_tui.games.one_ten.auction import BIDS
from forty_tui.games.one_ten.moves import LEAST_KEPT
from forty_tui.games.one_ten.view import OneTenView
from forty_tui.games.rules import HAND_SIZE


def beginner(view: OneTenView) -> list[str]:
    """Bid no more than the least, name the longest suit and keep the trumps."""
    if view.contract is None:
        return [_call(view, min(_limit(view), BIDS[0]))]
    if view.trumps is None:
        return [f"trump {suit}" for suit in all_best(Suit, lambda suit: length(view.hand, suit))]
    return tricks.beginner(view) if view.playing else [natural_discard(view, view.trumps)]


def regular(view: OneTenView) -> list[str]:
    """Bid as far as the hand is worth, name the strongest suit and keep the trumps."""
    if view.contract is None:
        return [_call(view, _limit(view))]
    if view.trumps is None:
        return [f"trump {suit}" for suit in all_best(Suit, lambda suit: worth(view.hand, suit))]
    return tricks.regular(view) if view.playing else [natural_discard(view, view.trumps)]


def natural_discard(view: OneTenView, trumps: Suit) -> str:
    least = LEAST_KEPT.get(view.players, 0)
    return keeping(view, trumps, min(max(length(view.hand, trumps), least), HAND_SIZE))


def keeping(view: OneTenView, trumps: Suit, count: int) -> str:
    """The discard that keeps the best so many cards."""
    hand = sorted(view.hand, key=lambda card: -power(card, trumps))
    return view.discarding(set(hand[count:]))


def points_of(view: OneTenView, call: str) -> int:
    """What a call undertakes to make."""
    if call == "hold" and view.top_call:
        return view.top_call.points or 0
    return 0 if call == "pass" else int(call.removeprefix("bid "))


def _limit(view: OneTenView) -> int:
    best = max((worth(view.hand, suit) for suit in biddable(view.hand)), default=0)
    bars = zip(BIDS, BARS[view.players], strict=True)
    return max((bid for bid, bar in bars if best >= bar), default=0)


def _call(view: OneTenView, limit: int) -> str:
    """The cheapest call within the limit. Partner's bid is left alone."""
    top = view.top_call
    if top and view.turn is not None and view.side_of(top.seat) == view.side_of(view.turn):
        return "pass"
    calls = [call for call in view.legal_moves if 0 < points_of(view, call) <= limit]
    return min(calls, key=lambda call: points_of(view, call), default="pass")
