"""The server's folder. Every method waits for the disk.

A shared game is one file under tables/, with a link to it in each of its players' saves.
"""

import os
import threading
from pathlib import Path

from forty_tui.club.limits import ClubLimits
from forty_tui.storage.claim import Claim
from forty_tui.storage.files import private_folder, sync_folder, write_atomically, writing
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store, files_in

GUEST = "guest-"


class Archive:
    def __init__(self, root: Path, limits: ClubLimits) -> None:
        self.root = private_folder(root).resolve()
        self.limits = limits
        self._lock = threading.Lock()
        guests = list((self.root / "players").glob(f"{GUEST}*"))
        self.guest_files = sum(1 + len(files_in(Store(folder).saves)) for folder in guests)

    def store(self, person: str) -> Store:
        return Store(self.root / "players" / person)

    def is_shared(self, path: Path) -> bool:
        return path.resolve().parent == self.root / "tables"

    def claim_shared(self, path: Path) -> Claim:
        return Claim(path.resolve(), self._lock_for(path))

    def count_save(self, person: str, change: int) -> None:
        """Keep count of guests' files. Call it before making a save, or after deleting one."""
        if person.startswith(GUEST):
            with self._lock:
                new_folders = 0 if self.store(person).root.exists() else 1
                self.guest_files += change + new_folders

    def share(self, record: Record) -> Path:
        path = self.root / "tables" / f"{record.id}.json"
        with writing(path):
            private_folder(path.parent)
            write_atomically(path, record.as_json())
            for person in record.people:
                self.count_save(person, 1)
                store = self.store(person)
                private_folder(store.root)
                # Relative, so that the folder can be moved or restored elsewhere.
                target = os.path.relpath(path, private_folder(store.saves))
                store.path_for(record.id).symlink_to(target)
                sync_folder(store.saves)
        return path

    def unshare(self, link: Path) -> None:
        """Take the game out of one player's list. The last to do so deletes it."""
        path, record = link.resolve(), Record.read(link)
        with self._lock, writing(link):
            link.unlink()
            if not any(self.store(other).path_for(record.id).exists() for other in record.people):
                path.unlink()
                self._lock_for(path).unlink(missing_ok=True)

    def _lock_for(self, path: Path) -> Path:
        return self.root / "locks" / f"{path.stem}.lock"
