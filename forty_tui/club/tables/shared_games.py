"""Shared games, from their deal to their result."""

import asyncio
import logging
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from forty_tui.club.archive import Archive
from forty_tui.club.codes import TABLE_CODE, new_code
from forty_tui.club.member_store import MemberStore
from forty_tui.club.members.attendance import Attendance
from forty_tui.club.records import results
from forty_tui.club.tables.waiting_table import rated_if_fit
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.games.match import Match
from forty_tui.games.setup import Setup, set_up_again
from forty_tui.storage.format import Level, Occupant, TableTerms
from forty_tui.storage.record import Record
from forty_tui.table.chat import Chat, Remark
from forty_tui.table.seating import PARTNER_LEVEL, rivals_level, seat_bots
from forty_tui.table.shared import SharedTable
from forty_tui.table.venue import Opener, Venue
from forty_tui.tasks import Tasks, retry_saving

log = logging.getLogger(__name__)


class SharedGames:
    def __init__(
        self,
        archive: Archive,
        attendance: Attendance,
        venue: Venue,
        store: Callable[[str], MemberStore],
    ) -> None:
        self.database, self.archive, self._attendance = archive.database, archive, attendance
        self._venue, self._store = venue, store
        self.writes = Tasks()
        """Work on the records, which is finished before the server stops."""

    async def deal(
        self,
        setup: Setup,
        people: Mapping[int, str],
        level: Level,
        title: str,
        terms: TableTerms,
        chat: Chat,
        away: Mapping[str, str] | None = None,
    ) -> Opener:
        """`away` has the names of those who are dealt in although their links are lost."""
        here = self._attendance.here
        names = {**(away or {}), **{p: here[p].member.name for p in people.values() if p in here}}
        seated = {
            seat: Occupant(name=names[person], person=person)
            for seat, person in people.items()
            if person in names
        }
        terms = rated_if_fit(terms, setup, list(seated))
        record = Record(Match(setup), seat_bots(setup, seated, level), title, table=terms)
        try:
            await self.database.run(results.set_live, record.id, terms.code, live=record.over)
            path = await asyncio.to_thread(self.archive.share, record)
            if record.over:  # Four of a kind wins Forty as it is dealt.
                await self.database.run(results.write, record.as_save())
        except SaveError as error:
            log.warning("A shared game could not be dealt: %s", error)
            raise
        return Opener(partial(self._open, path, Record.read, chat), record.id, may_watch=True)

    def reopen(self, path: Path, person: str) -> SharedTable:
        def read(path: Path) -> Record:
            record = Record.read_unfinished(path)
            if person not in record.people:
                raise FortyError(translatable("That game is not among yours."))
            if person not in record.playing:
                raise FortyError(translatable("You have no seat in that game any more."))
            return record

        return self._open(path, read, Chat(self.archive.limits))

    def table_closed(self, table: SharedTable) -> None:
        if not table.record.over:
            pause = partial(results.set_live, game=table.id, code=table.terms.code, live=False)
            self.writes.start(self.database.run(pause))

    # What a shared table calls.

    async def deal_again(self, table: SharedTable, title: str) -> Opener | None:
        """For those who are there. Bots take the other seats. If it fails, the chat says why."""
        seats, new_partners = table.present, any(table.want_rematch.values())
        people = [table.seats[seat].person or "" for seat in seats]
        for seat, person in zip(seats, people, strict=True):
            try:
                await asyncio.to_thread(self._store(person).check_room)
            except FortyError:
                table.chat.add(Remark("no room", person, table.seats[seat].name))
                return None
        setup = set_up_again(table.setup)
        if not setup.rules.cuts_for_deal:
            setup = replace(setup, dealer=(table.setup.dealer + 1) % setup.players)
        level = rivals_level(table.seats, len(setup.scores), seats[0]) or PARTNER_LEVEL
        if new_partners:
            seats = _other_partners(seats, setup)
        seated = dict(zip(seats, people, strict=True))
        try:
            return await self.deal(setup, seated, level, title, table.terms, table.chat)
        except SaveError:
            table.chat.add(Remark("not dealt", "", ""))
            return None

    async def hand_over(self, record: Record, old: str | None, new: str) -> None:
        def change_hands() -> None:
            self._store(new).check_room()
            self.archive.give(record, [new])
            if old:
                self.archive.take_away(record.id, old)

        await asyncio.to_thread(change_hands)

    def game_ended(self, table: SharedTable) -> None:
        self.writes.start(self._record_result(table))

    def _open(self, path: Path, read: Callable[[Path], Record], chat: Chat) -> SharedTable:
        with self.archive.lock_shared(path).released_on_error() as save_lock:
            record = read(path)
        record.table = record.table or TableTerms(code=new_code(*TABLE_CODE))
        with suppress(SaveError):
            self.database.call(results.set_live, record.id, record.table.code, live=True)
        return SharedTable(
            record, save_lock, self._venue.workers.choose, self.archive.limits, chat, self
        )

    async def _record_result(self, table: SharedTable) -> None:
        """If the server stops first, its next start finds the result in the game's save."""
        try:
            await self._write_result(table)
        except SaveError as error:
            log.warning("The result of game %s is not written yet: %s", table.id, error)
            self._venue.tasks.start(retry_saving(partial(self._write_result_again, table)))

    async def _write_result_again(self, table: SharedTable) -> bool:
        with suppress(SaveError):
            await self._write_result(table)
            return True
        return False

    async def _write_result(self, table: SharedTable) -> None:
        changes = await self.database.run(results.write, table.record.as_save())
        for person, (before, after) in changes.items():
            table.tell_rating(person, f"{after} ({round(after.mean) - round(before.mean):+})")
        await self._attendance.refresh(changes)


def _other_partners(seats: list[int], setup: Setup) -> list[int]:
    """By lot, but never all as they were, if any draw can differ."""
    sides = len(setup.scores)

    def pairs(drawn: list[int]) -> list[bool]:
        return [one % sides == other % sides for one in drawn for other in drawn]

    draws = (random.sample(range(setup.players), len(seats)) for _ in range(100))
    return next((drawn for drawn in draws if pairs(drawn) != pairs(seats)), seats)
