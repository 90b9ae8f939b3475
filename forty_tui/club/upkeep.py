"""Pruning and backing up, which may be done while people play."""

import io
import os
import shutil
import sqlite3
import tarfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from forty_tui.club import game_players, hosting, members
from forty_tui.club.archive import Archive
from forty_tui.club.database import FILE, Database, Db
from forty_tui.club.members import Member
from forty_tui.errors import SaveError, later
from forty_tui.storage.files import writing
from forty_tui.storage.progress_file import ProgressFile

DAY = 24 * 3600


def stale_guests(db: Db, days: int) -> list[Member]:
    """A host is kept, and so is a ban."""
    guests = (each for each in members.everyone(db) if each.role == "guest" and not each.banned)
    return [guest for guest in guests if guest.last_seen < time.time() - days * DAY]


def prune(database: Database, archive: Archive, guests: list[Member]) -> int:
    """Give how many went: a guest who has come back meanwhile stays."""
    pruned = 0
    with archive.moving_files():
        for guest in guests:
            if database.call(members.get, guest.id) != guest:
                continue
            store = archive.store(guest.id)
            for game in database.call(game_players.games_of, guest.id):
                archive.unshare(game, guest.id)
            with writing(store.root), suppress(FileNotFoundError):
                shutil.rmtree(store.root)
            database.call(members.forget, guest.id)
            pruned += 1
    database.call(hosting.authorise, None, "pruned", str(pruned))
    return pruned


def back_up(database: Database, archive: Archive, target: Path) -> None:
    """The records are copied first, and then the games and the members that they know of."""
    with writing(target), archive.moving_files(), TemporaryDirectory(dir=archive.root) as scratch:
        try:
            descriptor = os.open(target, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        except FileExistsError:
            message = later("{file} already exists. Choose another name.")
            raise SaveError(message, file=target) from None
        try:
            with open(descriptor, "wb") as file:
                with tarfile.open(fileobj=file, mode="w:gz") as tar:
                    _fill(tar, database, archive, Path(scratch, FILE))
                file.flush()
                os.fsync(descriptor)
        except BaseException:
            target.unlink()
            raise


def _fill(tar: tarfile.TarFile, database: Database, archive: Archive, copy: Path) -> None:
    home, known = archive.root.parent, database.call(_copy_records, copy)
    copy.chmod(0o600)
    tar.add(copy, str(database.path.relative_to(home)))
    for path in (home / "ssh_host_key", *_files(archive, *known)):
        # A save may be replaced or deleted at any moment, so each is read in one go.
        with suppress(FileNotFoundError):
            entry = tar.gettarinfo(path, str(path.relative_to(home)))
            content = path.read_bytes() if entry.isfile() else b""
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))


def _copy_records(db: Db, path: Path) -> tuple[list[str], set[str]]:
    """Give the ids of the members and of the shared games."""
    with closing(sqlite3.connect(path)) as copy:
        db.backup(copy)
        with copy:
            # Any game may end before its file is copied. The first start then finds its result.
            copy.execute("UPDATE games_in_play SET live = 1")
        people = copy.execute("SELECT id FROM members UNION SELECT old FROM moves_due").fetchall()
        games = copy.execute("SELECT id FROM results UNION SELECT id FROM games_in_play").fetchall()
    return [person for (person,) in people], {game for (game,) in games}


def _files(archive: Archive, people: list[str], games: set[str]) -> Iterator[Path]:
    yield from map(archive.table_file, games)
    for store in map(archive.store, people):
        yield from (store.settings_path, store.root / "table", *ProgressFile(store).files())
        yield from (path for path in store.paths() if path.stem in games or not path.is_symlink())
