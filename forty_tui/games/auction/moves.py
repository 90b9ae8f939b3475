"""What the seat to act is asked in an auction game, and what it may do."""

import re
from itertools import combinations

from forty_tui.games.auction.bidding import open_calls
from forty_tui.games.auction.events import BidOrPass, Discard, NameTrumps
from forty_tui.games.auction.state import AuctionState
from forty_tui.games.auction.terms import TOP_BID
from forty_tui.games.cards import Suit, held, tidy
from forty_tui.games.reasons import NotHeld, Reason, Refused, card_in
from forty_tui.games.rules import HAND_SIZE
from forty_tui.games.tricks.events import NotNow
from forty_tui.games.tricks.moves import duty_to_follow, in_full, lawful_cards, why_refused


def asked_of(state: AuctionState, seat: int) -> Reason | None:
    if state.contract is None:
        return BidOrPass(open_calls(state, seat))
    if state.trumps is None:
        return NameTrumps()
    if len(state.draws) < state.players:
        size = len(held(state.hands[seat]))
        return Discard(size - HAND_SIZE, size - state.terms.least_kept)
    return duty_to_follow(state, seat)


def legal_moves(state: AuctionState, seat: int) -> tuple[str, ...]:
    match asked_of(state, seat):
        case BidOrPass(calls):
            return calls
        case NameTrumps():
            return tuple(f"trump {suit}" for suit in Suit)
        case Discard(least, most):
            hand = held(state.hands[seat])
            return tuple(
                " ".join(("discard", *cards))
                for count in range(least, most + 1)
                for cards in combinations(hand, count)
            )
    return lawful_cards(state, seat)


def read_move(state: AuctionState, seat: int, typed: str) -> str:
    asked, move = asked_of(state, seat), _call_in(state, seat, typed)
    if isinstance(asked, BidOrPass | NameTrumps | Discard):
        if move not in legal_moves(state, seat):
            raise Refused(asked)
    elif move:
        raise Refused(NotNow(move))
    elif (move := in_full(state, seat, typed)) not in lawful_cards(state, seat):
        raise Refused(why_refused(state, seat, move))
    return move


def _call_in(state: AuctionState, seat: int, typed: str) -> str:
    """A call, a suit or a discard in full notation. Empty for any other move."""
    text = tidy(typed).replace(",", "")
    if state.terms.top_bid_is_jink:
        text = text.replace("JINK", str(TOP_BID))
    if text in ("PASS", "HOLD"):
        return text.lower()
    if call := re.fullmatch("(BID)([0-9]+)|(TRUMP)([SHCD])", text):
        return f"{(call[1] or call[3]).lower()} {call[2] or call[4]}"
    if not text.startswith("DISCARD"):
        return ""
    cards = [card_in(typed, part) for part in re.findall("10.|..?", text.removeprefix("DISCARD"))]
    hand = held(state.hands[seat])
    for card in cards:
        if card not in hand:
            raise Refused(NotHeld(card))
    return " ".join(("discard", *sorted(cards, key=hand.index)))
