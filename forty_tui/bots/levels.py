"""The built-in bots, by level."""

from collections.abc import Callable
from random import Random
from typing import Any, Protocol, assert_never

from forty_tui.bots.auction import heuristics as auction
from forty_tui.bots.forty import heuristics as forty
from forty_tui.bots.forty_five import heuristics as forty_five
from forty_tui.bots.move_values import MoveValues
from forty_tui.errors import SetupError, listed, quoted, translatable
from forty_tui.games.chance import check_seed
from forty_tui.games.rules import Family, View

BOTS = ("random", "beginner", "regular", "expert")
HEURISTICS = {Family.FORTY: forty, Family.FORTY_FIVE: forty_five, Family.AUCTION: auction}
"""In each, `beginner` and `regular` give the moves that they like best."""


class Bot(Protocol):
    def choose(self, view: View) -> str: ...


def rate(view: View, seed: int, effort: float = 1.0) -> MoveValues:
    """The expert's opinion of a seat's moves. Effort scales its number of playouts."""
    expert: Callable[[Any, int, float], MoveValues]
    # Imported on first use, since only an expert needs NumPy.
    match view.family:
        case Family.FORTY:
            from forty_tui.bots.forty.expert import rate as expert
        case Family.FORTY_FIVE:
            from forty_tui.bots.forty_five.expert import rate as expert
        case Family.AUCTION:
            from forty_tui.bots.auction.expert import rate as expert
        case _:
            assert_never(view.family)
    return expert(view, seed, effort)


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
