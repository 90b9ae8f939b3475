"""The board for each family."""

from typing import Any, assert_never

from forty_tui.games.rules import Family, Rules
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.part import BoardPart
from forty_tui.words.narrator import Narrator


def board_for(
    rules: Rules[Any], narrator: Narrator[Any], log: BoardPart[Any, Any] | None = None
) -> Board[Any]:
    board: type[Board[Any]]
    # Imported here, so that a first deal loads only its own board.
    match rules.family:
        case Family.FORTY:
            from forty_tui.ui.boards.forty.board import FortyBoard as board
        case Family.FORTY_FIVE:
            from forty_tui.ui.boards.forty_five.board import FortyFiveBoard as board
        case Family.AUCTION:
            from forty_tui.ui.boards.auction.board import AuctionBoard as board
        case _:
            assert_never(rules.family)
    return board(narrator, log)
