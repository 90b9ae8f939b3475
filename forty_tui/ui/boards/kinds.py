"""The board for each kind of game."""

from collections.abc import Callable, Mapping
from typing import Any

from forty_tui.games.rules import Rules
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.forty.board import FortyBoard
from forty_tui.ui.boards.forty_five.board import FortyFiveBoard
from forty_tui.words.narrator import Narrator

BOARDS: Mapping[str, Callable[[Any], Board[Any]]] = {
    "forty": FortyBoard,
    "forty-five": FortyFiveBoard,
}


def board_for(rules: Rules[Any], narrator: Narrator[Any]) -> Board[Any]:
    return BOARDS[rules.kind](narrator)
