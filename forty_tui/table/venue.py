"""Every table that is in memory, and who is at each."""

import asyncio
import logging
from collections.abc import Callable
from contextvars import Context
from pathlib import Path
from typing import NamedTuple
from weakref import WeakValueDictionary

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.errors import SaveError
from forty_tui.signal import Signal
from forty_tui.storage.store import Store
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.table.table import Table

log = logging.getLogger(__name__)

SAVE_AGAIN_SECONDS = 5


class Opener(NamedTuple):
    """A way to a table."""

    open: Callable[[], Table]
    """Runs in a thread, and only if the game has no table yet."""
    game: str = ""
    """The id of the game or its night, unless the game is new."""
    may_watch: bool = False


class Venue:
    """Where games are played: one person's machine, or a server, which adds its limits."""

    name_length = NAME_LENGTH

    def __init__(self, workers: WorkerPool) -> None:
        self.workers = workers
        self.changed = Signal()
        self.tables: dict[Table, list[str]] = {}
        """Each with the people at it, once for each of their connections."""
        self.unsaved: dict[Table, asyncio.Task[None]] = {}
        """Tables that their players have left, kept until their games can be written."""
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, name: str) -> asyncio.Lock:
        """A person's lock is held while they open a table, and a game's so that it has only one."""
        return self._locks.setdefault(name, asyncio.Lock())

    def tables_of(self, person: str) -> list[Table]:
        return [table for table, people in self.tables.items() if person in people]

    def unsaved_of(self, person: str) -> list[Table]:
        return [table for table in list(self.unsaved) if table.seat_of(person) is not None]

    async def enter(self, person: str, opener: Opener, leaving: Table | None) -> Table:
        async with self.lock(person), self.lock(opener.game or f"new for {person}"):
            table = self._find(person, opener)
            if table is None:
                self.check_tables(person, leaving)
                table = await asyncio.to_thread(opener.open)
            if table in self.unsaved_of(person):
                self.unsaved.pop(table).cancel()
            self.tables.setdefault(table, []).append(person)
        self.changed.fire()
        return table

    async def leave(self, person: str, table: Table) -> None:
        """With none of its players left, a table pauses and leaves memory, once it is saved."""
        if table in self.tables:
            self.tables[table].remove(person)
        if not await self._put_away(table) and table not in self.unsaved:
            self.unsaved[table] = asyncio.create_task(self._save_in_time(table), context=Context())
        self.changed.fire()

    async def close(self) -> SaveError | None:
        """Close every table, and give the cause if any moves were lost."""
        lost = None
        for retrying in self.unsaved.values():
            retrying.cancel()
        for table in list(self.tables):
            await table.close()
            if table.unsaved:
                log.error("The last moves of game %s are lost: %s", table.id, lost := table.unsaved)
        await self.workers.close()
        return lost

    # A server overrides these three.

    def check_tables(self, person: str, leaving: Table | None) -> None:
        """Raise if this person may not open another table."""

    def open_shared(self, path: Path) -> Table | None:
        """A table for this save, if it is one that several people share."""
        return None

    async def note_way_back(self, person: str, store: Store, dropped: Table | None) -> None:
        """Called when a person has changed tables, or has lost their link at one."""

    def _find(self, person: str, opener: Opener) -> Table | None:
        for table in reversed(self.tables):
            night = table.record.night
            wanted = opener.game in (table.id, night and night.id)
            if wanted and (opener.may_watch or table.seat_of(person) is not None):
                return table
        return None

    async def _put_away(self, table: Table) -> bool:
        """Close the table unless a player is at it. False if it must stay, for being unsaved."""
        players = [seat.person for seat in table.seats if seat.person]
        # A night's game is opened under its night's id too, so its one player's lock guards it.
        async with self.lock(players[0] if table.record.night else table.id):
            if table.closed or set(players).intersection(self.tables[table]):
                return True
            if not await table.try_to_save():
                return False
            del self.tables[table]
            await table.close()
            return True

    async def _save_in_time(self, table: Table) -> None:
        await asyncio.sleep(SAVE_AGAIN_SECONDS)
        while not await asyncio.shield(self._put_away(table)):
            await asyncio.sleep(SAVE_AGAIN_SECONDS)
        del self.unsaved[table]
        self.changed.fire()
