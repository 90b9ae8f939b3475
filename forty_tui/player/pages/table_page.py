"""The page for the table that a player is at."""

from typing import TYPE_CHECKING

from forty_tui.player.pages.table import TablePage
from forty_tui.player.play.seat import Seat
from forty_tui.player.player import Player

if TYPE_CHECKING:
    from forty_tui.player.club.lobby import Lobby


def table_page(player: Player, seat: Seat, lobby: "Lobby | None") -> TablePage:
    if type(seat) is Seat:
        return TablePage(player, seat)
    # A first deal does not need these.
    from forty_tui.player.pages.shared_table import SharedTablePage
    from forty_tui.player.play.shared_seat import SharedSeat

    assert lobby and isinstance(seat, SharedSeat)
    return SharedTablePage(lobby, seat)
