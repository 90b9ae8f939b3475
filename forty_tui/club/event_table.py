"""A table of a club's event, where nobody is kept waiting for someone who is away."""

import time
from collections.abc import Callable

from forty_tui.errors import FortyError, later
from forty_tui.table.shared import LATE_MOVES, SharedTable
from forty_tui.table.table import Listener


class EventTable(SharedTable):
    register: Callable[[], None] | None = None
    """Enters the game in the records and in its players' saves, before it is first written."""
    _waits_until: float | None = None

    @property
    def halted(self) -> bool:
        return False

    def wait_until(self, moment: float | None) -> None:
        """No bot takes an empty seat before then. With None the clock stands still too."""
        self._waits_until = moment
        if self._begun:
            self._announce()

    async def begin(self, missing: set[str]) -> None:
        """Bots stand in from the first card for those who are missing."""
        self._away_since = dict.fromkeys(self._away_since, time.monotonic())
        self.stand_ins |= {n for n in self._away_since if self.seats[n].person in missing}
        await self._save_first()
        self._moved()

    def leave(self, listener: Listener, for_a_moment: bool = False) -> None:
        """Going on to the hall is no news."""
        super().leave(listener, for_a_moment or self.finished)

    async def ask_for_rematch(self, seat: int, new_partners: bool, title: str) -> None:
        raise FortyError(later("The event deals the next game."))

    def _write(self) -> None:
        if self.register:
            self.register()
            self.register = None
        super()._write()

    def _due(self) -> float | None:
        if self._waits_until is None:
            self._timed = None
            self._clock.begin(None, time.monotonic())
            return None
        due, seat = super()._due(), self._person_to_act()
        if due is None or seat not in self._away_since:
            return due
        return max(min(due, self._away_since[seat] + self.limits.grace), self._waits_until)

    def _time_is_up(self) -> None:
        if (seat := self._person_to_act()) in self._away_since:
            self._late_moves[seat] = LATE_MOVES
        super()._time_is_up()
