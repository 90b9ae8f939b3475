"""The built-in bots, by level."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from forty_tui.bots.auction import heuristics as auction
from forty_tui.bots.forty import heuristics as forty
from forty_tui.bots.forty_five import heuristics as forty_five
from forty_tui.bots.move_values import MoveValues
from forty_tui.errors import SetupError, listed, quoted, translatable
from forty_tui.games.chance import check_seed
from forty_tui.games.rules import Family, State, View

BOTS = ("random", "beginner", "regular", "expert")
HEURISTICS = {Family.FORTY: forty, Family.FORTY_FIVE: forty_five, Family.AUCTION: auction}
"""In each, `beginner` and `regular` give the moves that they like best."""


class Bot(Protocol):
    def choose(self, view: View) -> str: ...


class Expert(Protocol):
    """What each family's module provides."""

    def rate(self, view: Any, seed: int, effort: float) -> MoveValues: ...
    def likely_states(self, view: Any, count: int, seed: int) -> Sequence[State]: ...


def expert_for(family: Family) -> Expert:
    """Imported on first use, since only an expert needs NumPy."""
    match family:
        case Family.FORTY:
            from forty_tui.bots.forty import expert as of_forty

            return of_forty
        case Family.FORTY_FIVE:
            from forty_tui.bots.forty_five import expert as of_forty_five

            return of_forty_five
        case Family.AUCTION:
            from forty_tui.bots.auction import expert as of_auction

            return of_auction


def rate(view: View, seed: int, effort: float = 1.0) -> MoveValues:
    """The expert's opinion of a seat's moves. Effort scales its number of playouts."""
    return expert_for(view.family).rate(view, seed, effort)


class BuiltInBot:
    def __init__(self, level: str, seed: int | None, effort: float = 1.0) -> None:
        self.level = level
        self._random = Random(seed)
        self._effort = effort

    def choose(self, view: View) -> str:
        if not isinstance(view, View):
            raise SetupError(
                translatable("A bot chooses from a seat's view, not from {given}."),
                given=quoted(view),
            )
        moves = view.legal_moves
        if not moves:
            raise SetupError(translatable("This seat has no move to make."))
        if self.level == "expert" and len(moves) > 1:
            return rate(view, self._random.getrandbits(63), self._effort).choice
        if self.level in ("beginner", "regular"):
            moves = getattr(HEURISTICS[view.family], self.level)(view)
        return self._random.choice(moves)


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A built-in bot. With the same seed and view, a fresh one makes the same choice."""
    name = str(level).strip().lower()
    if name not in BOTS:
        raise SetupError(
            translatable("There is no bot called {level}. Choose from: {levels}."),
            level=quoted(level),
            levels=listed(BOTS),
        )
    check_seed(seed)
    return BuiltInBot(name, seed)
