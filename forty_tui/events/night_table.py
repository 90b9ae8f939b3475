"""A night in play: the player's table, with the other tables playing in the background."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from dataclasses import replace

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.events.night import OURS, Night
from forty_tui.storage.claim import Claim
from forty_tui.storage.format import Level
from forty_tui.storage.record import Record, now
from forty_tui.table.table import Listener, Table

HALL_LEVEL: Level = "regular"


class NightWriter:
    """A night and the claim on its file, shared by the player's successive tables."""

    def __init__(self, night: Night, claim: Claim) -> None:
        self.night = night
        self.claim = claim
        self.tables: set[Table] = set()
        """Those that are open. The last to close releases the claim."""
        self._written: Night | None = None

    def write(self) -> None:
        if (night := self.night) is not self._written:
            self.claim.write(night.as_json())
            self._written = night


class NightTable(Table):
    """The player's next game of the night. `open_next` opens the one after it."""

    def __init__(
        self,
        record: Record,
        claim: Claim,
        workers: WorkerPool,
        writer: NightWriter,
        open_next: Callable[[], Table],
    ) -> None:
        super().__init__(record, claim, workers.choose)
        self.night = writer.night
        """As it stood before this game."""
        self._open_next = open_next
        self._writer = writer
        self._workers = workers
        self._round: asyncio.Task[Night] | None = None
        writer.tables.add(self)

    def answers_to(self, game: str) -> bool:
        """The night's id and those of all its games lead to the night."""
        return self.night.id in (game, game.rpartition("-")[0])

    async def join(self, seat: int | None, listener: Listener, person: str = "") -> None:
        await super().join(seat, listener, person)
        if not self.closed:
            self._round = self._round or asyncio.create_task(self._play_round(), context=Context())

    async def night_after(self) -> Night:
        """Wait until this game is over at every table, and its results are saved."""
        assert self._round, "Nobody has joined the table."
        return await asyncio.shield(self._round)

    async def close(self) -> None:
        await super().close()
        if self._round:
            self._round.cancel()
        self._writer.tables.discard(self)
        if not self._writer.tables:
            self._writer.claim.release()

    def _write(self) -> None:
        """The night goes first, so that no game names a night that is not there."""
        self._writer.write()
        super()._write()

    async def _play_round(self) -> Night:
        """All the tables' results are saved together. If cut short, it is redone on resuming."""
        hall = self.night.hall
        ours, _ = hall.seat_of(OURS)
        others = (table for table in range(hall.tables) if table != ours)
        sides = [await self._workers.play_out(hall.setup(table), HALL_LEVEL) for table in others]
        await self.changed.until(lambda: self.finished)
        sides.insert(ours, self._match.state.winner or 0)
        night = replace(self.night, hall=hall.after(sides), updated=now())
        async with self._writing:
            if not self.closed:
                self._writer.night, self.open_next = night, self._open_next
                await self._save()
        return night
