"""The board for each family, and the narrator that it is given."""

from collections.abc import Sequence
from typing import Any, assert_never

from forty_tui.games.rules import Family, Rules
from forty_tui.storage.format import Seat
from forty_tui.ui.boards.board import Board
from forty_tui.ui.boards.part import Part
from forty_tui.ui.canvas import short
from forty_tui.words.narrator import Narrator
from forty_tui.words.narrators import narrator_for
from forty_tui.words.translator import Words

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
