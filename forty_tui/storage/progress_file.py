"""Reading and changing progress.json. Every method waits for the disk."""

import os
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Self

from filelock import FileLock

from forty_tui.errors import SaveError, translatable
from forty_tui.storage.files import (
    read_json,
    reading,
    remove_temp_files,
    validated,
    write_atomically,
    writing,
)
from forty_tui.storage.progress import FORMAT, Progress
from forty_tui.storage.store import LOCK_SECONDS, Store

Change = Callable[[Progress], object]


class Damaged(SaveError):
    """Not a file that any release could read."""


class ProgressFile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.path = store.root / "progress.json"

    def read(self) -> Progress:
        if not os.path.exists(self.path):
            return Progress()
        with reading(self.path):
            try:
                data = read_json(self.path)
                if not (type(version := data.get("format")) is int and version > FORMAT):
                    return validated(Progress, data)
            except SaveError as error:
                damage = error
            else:
                raise SaveError(
                    translatable("It is from a newer release. Upgrade forty-tui to open it.")
                )
        message = translatable(
            "Cannot read {file}: {cause} It will be set aside, and a new one begun."
        )
        raise Damaged(message, file=self.path.name, cause=damage)

    def change(self, changes: Iterable[Change]) -> Progress:
        """Reading under the lock keeps what another connection has written."""
        with writing(self.path):
            self._store.make_folder()
            with FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                try:
                    progress = self.read()
                except Damaged:
                    self._set_aside(self.path)
                    progress = Progress()
                for change in changes:
                    change(progress)
                progress.format = FORMAT
                remove_temp_files(self.path, locked=True)
                write_atomically(self.path, progress.model_dump_json() + "\n")
        return progress

    def files(self) -> list[Path]:
        """It, and any that were set aside."""
        return sorted(self._store.root.glob("progress*.json"))

    def take_over(self, other: Self) -> None:
        """Join another member's to this. What cannot be read is kept beside it."""
        if not other.files():
            return
        self._store.make_folder()
        try:
            theirs = other.read()
            with suppress(Damaged):
                self.read()
        except SaveError:
            pass
        else:
            self.change([lambda ours: ours.join(theirs)])
            other.path.unlink(missing_ok=True)
        for path in other.files():
            self._set_aside(path)

    def _set_aside(self, path: Path) -> None:
        path.replace(self.path.with_stem(f"progress-unread-{secrets.token_hex(4)}"))
