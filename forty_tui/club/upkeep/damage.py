"""Reading a club's whole folder for damage. Nothing in it is changed."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from forty_tui.club.database import FILE, Database, Db
from forty_tui.club.tournaments import schedule
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.storage.progress_file import ProgressFile
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.tournaments.saved import is_tournament, read_tournament


def find(home: Path) -> list[FortyError]:
    return [*in_database(home / "server", files_too=True), *in_files(home)]


def in_database(root: Path, files_too: bool = False) -> list[FortyError]:
    """It reads a copy, which can be brought up to date and holds up no server."""

    def missing(db: Db) -> Iterator[FortyError]:
        for (game,) in db.execute("SELECT DISTINCT game FROM game_players") if files_too else ():
            if not (path := root / "tables" / f"{game}.json").exists():
                yield SaveError(translatable("{file} is missing."), file=path)

    if not ((path := root / FILE).exists() and path.stat().st_size):
        return [SaveError(translatable("{file} is missing."), file=path)]
    try:
        with TemporaryDirectory() as scratch, closing(sqlite3.connect(path)) as original:
            with closing(sqlite3.connect(Path(scratch, FILE))) as copy:
                original.backup(copy)
            with closing(Database(Path(scratch))) as database:
                found: list[object] = database.call(lambda db: [*in_records(db), *missing(db)])
    except (SaveError, sqlite3.Error) as error:
        found = [error.details.get("cause", error) if isinstance(error, SaveError) else error]
    return [
        SaveError(translatable("Cannot use {file}: {cause}"), file=path, cause=e) for e in found
    ]


def in_records(db: Db) -> Iterator[FortyError]:
    """SQLite checks its own pages, but not the JSON that is kept in them."""
    (finding,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        yield SaveError(
            translatable("It is damaged ({finding})."), finding=finding.splitlines()[-1]
        )
        return
    for (code,) in db.execute("SELECT code FROM events WHERE state != 'cancelled'").fetchall():
        try:
            schedule.get(db, code).check("open", "playing", "finished")
            schedule.load(db, code)
        except FortyError:
            yield SaveError(translatable("The record of event {code} is damaged."), code=code)
    for game, scores in db.execute("SELECT id, scores FROM results"):
        try:
            json.loads(scores)
        except ValueError:
            yield SaveError(translatable("The result of game {id} is damaged."), id=game)


def in_files(home: Path) -> Iterator[FortyError]:
    """Every game is played through, as it would be if it were opened."""
    root = home / "server"
    shared = sorted(root.glob("tables/*.json"))
    games = {path.name for path in shared}
    for path in shared:
        yield from _failure_of(partial(Record.read, path), path)
    for store in map(Store, sorted(root.glob("players/*/"))):
        yield from _failure_of(store.read_settings, store.settings_path)
        yield from _failure_of(ProgressFile(store).read, ProgressFile(store).path)
        for path in store.paths():
            if path.name not in games:
                yield from _failure_of(partial(_read_save, path), path)


def _read_save(path: Path) -> object:
    return read_tournament(path) if is_tournament(path) else Record.read(path)


def _failure_of(read: Callable[[], object], path: Path) -> Iterator[FortyError]:
    try:
        read()
    except FortyError as error:
        # A file may be deleted meanwhile, by its owner.
        if path.exists():
            cause = error.details.get("cause", error)
            yield SaveError(translatable("Cannot use {file}: {cause}"), file=path, cause=cause)
