"""The player's seat at a progressive night."""

from forty_tui.events.announcer import Announcer
from forty_tui.events.night_table import NightTable
from forty_tui.player.seat import Seat


class NightSeat(Seat):
    _table: NightTable

    def hall(self) -> Announcer:
        """The hall as it stood before this game."""
        return Announcer(self._owner.words, self._table.night.without_seed())

    async def hall_after(self) -> Announcer:
        """Wait until this game is over at every table."""
        return Announcer(self._owner.words, (await self._table.night_after()).without_seed())

    async def go_on(self) -> Seat:
        return await self._owner.resume(self._table.night.id)
