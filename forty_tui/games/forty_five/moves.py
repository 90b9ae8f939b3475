"""What the seat to act is asked, what it may do, and what it could get away with."""

import re

from forty_tui.games.cards import JOKER, Card, held, tidy
from forty_tui.games.forty_five.events import (
    AllowOrObject,
    CutOrKnock,
    MustRob,
    NothingToRob,
    NotNow,
    RobOrKeep,
)
from forty_tui.games.forty_five.options import FortyFiveOptions
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.forty_five.tricks import duty, playable
from forty_tui.games.reasons import NotHeld, Reason, Refused, card_in


def dealer_takes(turned: Card) -> bool:
    return turned == JOKER or turned.rank == "A"


def rob_due(state: FortyFiveState, seat: int) -> MustRob | RobOrKeep | None:
    """The rob that the seat to act must settle before it plays."""
    card = state.face_up
    if card is None or state.tricks or state.ace_holder is not None:
        return None
    if dealer_takes(card):
        return MustRob(card)
    return RobOrKeep(card) if f"A{state.trumps}" in state.hands[seat] else None


def asked_of(state: FortyFiveState, seat: int) -> Reason | None:
    if not state.hands:
        return CutOrKnock(len(state.stock) - 1)
    if state.judging:
        return AllowOrObject(state.offences[-1])
    if rob := rob_due(state, seat):
        return rob
    if state.led and state.trumps:
        return duty(held(state.hands[seat]), state.led, state.trumps)
    return None


def lawful_cards(state: FortyFiveState, seat: int) -> tuple[str, ...]:
    hand = held(state.hands[seat])
    return tuple(map(str, playable(hand, state.led, state.trumps) if state.trumps else ()))


def legal_moves(state: FortyFiveState, seat: int) -> tuple[str, ...]:
    match asked_of(state, seat):
        case CutOrKnock(most):
            return ("knock", *(f"cut {cards}" for cards in range(1, most + 1)))
        case AllowOrObject():
            return ("allow", "object")
        case MustRob():
            return _robs(state, seat)
        case RobOrKeep():
            return (*_robs(state, seat), "keep")
    return lawful_cards(state, seat)


def offences(state: FortyFiveState, seat: int) -> tuple[str, ...]:
    """The unlawful moves that a table with penalties lets through."""
    if not (isinstance(state.options, FortyFiveOptions) and state.options.penalties):
        return ()
    if isinstance(asked_of(state, seat), CutOrKnock | AllowOrObject | MustRob):
        return ()
    moves = tuple(map(str, held(state.hands[seat])))
    excused = any(offence.seat == seat for offence in state.offences)
    if state.face_up and not (state.tricks or excused or seat == state.ace_holder):
        moves += _robs(state, seat)
    legal = legal_moves(state, seat)
    return tuple(move for move in moves if move not in legal)


def read_move(state: FortyFiveState, seat: int, typed: str) -> str:
    text = tidy(typed)
    if cut := re.fullmatch("CUT([0-9]+)", text):
        move = f"cut {int(cut[1])}"
    elif text in ("KEEP", "KNOCK", "ALLOW", "OBJECT"):
        move = text.lower()
    else:
        card = card_in(typed, text.removeprefix("ROB"))
        if state.hands and card not in state.hands[seat]:
            raise Refused(NotHeld(card))
        move = f"rob {card}" if text.startswith("ROB") else str(card)
    if move in legal_moves(state, seat) or move in offences(state, seat):
        return move
    asked = asked_of(state, seat)
    if isinstance(asked, CutOrKnock | AllowOrObject | MustRob | RobOrKeep):
        raise Refused(asked)
    if move.startswith(("rob", "keep")):
        raise Refused(NothingToRob())
    raise Refused(asked if asked and move.isupper() else NotNow(move))


def _robs(state: FortyFiveState, seat: int) -> tuple[str, ...]:
    return tuple(f"rob {card}" for card in held(state.hands[seat]))
