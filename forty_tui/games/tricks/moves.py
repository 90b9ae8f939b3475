"""Which cards a seat may play, and reading the one that it names."""

import re

from forty_tui.games.cards import held, tidy
from forty_tui.games.reasons import NotHeld, Reason, Refused, card_in
from forty_tui.games.tricks.events import NothingToRob, NotNow
from forty_tui.games.tricks.state import TrickState
from forty_tui.games.tricks.trick import duty, playable


def duty_to_follow(state: TrickState, seat: int) -> Reason | None:
    if not (state.trick and state.trumps):
        return None
    return duty(held(state.hands[seat]), state.trick[0].card, state.trumps)


def lawful_cards(state: TrickState, seat: int) -> tuple[str, ...]:
    hand, led = held(state.hands[seat]), state.trick[0].card if state.trick else None
    return tuple(map(str, playable(hand, led, state.trumps) if state.trumps else ()))


def in_full(state: TrickState, seat: int, typed: str) -> str:
    """The move in full notation. Every game reads a rob or a cut, if only to refuse it clearly."""
    text = tidy(typed)
    if cut := re.fullmatch("CUT([0-9]+)", text):
        return f"cut {int(cut[1])}"
    if text in ("KEEP", "KNOCK", "ALLOW", "OBJECT"):
        return text.lower()
    card = card_in(typed, text.removeprefix("ROB"))
    if state.hands and card not in state.hands[seat]:
        raise Refused(NotHeld(card))
    return f"rob {card}" if text.startswith("ROB") else str(card)


def why_refused(state: TrickState, seat: int, move: str) -> Reason:
    """Why a move is not among those of a seat that is to play a card."""
    if move.startswith(("rob", "keep")):
        return NothingToRob()
    return (move.isupper() and duty_to_follow(state, seat)) or NotNow(move)
