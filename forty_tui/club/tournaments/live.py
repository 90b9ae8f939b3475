"""A club's event in play. It keeps to a clock, and waits only when the whole hall is empty."""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from forty_tui.club.codes import TABLE_CODE, new_code
from forty_tui.club.members.attendance import Attendance
from forty_tui.club.records import results
from forty_tui.club.tables.shared_games import SharedGames
from forty_tui.club.tables.waiting_table import rated_if_fit
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.plan import Plan
from forty_tui.club.tournaments.table import TournamentTable
from forty_tui.errors import FortyError, SaveError
from forty_tui.signal import Signal
from forty_tui.storage.files import writing
from forty_tui.storage.format import Ending, TableTerms
from forty_tui.storage.record import Record
from forty_tui.table.chat import Chat, Remark
from forty_tui.table.table import Table
from forty_tui.table.venue import Venue
from forty_tui.tournaments.announcers import announcer_for
from forty_tui.tournaments.live import LiveTournament
from forty_tui.tournaments.tournament import Fixture, Place, Tournament
from forty_tui.words.translator import words_in

log = logging.getLogger(__name__)

SITTING_DOWN_SECONDS = 0.5
"""The longest that one table's people are waited for, before the next table is called."""


class ClubTournament(LiveTournament):
    def __init__(
        self,
        tournament: Tournament,
        plan: Plan,
        venue: Venue,
        games: SharedGames,
        attendance: Attendance,
    ) -> None:
        super().__init__(tournament, venue)
        self._plan, self._games, self._attendance = plan, games, attendance
        self._archive, self._limits = games.archive, games.archive.limits
        self.chat = Chat(self._limits)
        self.ended = Signal()
        self.missing: set[str] = set()
        """Those whom a bot stands in for, until they show that they are back."""
        self._called: set[str] = set()
        self._waits_until: float | None = 0
        """None while the hall is empty. See EventTable.wait_until."""
        self._awaited = 0
        self._empty_timer: asyncio.Task[None] | None = None

    @property
    def _tables(self) -> list[TournamentTable]:
        return [table for table in self.tables.values() if isinstance(table, TournamentTable)]

    @property
    def dealt(self) -> int:
        """Rounds."""
        return self.tournament.draw.played + self.in_play

    async def start(self, deal: bool = True) -> None:
        tournament = self.tournament
        paths = [self._archive.table_file(tournament.part(f).save_id) for f in tournament.to_play]
        begun = await asyncio.to_thread(lambda: any(path.exists() for path in paths))
        self._venue.changed.listeners.add(self._check_attendance)
        self._check_attendance()
        if self._waits_until is not None and not (begun or tournament.draw.played):
            self.missing = set(tournament.people).difference(self._attendance.here)
        if begun or not self.paused:
            with suppress(FortyError):  # It is tried again, and the hall is told the cause.
                await self._deal()
        await super().start(deal=False)

    async def cancel(self) -> None:
        self.cancelled = True
        await self.close()
        self.changed.fire()

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self.changed.fire()

    def wake(self, person: str) -> None:
        if person in self.missing:
            self.missing.remove(person)
            self._venue.called.fire()
            self.changed.fire()

    def table_for(self, person: str) -> Table | None:
        table = super().table_for(person)
        return table if table and table.id in self._called and person not in self.missing else None

    def call_for(self, person: str, attending: bool) -> str:
        """From anywhere in the club. Someone with a bye is taken to the hall."""
        tournament = self.tournament
        if (tournament.team_of(person),) in tournament.draw.seatings[
            -1
        ] and not tournament.finished:
            return tournament.id
        return super().call_for(person, True)

    def awaited(self) -> set[str]:
        """Those who can bring the next round forward, by all being ready."""
        return self.players_to_come().intersection(self._attendance.here) - self.missing

    async def admit(self, person: str, name: str, place: Place) -> None:
        """A latecomer has the place from the next round."""
        async with self._changing_tables:
            await self._change_people(self.tournament.with_person(person, name, place, self.dealt))
        if self.chat:
            self.chat.add(Remark("admitted", person, name))

    async def withdraw(self, person: str, how: Ending) -> None:
        self.missing.discard(person)
        async with self._changing_tables:
            await self._change_people(self.tournament.without(person, self.dealt))
            tables = self._tables
        for table in tables:
            if (seat := table.seat_of(person)) is not None:
                await (table.resign(seat) if how == "resigned" else table.unseat(person))

    async def close(self) -> SaveError | None:
        self._stop_checking()
        return await super().close()

    async def _run(self) -> None:
        await super()._run()
        self._stop_checking()
        self._venue.tournaments.pop(self.tournament.id, None)
        self.ended.fire()

    async def _change_people(self, tournament: Tournament) -> None:
        self.tournament = tournament
        await self._save()
        self._check_attendance()
        self.changed.fire()

    def _store(self, tournament: Tournament) -> None:
        self._games.database.call(schedule.store, tournament)

    def _open_table(self, fixture: Fixture) -> Table | None:
        tournament = self.tournament
        path = self._archive.table_file(tournament.part(fixture).save_id)
        if not (path.exists() or any(seat.person for seat in tournament.seats(fixture))):
            return None
        with self._archive.lock_shared(path).released_on_error() as save_lock:
            record = _saved_game(path) or self._new_game(tournament, fixture)
        think, chat = self._venue.workers.choose, Chat(self._limits)
        table = TournamentTable(record, save_lock, think, self._limits, chat, self._games)
        table.register = partial(self._register, record)
        if tournament.draw.kind == "knockout":
            table.in_knockout = True
            table.have_played = (
                set(tournament.people) - tournament.never_came if tournament.draw.played else set()
            )
        return table

    def _new_game(self, tournament: Tournament, fixture: Fixture) -> Record:
        title = announcer_for(words_in(self._plan.language), tournament).game_title(fixture)
        record = tournament.new_game(fixture, title)
        terms = TableTerms(code=new_code(*TABLE_CODE), public=True, clock=self._plan.clock)
        people = [n for n, seat in enumerate(record.seats) if seat.person]
        record.table = rated_if_fit(terms, record.match.setup, people)
        return record

    def _register(self, record: Record) -> None:
        assert record.table
        self._games.database.call(results.set_live, record.id, record.table.code, live=True)
        self._archive.give(record, record.people)

    async def _call_players(self) -> None:
        """A table at a time: drawing every player's board at once would stall the whole club."""
        self._called.clear()
        for table in self._tables:
            table.wait_until(self._waits_until)
            await table.begin(self.missing)
            self._called.add(table.id)
            self._venue.called.fire()
            with suppress(TimeoutError):
                async with asyncio.timeout(SITTING_DOWN_SECONDS):
                    await table.changed.until(partial(self._all_sat_down, table))
        self._venue.called.fire()

    def _all_sat_down(self, table: TournamentTable) -> bool:
        coming = set(table.people) - {*table.present, *table.stand_ins}
        return not any(table.seats[seat].person in self._attendance.here for seat in coming)

    async def _between_rounds(self) -> None:
        def go_on() -> bool:
            awaited = self.awaited()
            return awaited <= self.ready and bool(awaited or not self.players_to_come())

        while True:
            await self.changed.until(lambda: not self.paused)
            self._awaited = len(self.awaited())
            self.next_at = time.monotonic() + self._limits.between_rounds
            self.changed.fire()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._limits.between_rounds):
                    await self.changed.until(lambda: self.paused or go_on())
            if not self.paused:
                return
            self.next_at = None
            self.changed.fire()

    def _note_scores(self) -> None:
        for fixture, table in self.tables.items():
            if (
                isinstance(table, TournamentTable)
                and table.result_told
                and not self.tournament.result(fixture)
            ):
                self.missing |= {table.seats[seat].person or "" for seat in table.stand_ins}
        super()._note_scores()

    async def _release_tables(self) -> None:
        for table in self._tables if self.cancelled else ():
            await table.abandon()
        await super()._release_tables()

    def _check_attendance(self) -> None:
        """An empty hall stands still for a time. The first one back waits a little for the rest."""
        here, awaited = self._attendance.here, 0 if self.in_play else len(self.awaited())
        if awaited != self._awaited:
            self._awaited = awaited
            self.changed.fire()
        empty = bool(self.tournament.people) and not any(
            person in here for person in self.tournament.people
        )
        if empty and not self._empty_timer:
            self._wait_until(None)
            self._empty_timer = self._tasks.after(self._limits.empty_hall, self._stop_waiting)
        elif not empty and self._empty_timer:
            self._empty_timer.cancel()
            self._empty_timer = None
            self._wait_until(time.monotonic() + self._limits.reserve)

    async def _stop_waiting(self) -> None:
        self._wait_until(0)

    def _wait_until(self, moment: float | None) -> None:
        self._waits_until = moment
        for table in self._tables:
            table.wait_until(moment)

    def _stop_checking(self) -> None:
        self._venue.changed.listeners.discard(self._check_attendance)
        if self._empty_timer:
            self._empty_timer.cancel()


def _saved_game(path: Path) -> Record | None:
    """One damaged file must not stop the whole hall, so it is put aside and dealt again."""
    try:
        return Record.read(path) if path.exists() else None
    except SaveError:
        with writing(path):
            kept = path.rename(path.with_suffix(".damaged"))
        log.warning("%s cannot be read. It is kept as %s, and dealt again", path.name, kept.name)
        return None
