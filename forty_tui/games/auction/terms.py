"""The points on which auction tables differ."""

from dataclasses import dataclass

BIDS = (15, 20, 25, 30)
TOP_BID = BIDS[-1]


@dataclass(frozen=True, kw_only=True)
class Terms:
    kitty: int
    """The number of cards in the kitty."""
    dealer_may_hold: bool
    dealer_is_bagged: bool
    """If the others all pass, the dealer must make the lowest bid."""
    trumps_before_kitty: bool
    least_kept: int
    """The fewest cards that a seat may keep at the draw, so that the stock always lasts."""
    bidder_leads: bool
    """Otherwise the player on the bidder's left does."""
    top_bid_is_jink: bool
    """It is then called a jink, and made by all five tricks even with no trump among them."""
    top_bid_scores: int

    def is_jink(self, bid: int) -> bool:
        return self.top_bid_is_jink and bid == TOP_BID
