"""A tournament in play: the one writer of its rounds."""

import asyncio
import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping

from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.signal import Signal
from forty_tui.table.chat import Chat
from forty_tui.table.table import Table
from forty_tui.table.venue import Venue
from forty_tui.tasks import Tasks, retry_saving
from forty_tui.tournaments.tournament import UNWATCHED_LEVEL, Fixture, Result, Tournament

log = logging.getLogger(__name__)


class LiveTournament(ABC):
    """It plays round after round, holding each one's tables open. A subclass says where it is kept.

    After a crash it goes on from its last save and those of its tables. So each table writes the
    tournament first: no game is ever saved whose seating the tournament on the disk does not give.
    """

    chat: Chat | None = None

    def __init__(self, tournament: Tournament, venue: Venue) -> None:
        self.tournament = tournament
        self.changed = Signal()
        self.tables: dict[Fixture, Table] = {}
        """This round's, but for those of bots alone."""
        self.scores: dict[Fixture, tuple[int, ...]] = {}
        self.in_play = False
        """False between rounds."""
        self.ready: set[str] = set()
        """Those who have asked for the next round."""
        self.paused = False
        self.cancelled = False
        self.next_at: float | None = None
        """When the next round starts, whoever is ready, on the monotonic clock."""
        self.fault: FortyError | None = None
        """Why the next round cannot be dealt."""
        self.unsaved: SaveError | None = None
        self._venue = venue
        self._written: Tournament | None = None
        self._writing = threading.Lock()
        self._changing_tables = asyncio.Lock()
        self._tasks, self._closed = Tasks(), False

    @abstractmethod
    def _store(self, tournament: Tournament) -> None:
        """Runs in a thread."""

    @abstractmethod
    def _open_table(self, fixture: Fixture) -> Table | None:
        """Runs in a thread. It gives None for a game that is left to bots."""

    @abstractmethod
    async def _between_rounds(self) -> None: ...

    def admits(self, person: str) -> bool:
        """Anyone may come into a club's hall."""
        return bool(self.tournament.code) or person in self.tournament.people

    async def arrive(self, person: str) -> None:
        self.wake(person)

    async def leave(self, person: str) -> None:
        self.ready.discard(person)

    def wake(self, person: str) -> None:
        """The person has shown that they are at their keyboard."""
        return

    def get_ready(self, person: str) -> None:
        if not self.in_play:
            self.ready.add(person)
            self.changed.fire()

    def table_for(self, person: str) -> Table | None:
        """Where the person is wanted now."""
        return self.game_in_play(person)

    def game_in_play(self, person: str) -> Table | None:
        tables = (table for table in self.tables.values() if not table.record.over)
        return next((table for table in tables if table.seat_of(person) is not None), None)

    def call_for(self, person: str, attending: bool) -> str:
        """The id of whatever they should be taken to, if anything. Each is answered once."""
        return table.id if attending and (table := self.table_for(person)) else ""

    def players_to_come(self) -> set[str]:
        """The people who have a game in this round, or between rounds, in the next."""
        tournament = self.tournament
        teams = {team for fixture in tournament.to_play for team in tournament.teams_at(fixture)}
        return {person for person, place in tournament.people.items() if place.team in teams}

    async def start(self, deal: bool = True) -> None:
        """With `deal`, the round's tables are open when it returns, or it raises the cause."""
        if deal:
            await self._deal()
        self._venue.tournaments[self.tournament.id] = self
        self._tasks.start(self._run()).add_done_callback(self._note_failure)

    async def close(self) -> SaveError | None:
        """Stop where it is, and give the cause if it could not be saved."""
        self._venue.tournaments.pop(self.tournament.id, None)
        async with self._changing_tables:
            self._closed = True
            self._tasks.cancel()
            await self._save()
            await self._release_tables()
        return self.unsaved

    async def _run(self) -> None:
        while not self.tournament.finished:
            if not self.in_play:
                await self._between_rounds()
                if not await self._try_to_deal():
                    await retry_saving(self._try_to_deal)
            await self._play_round()
        if not await self._save():
            await retry_saving(self._save)

    def _note_failure(self, task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            self.fault = FortyError(
                translatable("The event has stopped. It goes on after a restart.")
            )
            self.changed.fire()

    async def _try_to_deal(self) -> bool:
        try:
            await self._deal()
        except FortyError as error:
            if not self.fault:
                log.warning("Event %s cannot go on: %s", self.tournament.id, error)
            self.fault = error
            self.changed.fire()
        return self.in_play

    async def _deal(self) -> None:
        async with self._changing_tables:
            if self._closed:
                return
            for fixture in self.tournament.to_play:
                if fixture in self.tables or self.tournament.result(fixture):
                    continue
                if table := await asyncio.to_thread(self._open_table, fixture):
                    table.write_first = self._write
                    table.changed.listeners.add(self._note_scores)
                    self.tables[fixture] = table
                    self._venue.hold(table)
            self.in_play, self.fault, self.next_at = True, None, None
            self.ready.clear()
        self._note_scores()
        self.changed.fire()

    async def _call_players(self) -> None:
        self._venue.called.fire()

    async def _play_round(self) -> None:
        fixtures = self.tournament.to_play
        unwatched = [
            at for at in fixtures if at not in self.tables and not self.tournament.result(at)
        ]
        await self._call_players()
        results = await asyncio.gather(*map(self._play_out, unwatched))
        await self._record(dict(zip(unwatched, results, strict=True)))
        await self.changed.until(lambda: all(map(self.tournament.result, fixtures)))
        async with self._changing_tables:
            self.tournament, self.in_play = self.tournament.after_round(), False
            await self._save()
            await self._release_tables()
        self.changed.fire()

    async def _play_out(self, fixture: Fixture) -> Result:
        seed = self.tournament.draw.seed_for(fixture.table)
        setup = self.tournament.draw.setup(*fixture, seed)
        winner, scores, moves = await self._venue.workers.play_out(setup, UNWATCHED_LEVEL)
        return Result(winner, scores, seed=seed, moves=",".join(moves))

    async def _record(self, results: Mapping[Fixture, Result]) -> None:
        if results:
            self.tournament = self.tournament.with_results(results)
            await self._save()
            self.changed.fire()

    def _note_scores(self) -> None:
        """A change here redraws the whole hall, so only a new score or a result is one."""
        scores = {at: table.record.match.state.scores for at, table in self.tables.items()}
        over = {
            at: Result.of(table.record)
            for at, table in self.tables.items()
            if table.result_told and not self.tournament.result(at)
        }
        if over:
            self.tournament = self.tournament.with_results(over)
        if over or scores != self.scores:
            self.scores = scores
            self.changed.fire()

    async def _release_tables(self) -> None:
        tables, self.tables = self.tables.values(), {}
        for table in tables:
            table.changed.listeners.discard(self._note_scores)
            await self._venue.release(table)

    async def _save(self) -> bool:
        try:
            await asyncio.to_thread(self._write)
            self.unsaved = None
        except SaveError as error:
            self.unsaved = error
        return not self.unsaved

    def _write(self) -> None:
        with self._writing:
            if (tournament := self.tournament) is not self._written:
                self._store(tournament)
                self._written = tournament
