"""What the seat to act is asked in 110, and what it may do."""

import re
from itertools import combinations

from forty_tui.games.cards import Suit, held, tidy
from forty_tui.games.forty_five import moves as trick_moves
from forty_tui.games.forty_five.events import NotNow
from forty_tui.games.one_ten.auction import open_calls
from forty_tui.games.one_ten.events import BidOrPass, Discard, NameTrumps
from forty_tui.games.one_ten.state import OneTenState
from forty_tui.games.reasons import NotHeld, Reason, Refused, card_in
from forty_tui.games.rules import HAND_SIZE

LEAST_KEPT = {5: 1, 6: 2}
"""So that the stock always lasts."""


def asked_of(state: OneTenState, seat: int) -> Reason | None:
    if state.contract is None:
        return BidOrPass(open_calls(state, seat))
    if state.trumps is None:
        return NameTrumps()
    if len(state.draws) < state.players:
        size = len(held(state.hands[seat]))
        return Discard(size - HAND_SIZE, size - LEAST_KEPT.get(state.players, 0))
    return trick_moves.asked_of(state, seat)


def legal_moves(state: OneTenState, seat: int) -> tuple[str, ...]:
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
    return trick_moves.lawful_cards(state, seat)


def read_move(state: OneTenState, seat: int, typed: str) -> str:
    asked, move = asked_of(state, seat), _call_in(state, seat, typed)
    if not isinstance(asked, BidOrPass | NameTrumps | Discard):
        if move:
            raise Refused(NotNow(move))
        return trick_moves.read_move(state, seat, typed)
    if move not in legal_moves(state, seat):
        raise Refused(asked)
    return move


def _call_in(state: OneTenState, seat: int, typed: str) -> str:
    """The move in full notation, unless it is a card."""
    text = tidy(typed).replace(",", "").replace("JINK", "30")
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
