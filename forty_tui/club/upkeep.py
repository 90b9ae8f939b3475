"""Pruning and backing up, which may be done while people play."""

import io
import json
import os
import shutil
import sqlite3
import tarfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp

from forty_tui.club.archive import Archive
from forty_tui.club.database import FILE, Database, Db
from forty_tui.club.members import hosting, roll
from forty_tui.club.members.roll import Member
from forty_tui.club.records import game_players
from forty_tui.club.tournaments import schedule
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.storage.files import sync_file, sync_folder, write_atomically, writing
from forty_tui.storage.progress_file import ProgressFile

DAY = 24 * 3600
DESTINATION = "destination.json"


def stale_guests(db: Db, days: int) -> list[Member]:
    """A host is kept, and so is a ban."""
    guests = (each for each in roll.everyone(db) if each.role == "guest" and not each.banned)
    return [guest for guest in guests if guest.last_seen < time.time() - days * DAY]


def prune(database: Database, archive: Archive, guests: list[Member]) -> int:
    """Give how many went: a guest who has come back meanwhile stays."""
    pruned = 0
    with archive.moving_files():
        for guest in guests:
            if database.call(roll.get, guest.id) != guest:
                continue
            store = archive.store(guest.id)
            for game in database.call(game_players.games_of, guest.id):
                archive.unshare(game, guest.id)
            with writing(store.root), suppress(FileNotFoundError):
                shutil.rmtree(store.root)
            database.call(roll.forget, guest.id)
            pruned += 1
    database.call(hosting.authorise, None, "pruned", str(pruned))
    return pruned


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
        _check_records(copy)
        with copy:
            # Any game may end before its file is copied. The first start then finds its result.
            copy.execute("UPDATE games_in_play SET live = 1")
        people = copy.execute("SELECT id FROM members UNION SELECT old FROM moves_due").fetchall()
        games = copy.execute("SELECT DISTINCT game FROM game_players").fetchall()
    return [person for (person,) in people], {game for (game,) in games}


def _check_records(db: Db) -> None:
    """SQLite checks its own pages, but not the JSON that is kept in them."""
    (finding,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise SaveError(
            translatable("It is damaged ({finding})."), finding=finding.splitlines()[-1]
        )
    for (code,) in db.execute("SELECT code FROM events WHERE state != 'cancelled'").fetchall():
        try:
            schedule.get(db, code).check("open", "playing", "finished")
            schedule.load(db, code)
        except FortyError:
            raise SaveError(
                translatable("The record of event {code} is damaged."), code=code
            ) from None
    for game, scores in db.execute("SELECT id, scores FROM results"):
        try:
            json.loads(scores)
        except ValueError:
            raise SaveError(translatable("The result of game {id} is damaged."), id=game) from None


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
