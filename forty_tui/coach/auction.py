"""Why a move of an auction game is good."""

from enum import Enum

from forty_tui.bots.auction.worth import worth
from forty_tui.coach.advice import Advice
from forty_tui.coach.tricks import why_card
from forty_tui.errors import later
from forty_tui.games.auction.view import AuctionView
from forty_tui.games.cards import Card, Suit
from forty_tui.games.tricks.ranks import count_trumps


class Because(Enum):
    PASS = later("Your trumps would number {count} at best, in {suit}: too weak to bid.")
    PARTNER_BID = later("Your partner has the top bid: leave it there.")
    BID = later("With {suit} up your trumps number {count}, before the kitty.")
    NAME_TRUMPS = later("With {suit} up, your trumps number {count}.")
    DRAW = later("Trumps kept: {count}. The rest is what wins most often.")


def why(view: AuctionView, move: str) -> Advice:
    match move.split():
        case ["trump", letter]:
            suit, because = Suit(letter), Because.NAME_TRUMPS
        case ["pass"] if view.top_call and view.is_ours(view.top_call.seat):
            return Advice(move, Because.PARTNER_BID)
        case ["pass"]:
            suit, because = max(Suit, key=lambda suit: count_trumps(view.hand, suit)), Because.PASS
        case ["hold"] | ["bid", _]:
            suit, because = max(Suit, key=lambda suit: worth(view.hand, suit)), Because.BID
        case ["discard", *cards]:
            kept = [card for card in view.hand if card not in cards and view.is_trump(card)]
            return Advice(move, Because.DRAW, count=len(kept))
        case _:
            return why_card(view, Card(move), view.unseen, sticks=False)
    return Advice(move, because, count=count_trumps(view.hand, suit), suit=suit)
