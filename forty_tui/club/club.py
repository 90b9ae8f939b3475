"""Everyone on a server, and the tables that they share."""

import asyncio
import logging
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from pathlib import Path

from forty_tui.bots.worker_pool import WorkerPool
from forty_tui.club import start_up
from forty_tui.club.database import outside_changes
from forty_tui.club.limits import ClubLimits
from forty_tui.club.links import LinkTo, link
from forty_tui.club.member_store import MemberStore
from forty_tui.club.members import merge_members, roll
from forty_tui.club.members.attendance import Attendance
from forty_tui.club.places import ONE_AT_A_TIME
from forty_tui.club.records import daily_solvers, history
from forty_tui.club.tables.shared_games import SharedGames
from forty_tui.club.tables.slow_clock import NOBODY
from forty_tui.club.tables.waiting_table import WaitingTable
from forty_tui.club.tables.waiting_tables import WaitingTables
from forty_tui.club.tournaments.organiser import Organiser
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.storage.format import WITHOUT_WINNER
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.table.chat import Chat
from forty_tui.table.shared import SharedTable
from forty_tui.table.table import Table
from forty_tui.table.venue import SharedResults, Solver, Venue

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
        self._games = SharedGames(archive, self.attendance, self, self.store)
        self.writes, self.alerts, self.places = (
            self._games.writes,
            self._games.alerts,
            self._games.places,
        )
        self.waiting = WaitingTables(self._games, self.attendance, self)
        self.organiser = Organiser(self, self._games, self.attendance)
        self.organiser.changed.listeners.add(self.changed.fire)
        self._settings_writer = ThreadPoolExecutor(1)

    @property
    def shared_tables(self) -> list[WaitingTable | SharedTable]:
        """Once a rematch is dealt, the table's code belongs to the rematch."""
        dealt = (table for table in self.tables if isinstance(table, SharedTable))
        open_ = (t for t in dealt if not t.rematch and t.record.ending not in WITHOUT_WINNER)
        return [*self.waiting, *sorted(open_, key=lambda table: table.finished)]

    def link(self, kind: LinkTo, code: str) -> str:
        return link(self.attendance.notes, kind, code)

    def store(self, person: str) -> MemberStore:
        return MemberStore(self.archive, person, self._settings_writer)

    async def knows(self, person: str) -> bool:
        """Whether this person has any game here, if only in memory, or has signed up for any."""
        root = self.archive.store(person).root
        waiting = bool(self.unsaved_of(person)) or self.organiser.has_entered(person)
        waiting = waiting or any(person in table.members for table in self.waiting)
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
                await self.keep_slow_time()
                await self.waiting.close_the_old()
            except SaveError as error:
                log.warning("%s", error)
            except Exception:
                log.exception("The club's records could not be followed")
            await asyncio.sleep(WATCH_SECONDS)

    async def keep_slow_time(self) -> bool:
        """Wake the slow games in which something is due, and give whether there are any."""
        return await self._games.slow_clock.keep_time(self._games.open_slow)

    async def obey_records(self) -> None:
        """Those who are banned or removed lose their seats, even if they are away."""
        await self.attendance.refresh()
        await self.organiser.reload()
        await self.waiting.obey_records()
        seated = {p for t in self.tables if isinstance(t, SharedTable) for p in t.record.people}
        await self._send_away(seated | self.organiser.players())
        await self._follow_names([t for t in self.tables if isinstance(t, SharedTable)])
        rooms = *self.waiting, *self.tables, *self.organiser.in_play.values()
        await self._strike_out([self.chat, *(getattr(room, "chat", None) for room in rooms)])

    async def table_opened(self, table: Table) -> None:
        """A ban or a new name may have come while it was paused, or was being dealt."""
        if isinstance(table, SharedTable) and len(self.tables.get(table, ())) == 1:
            with suppress(SaveError):
                await self._send_away(table.record.playing)
                await self._follow_names([table])
                await self._strike_out([table.chat])

    async def _follow_names(self, tables: list[SharedTable]) -> None:
        """An event's tables keep the names of its draw."""
        tables = [table for table in tables if not table.record.night]
        people = {person for table in tables for person in table.record.people}
        names = {each.id: each.name for each in await self.database.run(roll.get_all, people)}
        for table in tables:
            await table.follow_names(names)

    async def _strike_out(self, chats: list[Chat | None]) -> None:
        """The lines of those who are silenced or banned."""
        speakers = {person for chat in filter(None, chats) for person in chat.speakers}
        for member in await self.database.run(roll.get_all, speakers) if speakers else ():
            for chat in filter(None, chats) if member.silenced or member.banned else ():
                chat.strike_out(member.id)

    async def _send_away(self, people: Collection[str]) -> None:
        for member in await self.database.run(roll.get_all, people):
            if member.banned or member.removed:
                await self.organiser.send_away(member.id)
                await self.unseat(member.id)

    async def unseat(self, person: str) -> None:
        for table in self.shared_tables:
            if isinstance(table, SharedTable):
                await table.unseat(person)
            elif person in table.seats:
                await self.waiting.leave(person, table)

    async def close_table(self, table: WaitingTable | SharedTable) -> None:
        await (table.abandon() if isinstance(table, SharedTable) else self.waiting.close(table))
        self.changed.fire()

    async def close(self) -> SaveError | None:
        await self.organiser.stop()
        self.changed.listeners.clear()
        self.tasks.cancel()
        async with self.waiting.lock:
            lost = await super().close()
        with suppress(SaveError):
            await self._games.slow_clock.note_time()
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
        if person != NOBODY and playing >= self.limits.tables:
            raise FortyError(
                translatable("You are at {most} tables, the most allowed here. Leave one first."),
                most=self.limits.tables,
            )

    async def check_name(self, person: str, name: str) -> None:
        await self.attendance.check_name(person, name)

    def check_free(self, person: str, table: Table) -> None:
        """An event calls only those who are free, and waits for nobody."""
        if isinstance(table, SharedTable) and table.is_timed and not table.record.night:
            playing = table.seat_of(person) is not None and not table.holds(person)
            if playing and len(table.people) > 1 and self.places.is_in_a_live_game(person, table):
                raise FortyError(ONE_AT_A_TIME)

    async def remember_game(self, person: str, store: Store, dropped: str | None) -> None:
        assert isinstance(store, MemberStore)
        await self.places.remember(person, store, dropped)

    def open_shared(self, path: Path, person: str, finished_too: bool) -> Table | None:
        shared = self.archive.is_shared(path)
        return self._games.reopen(path, person, finished_too) if shared else None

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
