"""One player's folder: their saves and their settings."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock
from platformdirs import user_data_path

from forty_tui.errors import SaveError, later, listed, quoted
from forty_tui.storage.claim import Claim
from forty_tui.storage.files import (
    private_folder,
    read_json,
    reading,
    remove_drafts,
    validated,
    write_whole,
    writing,
)
from forty_tui.storage.format import Heading
from forty_tui.storage.record import read_outline
from forty_tui.storage.settings import Settings
from forty_tui.storage.text import plain

if TYPE_CHECKING:
    from forty_tui.storage.night import Night

LOCK_SECONDS = 3

Found = tuple[Path, "Heading | Night"]


def data_folder() -> Path:
    home = os.environ.get("FORTY_HOME")
    return Path(home).expanduser() if home else user_data_path("forty-tui", appauthor=False)


def files_in(folder: Path) -> list[tuple[str, os.stat_result]]:
    """The name and status of every save in a folder, the latest written first."""
    files = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".json"):
                try:
                    files.append((entry.name, entry.stat()))
                except OSError:
                    continue
    return sorted(files, key=lambda file: (file[1].st_mtime_ns, file[0]), reverse=True)


def _headings(folder: Path, most: int | None = None) -> Iterator[Found]:
    for name, _ in files_in(folder)[:most]:
        with suppress(SaveError):
            yield folder / name, read_outline(folder / name)


def _called(folder: Path, name: str) -> list[Path]:
    if os.path.isfile(path := folder / f"{name}.json"):
        return [path]
    return [
        path
        for path, heading in _headings(folder)
        if name in (path.stem.casefold(), heading.title.casefold())
    ]


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.saves = root / "saves"
        self.settings_path = root / "settings.json"

    def path_for(self, save_id: str) -> Path:
        return self.saves / f"{save_id}.json"

    def holds(self, path: Path) -> bool:
        return path.suffix == ".json" and path.resolve().parent == self.saves.resolve()

    def claim(self, path: Path) -> Claim:
        with suppress(OSError):
            self._make_root()
        return Claim(path.resolve(), self.lock_for(path))

    def lock_for(self, path: Path) -> Path:
        return self.root / "locks" / f"{path.resolve().stem}.lock"

    def paths(self) -> list[Path]:
        return [self.saves / name for name, _ in files_in(self.saves)]

    def headings(self, most: int | None = None) -> Iterator[Found]:
        return _headings(self.saves, most)

    def latest_unfinished(self, among: int | None = None) -> Found | None:
        unfinished = (found for found in self.headings(among) if not found[1].finished)
        return next(unfinished, None)

    def find(self, wanted: str, *elsewhere: Path) -> Path:
        """The save that a path, an id or a name stands for: here, or else in the other folders."""
        if os.path.isfile(path := Path(os.path.expanduser(wanted))):
            return path
        for folder in (self.saves, *elsewhere):
            found = _called(folder, wanted.strip().casefold())
            if len(found) > 1:
                raise SaveError(
                    later("Several saves are called {name}. Give an id: {ids}."),
                    name=quoted(wanted),
                    ids=listed(plain(path.stem) for path in found[:8]),
                )
            if found:
                return found[0]
        raise SaveError(later("There is no file or saved game {name}."), name=quoted(wanted))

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
                remove_drafts(self.settings_path, locked=True)
                write_whole(self.settings_path, settings.model_dump_json(indent=2) + "\n")

    def _make_root(self) -> None:
        # FORTY_HOME may name a folder with other things in it, whose mode is not ours to change.
        if not self.root.exists() or not any(self.root.iterdir()):
            private_folder(self.root)
