"""What is put right when a club's folder is opened. Each step may be cut short and run again."""

import logging
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from forty_tui.club.archive import Archive
from forty_tui.club.database import FILE, Db, read_notes, write_note
from forty_tui.club.limits import ClubLimits
from forty_tui.club.members import hosting, names, roll
from forty_tui.club.members.credentials import Credential
from forty_tui.club.records import game_players, results, slow_games
from forty_tui.club.tournaments import schedule
from forty_tui.errors import SaveError, translatable
from forty_tui.storage.files import read_json, write_atomically, writing
from forty_tui.storage.format import Heading
from forty_tui.storage.progress_file import ProgressFile
from forty_tui.storage.record import Record
from forty_tui.storage.store import Store
from forty_tui.tournaments.saved import read_outline

log = logging.getLogger(__name__)

FOUNDED = "founded"
"""A file which shows that the folder has had a database."""


def open_archive(root: Path, limits: ClubLimits) -> Archive:
    archive = Archive(root, limits)
    try:
        for step in (_adopt_folders, _upgrade):
            archive.database.call(step, archive)
    except SaveError:
        archive.database.close()
        raise
    if not (mark := archive.root / FOUNDED).exists():
        with suppress(OSError, SaveError):
            write_atomically(mark, f"This club's members and results are in {FILE}.\n")
    return archive


def mend_results(db: Db, archive: Archive) -> None:
    """A game may have ended just before the server died. Only the server may ask."""
    games = [*results.live_games(db), *_abandon_cancelled(db, archive)]
    db.execute("UPDATE games_in_play SET live = 0 WHERE live")
    _enter_games(db, [path for path in map(archive.table_file, games) if path.exists()])


def _abandon_cancelled(db: Db, archive: Archive) -> list[str]:
    """An event may have been cancelled while the server was down. Gives the games that it had."""
    games = schedule.games_left_by_cancelled(db)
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
    if _has_been_a_club(archive, stores):
        raise SaveError(
            translatable(
                "{file} is missing or empty, and it held the club's members, bans and results. "
                "Put it back, or unpack a backup into an empty data folder. "
                "To start a new club instead, move {folder} away."
            ),
            file=archive.root / FILE,
            folder=archive.root,
        )
    # Where two have one name, whoever has played more keeps it.
    for store in sorted(stores, key=lambda store: (-len(store.paths()), store.root)):
        member = store.root.name
        credential = Credential(member, "guest" if member.startswith("guest-") else "key")
        seen = max(path.lstat().st_mtime for path in (store.root, *store.root.glob("saves/*")))
        roll.add(db, credential, _name_in(store), archive.limits.name_length, member, seen)
    _enter_games(db, archive.tables.glob("*.json"))
    write_note(db, "adopted", "yes")


def _has_been_a_club(archive: Archive, stores: list[Store]) -> bool:
    """Release 0.2.0 left no mark, but it wrote what 0.1.0 never did."""

    def holds(path: Path, field: str) -> bool:
        with suppress(OSError, SaveError):
            return field in read_json(path)
        return False

    return (
        (archive.root / FOUNDED).exists()
        or any(holds(path, "table") for path in archive.tables.glob("*.json"))
        or any(store.root.name.startswith("browser-") for store in stores)
        or any(holds(store.settings_path, "latecomers") for store in stores)
        or any(ProgressFile(store).files() for store in stores)
    )


def _upgrade(db: Db, archive: Archive) -> None:
    """The part of a migration that SQL alone cannot do."""
    wanted = {"names": names.data_version(), "players": "listed"}
    if read_notes(db).items() >= wanted.items():
        return
    db.execute("BEGIN IMMEDIATE")
    notes = read_notes(db)
    if notes.get("names") != wanted["names"]:
        for name in roll.key_names_afresh(db):
            hosting.write_log(db, None, "lookalike", name)
    if "players" not in notes:
        _list_shared_games(db, archive)
        results.count_rivals_afresh(db)
    for name, text in wanted.items():
        write_note(db, name, text)


def _list_shared_games(db: Db, archive: Archive) -> None:
    """Each player used to have a link to the file. A copy of the folder may have lost them all."""
    joined = dict(db.execute("SELECT old, new FROM moves_due"))
    for save in _headings(archive.tables.glob("*.json")):
        people = [seat.person for seat in save.seats if seat.person]
        folders = {*people, *(joined[each] for each in people if each in joined)}
        folders |= {old for old, new in joined.items() if new in people}
        linked = {
            joined.get(each, each)
            for each in folders
            if os.path.lexists(archive.store(each).path_for(save.id))
        }
        for person in (joined.get(each, each) for each in people):
            rated = bool(save.table and save.table.rated)
            game_players.add(db, save.id, person, rated, listed=person in linked or not linked)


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
            if save.table and save.table.slow:
                slow_games.wake(db, save.id)  # Its save may be a move ahead of the records.


def _headings(paths: Iterable[Path]) -> Iterator[Heading]:
    for path in paths:
        try:
            if isinstance(save := read_outline(path), Heading):
                yield save
        except SaveError:
            log.warning("%s cannot be read, and is left as it is", path.name)
