"""The sole right to write one save."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from filelock import FileLock, Timeout

from forty_tui.errors import OpenElsewhere, translatable
from forty_tui.storage.files import (
    private_folder,
    remove_old_temp_files,
    remove_temp_files,
    write_atomically,
    writing,
)


class SaveLock:
    """Held through the operating system's lock, which ends with the process however it ends."""

    def __init__(self, path: Path, lock: Path) -> None:
        self.path = path
        self._lock_path = lock
        self._tidied = False
        self._lock = FileLock(lock, blocking=False, thread_local=False)
        # A full or read-only disk must not stop a game: each write tries for the lock again.
        with suppress(OSError):
            self._take_lock()
        self._as_found = self._time_and_size()

    def write(self, text: str) -> None:
        with writing(self.path):
            self._hold()
            private_folder(self.path.parent)
            if not self._tidied:
                self._tidied = True
                remove_temp_files(self.path, locked=True)
                remove_old_temp_files(self.path.parent)
            write_atomically(self.path, text)

    def delete(self) -> None:
        with writing(self.path):
            self._hold()
            self.path.unlink()
            remove_temp_files(self.path, locked=True)

    def release(self) -> None:
        self._lock.release()

    @contextmanager
    def released_on_error(self) -> Iterator[Self]:
        try:
            yield self
        except Exception:
            self.release()
            raise

    def _hold(self) -> None:
        if self._lock.is_locked:
            return
        self._take_lock()
        if self._time_and_size() != self._as_found:
            self.release()
            raise OpenElsewhere(translatable("This game has been played on elsewhere."))

    def _take_lock(self) -> None:
        private_folder(self._lock_path.parent)
        try:
            self._lock.acquire()
        except Timeout:
            raise OpenElsewhere(
                translatable("This game is open elsewhere. Quit it there, and try again.")
            ) from None

    def _time_and_size(self) -> tuple[int, int] | None:
        try:
            stat = self.path.stat()
        except OSError:
            return None
        return stat.st_mtime_ns, stat.st_size
