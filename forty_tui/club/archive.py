"""The server's folder. Every method waits for the disk.

A shared game is one file under tables/, and the database says who has it.
"""

import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary

from filelock import BaseFileLock, FileLock

from forty_tui.club.database import Database, Db
from forty_tui.club.limits import ClubLimits
from forty_tui.club.records import game_players
from forty_tui.storage.files import private_folder, write_atomically, writing
from forty_tui.storage.record import Record
from forty_tui.storage.save_lock import SaveLock
from forty_tui.storage.store import Store, latest_first

log = logging.getLogger(__name__)

NEARLY_FULL = 0.8


class Archive:
    def __init__(self, root: Path, limits: ClubLimits) -> None:
        with writing(root):
            self.root = private_folder(root).resolve()
        self.tables, self.players = self.root / "tables", self.root / "players"
        self.database = Database(self.root)
        self.limits = limits
        self.guests: set[str] = set()
        self.guest_files = 0
        self.settings_writes: WeakValueDictionary[str, Future[None]] = WeakValueDictionary()
        """Each person's latest, until it is done."""
        self._lock = threading.Lock()

    def store(self, person: str) -> Store:
        return Store(self.players / person)

    def table_file(self, game: str) -> Path:
        return self.tables / f"{game}.json"

    def is_shared(self, path: Path) -> bool:
        return path.parent == self.tables

    def saves_of(self, person: str) -> list[tuple[Path, os.stat_result]]:
        """Their own and the shared ones, the latest written first."""
        shared = self.database.call(game_players.games_of, person)
        # Earlier releases put a link to each shared game among a player's own.
        files = [file for file in self.store(person).files() if file[0].stem not in shared]
        for path in (self.table_file(game) for game, listed in shared.items() if listed):
            with suppress(OSError):
                files.append((path, path.stat()))
        return latest_first(files)

    def lock_shared(self, path: Path) -> SaveLock:
        return SaveLock(path, self._lock_for(path))

    def moving_files(self) -> BaseFileLock:
        """Held while members' folders are joined, pruned or backed up, by whichever process."""
        return FileLock(self.root / "players.lock")

    def count_guests(self) -> None:
        guests = (guest for guest in list(self.guests) if self.store(guest).root.exists())
        self._set_count(sum(1 + len(self.saves_of(guest)) for guest in guests))

    def count_save(self, person: str, change: int) -> None:
        """Keep count of guests' files. Call it before making a save, or after deleting one."""
        if person in self.guests:
            with self._lock:
                new_folders = 0 if self.store(person).root.exists() else 1
                self._set_count(self.guest_files + change + new_folders)

    def share(self, record: Record, also: Callable[[Db], object]) -> Path:
        """`also` is done in the transaction that gives it to its players."""
        path = self.table_file(record.id)
        with writing(path):
            private_folder(path.parent)
            write_atomically(path, record.as_json())
        self.give(record, record.people, also)
        return path

    def give(
        self, record: Record, people: list[str], also: Callable[[Db], object] = lambda db: None
    ) -> None:
        """Put a shared game among these people's saved games."""
        rated = bool(record.table and record.table.rated)

        def add(db: Db) -> list[str]:
            also(db)
            return [each for each in people if game_players.add(db, record.id, each, rated)]

        for person in self.database.call(add):
            self.count_save(person, 1)
            with writing(root := self.store(person).root):
                private_folder(root)

    def take_away(self, game: str, person: str) -> None:
        """From someone whose seat has gone to another."""
        self._remove_old_link(game, person)
        self.database.call(game_players.remove, game, person)
        self.count_save(person, -1)

    def unshare(self, game: str, person: str) -> None:
        """Take the game out of one player's list. The last to do so deletes it."""
        self._remove_old_link(game, person)
        if not self.database.call(game_players.unlist, game, person):
            with writing(path := self.table_file(game)):
                path.unlink(missing_ok=True)
                self._lock_for(path).unlink(missing_ok=True)

    def _remove_old_link(self, game: str, person: str) -> None:
        with writing(link := self.store(person).path_for(game)):
            link.unlink(missing_ok=True)

    def _set_count(self, files: int) -> None:
        most = self.limits.guest_files
        if self.guest_files < NEARLY_FULL * most <= files:
            advice = "Make room with: forty club prune --days 90"
            log.warning("Guests have %d of the %d files allowed. %s", files, most, advice)
        self.guest_files = files

    def _lock_for(self, path: Path) -> Path:
        return self.root / "locks" / f"{path.stem}.lock"
