"""The reason for a move in any game."""

from collections.abc import Callable, Mapping
from typing import Any

from forty_tui.coach import forty, forty_five
from forty_tui.coach.advice import Advice, Because
from forty_tui.games.forty.view import FortyView
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.rules import View

REASONS: Mapping[type[View], Callable[[Any, str], Advice]] = {
    FortyView: forty.why,
    FortyFiveView: forty_five.why,
}


def advise(view: View, move: str) -> Advice:
    """Why this move suits the position, from the seat's own view alone."""
    if len(view.legal_moves) == 1:
        return Advice(move, Because.ONLY_MOVE)
    return next(why for kind, why in REASONS.items() if isinstance(view, kind))(view, move)
