"""One player's folder: their saves and their settings."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from forty_tui.storage.files import (
    private_folder,
    read_json,
    reading,
    remove_temp_files,
    validated,
    write_atomically,
    writing,
)
from forty_tui.storage.save_lock import SaveLock
from forty_tui.storage.settings import Settings

LOCK_SECONDS = 3


def data_folder() -> Path:
    home = os.environ.get("FORTY_HOME")
    return Path(home).expanduser() if home else user_data_path("forty-tui", appauthor=False)


File = tuple[Path, os.stat_result]


def files_in(folder: Path) -> list[File]:
    """Every save in a folder, the latest written first."""
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".json"):
                with suppress(OSError):
                    files.append((folder / entry.name, entry.stat()))
    return latest_first(files)


def latest_first(files: list[File]) -> list[File]:
    return sorted(files, key=lambda file: (file[1].st_mtime_ns, file[0].name), reverse=True)


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.saves = root / "saves"
        self.settings_path = root / "settings.json"

    def path_for(self, save_id: str) -> Path:
        return self.saves / f"{save_id}.json"

    def holds(self, path: Path) -> bool:
        return path.suffix == ".json" and path.resolve().parent == self.saves.resolve()

    def lock(self, path: Path) -> SaveLock:
        with suppress(OSError):
            self._make_root()
        return SaveLock(path.resolve(), self.lock_for(path))

    def lock_new(self, save_id: str) -> SaveLock:
        """The right to write a save that does not exist yet."""
        return self.lock(self.path_for(save_id))

    def check_room_for_tournament(self, saves: int) -> None:
        """Only a server limits the number of saves."""

    def make_folder(self) -> None:
        """For a file that is not a save. A server may have no room."""
        self._make_root()

    def delete(self, path: Path, save_lock: SaveLock) -> None:
        save_lock.delete()

    def lock_for(self, path: Path) -> Path:
        return self.root / "locks" / f"{path.resolve().stem}.lock"

    def files(self) -> list[File]:
        return files_in(self.saves)

    def paths(self) -> list[Path]:
        return [path for path, _ in self.files()]

    def is_shared(self, path: Path) -> bool:
        """Whether it is the one file of a game that a server keeps for several people."""
        return False

    def read_settings(self) -> Settings:
        if not os.path.exists(self.settings_path):
            return Settings()
        with reading(self.settings_path):
            return validated(Settings, read_json(self.settings_path))

    def change_settings(self, changes: dict[str, object]) -> None:
        """Reading first keeps another copy's changes, and leaves a broken file as it is."""
        with writing(self.settings_path):
            self._make_root()
            with FileLock(self.root / "settings.lock", timeout=LOCK_SECONDS):
                settings = self.read_settings().changed(changes)
                remove_temp_files(self.settings_path, locked=True)
                write_atomically(self.settings_path, settings.model_dump_json(indent=2) + "\n")

    def _make_root(self) -> None:
        # FORTY_HOME may name a folder with other things in it, whose mode is not ours to change.
        if not self.root.exists() or not any(self.root.iterdir()):
            private_folder(self.root)
