"""Everyone on a server, and the tables that they share."""

import asyncio
import logging
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from pathlib import Path

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.club import start_up
from forty_tui.club.codes import TABLE_CODE, new_code
from forty_tui.club.database import outside_changes
from forty_tui.club.limits import ClubLimits
from forty_tui.club.links import LinkTo, link
from forty_tui.club.member_store import MemberStore
from forty_tui.club.members import merge_members, roll
from forty_tui.club.members.attendance import Attendance
from forty_tui.club.records import daily_solvers, history
from forty_tui.club.tables.shared_games import SharedGames
from forty_tui.club.tables.waiting_table import Visitor, WaitingTable
from forty_tui.club.tournaments.organiser import Organiser
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.games.setup import Setup, dealer_by_lot
from forty_tui.storage.format import WITHOUT_WINNER, Level, TableTerms
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.table.chat import Chat
from forty_tui.table.shared import SharedTable
from forty_tui.table.table import Table
from forty_tui.table.venue import SharedResults, Solver, Venue
from forty_tui.tasks import carried_through

log = logging.getLogger(__name__)

MOST_UNSAVED = 1000
WATCH_SECONDS = 2


class Club(Venue):
    def __init__(
        self, root: Path, limits: ClubLimits, workers: WorkerPool, invite_only: bool = False
    ) -> None:
        super().__init__(workers)
        self.limits = limits
        self.name_length = limits.name_length
        self.archive = archive = start_up.open_archive(root, limits)
        self.database = database = archive.database
        database.call(start_up.mend_results, archive)
        merge_members.move_files(database, archive)
        self.attendance = Attendance(database, archive, invite_only)
        self.attendance.changed.listeners.add(self.changed.fire)
        self.chat = Chat(limits)
        self.waiting: list[WaitingTable] = []
        self._games = SharedGames(archive, self.attendance, self, self.store)
        self.writes = self._games.writes
        self.organiser = Organiser(self, self._games, self.attendance)
        self.organiser.changed.listeners.add(self.changed.fire)
        self._dropped_from: dict[str, str] = {}
        """For each person whose link was lost, the game that they were at."""
        self._settings_writer = ThreadPoolExecutor(1)

    @property
    def shared_tables(self) -> list[WaitingTable | SharedTable]:
        """Once a rematch is dealt, the table's code belongs to the rematch."""
        dealt = (table for table in self.tables if isinstance(table, SharedTable))
        open_ = (t for t in dealt if not t.rematch and t.record.ending not in WITHOUT_WINNER)
        return [*self.waiting, *open_]

    def link(self, kind: LinkTo, code: str) -> str:
        return link(self.attendance.notes, kind, code)

    def store(self, person: str) -> MemberStore:
        return MemberStore(self.archive, person, self._settings_writer)

    async def knows(self, person: str) -> bool:
        """Whether this person has any game here, if only in memory, or has signed up for any."""
        root = self.archive.store(person).root
        waiting = bool(self.unsaved_of(person)) or self.organiser.has_entered(person)
        return waiting or await asyncio.to_thread(root.is_dir)

    async def watch_records(self) -> None:
        """Obey the host's commands, which write from another process. It runs until cancelled."""
        seen = None
        while True:
            try:
                if (changes := await self.database.run(outside_changes)) != seen:
                    await self.obey_records()
                    await self.attendance.count_guests()
                    seen = changes
                await self.organiser.keep_time()
            except SaveError as error:
                log.warning("%s", error)
            except Exception:
                log.exception("The club's records could not be followed")
            await asyncio.sleep(WATCH_SECONDS)

    async def obey_records(self) -> None:
        """Those who are banned or removed lose their seats, even if they are away."""
        await self.attendance.refresh()
        await self.organiser.reload()
        seated = {p for t in self.tables if isinstance(t, SharedTable) for p in t.record.people}
        seated |= self.organiser.players()
        await self._send_away(seated)

    async def table_opened(self, table: Table) -> None:
        """A ban may have come while it was paused, or was being dealt."""
        if isinstance(table, SharedTable) and len(self.tables.get(table, ())) == 1:
            with suppress(SaveError):
                await self._send_away(table.record.playing)

    async def _send_away(self, people: Collection[str]) -> None:
        found = await self.database.run(lambda db: [roll.get(db, each) for each in people])
        for member in filter(None, found):
            if member.banned or member.removed:
                await self.organiser.send_away(member.id)
                await self.unseat(member.id)

    async def unseat(self, person: str) -> None:
        for table in self.shared_tables:
            if isinstance(table, WaitingTable):
                for visitor in [each for each in table.seats if each.id == person]:
                    self._take_off(visitor, table)
            else:
                await table.unseat(person)

    async def close_table(self, table: WaitingTable | SharedTable) -> None:
        if isinstance(table, SharedTable):
            await table.abandon()
        else:
            for visitor in list(table.seats):
                self._take_off(visitor, table)
        self.changed.fire()

    async def close(self) -> SaveError | None:
        await self.organiser.stop()
        lost = await super().close()
        for table in list(self.waiting):
            await self.close_table(table)
        await self.writes.finish()
        self.tasks.cancel()
        await asyncio.to_thread(self._settings_writer.shutdown)
        await asyncio.to_thread(self.database.close)
        return lost

    def check_tables(self, person: str, leaving: Table | None) -> None:
        if len(self.unsaved) >= MOST_UNSAVED:
            raise FortyError(
                translatable("The server cannot save games just now. Try again later.")
            )
        # The table that is being left counts only if another of their connections stays at it.
        playing = sum(at.count(person) > (table is leaving) for table, at in self.tables.items())
        waiting = sum(
            visitor.id == person
            for table in self.waiting
            for visitor in table.seats.keys() - table.away
        )
        if playing + waiting >= self.limits.tables:
            raise FortyError(
                translatable("You are at {most} tables, the most allowed here. Leave one first."),
                most=self.limits.tables,
            )

    async def game_to_return_to(self, person: str) -> str | None:
        """The game that a lost link was at, or that is in play or unsaved."""
        game = self._dropped_from.pop(person, None) or self._game_in_play(person)
        game = game or next((table.id for table in self.unsaved_of(person)), None)
        return game or await asyncio.to_thread(self.store(person).read_bookmark)

    async def remember_game(self, person: str, store: Store, dropped: str | None) -> None:
        assert isinstance(store, MemberStore)
        if dropped:
            self._dropped_from[person] = dropped
        async with self.lock("person", person):
            game = self._game_in_play(person) or self._dropped_from.get(person)
            await asyncio.to_thread(store.write_bookmark, game)

    def open_shared(self, path: Path, person: str) -> Table | None:
        return self._games.reopen(path, person) if self.archive.is_shared(path) else None

    def link_to_game(self, game: str) -> str:
        return self.link(LinkTo.GAME, game)

    def read_shared(self, game: str) -> Record:
        if not (path := self.archive.table_file(game)).exists():
            raise FortyError(translatable("Its players have deleted that game."))
        return Record.read(path)

    def shared_results(self, person: str) -> list[SharedResults]:
        return self.database.call(history.totals, person)

    async def add_daily_solver(self, person: str, game: str, day: date, tries: int) -> None:
        await self.database.run(daily_solvers.add, person, game, day, tries)

    async def daily_solvers(self, game: str, day: date) -> list[Solver]:
        return await self.database.run(daily_solvers.on, game, day)

    def table_closed(self, table: Table) -> None:
        if isinstance(table, SharedTable):
            self._games.table_closed(table)

    async def open_waiting(
        self, visitor: Visitor, setup: Setup, level: Level, **terms: bool | int
    ) -> WaitingTable:
        await self._check_room(visitor)
        return self._new_waiting(visitor, setup, level, terms)

    async def play_now(
        self, visitor: Visitor, setup: Setup, level: Level, title: str, clock: int
    ) -> WaitingTable:
        """With whoever else is waiting, or else at a new table that soon starts by itself."""
        await self._check_room(visitor)
        if table := next((each for each in self.waiting if each.starts_at and each.free), None):
            table.admit(visitor)
            return table
        terms = {"public": True, "clock": clock, "latecomers": True}
        table = self._new_waiting(visitor, setup, level, terms)
        table.starts_at = time.monotonic() + self.limits.play_now
        self.tasks.start(self._start_soon(table, title))
        return table

    async def wait_at(self, visitor: Visitor, table: WaitingTable) -> None:
        await self._check_room(visitor)
        if table not in self.waiting:
            raise FortyError(translatable("That table is no longer open."))
        table.admit(visitor)

    def keep_seat(self, visitor: Visitor, table: WaitingTable, seconds: float) -> None:
        table.away.add(visitor)
        table.changed.fire()

        async def give_it_up() -> None:
            self._take_off(visitor, table)

        self.tasks.after(seconds, give_it_up)

    def withdraw(self, visitor: Visitor, table: WaitingTable) -> None:
        if visitor not in table.away:
            self._take_off(visitor, table)

    def _take_off(self, visitor: Visitor, table: WaitingTable) -> None:
        table.away.discard(visitor)
        if table.seats.pop(visitor, None) is not None:
            if not table.seats and table in self.waiting:
                self.waiting.remove(table)
            table.changed.fire()

    async def start(self, table: WaitingTable, title: str) -> None:
        if table not in self.waiting:
            return
        self.waiting.remove(table)
        people = {seat: visitor.id for visitor, seat in table.seats.items()}
        away = {visitor.id: visitor.name for visitor in table.away}
        try:
            table.dealt = await self._games.deal(
                dealer_by_lot(table.setup),
                people,
                table.level,
                title,
                table.terms,
                table.chat,
                away,
            )
            self._dropped_from |= dict.fromkeys(away, table.dealt.game)
        except FortyError:
            if table.seats:
                self.waiting.append(table)
            raise
        finally:
            table.starts_at = None
            table.changed.fire()

    def _new_waiting(
        self, visitor: Visitor, setup: Setup, level: Level, terms: dict[str, int]
    ) -> WaitingTable:
        agreed = TableTerms.model_validate({"code": new_code(*TABLE_CODE), **terms})
        table = WaitingTable(setup, level, agreed, Chat(self.limits))
        table.changed.listeners.add(self.changed.fire)
        self.waiting.append(table)
        table.admit(visitor)
        return table

    async def _start_soon(self, table: WaitingTable, title: str) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self.limits.play_now):
                await table.changed.until(lambda: not table.free or table not in self.waiting)
        # If it fails, the table is left for its people to start, and they are told the cause.
        with suppress(FortyError):
            await carried_through(self.start(table, title))

    async def _check_room(self, visitor: Visitor) -> None:
        await asyncio.to_thread(self.store(visitor.id).check_room)
        # Last, so that no other connection can take the room before the caller does.
        self.check_tables(visitor.id, None)

    def _game_in_play(self, person: str) -> str | None:
        tables = (table for table, at in reversed(self.tables.items()) if person in at)
        return next((table.id for table in tables if table.seat_of(person) is not None), None)
