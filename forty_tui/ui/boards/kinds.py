"""The board for each kind of game."""

from importlib import import_module
from typing import Any

from forty_tui.games.rules import Rules
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.part import Part
from forty_tui.words.narrator import Narrator

BOARDS = {
    "forty": ("forty", "FortyBoard"),
    "forty-five": ("forty_five", "FortyFiveBoard"),
    "110": ("one_ten", "OneTenBoard"),
}
"""The package and the class. They are named, so that a first deal loads only its own board."""


def board_for(
    rules: Rules[Any], narrator: Narrator[Any], log: Part[Any, Any] | None = None
) -> Board[Any]:
    package, name = BOARDS[rules.kind]
    kind: type[Board[Any]] = getattr(import_module(f"forty_tui.ui.boards.{package}.board"), name)
    return kind(narrator, log)
