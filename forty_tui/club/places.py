"""Where each member comes back to, after a lost link or a restart."""

import asyncio
from collections.abc import Callable, Iterator

from forty_tui.club.member_store import MemberStore
from forty_tui.errors import translatable
from forty_tui.table.shared import SharedTable
from forty_tui.table.table import Table
from forty_tui.table.venue import Venue

ONE_AT_A_TIME = translatable("You are in a game with a clock. Finish it or resign first.")


class Places:
    def __init__(self, venue: Venue, store: Callable[[str], MemberStore]) -> None:
        self._venue, self._store = venue, store
        self._dropped_from: dict[str, str] = {}
        """For each person whose link was lost, the game that they were at."""

    async def game_to_return_to(self, person: str) -> str | None:
        """The game that a lost link was at, or that is in play or unsaved."""
        game = self._dropped_from.pop(person, None) or self._game_in_play(person)
        dealt = (t for t in self._live_games(person) if not t.record.night)
        game = game or next((table.id for table in (*dealt, *self._venue.unsaved_of(person))), None)
        return game or await asyncio.to_thread(self._store(person).read_bookmark)

    async def remember(self, person: str, store: MemberStore, dropped: str | None) -> None:
        if dropped:
            self._dropped_from[person] = dropped
        async with self._venue.lock("person", person):
            game = self._game_in_play(person) or self._dropped_from.get(person)
            await asyncio.to_thread(store.write_bookmark, game)

    async def forget(self, person: str, game: str) -> None:
        """The others have gone on from that game without them."""
        if self._dropped_from.get(person, game) == game:
            self._dropped_from.pop(person, None)
            await asyncio.to_thread(self._store(person).forget_bookmark, game)

    def is_in_a_live_game(self, person: str, besides: Table | None = None) -> bool:
        return any(table is not besides for table in self._live_games(person))

    def _live_games(self, person: str) -> Iterator[SharedTable]:
        return (t for t in self._venue.tables if isinstance(t, SharedTable) and t.holds(person))

    def _game_in_play(self, person: str) -> str | None:
        tables = (table for table, at in reversed(self._venue.tables.items()) if person in at)
        return next((table.id for table in tables if table.seat_of(person) is not None), None)
