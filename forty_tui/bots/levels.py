"""The built-in bots, by level."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Protocol

from forty_tui.bots import forty, forty_five
from forty_tui.errors import SetupError, later, listed, quoted
from forty_tui.games.forty.view import FortyView
from forty_tui.games.forty_five.view import FortyFiveView
from forty_tui.games.rules import View


class Bot(Protocol):
    def choose(self, view: View) -> str: ...


Tactic = Callable[[Any], Sequence[str]]
"""Gives the moves that it likes best in a view. The bot draws lots among them."""

TACTICS: Mapping[type[View], Mapping[str, Tactic]] = {
    FortyView: {"beginner": forty.greedy, "regular": forty.counter},
    FortyFiveView: {"beginner": forty_five.greedy, "regular": forty_five.counter},
}
BOTS = ("random", "beginner", "regular")


class BuiltInBot:
    def __init__(self, level: str, seed: int | None) -> None:
        self.level = level
        self._random = Random(seed)

    def choose(self, view: View) -> str:
        if not view.legal_moves:
            raise SetupError(later("This seat has no move to make."))
        if self.level == "random":
            return self._random.choice(view.legal_moves)
        return self._random.choice(TACTICS[type(view)][self.level](view))


def make_bot(level: str, seed: int | None = None) -> Bot:
    """A built-in bot. With the same seed and view, a fresh one makes the same choice."""
    name = str(level).strip().lower()
    if name not in BOTS:
        raise SetupError(
            later("There is no bot called {level}. Choose from: {levels}."),
            level=quoted(level),
            levels=listed(BOTS),
        )
    if seed is not None and type(seed) is not int:
        raise SetupError(later("A seed is a whole number, not {seed}."), seed=quoted(seed))
    return BuiltInBot(name, seed)
