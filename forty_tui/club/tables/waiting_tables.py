"""All the tables that wait for their players. Each change is in the records before it is told."""

import asyncio
import logging
import time
from collections.abc import Collection, Iterator, Mapping

from forty_tui.club.alerts import Alert
from forty_tui.club.codes import TABLE_CODE, new_code
from forty_tui.club.database import Db
from forty_tui.club.members import news, roll
from forty_tui.club.members.attendance import Attendance
from forty_tui.club.places import ONE_AT_A_TIME
from forty_tui.club.records import slow_games
from forty_tui.club.tables.shared_games import SharedGames
from forty_tui.club.tables.waiting_table import Agreed, WaitingTable, forget_table
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.games.setup import Setup, dealer_by_lot
from forty_tui.storage.format import DAY, Level, SavedSetup, TableTerms
from forty_tui.table.chat import Chat
from forty_tui.table.venue import Venue
from forty_tui.tasks import one_at_a_time

log = logging.getLogger(__name__)

LASTS = 7 * DAY
NOT_OPEN = translatable("That table is no longer open.")


class WaitingTables:
    def __init__(self, games: SharedGames, attendance: Attendance, venue: Venue) -> None:
        self.lock = asyncio.Lock()
        self._games, self._attendance, self._venue = games, attendance, venue
        self._database, self._limits, self._alerts = (
            games.database,
            games.archive.limits,
            games.alerts,
        )
        self._names: dict[str, str] = {}
        self._tables = {table.terms.code: table for table in self._database.call(self._read)}
        self._starting: set[WaitingTable] = set()
        attendance.changed.listeners.add(self._note_names)
        venue.changed.listeners.add(self._start_those_ready)

    def __iter__(self) -> Iterator[WaitingTable]:
        return iter(list(self._tables.values()))

    def __contains__(self, table: object) -> bool:
        return isinstance(table, WaitingTable) and self._tables.get(table.terms.code) is table

    def name_of(self, member: str) -> str:
        return self._names.get(member, "")

    def is_away(self, member: str) -> bool:
        """With no link, or in another live game."""
        return member not in self._attendance.here or self._games.places.is_in_a_live_game(member)

    def missing_from(self, table: WaitingTable) -> list[str]:
        """Those in whose seats bots would sit, if it started now."""
        away = () if table.terms.slow else filter(self.is_away, table.seats)
        return [*away, *table.agreed.kept]

    @one_at_a_time
    async def open(
        self,
        member: str,
        setup: Setup,
        level: Level,
        title: str,
        terms: Mapping[str, object],
        rivals: Mapping[str, int] = {},
        seat: int = 0,
        rematch_of: str = "",
    ) -> WaitingTable:
        """`rivals` are challenged, each to a seat."""
        return await self._open(member, setup, level, title, terms, rivals, seat, rematch_of)

    @one_at_a_time
    async def play_now(
        self, member: str, setup: Setup, level: Level, title: str, clock: int
    ) -> WaitingTable:
        """With whoever else is waiting, or else at a new table that soon starts by itself."""
        for table in self:
            company = not all(map(self.is_away, table.seats)) and table.free
            if table.starts_at and (member in table.seats or company):
                return await self._sit(member, table)
        terms = {"public": True, "clock": clock, "latecomers": True}
        table = await self._open(member, setup, level, title, terms, {}, 0, "")
        table.starts_at = time.monotonic() + self._limits.play_now
        self._venue.tasks.after(self._limits.play_now, lambda: self._start_if_ready(table))
        return table

    @one_at_a_time
    async def sit(self, member: str, table: WaitingTable) -> None:
        await self._sit(member, table)

    @one_at_a_time
    async def move(self, member: str, table: WaitingTable, seat: int) -> None:
        if table in self and member in table.seats and seat in table.free:
            table.seats[member] = seat
            await self._keep(table)

    @one_at_a_time
    async def keep_seat(self, member: str, table: WaitingTable, rival: str) -> None:
        if table not in self or member not in table.seats:
            raise FortyError(NOT_OPEN)
        if rival in table.members:
            raise FortyError(translatable("They have a seat here already."))
        if not table.free:
            raise FortyError(translatable("There is no empty seat."))
        await self._check_rival(member, rival)
        table.agreed.kept[rival] = table.free[0], member
        await self._keep(table)
        await self._alert_challenged(table, [rival])

    @one_at_a_time
    async def free_seat(self, table: WaitingTable, rival: str) -> None:
        if table in self and rival in table.agreed.kept:
            del table.agreed.kept[rival]
            await self._keep(table, rival)

    @one_at_a_time
    async def decline(self, member: str, table: WaitingTable) -> None:
        if table in self and member in table.agreed.kept:
            await self._turn_down(member, table, "declined")

    @one_at_a_time
    async def leave(self, member: str, table: WaitingTable) -> None:
        if table in self:
            await self._take_off(member, table)

    @one_at_a_time
    async def note_returning(self, member: str, table: WaitingTable, returning: bool) -> None:
        if table in self and returning != (member in table.agreed.returning):
            table.agreed.returning ^= {member}
            await self._keep(table)

    @one_at_a_time
    async def start(self, table: WaitingTable, without: list[str]) -> None:
        """Bots take the empty seats, and those of the people named, if they are still missing."""
        if table in self and table.seats:
            if not set(missing := self.missing_from(table)) <= set(without):
                names = ", ".join(map(self.name_of, missing))
                raise FortyError(translatable("{name} is away"), name=names)
            await self._deal(table, missing)

    @one_at_a_time
    async def close(self, table: WaitingTable) -> None:
        await self._drop(table)

    @one_at_a_time
    async def merge(self, old: str, new: str) -> None:
        """Two members have turned out to be one."""
        await self._read_names([new])
        for table in (each for each in self if old in each.members):
            agreed = table.agreed
            if new in table.members:
                table.remove(old)
            agreed.seats = {new if m == old else m: n for m, n in agreed.seats.items()}
            agreed.kept = {
                new if m == old else m: (n, new if by == old else by)
                for m, (n, by) in agreed.kept.items()
            }
            await self._keep(table)

    @one_at_a_time
    async def obey_records(self) -> None:
        """Whoever is banned, removed or gone loses their seat."""
        wanted = {member for table in self for member in table.members}
        for member in wanted - await self._read_names(wanted):
            for table in self:
                if member in table.agreed.kept:
                    await self._turn_down(member, table, "closed")
                elif member in table.seats:
                    await self._take_off(member, table)
        self._start_those_ready()

    @one_at_a_time
    async def close_the_old(self) -> None:
        for table in (each for each in self if each.agreed.opened + LASTS < time.time()):
            for member in table.seats:
                if others := [self.name_of(each) for each in table.members if each != member]:
                    await self._database.run(news.add, member, "lapsed", ", ".join(others))
            await self._drop(table)

    async def _open(
        self,
        member: str,
        setup: Setup,
        level: Level,
        title: str,
        terms: Mapping[str, object],
        rivals: Mapping[str, int],
        seat: int,
        rematch_of: str,
    ) -> WaitingTable:
        agreed = Agreed(
            setup=SavedSetup.of(setup if rematch_of else dealer_by_lot(setup)),
            level=level,
            terms=TableTerms.model_validate({**terms, "code": new_code(*TABLE_CODE)}),
            title=title,
            opener=member,
            opened=time.time(),
            seats={member: seat},
            kept={rival: (n, member) for rival, n in rivals.items()},
            starts_when_full=bool(rivals),
            rematch_of=rematch_of,
        )
        await self._check_room(member, agreed.terms)
        for rival in rivals:
            await self._check_rival(member, rival)
        abandoned = [each for each in self if each.agreed.opener == member and not each.seats]
        for old in abandoned[: -self._limits.challenges]:
            await self._drop(old)
        table = self._table_for(agreed)
        await self._database.run(_write, agreed.terms.code, agreed.model_dump_json())
        self._tables[agreed.terms.code] = table
        self._tell(table)
        await self._alert_challenged(table, list(rivals))
        return table

    async def _sit(self, member: str, table: WaitingTable) -> WaitingTable:
        if table not in self:
            raise FortyError(NOT_OPEN)
        if member in table.seats:
            return table
        if member not in table.agreed.kept and not table.free:
            raise FortyError(translatable("That table is full. You can watch once it has started."))
        await self._check_room(member, table.terms)
        kept = table.agreed.kept.pop(member, None)
        table.seats[member] = kept[0] if kept else table.free[0]
        await self._keep(table)
        if self._is_ready(table):
            await self._deal(table, [])
        elif table.full:
            names = ", ".join(map(self.name_of, table.seats))
            for other in (each for each in table.seats if each != member):
                tell = self._alerts.push if table.in_room[other] else self._alerts.send
                tell(other, Alert("filled", table.terms.code, names))
        return table

    async def _check_room(self, member: str, terms: TableTerms) -> None:
        limits, waiting = self._limits, [table for table in self if member in table.seats]
        self._games.store(member).check_guests_room()
        await self._read_names([member])
        if len(waiting) >= limits.challenges:
            message = translatable(
                "You are waiting at {most} tables. Leave one, under Games in play."
            )
            raise FortyError(message, most=limits.challenges)
        if terms.slow:
            playing = await self._database.run(slow_games.of_member, member)
            if len(playing) + sum(table.terms.slow for table in waiting) >= limits.slow_games:
                message = translatable("You have {most} slow games, the most allowed here.")
                raise FortyError(message, most=limits.slow_games)
        elif terms.clock and self._games.places.is_in_a_live_game(member):
            raise FortyError(ONE_AT_A_TIME)

    async def _check_rival(self, member: str, rival: str) -> None:
        if rival == member:
            raise FortyError(translatable("You cannot challenge yourself."))
        if not await self._read_names([rival]):
            raise FortyError(translatable("That member is no longer here."))
        if any(table.agreed.kept.get(rival, (0, ""))[1] == member for table in self):
            message = translatable("{name} has yet to answer your last challenge.")
            raise FortyError(message, name=self.name_of(rival))

    async def _alert_challenged(self, table: WaitingTable, rivals: list[str]) -> None:
        for rival in rivals:
            _, challenger = table.agreed.kept[rival]
            if challenger not in await self._database.run(roll.muted_by, rival):
                self._alerts.send(
                    rival, Alert("challenge", table.terms.code, self.name_of(challenger))
                )

    async def _turn_down(self, member: str, table: WaitingTable, why: news.Kind) -> None:
        """A challenge that leaves its maker alone is over."""
        _, challenger = table.agreed.kept.pop(member)
        await self._database.run(news.add, challenger, why, self.name_of(member))
        if table.agreed.starts_when_full and table.members == [challenger]:
            await self._drop(table, member)
        else:
            await self._keep(table, member)

    async def _take_off(self, member: str, table: WaitingTable) -> None:
        before = table.members
        table.remove(member)
        for_strangers = table.starts_at or table.agreed.starts_when_full
        await (self._drop if for_strangers and not table.seats else self._keep)(table, *before)

    def _is_ready(self, table: WaitingTable) -> bool:
        """Whether it starts by itself now."""
        if table.starts_at is None:
            due = table.full and (table.terms.slow or table.agreed.starts_when_full)
        else:
            due = table.full or table.starts_at <= time.monotonic()
        return due and bool(table.seats) and not self.missing_from(table)

    def _start_those_ready(self) -> None:
        for table in filter(self._is_ready, self._tables.values()):
            if table not in self._starting:
                self._starting.add(table)
                self._venue.tasks.start(self._start_if_ready(table))

    @one_at_a_time
    async def _start_if_ready(self, table: WaitingTable) -> None:
        try:
            if table in self and self._is_ready(table):
                await self._deal(table, [])
        except FortyError:
            # It is left for its people to start, and they are told the cause.
            table.starts_at = None
        else:
            self._starting.discard(table)
        table.changed.fire()

    async def _deal(self, table: WaitingTable, missing: list[str]) -> None:
        agreed, people = table.agreed, {n: m for m, n in table.seats.items() if m not in missing}
        table.dealt = await self._games.deal(
            table.setup, people, agreed.level, agreed.title, agreed.terms, table.chat
        )
        del self._tables[agreed.terms.code]
        await self._games.tell_left_out(
            [m for m in missing if m in table.seats], [*people.values()]
        )
        for member in () if agreed.terms.slow else people.values():
            if not table.in_room[member]:
                self._venue.summon(member, table.dealt)
        self._tell(table)

    async def _keep(self, table: WaitingTable, *others: str) -> None:
        """On a full disk the change holds until the server stops."""
        try:
            await self._database.run(_write, table.terms.code, table.agreed.model_dump_json())
        except SaveError as error:
            log.warning("A waiting table is not saved: %s", error)
        self._tell(table, *others)

    async def _drop(self, table: WaitingTable, *others: str) -> None:
        if table in self:
            await self._database.run(forget_table, table.terms.code)
            members = table.members
            del self._tables[table.terms.code]
            table.seats.clear()
            self._tell(table, *members, *others)

    def _tell(self, table: WaitingTable, *others: str) -> None:
        table.changed.fire()
        self._venue.changed.fire()
        self._alerts.changed_for(*table.members, *others)

    def _note_names(self) -> None:
        here = self._attendance.here
        self._names |= {each: here[each].member.name for each in self._names.keys() & here.keys()}

    async def _read_names(self, members: Collection[str]) -> set[str]:
        """Gives those who may still play."""
        found = await self._database.run(roll.get_all, members)
        self._names |= {each.id: each.name for each in found}
        return {each.id for each in found if not (each.banned or each.removed)}

    def _table_for(self, agreed: Agreed) -> WaitingTable:
        return WaitingTable(agreed, Chat(self._limits))

    def _read(self, db: Db) -> list[WaitingTable]:
        tables = []
        for code, state in db.execute(
            "SELECT code, CAST(state AS BLOB) FROM waiting_tables"
        ).fetchall():
            try:
                tables.append(self._table_for(Agreed.model_validate_json(state)))
            except ValueError:
                log.error("The record of a waiting table is damaged, so the table has closed")
                forget_table(db, code)
        return tables


def _write(db: Db, code: str, state: str) -> None:
    db.execute("REPLACE INTO waiting_tables VALUES (?, ?)", (code, state))
