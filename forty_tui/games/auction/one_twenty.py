"""120, the forty-fives of Massachusetts."""

from typing import Annotated

from forty_tui.errors import translatable
from forty_tui.games.auction.rules import AuctionRules
from forty_tui.games.auction.terms import Terms
from forty_tui.games.cards import pack
from forty_tui.games.house_rules import HouseRule
from forty_tui.games.rules import Options

THIRTY_FOR_SIXTY = HouseRule(
    translatable("Thirty for sixty"),
    translatable("A bid of 30 scores 60 when made, and loses 30 when not."),
    ("auction", "scoring"),
    translatable("A bid of 30 scores 30, like any other."),
)


class OneTwentyOptions(Options):
    thirty_for_sixty: Annotated[bool, THIRTY_FOR_SIXTY] = False


class OneTwenty(AuctionRules):
    name = title = "120"
    aliases = ("auction", "forty-fives")
    about = translatable("The auction forty-fives of Massachusetts")
    bot_names = ("Claire", "Norm", "Dot", "Sully", "Jeanne", "Ray")
    deck = pack()
    usual_players = 4
    target = 120
    options = OneTwentyOptions

    def terms(self, players: int, options: Options) -> Terms:
        assert isinstance(options, OneTwentyOptions)
        return Terms(
            kitty=3,
            dealer_may_hold=False,
            dealer_is_bagged=True,
            trumps_before_kitty=True,
            least_kept=2 if players == 6 else 1,
            bidder_leads=True,
            top_bid_is_jink=False,
            top_bid_scores=60 if options.thirty_for_sixty else 30,
        )
