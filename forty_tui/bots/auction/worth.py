"""What a hand is worth at the auction, by rule of thumb."""

from functools import cache

from forty_tui.games.cards import Card, Cards, Suit
from forty_tui.games.tricks.ranks import count_trumps, is_trump, top_trumps, trump_order

TOP_TRUMP_WORTHS = (10.0, 6.5, 4.5, 4.0, 3.0, 2.5)
"""The points to hope for from each of the best trumps, the five first."""
SMALL_TRUMP = 2.0
LONG_SUIT = 4


@cache
def card_worth(card: Card, trumps: Suit) -> float:
    if not is_trump(card, trumps):
        return 0.0
    rank = trump_order(trumps).index(card)
    return TOP_TRUMP_WORTHS[rank] if rank < len(TOP_TRUMP_WORTHS) else SMALL_TRUMP


def worth(hand: Cards, trumps: Suit) -> float:
    return sum(card_worth(card, trumps) for card in hand)


def biddable(hand: Cards) -> list[Suit]:
    """A bid needs a five, a jack or a long suit. The joker alone is no reason."""
    return [
        suit
        for suit in Suit
        if set(top_trumps(suit)[:2]) & set(hand) or count_trumps(hand, suit) >= LONG_SUIT
    ]


def bidding_worth(hand: Cards) -> float:
    return max((worth(hand, suit) for suit in biddable(hand)), default=0)
