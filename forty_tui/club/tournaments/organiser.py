"""Keeps the events that are in play in step with the club's records."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Concatenate, ParamSpec, TypeVar

from forty_tui.club.alerts import REMINDER_SECONDS, Alert
from forty_tui.club.database import Db
from forty_tui.club.members.attendance import Attendance
from forty_tui.club.tables.shared_games import SharedGames
from forty_tui.club.tournaments import schedule
from forty_tui.club.tournaments.live import ClubTournament
from forty_tui.club.tournaments.schedule import TournamentRecord
from forty_tui.errors import SaveError
from forty_tui.signal import Signal
from forty_tui.table.venue import Venue
from forty_tui.tasks import carried_through
from forty_tui.words.translator import words_in

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Organiser:
    def __init__(self, venue: Venue, games: SharedGames, attendance: Attendance) -> None:
        self.current: list[TournamentRecord] = []
        """The events in play, and then those that are open."""
        self.changed = Signal()
        self._venue, self._games, self._attendance = venue, games, attendance
        self._stopped = False
        self._reloading = asyncio.Lock()
        self._countdowns: list[str] = []
        self._last_time = inf
        self._damaged: set[str] = set()

    @property
    def in_play(self) -> dict[str, ClubTournament]:
        """By code."""
        running = self._venue.tournaments.values()
        return {each.tournament.code: each for each in running if isinstance(each, ClubTournament)}

    def has_entered(self, member: str) -> bool:
        return any(member in record.entries for record in self.current)

    def players(self) -> set[str]:
        return {person for live in self.in_play.values() for person in live.tournament.people}

    async def send_away(self, member: str) -> None:
        for live in self.in_play.values():
            if member in live.tournament.people:
                await live.withdraw(member, "forfeited")

    async def change(self, query: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        async def change_and_obey() -> T:
            result = await self._games.database.run(query, *a, **k)
            await self.reload()
            return result

        # A lost link must not leave it started in the records alone.
        return await carried_through(change_and_obey())

    async def keep_time(self) -> None:
        """Call it every few seconds."""
        now, before = time.time(), self._last_time
        self._last_time = now
        if now < before:
            await self.change(schedule.reopen_those_to_come, now)
        if any(schedule.is_due(record, now) for record in self.current):
            await self.change(schedule.start_those_due, now)
        # A full disk must not stop the club's other clocks.
        with suppress(SaveError):
            await self._remind(now)
        starts = filter(None, (record.plan.start for record in self.current))
        countdowns = [start.countdown(words_in("en"), now) for start in starts]
        if countdowns != self._countdowns:
            self._countdowns = countdowns
            self.changed.fire()

    async def reload(self) -> None:
        async with self._reloading:
            if self._stopped:
                return
            running = self.in_play
            current = await self._games.database.run(schedule.current)
            for n, record in enumerate(current):
                if live := running.pop(record.code, None):
                    live.set_paused(record.paused)
                elif record.state == "playing" and not await self._start(record):
                    current[n] = record._replace(state="damaged")
            damaged = {each.code for each in current if each.state == "damaged"}
            for code in damaged - self._damaged:
                log.error("The record of event %s is damaged. Cancel it, or restore a backup", code)
            self._damaged = damaged
            for live in running.values():
                if not live.tournament.finished:
                    await live.cancel()
            self.current = current
        self._games.alerts.changed_for(*self._attendance.here)  # Entrants may have news.
        self.changed.fire()

    async def stop(self) -> None:
        """Wait for any event that is starting, so that it is closed with the others."""
        async with self._reloading:
            self._stopped = True

    async def _remind(self, now: float) -> None:
        for record in self.current:
            start = record.plan.start.timestamp if record.plan.start else inf
            soon = record.state == "open" and start <= now + REMINDER_SECONDS
            if soon and await self._games.database.run(schedule.note_reminder, record.code, start):
                for member in record.entries:
                    self._games.alerts.send(member, Alert("event", record.code, record.plan.title))

    async def _start(self, record: TournamentRecord) -> bool:
        """False if its record cannot be read."""
        try:
            tournament = await self._games.database.run(schedule.load, record.code)
        except SaveError:
            return False
        if not tournament or tournament.finished:
            return True
        live = ClubTournament(tournament, record.plan, self._venue, self._games, self._attendance)
        live.paused = record.paused
        live.ended.listeners.add(lambda: self._games.writes.start(self.reload()))
        await live.start()
        return True
