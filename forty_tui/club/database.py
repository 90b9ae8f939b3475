"""The club's SQLite file. One thread runs each query, in a transaction of its own."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock

from forty_tui.errors import SaveError, translatable
from forty_tui.storage.files import writing

FILE = "club.sqlite3"
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"), key=lambda p: int(p.stem))

P = ParamSpec("P")
T = TypeVar("T")
Db = sqlite3.Connection


class Database:
    """The server and the host's commands may each have it open at once."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self._thread = ThreadPoolExecutor(1, "database")
        # Two that opened it together would both run the migrations.
        with writing(self.path), FileLock(f"{self.path}.lock"):
            if not self.path.exists():
                self.path.touch(0o600)
            self._db = sqlite3.connect(self.path, timeout=10, check_same_thread=False)
            self.call(self._migrate)

    def call(self, query: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        """For a thread that may wait."""
        return self._thread.submit(self._transact, lambda db: query(db, *a, **k)).result()

    async def run(self, query: Callable[Concatenate[Db, P], T], *a: P.args, **k: P.kwargs) -> T:
        work = partial(self._transact, lambda db: query(db, *a, **k))
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()

    def _transact(self, query: Callable[[Db], T]) -> T:
        try:
            with self._db:
                return query(self._db)
        except sqlite3.Error as error:
            raise SaveError(
                translatable("Cannot use {file}: {cause}"), file=self.path, cause=error
            ) from None

    def _migrate(self, db: Db) -> None:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise SaveError(
                translatable("{file} is from a newer release. Upgrade forty-tui to open it."),
                file=self.path,
            )
        # In WAL mode, SQLite before 3.51.3 can corrupt a file that two processes write to.
        db.executescript(
            "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON;"
            " PRAGMA foreign_keys = ON"
        )
        # Enough for the pages that one member's results lie on, in a large club.
        db.execute("PRAGMA cache_size = -8000")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            sql = script.read_text(encoding="utf-8")
            db.executescript(f"BEGIN; {sql}; PRAGMA user_version = {number}; COMMIT")


def outside_changes(db: Db) -> int:
    """A number that changes whenever another process has written."""
    return int(db.execute("PRAGMA data_version").fetchone()[0])


def read_notes(db: Db) -> dict[str, str]:
    """Texts that belong to the whole club, such as its name and its notice."""
    return dict(db.execute("SELECT name, text FROM notes"))


def write_note(db: Db, name: str, text: str) -> None:
    db.execute("REPLACE INTO notes VALUES (?, ?)", (name, text))
