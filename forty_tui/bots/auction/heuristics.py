"""How the beginner and the regular bid, name trumps and discard."""

from bisect import bisect_right

from forty_tui.bots.auction.fit import fit_for
from forty_tui.bots.auction.worth import bidding_worth, worth
from forty_tui.bots.odds import all_best
from forty_tui.bots.tricks import heuristics as tricks
from forty_tui.games.auction.terms import BIDS
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Suit
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.ranks import count_trumps, power


def beginner(view: AuctionView) -> list[str]:
    """Make only the lowest bid, name the longest suit and keep the trumps."""
    if view.contract is None:
        return [cheapest_call(view, min(_limit(view), BIDS[0]))]
    if view.trumps is None:
        return [
            f"trump {suit}" for suit in all_best(Suit, lambda suit: count_trumps(view.hand, suit))
        ]
    return tricks.beginner(view) if view.playing else [natural_discard(view, view.trumps)]


def regular(view: AuctionView) -> list[str]:
    """Bid as far as the hand is worth, name the strongest suit and keep the trumps."""
    if view.contract is None:
        return [cheapest_call(view, _limit(view))]
    if view.trumps is None:
        return [f"trump {suit}" for suit in all_best(Suit, lambda suit: worth(view.hand, suit))]
    return tricks.regular(view) if view.playing else [natural_discard(view, view.trumps)]


def natural_discard(view: AuctionView, trumps: Suit) -> str:
    least = view.terms.least_kept
    return keeping(view, trumps, min(max(count_trumps(view.hand, trumps), least), HAND_SIZE))


def keeping(view: AuctionView, trumps: Suit, count: int) -> str:
    """The discard that keeps the best so many cards."""
    hand = sorted(view.hand, key=lambda card: -power(card, trumps))
    return view.discarding(set(hand[count:]))


def points_of(view: AuctionView, call: str) -> int:
    """What a call undertakes to make."""
    if call == "hold" and view.top_call:
        return view.top_call.points or 0
    return 0 if call == "pass" else int(call.removeprefix("bid "))


def _limit(view: AuctionView) -> int:
    """The highest bid that the hand is worth."""
    thresholds = fit_for(view.game, view.players).thresholds
    return (0, *BIDS)[bisect_right(thresholds, bidding_worth(view.hand))]


def cheapest_call(view: AuctionView, limit: int) -> str:
    """The lowest call within the limit. Partner's bid is never raised."""
    top = view.top_call
    if top and view.is_ours(top.seat):
        return "pass"
    calls = [call for call in view.legal_moves if 0 < points_of(view, call) <= limit]
    # The first legal call is a pass, or the bid that a bagged dealer must make.
    return min(calls, key=lambda call: points_of(view, call), default=view.legal_moves[0])
