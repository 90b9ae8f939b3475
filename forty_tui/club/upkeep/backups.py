"""One archive of the whole club, and the way back from it."""

import gzip
import io
import json
import os
import re
import shutil
import sqlite3
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from forty_tui.club.archive import Archive
from forty_tui.club.database import FILE, Database, Db
from forty_tui.club.upkeep import damage
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.storage.files import (
    private_folder,
    sync_file,
    sync_folder,
    without_folder,
    write_atomically,
    writing,
)
from forty_tui.storage.progress_file import ProgressFile

DESTINATION = "destination.json"
UNPACKING = ".restoring-"
LARGEST_FILE = 2**32
_OWN_NAME = re.compile(r"ssh_host_key|server(/[^/.\0][^/\0]*)*")


def back_up(database: Database, archive: Archive, target: Path) -> None:
    """The records are copied first, and then the games and the members that they know of."""
    with writing(target), archive.moving_files(), _scratch_folder(archive, target) as scratch:
        _check_free(target)
        database.call(_copy_records, copy := scratch / FILE)
        try:
            known = _prepare_records(copy)
        except (FortyError, sqlite3.DatabaseError) as error:
            message = translatable("No backup was made. Cannot use {file}: {cause}")
            raise SaveError(message, file=database.path, cause=error) from None
        draft = _draft_of(scratch, target.parent)
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
            with tarfile.open(fileobj=file, mode="w:gz") as tar:
                home = archive.root.parent
                tar.add(copy, str(database.path.relative_to(home)))
                _add_files(tar, home, [home / "ssh_host_key", *_files(archive, *known)])
            file.flush()
            sync_file(file.fileno())
        _give_name(draft, target)


def restore(backup: Path, home: Path) -> list[FortyError]:
    """Nothing is left in `home` unless its records are sound. Gives any damage to single files."""
    with writing(home):
        for left in home.glob(f"{UNPACKING}*"):
            shutil.rmtree(left)
        if home.exists() and any(home.iterdir()):
            message = translatable(
                "{folder} is not empty. Move it away, or set FORTY_HOME to an empty folder."
            )
            raise SaveError(message, folder=home)
        with TemporaryDirectory(prefix=UNPACKING, dir=private_folder(home)) as scratch:
            try:
                _unpack(backup, unpacked := Path(scratch))
                for error in damage.in_database(unpacked / "server"):
                    raise without_folder(error)
            except (FortyError, OSError, EOFError, tarfile.TarError, zlib.error) as error:
                cause = getattr(error, "strerror", None) or error
                message = translatable("Nothing was restored. Cannot use {file}: {cause}")
                raise SaveError(message, file=backup, cause=cause) from None
            for path in sorted(unpacked.iterdir(), reverse=True):
                path.rename(home / path.name)
        sync_folder(home)
    return list(damage.in_files(home))


def _unpack(backup: Path, home: Path) -> None:
    with gzip.open(backup) as stream, tarfile.open(fileobj=stream, mode="r|") as tar:
        for entry in tar:
            path = home / (name := entry.name.removeprefix("./"))
            if entry.isdir():
                continue
            if not (_OWN_NAME.fullmatch(name) and entry.size < LARGEST_FILE):
                raise SaveError(translatable("It is not a club's backup."))
            for folder in reversed(path.parents[: name.count("/")]):
                private_folder(folder)
            with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
                # Release 0.2.0 had links to shared games. Only their names matter.
                if entry.isfile() and (content := tar.extractfile(entry)):
                    shutil.copyfileobj(content, file)
                file.flush()
                sync_file(file.fileno())
        # Only the end of the stream has its checksum.
        while stream.read(2**20):
            pass


@contextmanager
def _scratch_folder(archive: Archive, target: Path) -> Iterator[Path]:
    """It notes where its draft is, so that the next backup can clear up after a killed one."""
    for left in filter(Path.is_dir, archive.root.glob("tmp????????")):
        _clear_away(left)
    scratch = Path(mkdtemp(dir=archive.root))
    try:
        write_atomically(scratch / DESTINATION, json.dumps(str(target.parent.absolute())))
        yield scratch
    finally:
        _clear_away(scratch)


def _draft_of(scratch: Path, destination: Path) -> Path:
    return destination / f".forty-backup.{scratch.name}"


def _clear_away(scratch: Path) -> None:
    with suppress(OSError, ValueError):
        _draft_of(scratch, Path(json.loads((scratch / DESTINATION).read_bytes()))).unlink()
    shutil.rmtree(scratch, ignore_errors=True)


def _check_free(target: Path) -> None:
    if os.path.lexists(target):
        raise SaveError(translatable("{file} already exists. Choose another name."), file=target)


def _give_name(draft: Path, target: Path) -> None:
    """A link never replaces a file. A rename does, but some disks have no links."""
    try:
        os.link(draft, target)
    except OSError:
        _check_free(target)
        draft.rename(target)
    sync_folder(target.parent)


def _copy_records(db: Db, path: Path) -> None:
    """The server cannot write meanwhile, so this does nothing else and waits for no disk."""
    path.touch(0o600)
    with closing(sqlite3.connect(path)) as copy:
        copy.execute("PRAGMA synchronous = OFF")
        db.backup(copy)


def _prepare_records(path: Path) -> tuple[list[str], set[str]]:
    """Give the ids of the members and of the shared games."""
    with closing(sqlite3.connect(path)) as copy:
        for error in damage.in_records(copy):
            raise error
        with copy:
            # Any game may end before its file is copied. The first start then finds its result.
            copy.execute("UPDATE games_in_play SET live = 1")
        people = copy.execute("SELECT id FROM members UNION SELECT old FROM moves_due").fetchall()
        games = copy.execute("SELECT DISTINCT game FROM game_players").fetchall()
    return [person for (person,) in people], {game for (game,) in games}


def _add_files(tar: tarfile.TarFile, home: Path, paths: list[Path]) -> None:
    for path in paths:
        # A save may be replaced or deleted at any moment, so each is read in one go.
        with suppress(FileNotFoundError):
            entry = tar.gettarinfo(path, str(path.relative_to(home)))
            content = path.read_bytes() if entry.isfile() else b""
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))


def _files(archive: Archive, people: list[str], games: set[str]) -> Iterator[Path]:
    yield from map(archive.table_file, games)
    for store in map(archive.store, people):
        yield from (store.settings_path, store.root / "table", *ProgressFile(store).files())
        yield from (p for p in store.paths() if p.stem not in games and not p.is_symlink())
