"""The reason for a move in any game."""

from collections.abc import Callable
from enum import Enum
from typing import Any, assert_never

from forty_tui.coach.advice import Advice
from forty_tui.errors import later
from forty_tui.games.rules import Family, View


class Because(Enum):
    ONLY_MOVE = later("It is your only move.")


def advise(view: View, move: str) -> Advice:
    """Why this move suits the position, from the seat's own view alone."""
    if len(view.legal_moves) == 1:
        return Advice(move, Because.ONLY_MOVE)
    why: Callable[[Any, str], Advice]
    match view.family:
        case Family.FORTY:
            from forty_tui.coach.forty import why
        case Family.FORTY_FIVE:
            from forty_tui.coach.forty_five import why
        case Family.AUCTION:
            from forty_tui.coach.auction import why
        case _:
            assert_never(view.family)
    return why(view, move)
