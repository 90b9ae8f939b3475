"""The built-in bots, by level."""

from collections.abc import Mapping
from importlib import import_module
from random import Random
from typing import Protocol

from forty_tui.bots.move_values import MoveValues
from forty_tui.errors import SetupError, later, listed, quoted
from forty_tui.games.chance import check_seed
from forty_tui.games.forty.view import FortyView
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.one_ten.view import OneTenView
from forty_tui.games.rules import View

TACTICS: Mapping[type[View], str] = {
    FortyView: "forty",
    FortyFiveView: "forty_five",
    OneTenView: "one_ten",
}
"""The package for each kind of game. Its modules load on first use: the expert's needs NumPy.

`heuristics` has `beginner(view)` and `regular(view)`, which give the moves that they like best.
`expert` has `rate(view, seed, effort)`.
"""
HEURISTICS = {"beginner": "beginner", "regular": "regular"}
BOTS = ("random", "beginner", "regular", "expert")


class Bot(Protocol):
    def choose(self, view: View) -> str: ...


def rate(view: View, seed: int, effort: float = 1.0) -> MoveValues:
    """The expert's opinion of a seat's moves. Effort scales its number of playouts."""
    expert = import_module(f"forty_tui.bots.{TACTICS[type(view)]}.expert")
    values: MoveValues = expert.rate(view, seed, effort)
    return values


class BuiltInBot:
    def __init__(self, level: str, seed: int | None, effort: float = 1.0) -> None:
        self.level = level
        self._random = Random(seed)
        self._effort = effort

    def choose(self, view: View) -> str:
        if not isinstance(view, View):
            raise SetupError(
                later("A bot chooses from a seat's view, not from {given}."), given=quoted(view)
            )
        moves = view.legal_moves
        if not moves:
            raise SetupError(later("This seat has no move to make."))
        if self.level == "expert" and len(moves) > 1:
            return rate(view, self._random.getrandbits(63), self._effort).choice
        if self.level in HEURISTICS:
            heuristics = import_module(f"forty_tui.bots.{TACTICS[type(view)]}.heuristics")
            moves = getattr(heuristics, HEURISTICS[self.level])(view)
        return self._random.choice(moves)


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A built-in bot. With the same seed and view, a fresh one makes the same choice."""
    name = str(level).strip().lower()
    if name not in BOTS:
        raise SetupError(
            later("There is no bot called {level}. Choose from: {levels}."),
            level=quoted(level),
            levels=listed(BOTS),
        )
    check_seed(seed)
    return BuiltInBot(name, seed)
