"""The player's seat at a progressive night."""

from dataclasses import replace

from forty_tui.events.announcer import Announcer
from forty_tui.events.night import Night
from forty_tui.events.night_table import NightTable
from forty_tui.player.seat import Seat


class NightSeat(Seat):
    _table: NightTable

    def hall(self) -> Announcer:
        """As it stood before this game."""
        return self._announcer(self._table.night)

    async def hall_after(self) -> Announcer:
        """Wait until this game is over at every table."""
        return self._announcer(await self._table.night_after())

    async def go_on(self) -> Seat:
        return await self._owner.sit(self._table.next_table)

    def _announcer(self, night: Night) -> Announcer:
        # The seed would give away every deck.
        return Announcer(self._owner.words, replace(night, hall=replace(night.hall, seed=None)))
