"""The board for each kind of game."""

from collections.abc import Callable, Mapping
from typing import Any

from forty_tui.games.rules import Rules
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.forty.board import FortyBoard
from forty_tui.ui.boards.forty_five.board import FortyFiveBoard
from forty_tui.ui.boards.one_ten.board import OneTenBoard
from forty_tui.ui.boards.part import Part
from forty_tui.words.narrator import Narrator

BOARDS: Mapping[str, Callable[..., Board[Any]]] = {
    "forty": FortyBoard,
    "forty-five": FortyFiveBoard,
    "110": OneTenBoard,
}


def board_for(
    rules: Rules[Any], narrator: Narrator[Any], log: Part[Any, Any] | None = None
) -> Board[Any]:
    return BOARDS[rules.kind](narrator, log)
