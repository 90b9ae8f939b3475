"""Shared games, from their deal to their result."""

import asyncio
import logging
import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from forty_tui.club.alerts import Alerts
from forty_tui.club.archive import Archive
from forty_tui.club.codes import TABLE_CODE, new_code
from forty_tui.club.database import Db
from forty_tui.club.member_store import MemberStore
from forty_tui.club.members import news, roll
from forty_tui.club.members.attendance import Attendance
from forty_tui.club.places import Places
from forty_tui.club.records import results, slow_games
from forty_tui.club.tables.slow_clock import SlowClock
from forty_tui.club.tables.slow_table import SlowTable
from forty_tui.club.tables.waiting_table import forget_table, rated_if_fit
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.games.match import Match
from forty_tui.games.setup import Setup, set_up_again
from forty_tui.storage.format import Heading, Level, Occupant, TableTerms
from forty_tui.storage.record import Record
from forty_tui.table.chat import Chat, Remark
from forty_tui.table.seating import PARTNER_LEVEL, rivals_level, seat_bots
from forty_tui.table.shared import SharedTable
from forty_tui.table.table import Table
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
        self._venue, self.store = venue, store
        self.alerts, self.places = Alerts(), Places(venue, store)
        self.slow_clock = SlowClock(self.database, venue, self.alerts)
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
    ) -> Opener:
        names = await self.database.run(roll.names_of, list(people.values()))
        seated = {n: Occupant(name=names[p], person=p) for n, p in people.items() if p in names}
        terms = rated_if_fit(terms, setup, list(seated))
        record = Record(Match(setup), seat_bots(setup, seated, level), title, table=terms)

        def enter(db: Db) -> None:
            forget_table(db, terms.code)
            results.set_live(db, record.id, terms.code, live=False)
            if terms.slow:
                slow_games.wake(db, record.id)
            if record.over:  # Four of a kind wins Forty as it is dealt.
                self._write(db, record.as_save(), record.people if terms.slow else [])

        try:
            path = await asyncio.to_thread(self.archive.share, record, enter)
        except SaveError as error:
            log.warning("A shared game could not be dealt: %s", error)
            raise
        return Opener(partial(self._open, path, Record.read, chat), record.id, may_watch=True)

    def reopen(self, path: Path, person: str, finished_too: bool) -> SharedTable:
        def read(path: Path) -> Record:
            record = Record.read(path) if finished_too else Record.read_unfinished(path)
            if person not in record.people or (record.night and record.over):
                raise FortyError(translatable("That game is not among yours."))
            if person not in record.playing:
                raise FortyError(translatable("You have no seat in that game any more."))
            return record

        return self._open(path, read, None)

    def open_slow(self, game: str) -> SharedTable:
        return self._open(self.archive.table_file(game), Record.read, None)

    async def tell_left_out(self, missing: list[str], others: list[str]) -> None:
        def tell(db: Db) -> None:
            for member in missing:
                news.add(db, member, "went on", ", ".join(roll.names_of(db, others).values()))

        if missing:
            await self.database.run(tell)
            self.alerts.changed_for(*missing)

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
            if table.terms.clock and self.places.is_in_a_live_game(person):
                table.chat.add(Remark("busy", person, table.seats[seat].name))
                return None
            try:
                self.store(person).check_guests_room()
            except FortyError:
                table.chat.add(Remark("no room", person, table.seats[seat].name))
                return None
        setup = next_setup(table.setup)
        level = rivals_level(table.seats, len(setup.scores), seats[0]) or PARTNER_LEVEL
        if new_partners:
            seats = _other_partners(seats, setup)
        seated = dict(zip(seats, people, strict=True))
        try:
            dealt = await self.deal(setup, seated, level, title, table.terms, table.chat)
        except SaveError:
            table.chat.add(Remark("not dealt", "", ""))
            return None
        away = [table.seats[seat].person or "" for seat in table.awaited]
        for person in away:
            await self.places.forget(person, table.id)
        with suppress(SaveError):
            await self.tell_left_out(away, people)
        return dealt

    async def hand_over(self, record: Record, old: str | None, new: str) -> None:
        def change_hands() -> None:
            self.store(new).check_guests_room()
            self.archive.give(record, [new])
            if old:
                self.archive.take_away(record.id, old)

        await asyncio.to_thread(change_hands)

    def check_free(self, person: str, table: Table) -> None:
        self._venue.check_free(person, table)

    def game_ended(self, table: SharedTable) -> None:
        self.writes.start(self._record_result(table))

    def _open(self, path: Path, read: Callable[[Path], Record], chat: Chat | None) -> SharedTable:
        """With no chat, it is being resumed."""
        limits, call = self.archive.limits, self.database.call
        with self.archive.lock_shared(path).released_on_error() as save_lock:
            record = read(path)
            terms = record.table = record.table or TableTerms(code=new_code(*TABLE_CODE))
            state = call(slow_games.state_of, record.id) if terms.slow else None
        if not record.over:
            with suppress(SaveError):
                call(results.set_live, record.id, terms.code, live=True)
                names = call(roll.names_of, record.people)
                record.seats = tuple(
                    seat.model_copy(update={"name": names.get(seat.person or "", seat.name)})
                    for seat in record.seats
                )
        parts = record, save_lock, self._venue.workers.choose, limits, chat or Chat(limits), self
        if state:
            return SlowTable(*parts, slow=self.slow_clock, state=state, day=limits.day)
        return SharedTable(*parts, resumed=chat is None)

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
        record = table.record
        absent = [
            table.seats[seat].person or "" for seat in table.people if seat not in table.present
        ]
        changes = await self.database.run(
            self._write, record.as_save(), [] if record.night else absent
        )
        self.alerts.changed_for(*record.people)
        for person, (before, after) in changes.items():
            table.tell_rating(person, f"{after} ({round(after.mean) - round(before.mean):+})")
        await self._attendance.refresh(changes)

    def _write(self, db: Db, save: Heading, absent: list[str]) -> results.Changes:
        for member in absent:
            others = [seat for seat in save.seats if seat.person != member]
            names = [seat.name for seat in others if seat.person] or [others[0].name]
            news.add(db, member, "ended", ", ".join(names), save.id)
        return results.write(db, save)


def next_setup(last: Setup) -> Setup:
    """For a rematch, which passes the deal on."""
    setup = set_up_again(last)
    if setup.rules.cuts_for_deal:
        return setup
    return replace(setup, dealer=(last.dealer + 1) % setup.players)


def _other_partners(seats: list[int], setup: Setup) -> list[int]:
    """By lot, but never all as they were, if any draw can differ."""
    sides = len(setup.scores)

    def pairs(drawn: list[int]) -> list[bool]:
        return [one % sides == other % sides for one in drawn for other in drawn]

    draws = (random.sample(range(setup.players), len(seats)) for _ in range(100))
    return next((drawn for drawn in draws if pairs(drawn) != pairs(seats)), seats)
