"""What is kept of one player's puzzles and reviews."""

import asyncio
from collections.abc import Mapping
from datetime import date
from threading import Lock

from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.storage.counts import Counts
from forty_tui.storage.counts_file import read_counts, write_counts
from forty_tui.storage.progress import Progress
from forty_tui.storage.progress_file import Change, ProgressFile
from forty_tui.storage.store import Store
from forty_tui.table.venue import Solver, Venue
from forty_tui.tasks import carried_through


class OwnProgress:
    """No fault of the disk stops a puzzle or a review: a change waits until it can be written."""

    def __init__(self, store: Store, person: str, venue: Venue) -> None:
        self._store, self._person, self._venue = store, person, venue
        self._file = ProgressFile(store)
        self._unwritten: list[Change] = []
        self._lock = Lock()
        self._fault: FortyError | None = None
        self._reported: set[str] = set()

    async def read(self) -> Progress:
        return await asyncio.to_thread(self._flush)

    async def change(self, change: Change) -> Progress:
        # A try counts even if the player leaves at once.
        return await carried_through(asyncio.to_thread(self._flush, change))

    async def counts(self) -> dict[str, Counts]:
        return await asyncio.to_thread(read_counts, self._store)

    async def keep_counts(self, counts: Mapping[str, Counts]) -> None:
        await asyncio.to_thread(write_counts, self._store, dict(counts))

    async def tell_club(self, game: str, day: date, tries: int) -> None:
        await self._venue.add_daily_solver(self._person, game, day, tries)

    async def club_solvers(self, game: str, day: date) -> list[Solver] | None:
        return await self._venue.daily_solvers(game, day)

    def new_fault(self) -> FortyError | None:
        """Each is given once, to be told to the player."""
        fault, self._fault = self._fault, None
        if fault is None or str(fault) in self._reported:
            return None
        self._reported.add(str(fault))
        return fault

    def _flush(self, *changes: Change) -> Progress:
        with self._lock:
            self._unwritten += changes
            try:
                progress = self._file.read()
            except SaveError as error:
                progress, self._fault = Progress(), error
            if not self._unwritten:
                return progress
            try:
                progress = self._file.change(self._unwritten)
                self._unwritten.clear()
            except FortyError as error:
                self._fault = SaveError(
                    translatable("Your progress is not saved. {cause}"), cause=error
                )
                for change in self._unwritten:
                    change(progress)
            return progress
