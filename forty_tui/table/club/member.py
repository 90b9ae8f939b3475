"""A player on a server, for as long as one connection lasts."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from forty_tui.errors import FortyError, later
from forty_tui.games.forty_five.hall import Hall
from forty_tui.storage.claim import Claim
from forty_tui.storage.format import Level
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.storage.text import plain
from forty_tui.table.club.archive import GUEST
from forty_tui.table.club.codes import GUEST_CODE, bare, hashed, new_code
from forty_tui.table.club.library import ClubLibrary
from forty_tui.table.club.limits import ClubError
from forty_tui.table.club.shared import Notice, SharedTable
from forty_tui.table.night import NightTable, Steward
from forty_tui.table.night_door import night_behind
from forty_tui.table.player import Player
from forty_tui.table.table import Table

if TYPE_CHECKING:
    from forty_tui.table.club.club import Club


class Member(Player):
    remote = True

    def __init__(self, club: "Club", key: str | None, user_name: str, address: str) -> None:
        self.club = club
        self.address = address
        self.guest_code = None if key else new_code(*GUEST_CODE)
        self.dropped = False
        """The connection ended without the player asking, so they return to their seat."""
        self.tables: list[Table] = []
        self._way_back: Path | None = None
        self._user_name = plain(user_name[:200])[: club.limits.name_length]
        person = f"key-{hashed(key)}" if key else GUEST + hashed(bare(self.guest_code or ""))
        super().__init__(club.archive.store(person), person, club.thinker)

    @property
    def name(self) -> str:
        name = self.settings.name or self._user_name or self.words.say("Guest")
        return name[: self.club.limits.name_length]

    @cached_property
    def library(self) -> ClubLibrary:
        return ClubLibrary(self, self.club.archive)

    async def use_code(self, typed: str) -> None:
        """Become the guest who was given this code."""
        self.club.check_guesses(self)
        store = self.club.archive.store(GUEST + hashed(bare(typed)))
        if not await self.club.knows(store.root.name):
            self.club.guesses.spend(self.address)
            raise ClubError(later("No games are kept under that code."))
        code, size = bare(typed), GUEST_CODE[1]
        self.guest_code = "-".join(code[n : n + size] for n in range(0, len(code), size))
        self.store, self.person = store, store.root.name
        await asyncio.to_thread(self.read_settings)
        await self.find_way_back()

    def prefer(self, **changes: object) -> None:
        self.settings = self.settings.changed(changes)
        self.club.write_later(partial(self._keep, self.store, changes))

    def _keep(self, store: Store, changes: dict[str, object]) -> None:
        # A guest has no folder until their first game, which keeps these settings then.
        if not self.guest_code or store.root.exists():
            store.change_settings(changes)

    async def find_way_back(self) -> None:
        """To the game that a lost link was at, or to one that is not saved yet."""
        game = self.club.dropped_from.pop(self.person, None) or self._game_in_play()
        game = game or next((table.id for table in self.club.unsaved_of(self.person)), None)
        game = game or await asyncio.to_thread(self._read_bookmark)
        self._way_back = self.store.path_for(game) if game else None

    def returning_to(self) -> Path | None:
        return self._way_back

    async def sit(self, open_table: Callable[[], Table | None], game: str = "") -> Table | None:
        async with self.club.lock(self.person), self.club.lock(game or f"{self.person} alone"):
            table = await asyncio.to_thread(open_table)
            if table:
                self.club.seat(self, table)
        if table:
            await self._mark()
        return table

    async def leave(self, table: Table) -> None:
        if self.dropped and table.seat_of(self.person) is not None:
            self.club.dropped_from[self.person] = table.id
        await self.club.unseat(self, table)
        await self._mark()

    def resume(self, path: Path, notice: Notice | None = None) -> Table:
        """Join the live table, if the game has one."""
        club, entry = self.club, self.store.path_for(path.stem)
        live = club.live.get(path.stem)
        if live and live.seat_of(self.person) is not None:
            return live
        if not entry.exists():
            raise ClubError(later("That game is not among yours."))
        if not club.archive.is_shared(entry):
            if not night_behind(self.store, entry):
                club.check_tables(self)
            return super().resume(entry)
        club.check_tables(self)
        record = self.unfinished(Record.read(entry)) if notice is None else Record.read(entry)
        claim = club.archive.claim_shared(entry)
        return SharedTable(
            record, claim, self.thinker.choose, club.limits, notice or club.notice(False)
        )

    def keep_settings(self) -> None:
        if self.guest_code and not self.store.settings_path.exists():
            with suppress(FortyError):
                self.store.change_settings(dict(self.settings))

    def start_night(self, hall: Hall, level: Level | None = None) -> Table:
        """Refused at the door if its games would not all fit, rather than part of the way in."""
        most = self.club.archive.most_saves(self.person)
        if (room := most - len(self.store.paths())) <= hall.games:
            raise ClubError(
                later(
                    "This night needs {saves} saves, and you have room for {room} here. "
                    "Play fewer games, or delete some."
                ),
                saves=hall.games + 1,
                room=max(room, 0),
            )
        return super().start_night(hall, level)

    def next_table(self, steward: Steward) -> Table:
        for table in self._night_tables():
            if table.steward is steward and table.night is steward.night:
                return table
        self.club.check_tables(self)
        return super().next_table(steward)

    def _resume_night(self, path: Path) -> Table:
        """Join the night, if another of this player's connections is at it."""
        for table in self._night_tables():
            if table.night.id == path.stem:
                return self.next_table(table.steward)
        return super()._resume_night(path)

    def _night_tables(self) -> list[NightTable]:
        return [table for table in self.club.live.values() if isinstance(table, NightTable)]

    def claim_new(self, save_id: str) -> Claim:
        self.club.check_tables(self)
        self.club.archive.check_room(self.person)
        self.club.archive.count_save(self.person, 1)
        return super().claim_new(save_id)

    def _game_in_play(self) -> str | None:
        """The game that this connection is at, or another of this person's."""
        selves = (other for other in self.club.members if other.person == self.person)
        tables = (table for other in (self, *selves) for table in reversed(other.tables))
        return next((table.id for table in tables if table.seat_of(self.person) is not None), None)

    async def _mark(self) -> None:
        """Note the way back on the disk, for after a restart."""
        async with self.club.lock(self.person):
            game = self._game_in_play() or self.club.dropped_from.get(self.person)
            await asyncio.to_thread(self._write_bookmark, game)

    def _write_bookmark(self, game: str | None) -> None:
        with suppress(OSError):
            if game:
                self.keep_settings()
                self._bookmark.write_text(game, encoding="ascii")
            else:
                self._bookmark.unlink()

    def _read_bookmark(self) -> str | None:
        with suppress(OSError, ValueError):
            game = self._bookmark.read_text(encoding="ascii")
            return game if self.store.path_for(game).exists() else None
        return None

    @property
    def _bookmark(self) -> Path:
        return self.store.root / "table"
