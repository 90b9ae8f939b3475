"""One person's folder on a server, where room is limited and some games are others' too."""

import logging
import os
from concurrent.futures import Executor, wait
from contextlib import suppress
from pathlib import Path

from forty_tui.club.archive import Archive
from forty_tui.club.records import game_players, slow_games
from forty_tui.errors import FortyError, OpenElsewhere, translatable
from forty_tui.storage.save_lock import SaveLock
from forty_tui.storage.settings import Settings
from forty_tui.storage.store import File, Store

log = logging.getLogger(__name__)


class MemberStore(Store):
    """`writes` saves settings in order, off the event loop that every player shares."""

    def __init__(self, archive: Archive, person: str, writes: Executor) -> None:
        super().__init__(archive.store(person).root)
        self._archive = archive
        self._person = person
        self._writes = writes
        self._unwritten: Settings | None = None
        """The settings of a guest, who has no folder until their first game."""
        self._bookmark = self.root / "table"

    @property
    def _guest(self) -> bool:
        return self._person in self._archive.guests

    @property
    def _most_saves(self) -> int:
        return self._archive.limits.guest_saves if self._guest else self._archive.limits.saves

    def path_for(self, save_id: str) -> Path:
        shared = self._archive.table_file(save_id)
        return shared if os.path.exists(shared) else super().path_for(save_id)

    def files(self) -> list[File]:
        return self._archive.saves_of(self._person)

    def is_shared(self, path: Path) -> bool:
        return self._archive.is_shared(path)

    def holds(self, path: Path) -> bool:
        if not self.is_shared(path):
            return super().holds(path)
        return self._archive.database.call(game_players.games_of, self._person).get(
            path.stem, False
        )

    def lock(self, path: Path) -> SaveLock:
        if not self.is_shared(path):
            return super().lock(path)
        try:
            return self._archive.lock_shared(path)
        except OpenElsewhere:
            raise OpenElsewhere(
                translatable("Someone is at that table now. Try again later.")
            ) from None

    def lock_new(self, save_id: str) -> SaveLock:
        self.check_room()
        self._archive.count_save(self._person, 1)
        return super().lock_new(save_id)

    def check_room(self) -> None:
        if self._own_saves() >= self._most_saves:
            raise FortyError(
                translatable(
                    "You have {most} saved games, the most allowed here. Delete one first."
                ),
                most=self._most_saves,
            )
        self.check_guests_room()

    def _own_saves(self) -> int:
        """Shared games do not count, or a regular would soon be shut out."""
        shared = self._archive.database.call(game_players.games_of, self._person)
        return sum(path.stem not in shared for path, _ in super().files())

    def make_folder(self) -> None:
        if not self.root.exists():
            self.check_guests_room()
            self._archive.count_save(self._person, 0)
            super().make_folder()
            self.change_settings({})  # A new guest now has a folder for their settings.

    def check_guests_room(self) -> None:
        if self._guest and self._archive.guest_files >= self._archive.limits.guest_files:
            raise FortyError(
                translatable(
                    "This server has no more room for guests' games. Connect with an SSH key."
                )
            )

    def check_room_for_tournament(self, saves: int) -> None:
        """An event that would not fit is refused at its start, and not part of the way through."""
        if (room := self._most_saves - self._own_saves()) < saves:
            raise FortyError(
                translatable(
                    "This event needs {saves} saves, and you have room for {room} here. "
                    "Delete some first."
                ),
                saves=saves,
                room=max(room, 0),
            )

    def delete(self, path: Path, save_lock: SaveLock) -> None:
        if self.is_shared(path):
            if path.stem in self._archive.database.call(slow_games.of_member, self._person):
                raise FortyError(translatable("That slow game is still going. Resign it first."))
            self._archive.unshare(path.stem, self._person)
        else:
            save_lock.delete()
            self.lock_for(path).unlink(missing_ok=True)
        self._archive.count_save(self._person, -1)

    def read_settings(self) -> Settings:
        # Someone who comes straight back may be ahead of their last change.
        if write := self._archive.settings_writes.get(self._person):
            wait([write])
        return super().read_settings()

    def change_settings(self, changes: dict[str, object]) -> None:
        write = self._writes.submit(self._write_settings, changes)
        self._archive.settings_writes[self._person] = write

    def read_bookmark(self) -> str | None:
        """The game to go back to after a restart."""
        with suppress(OSError, ValueError):
            game = self._bookmark.read_text(encoding="ascii")
            return game if self.holds(path := self.path_for(game)) and path.exists() else None
        return None

    def write_bookmark(self, game: str | None) -> None:
        with suppress(OSError):
            if game:
                self.change_settings({})  # A new guest now has a folder for their settings.
                self._bookmark.write_text(game, encoding="ascii")
            else:
                self._bookmark.unlink()

    def forget_bookmark(self, game: str) -> None:
        if self.read_bookmark() == game:
            self.write_bookmark(None)

    def _write_settings(self, changes: dict[str, object]) -> None:
        if self._guest and not self.root.exists():
            self._unwritten = (self._unwritten or Settings()).changed(changes)
            return
        if self._unwritten:
            changes = dict(self._unwritten.changed(changes))
        try:
            if changes:
                # A plain store, since this one's read would wait for this very write.
                Store(self.root).change_settings(changes)
            self._unwritten = None
        except FortyError as error:
            log.warning("%s", error)
