"""The server's folder. Every method waits for the disk.

A shared game is one file under tables/, with a link to it in each of its players' saves.
"""

import logging
import os
import threading
from concurrent.futures import Future
from pathlib import Path
from weakref import WeakValueDictionary

from filelock import BaseFileLock, FileLock

from forty_tui.club.limits import ClubLimits
from forty_tui.storage.claim import Claim
from forty_tui.storage.files import private_folder, sync_folder, write_atomically, writing
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store, files_in

log = logging.getLogger(__name__)

NEARLY_FULL = 0.8


class Archive:
    def __init__(self, root: Path, limits: ClubLimits) -> None:
        with writing(root):
            self.root = private_folder(root).resolve()
        self.tables, self.players = self.root / "tables", self.root / "players"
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
        return path.resolve().parent == self.tables

    def claim_shared(self, path: Path) -> Claim:
        return Claim(path.resolve(), self._lock_for(path))

    def moving_files(self) -> BaseFileLock:
        """Held while members' folders are joined, pruned or backed up, by whichever process."""
        return FileLock(self.root / "players.lock")

    def count_guests(self) -> None:
        stores = (store for store in map(self.store, list(self.guests)) if store.root.exists())
        self._set_count(sum(1 + len(files_in(store.saves)) for store in stores))

    def count_save(self, person: str, change: int) -> None:
        """Keep count of guests' files. Call it before making a save, or after deleting one."""
        if person in self.guests:
            with self._lock:
                new_folders = 0 if self.store(person).root.exists() else 1
                self._set_count(self.guest_files + change + new_folders)

    def share(self, record: Record) -> Path:
        path = self.table_file(record.id)
        with writing(path):
            private_folder(path.parent)
            write_atomically(path, record.as_json())
        for person in record.people:
            self.link(person, record.id)
        return path

    def link(self, person: str, game: str) -> None:
        store = self.store(person)
        with writing(link := store.path_for(game)):
            if not link.is_symlink():
                self.count_save(person, 1)
                private_folder(store.root)
                # Relative, so that the folder can be moved or restored elsewhere.
                link.symlink_to(os.path.relpath(self.table_file(game), private_folder(store.saves)))
                sync_folder(store.saves)

    def unshare(self, link: Path) -> None:
        """Take the game out of one player's list. The last to do so deletes it."""
        path, record = link.resolve(), Record.read(link)
        with self._lock, writing(link):
            link.unlink()
            if not any(self.store(other).path_for(record.id).exists() for other in record.people):
                path.unlink()
                self._lock_for(path).unlink(missing_ok=True)

    def _set_count(self, files: int) -> None:
        most = self.limits.guest_files
        if self.guest_files < NEARLY_FULL * most <= files:
            advice = "Make room with: forty club prune --days 90"
            log.warning("Guests have %d of the %d files allowed. %s", files, most, advice)
        self.guest_files = files

    def _lock_for(self, path: Path) -> Path:
        return self.root / "locks" / f"{path.stem}.lock"
