"""110, the bidding game of Ireland."""

from forty_tui.errors import translatable
from forty_tui.games.auction.rules import AuctionRules
from forty_tui.games.auction.terms import Terms
from forty_tui.games.rules import Options


class OneTen(AuctionRules):
    name = title = "110"
    aliases = ("one-ten",)
    about = translatable("Forty Five's ranks, with bidding and a kitty")
    target = 110

    def terms(self, players: int, options: Options) -> Terms:
        return Terms(
            kitty=5,
            dealer_may_hold=True,
            dealer_is_bagged=False,
            trumps_before_kitty=False,
            least_kept={5: 1, 6: 2}.get(players, 0),
            bidder_leads=False,
            top_bid_is_jink=True,
            top_bid_scores=60,
        )
