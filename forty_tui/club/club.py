"""Everyone on a server, and the tables that they share."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.club.archive import Archive
from forty_tui.club.codes import TABLE_CODE, new_code
from forty_tui.club.limits import ClubLimits
from forty_tui.club.member_store import MemberStore
from forty_tui.club.waiting_table import Visitor, WaitingTable
from forty_tui.errors import FortyError, SaveError, later
from forty_tui.games.match import Match
from forty_tui.games.setup import Setup, set_up_again
from forty_tui.storage.format import Level, Occupant
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.table.seating import PARTNER_LEVEL, rivals_level, seat_bots
from forty_tui.table.shared import Access, SharedTable
from forty_tui.table.table import Table
from forty_tui.table.venue import Opener, Venue
from forty_tui.table.window_limit import WindowLimit

log = logging.getLogger(__name__)

MOST_UNSAVED = 1000


class Club(Venue):
    def __init__(self, root: Path, limits: ClubLimits, workers: WorkerPool) -> None:
        super().__init__(workers)
        self.limits = limits
        self.name_length = limits.name_length
        self.archive = Archive(root, limits)
        self.visitors: list[Visitor] = []
        self.waiting: list[WaitingTable] = []
        self.guesses = WindowLimit(limits.guesses, seconds=600)
        self._dropped_from: dict[str, str] = {}
        """For each person whose link was lost, the game that they were at."""
        self._settings_writer = ThreadPoolExecutor(1)

    @property
    def shared_tables(self) -> list[WaitingTable | SharedTable]:
        """Once a rematch is dealt, the table's code belongs to the rematch."""
        dealt = (table for table in self.tables if isinstance(table, SharedTable))
        return [*self.waiting, *(table for table in dealt if not table.rematch)]

    def store(self, person: str) -> MemberStore:
        return MemberStore(self.archive, person, self._settings_writer)

    async def knows(self, person: str) -> bool:
        """Whether this person has any game here, if only in memory."""
        root = self.archive.store(person).root
        return bool(self.unsaved_of(person)) or await asyncio.to_thread(root.is_dir)

    async def close(self) -> SaveError | None:
        lost = await super().close()
        await asyncio.to_thread(self._settings_writer.shutdown)
        return lost

    def check_tables(self, person: str, leaving: Table | None) -> None:
        if len(self.unsaved) >= MOST_UNSAVED:
            raise FortyError(later("The server cannot save games just now. Try again later."))
        # The table that is being left counts only if another of their connections stays at it.
        playing = sum(at.count(person) > (table is leaving) for table, at in self.tables.items())
        waiting = sum(visitor.id == person for table in self.waiting for visitor in table.seats)
        if playing + waiting >= self.limits.tables:
            raise FortyError(
                later("You are at {most} tables, the most allowed here. Leave one first."),
                most=self.limits.tables,
            )

    async def game_to_return_to(self, person: str) -> str | None:
        """The game that a lost link was at, or that is in play or unsaved."""
        game = self._dropped_from.pop(person, None) or self._game_in_play(person)
        game = game or next((table.id for table in self.unsaved_of(person)), None)
        return game or await asyncio.to_thread(self.store(person).read_bookmark)

    async def remember_game(self, person: str, store: Store, dropped: Table | None) -> None:
        assert isinstance(store, MemberStore)
        if dropped and person in dropped.record.people:
            self._dropped_from[person] = dropped.id
        async with self.lock("person", person):
            game = self._game_in_play(person) or self._dropped_from.get(person)
            await asyncio.to_thread(store.write_bookmark, game)

    def open_shared(self, path: Path) -> Table | None:
        if not self.archive.is_shared(path):
            return None
        return self._open(path, Access(False, new_code(*TABLE_CODE)), Record.read_unfinished)

    async def open_waiting(
        self, visitor: Visitor, setup: Setup, level: Level, public: bool
    ) -> WaitingTable:
        await self._check_room(visitor)
        table = WaitingTable(setup, level, Access(public, new_code(*TABLE_CODE)))
        table.changed.listeners.add(self.changed.fire)
        self.waiting.append(table)
        table.admit(visitor)
        return table

    async def wait_at(self, visitor: Visitor, table: WaitingTable) -> None:
        await self._check_room(visitor)
        if table not in self.waiting:
            raise FortyError(later("That table is no longer open."))
        table.admit(visitor)

    def withdraw(self, visitor: Visitor, table: WaitingTable) -> None:
        if table.seats.pop(visitor, None) is not None:
            if not table.seats and table in self.waiting:
                self.waiting.remove(table)
            table.changed.fire()

    async def start(self, table: WaitingTable, title: str) -> None:
        if table not in self.waiting:
            return
        self.waiting.remove(table)
        people = {
            seat: Occupant(name=each.name, person=each.id) for each, seat in table.seats.items()
        }
        try:
            table.dealt = await self._deal(table.setup, people, table.level, title, table.access)
        except FortyError:
            if table.seats:
                self.waiting.append(table)
            raise
        table.changed.fire()

    async def _deal_again(self, table: SharedTable, seats: list[int], title: str) -> Opener:
        """For the people in these seats. Bots take the others."""
        people = {seat: table.seats[seat] for seat in seats}
        for seat in people.values():
            await asyncio.to_thread(self.store(seat.person or "").check_room)
        level = rivals_level(table.seats, len(table.setup.scores), seats[0])
        setup = set_up_again(table.setup)
        return await self._deal(setup, people, level or PARTNER_LEVEL, title, table.access)

    async def _deal(
        self, setup: Setup, people: Mapping[int, Occupant], level: Level, title: str, access: Access
    ) -> Opener:
        record = Record(Match(setup), seat_bots(setup, _with_distinct_names(people), level), title)
        try:
            path = await asyncio.to_thread(self.archive.share, record)
        except SaveError as error:
            log.warning("A shared game could not be dealt: %s", error)
            raise
        return Opener(partial(self._open, path, access, Record.read), record.id, may_watch=True)

    def _open(self, path: Path, access: Access, read: Callable[[Path], Record]) -> SharedTable:
        with self.archive.claim_shared(path).released_on_error() as claim:
            record, think = read(path), self.workers.choose
        return SharedTable(record, claim, think, self.limits, access, self._deal_again)

    async def _check_room(self, visitor: Visitor) -> None:
        await asyncio.to_thread(self.store(visitor.id).check_room)
        # Last, so that no other connection can take the room before the caller does.
        self.check_tables(visitor.id, None)

    def _game_in_play(self, person: str) -> str | None:
        tables = (table for table, at in reversed(self.tables.items()) if person in at)
        return next((table.id for table in tables if person in table.record.people), None)


def _with_distinct_names(people: Mapping[int, Occupant]) -> dict[int, Occupant]:
    """People with one name get their seats' numbers after it."""
    names = [seat.name.casefold() for seat in people.values()]
    seats = dict(people)
    for n, seat in people.items():
        if names.count(seat.name.casefold()) > 1:
            seats[n] = Occupant(name=f"{seat.name[: NAME_LENGTH - 2]} {n + 1}", person=seat.person)
    return seats
