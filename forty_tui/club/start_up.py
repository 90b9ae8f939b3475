"""What is put right when a club's folder is opened. Each step may be cut short and run again."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from forty_tui.club import events, members, results
from forty_tui.club.archive import Archive
from forty_tui.club.database import Database, Db, read_notes, write_note
from forty_tui.club.ways_in import WayIn
from forty_tui.errors import SaveError
from forty_tui.events.saved import read_outline
from forty_tui.storage.files import write_atomically, writing
from forty_tui.storage.format import Heading
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store

log = logging.getLogger(__name__)


def open_database(archive: Archive) -> Database:
    database = Database(archive.root)
    database.call(_adopt_folders, archive)
    return database


def mend_results(db: Db, archive: Archive) -> None:
    """A game may have ended just before the server died. Only the server may ask."""
    games = [*results.live_games(db), *_abandon_cancelled(db, archive)]
    db.execute("UPDATE games_in_play SET live = 0 WHERE live")
    _enter_games(db, [path for path in map(archive.table_file, games) if path.exists()])


def _abandon_cancelled(db: Db, archive: Archive) -> list[str]:
    """An event may have been cancelled while the server was down. Gives the games that it had."""
    games = events.games_left_by_cancelled(db)
    for path in map(archive.table_file, games):
        with suppress(SaveError):
            if not (record := Record.read(path)).over:
                with writing(path):
                    write_atomically(path, replace(record, ending="abandoned").as_json())
    return games


def _adopt_folders(db: Db, archive: Archive) -> None:
    """A folder from before there were members becomes a club. No file is changed."""
    if "adopted" in read_notes(db):
        return
    db.execute("BEGIN IMMEDIATE")
    if "adopted" in read_notes(db):
        return
    stores = [Store(folder) for folder in archive.players.glob("*") if folder.is_dir()]
    # Where two have one name, whoever has played more keeps it.
    for store in sorted(stores, key=lambda store: (-len(store.paths()), store.root)):
        member = store.root.name
        way = WayIn(member, "guest" if member.startswith("guest-") else "key")
        seen = max(path.lstat().st_mtime for path in (store.root, *store.root.glob("saves/*")))
        members.add(db, way, _name_in(store), archive.limits.name_length, member, seen)
    _enter_games(db, archive.tables.glob("*.json"))
    write_note(db, "adopted", "yes")


def _name_in(store: Store) -> str:
    with suppress(SaveError):
        if name := store.read_settings().name:
            return name
    seats = (seat for save in _headings(store.paths()) for seat in save.seats)
    return next((seat.name for seat in seats if seat.person == store.root.name), "")


def _enter_games(db: Db, paths: Iterable[Path]) -> None:
    for save in sorted(_headings(paths), key=lambda save: save.updated):
        if save.how_ended:
            results.write(db, save)
        else:
            results.set_live(db, save.id, save.table.code if save.table else None, live=False)


def _headings(paths: Iterable[Path]) -> Iterator[Heading]:
    for path in paths:
        try:
            if isinstance(save := read_outline(path), Heading):
                yield save
        except SaveError:
            log.warning("%s cannot be read, and is left as it is", path.name)
