"""What the seat to act is asked, what it may do, and how it could offend."""

from forty_tui.games.cards import JOKER, Card, held
from forty_tui.games.forty_five.events import AllowOrObject, CutOrKnock, MustRob, RobOrKeep
from forty_tui.games.forty_five.state import FortyFiveState
from forty_tui.games.reasons import Reason, Refused
from forty_tui.games.tricks.moves import duty_to_follow, in_full, lawful_cards, why_refused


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
        return AllowOrObject(state.offended[-1])
    return rob_due(state, seat) or duty_to_follow(state, seat)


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
    if not state.options.penalties:
        return ()
    if isinstance(asked_of(state, seat), CutOrKnock | AllowOrObject | MustRob):
        return ()
    moves = tuple(map(str, held(state.hands[seat])))
    excused = any(offence.seat == seat for offence in state.offended)
    if state.face_up and not (state.tricks or excused or seat == state.ace_holder):
        moves += _robs(state, seat)
    legal = legal_moves(state, seat)
    return tuple(move for move in moves if move not in legal)


def read_move(state: FortyFiveState, seat: int, typed: str) -> str:
    move = in_full(state, seat, typed)
    if move in legal_moves(state, seat) or move in offences(state, seat):
        return move
    asked = asked_of(state, seat)
    if isinstance(asked, CutOrKnock | AllowOrObject | MustRob | RobOrKeep):
        raise Refused(asked)
    raise Refused(why_refused(state, seat, move))


def _robs(state: FortyFiveState, seat: int) -> tuple[str, ...]:
    return tuple(f"rob {card}" for card in held(state.hands[seat]))
