"""The one clock of all the slow games. It stands still while the server is down."""

import logging
import time
from collections.abc import Callable
from functools import partial

from forty_tui.club.alerts import Alert, Alerts
from forty_tui.club.database import Database, read_notes, write_note
from forty_tui.club.records import slow_games
from forty_tui.club.records.slow_games import UPTIME, SlowState
from forty_tui.club.tables.slow_table import SlowTable
from forty_tui.errors import FortyError
from forty_tui.table.table import Table
from forty_tui.table.venue import Opener, Venue
from forty_tui.tasks import carried_through

log = logging.getLogger(__name__)

AT_ONCE = 4
"""Games that are woken together."""
NOTE_SECONDS = 60
"""A crash gives every player back at most this much."""
RETRY_SECONDS = 60
NOBODY = ""
"""Who the clock is, when it opens a table."""


class SlowClock:
    def __init__(self, database: Database, venue: Venue, alerts: Alerts) -> None:
        self._database, self._venue, self._alerts = database, venue, alerts
        self._noted = float(database.call(read_notes).get(UPTIME, 0))
        self._offset = self._noted - time.monotonic()
        self._waking: set[str] = set()

    def now(self) -> float:
        return time.monotonic() + self._offset

    async def keep_time(self, open_game: Callable[[str], Table]) -> bool:
        """Call it every few seconds. Gives whether any game is being woken."""
        soonest = await self._database.run(slow_games.soonest, 2 * AT_ONCE)
        due = [game for game, at in soonest if at <= self.now() and game not in self._waking]
        for game in due[: AT_ONCE - len(self._waking)]:
            self._waking.add(game)
            self._venue.tasks.start(self._wake(game, open_game))
        if soonest and self.now() > self._noted + NOTE_SECONDS:
            await self.note_time()
        return bool(due or self._waking)

    async def note_time(self) -> None:
        self._noted = self.now()
        await self._database.run(write_note, UPTIME, repr(self._noted))

    # What a slow table calls.

    def note_turn(self, game: str, member: str | None, state: SlowState) -> None:
        """Runs in a thread."""
        self._database.call(slow_games.note_turn, game, member, state, self.now())

    def tell_turn(self, table: SlowTable, alert: bool) -> None:
        self._alerts.changed_for(*table.record.people)
        if person := table.awaited_person:
            others = [each.name for each in table.seats if each.person not in (None, person)]
            names = others or [each.name for each in table.seats if each.bot][:1]
            # Someone who is at the table may have left it open and gone away.
            tell = self._alerts.send if alert else self._alerts.push
            tell(person, Alert("turn", table.terms.code, ", ".join(names)))

    async def _wake(self, game: str, open_game: Callable[[str], Table]) -> None:
        opener = Opener(partial(open_game, game), game, may_watch=True)
        try:
            table = await carried_through(self._venue.enter(NOBODY, opener, None))
            assert isinstance(table, SlowTable)
            await table.wake()
            await carried_through(self._venue.leave(NOBODY, table))
        except FortyError as error:
            log.warning("Slow game %s cannot go on yet: %s", game, error)
            await self._database.run(slow_games.wake, game, self.now() + RETRY_SECONDS)
        finally:
            self._waking.discard(game)
