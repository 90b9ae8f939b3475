"""The board for each kind of game, and the narrator that it is given."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any

from forty_tui.games.rules import Rules
from forty_tui.storage.format import Seat
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.part import Part
from forty_tui.ui.canvas import short
from forty_tui.words.narrator import Narrator
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words

BOARDS = {
    "forty": ("forty", "FortyBoard"),
    "forty-five": ("forty_five", "FortyFiveBoard"),
    "110": ("one_ten", "OneTenBoard"),
}
"""The package and the class. They are named, so that a first deal loads only its own board."""
NAME_WIDTH = 14


def screen_narrator(
    words: Words, rules: Rules[Any], seats: Sequence[Seat], seat: int | None
) -> Narrator[Any]:
    """Its names are shortened before they go into sentences, which have only a line or two."""
    narrator = narrator_for(words, rules, seats, seat)
    narrator.names = [short(name, NAME_WIDTH) for name in narrator.names]
    return narrator


def board_for(
    rules: Rules[Any], narrator: Narrator[Any], log: Part[Any, Any] | None = None
) -> Board[Any]:
    package, name = BOARDS[rules.kind]
    kind: type[Board[Any]] = getattr(import_module(f"forty_tui.ui.boards.{package}.board"), name)
    return kind(narrator, log)
