"""Every table that is in memory, and who is at each."""

import asyncio
import logging
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Literal, NamedTuple, NoReturn, Protocol
from weakref import WeakValueDictionary

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.signal import Signal
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.table.table import Table
from forty_tui.tasks import Tasks, retry_saving

log = logging.getLogger(__name__)


class Opener(NamedTuple):
    """Which game a person wants to sit at, and how to open its table."""

    open: Callable[[], Table]
    """Runs in a thread, and only if the game has no table yet."""
    game: str = ""
    """The id of a save, or empty for a new game."""
    may_watch: bool = False


def not_open() -> NoReturn:
    raise FortyError(translatable("That table is no longer open."))


def open_already(table: Table) -> Opener:
    return Opener(not_open, table.id, may_watch=True)


class SharedResults(NamedTuple):
    """One person's totals at one game."""

    game: str
    won: int
    lost: int
    money: int


class Solver(NamedTuple):
    """Of a daily puzzle."""

    name: str
    tries: int


class RunningTournament(Protocol):
    """What a venue knows of an event that is in play at it."""

    def admits(self, person: str) -> bool: ...
    def call_for(self, person: str, attending: bool) -> str: ...
    def wake(self, person: str) -> None: ...
    def table_for(self, person: str) -> Table | None: ...
    async def close(self) -> SaveError | None: ...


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
        self.tournaments: dict[str, RunningTournament] = {}
        """By id."""
        self.called = Signal()
        """Fires when an event wants people at their tables."""
        self.tasks = Tasks()
        """Work that is dropped when the venue closes."""
        self.summons: dict[str, Opener] = {}
        """For each person, a game that was dealt while they were on another page."""
        self._held: set[Table] = set()
        self._locks: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()

    def lock(self, kind: Literal["person", "game"], name: str) -> asyncio.Lock:
        """A person's lock is held while they open a table, and a game's so that it has only one."""
        return self._locks.setdefault((kind, name), asyncio.Lock())

    def unsaved_of(self, person: str) -> list[Table]:
        # Copied first, because the list of saves calls this from a thread.
        return [table for table in list(self.unsaved) if person in table.record.people]

    def find(self, person: str, game: str, may_watch: bool = False) -> Table | None:
        tables = (table for table in reversed(self.tables) if table.id == game)
        return next((t for t in tables if may_watch or person in t.record.people), None)

    def tournament_of(self, person: str, save: str) -> RunningTournament | None:
        """The event in play that has this id, or has a game with it."""
        found = (live for id, live in self.tournaments.items() if f"{save}-".startswith(f"{id}-"))
        return next((live for live in found if live.admits(person)), None)

    async def enter(self, person: str, opener: Opener, leaving: Table | None) -> Table:
        """Cancelling this or `leave` would strand a table, so callers carry them through."""
        async with self.lock("person", person), self.lock("game", opener.game or f"new/{person}"):
            if (table := self.find(person, opener.game, opener.may_watch)) is None:
                self.check_tables(person, leaving)
                table = await asyncio.to_thread(opener.open)
            if self.summons.get(person, opener).game == table.id:
                self.summons.pop(person, None)
            if table in self.unsaved_of(person):
                self.unsaved.pop(table).cancel()
            self.tables.setdefault(table, []).append(person)
        await self.table_opened(table)
        try:
            self.check_free(person, table)
        except FortyError:
            await self.leave(person, table)
            raise
        self.changed.fire()
        return table

    async def leave(self, person: str, table: Table) -> None:
        """With none of its players left, a table pauses and leaves memory, once it is saved."""
        if table in self.tables:
            self.tables[table].remove(person)
        await self._tidy(table)

    def summon(self, person: str, opener: Opener) -> None:
        self.summons[person] = opener
        self.called.fire()

    def hold(self, table: Table) -> None:
        """Keep an event's table open, whoever is at it."""
        self._held.add(table)
        self.tables[table] = []

    async def release(self, table: Table) -> None:
        self._held.discard(table)
        await self._tidy(table)

    async def close(self) -> SaveError | None:
        """Close every table, and give the cause if any moves were lost."""
        lost = None
        for tournament in list(self.tournaments.values()):
            lost = await tournament.close() or lost
        self.tasks.cancel()
        for table in list(self.tables):
            await table.close()
            if table.unsaved:
                lost = table.unsaved
                log.error("The last moves of game %s are lost: %s", table.id, lost)
        await self.workers.close()
        return lost

    # A server overrides these.

    def check_tables(self, person: str, leaving: Table | None) -> None:
        """Raise if this person may not open another table."""

    async def check_name(self, person: str, name: str) -> None:
        """Raise if the person cannot be called that here."""

    def check_free(self, person: str, table: Table) -> None:
        """Raise if another game keeps this person from this one."""

    def open_shared(self, path: Path, person: str, finished_too: bool) -> Table | None:
        """A table for this save, if it is one that several people share."""
        return None

    def link_to_game(self, game: str) -> str:
        return ""

    def read_shared(self, game: str) -> Record:
        """It waits for the disk."""
        raise FortyError(translatable("That game is not among yours."))

    def shared_results(self, person: str) -> list[SharedResults] | None:
        """Where results are kept apart from the saves. It waits for the disk."""
        return None

    async def add_daily_solver(self, person: str, game: str, day: date, tries: int) -> None:
        pass

    async def daily_solvers(self, game: str, day: date) -> list[Solver] | None:
        """None where there is no club."""
        return None

    async def table_opened(self, table: Table) -> None:
        """It is called again for each person who enters."""

    def table_closed(self, table: Table) -> None:
        pass

    async def remember_game(self, person: str, store: Store, dropped: str | None) -> None:
        """Note the game to come back to. `dropped` is the id of one that a link was lost at."""

    async def _tidy(self, table: Table) -> None:
        if not await self._close_if_empty(table) and table not in self.unsaved:
            self.unsaved[table] = self.tasks.start(self._retry_saving(table))
        self.changed.fire()

    async def _close_if_empty(self, table: Table) -> bool:
        """Close the table unless a player is at it. False if it must stay, for being unsaved."""
        async with self.lock("game", table.id):
            if table.closed or set(table.record.playing).intersection(self.tables[table]):
                return True
            if not await table.try_to_save():
                return False
            if table not in self._held:
                del self.tables[table]
                await table.close()
                self.table_closed(table)
            return True

    async def _retry_saving(self, table: Table) -> None:
        await retry_saving(lambda: self._close_if_empty(table))
        del self.unsaved[table]
        self.changed.fire()
