"""Everyone on the server, and every table that is in memory."""

import asyncio
import logging
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from pathlib import Path
from weakref import WeakValueDictionary

from forty_tui.bots.thinkers import Workers
from forty_tui.errors import FortyError, SaveError, later
from forty_tui.games.match import Match
from forty_tui.games.setup import Setup, set_up_again
from forty_tui.storage.format import Level, Seat
from forty_tui.storage.record import Record
from forty_tui.storage.text import NAME_LENGTH
from forty_tui.table.club.allowance import Allowance
from forty_tui.table.club.archive import Archive
from forty_tui.table.club.codes import INVITATION, bare, new_code
from forty_tui.table.club.gathering import Gathering
from forty_tui.table.club.limits import ClubError, ClubLimits
from forty_tui.table.club.member import Member
from forty_tui.table.club.shared import Notice, SharedTable
from forty_tui.table.club.signal import Signal
from forty_tui.table.seating import PARTNER_LEVEL, rivals_level, seat_bots
from forty_tui.table.table import Table

log = logging.getLogger(__name__)

MOST_LISTED = 60
MOST_UNSAVED = 1000
SAVE_AGAIN_SECONDS = 5


class Club:
    def __init__(self, root: Path, limits: ClubLimits) -> None:
        self.limits = limits
        self.thinker = Workers(os.cpu_count() or 1)
        self.archive = Archive(root, limits)
        self.changed = Signal()
        self.members: list[Member] = []
        self.gatherings: list[Gathering[Member]] = []
        self.live: dict[str, Table] = {}
        self.guesses = Allowance(limits.guesses, seconds=600)
        self.dropped_from: dict[str, str] = {}
        """For each person whose link was lost, the game that they were at."""
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._unsaved: dict[Table, asyncio.Task[None]] = {}
        """Tables that nobody is at, kept because their games could not be written."""
        self._clerk = ThreadPoolExecutor(1)

    async def admit(self, key: str | None, name: str, address: str) -> Member:
        member = await asyncio.to_thread(Member, self, key, name, address)
        await member.find_way_back()
        self.members.append(member)
        self.changed.fire()
        return member

    async def dismiss(self, member: Member) -> None:
        for gathering in list(self.gatherings):
            self.withdraw(member, gathering)
        for table in list(member.tables):
            await member.leave(table)
        self.members.remove(member)
        self.changed.fire()

    async def close(self) -> None:
        for retrying in self._unsaved.values():
            retrying.cancel()
        for table in list(self.live.values()):
            await table.close()
            if table.unsaved:
                log.error("The last moves of game %s are lost: %s", table.id, table.unsaved)
        await self.thinker.close()
        await asyncio.to_thread(self._clerk.shutdown)

    def lock(self, name: str) -> asyncio.Lock:
        """Held while a game's table is opened or closed, or while a person opens any."""
        return self._locks.setdefault(name, asyncio.Lock())

    async def knows(self, person: str) -> bool:
        """Whether this person has any game here, if only in memory."""
        root = self.archive.store(person).root
        return bool(self.unsaved_of(person)) or await asyncio.to_thread(root.is_dir)

    def unsaved_of(self, person: str) -> list[Table]:
        return [table for table in self._unsaved if table.seat_of(person) is not None]

    def write_later(self, write: Callable[[], None]) -> None:
        """Small writes go in order, off the event loop that every player shares."""

        def attempt() -> None:
            try:
                write()
            except FortyError as error:
                log.warning("%s", error)

        self._clerk.submit(attempt)

    def seat(self, member: Member, table: Table) -> None:
        if not table.closed:
            self.live[table.id] = table
        if table in self.unsaved_of(member.person):
            self._unsaved.pop(table).cancel()
        member.tables.append(table)
        self.changed.fire()

    async def unseat(self, member: Member, table: Table) -> None:
        """With none of its players left, a table pauses and leaves memory, once it is saved."""
        if table in member.tables:
            member.tables.remove(table)
        if not await self._put_away(table) and table not in self._unsaved:
            retrying = asyncio.create_task(self._save_in_time(table), context=Context())
            self._unsaved[table] = retrying
        self.changed.fire()

    async def _put_away(self, table: Table) -> bool:
        """Close the table unless a player is at it. False if it must stay, for being unsaved."""
        # Some ways into a person's own game, such as a night, do not know its id beforehand.
        owner = next(seat.person for seat in table.seats if seat.person)
        async with self.lock(table.id if isinstance(table, SharedTable) else owner):
            at_table = (other for other in self.members if table in other.tables)
            if table.closed or any(table.seat_of(other.person) is not None for other in at_table):
                return True
            if not await table.try_to_save():
                return False
            del self.live[table.id]
            await table.close()
            return True

    async def _save_in_time(self, table: Table) -> None:
        while True:
            await asyncio.sleep(SAVE_AGAIN_SECONDS)
            if await asyncio.shield(self._put_away(table)):
                break
        del self._unsaved[table]
        self.changed.fire()

    def check_tables(self, member: Member) -> None:
        selves = [other for other in self.members if other.person == member.person]
        # The table that this connection is leaving does not count.
        tables = {table for other in selves if other is not member for table in other.tables}
        if len(self._unsaved) >= MOST_UNSAVED:
            raise ClubError(later("The server cannot save games just now. Try again later."))
        waiting = sum(other in gathering.seats for gathering in self.gatherings for other in selves)
        if len(tables) + waiting >= self.limits.tables:
            raise ClubError(
                later("You are at {most} tables, the most allowed here. Leave one first."),
                most=self.limits.tables,
            )

    def check_guesses(self, member: Member) -> None:
        if not self.guesses.left(member.address):
            raise ClubError(later("Too many wrong codes. Try again in ten minutes."))

    def notice(self, public: bool) -> Notice:
        return Notice(public, new_code(*INVITATION))

    @property
    def shared_tables(self) -> list[SharedTable]:
        return [table for table in self.live.values() if isinstance(table, SharedTable)]

    @property
    def places(self) -> list[Gathering[Member] | SharedTable]:
        return [*self.gatherings, *self.shared_tables]

    def public_places(self) -> list[Gathering[Member] | SharedTable]:
        return [place for place in self.places if place.notice.public][:MOST_LISTED]

    def listing(self, place: Gathering[Member] | SharedTable, member: Member) -> tuple[str, str]:
        """What this member could do at a table, and who is there."""
        say, game = member.words.say, member.words.game(place.setup.rules.name)
        if isinstance(place, Gathering):
            names = ", ".join(sitter.name for sitter in place.seats)
            seated = f"{len(place.seats)}/{place.setup.players}"
            return say("Join {game}", game=game), f"{seated}  {names}"
        mine = place.seat_of(member.person) is not None
        label = say("Rejoin {game}", game=game) if mine else say("Watch {game}", game=game)
        return label, ", ".join(place.seats[seat].name for seat in place.people)

    def invitation(self, member: Member, typed: str) -> Gathering[Member] | SharedTable:
        self.check_guesses(member)
        for place in self.places:
            if bare(place.notice.code) == bare(typed):
                return place
        self.guesses.spend(member.address)
        raise ClubError(later("No open table has that code."))

    async def gather(
        self, member: Member, setup: Setup, level: Level, public: bool
    ) -> Gathering[Member]:
        await self._check_room(member)
        gathering = Gathering[Member](setup, level, self.notice(public))
        gathering.changed.listeners.add(self.changed.fire)
        self.gatherings.append(gathering)
        gathering.seat(member)
        return gathering

    async def enter(self, member: Member, gathering: Gathering[Member]) -> None:
        await self._check_room(member)
        if gathering not in self.gatherings:
            raise ClubError(later("That table is no longer open."))
        gathering.seat(member)

    def withdraw(self, member: Member, gathering: Gathering[Member]) -> None:
        gathering.unseat(member)
        if not gathering.seats and gathering in self.gatherings:
            self.gatherings.remove(gathering)
            self.changed.fire()

    async def start(self, member: Member, gathering: Gathering[Member]) -> None:
        if member is not gathering.opener or gathering not in self.gatherings:
            return
        self.gatherings.remove(gathering)
        people = {
            seat: Seat(name=sitter.name, person=sitter.person)
            for sitter, seat in gathering.seats.items()
        }
        try:
            gathering.dealt = await self._deal(member, gathering.setup, people, gathering.level)
        except FortyError:
            self.gatherings.append(gathering)
            raise
        gathering.changed.fire()

    async def rematch(self, member: Member, table: SharedTable) -> None:
        """Deal again once all who are still there have asked. Bots take the seats of the others."""
        async with self.lock(table.id):
            if table.rematch or not table.want_rematch.issuperset(table.present):
                return
            people = {seat: table.seats[seat] for seat in table.present}
            for seat in people.values():
                await asyncio.to_thread(self.archive.check_room, seat.person or "")
            level = rivals_level(table.seats, len(table.setup.scores), min(people, default=0))
            setup = set_up_again(table.setup)
            table.rematch = await self._deal(member, setup, people, level or PARTNER_LEVEL)
        table.changed.fire()

    async def _check_room(self, member: Member) -> None:
        self.check_tables(member)
        await asyncio.to_thread(self.archive.check_room, member.person)

    async def _deal(
        self, member: Member, setup: Setup, people: Mapping[int, Seat], level: Level
    ) -> Path:
        seats = seat_bots(setup, _told_apart(people), level)
        record = Record(Match(setup), seats, member.words.game(setup.rules.name))
        try:
            return await asyncio.to_thread(self.archive.share, record)
        except SaveError as error:
            log.warning("A shared game could not be dealt: %s", error)
            raise


def _told_apart(people: Mapping[int, Seat]) -> dict[int, Seat]:
    names = [seat.name.casefold() for seat in people.values()]
    seats = dict(people)
    for n, seat in people.items():
        if names.count(seat.name.casefold()) > 1:
            seats[n] = Seat(name=f"{seat.name[: NAME_LENGTH - 2]} {n + 1}", person=seat.person)
    return seats
