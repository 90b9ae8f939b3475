"""Two members turn out to be one person, who keeps the games of both."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from forty_tui.club import members, results
from forty_tui.club.archive import Archive
from forty_tui.club.database import Database, Db
from forty_tui.errors import FortyError, SaveError, later
from forty_tui.events.saved import read_outline
from forty_tui.storage.files import private_folder, read_json, write_atomically, writing
from forty_tui.storage.format import Heading


def check_apart(database: Database, archive: Archive, old: str, new: str) -> None:
    """One member cannot hold two seats of a game that is still to be played."""
    if any(new in people for _, people in _games_in_play(database, archive, old)):
        raise FortyError(later("You both have seats in one game. Finish it first."))


def join_records(db: Db, old: str, new: str) -> None:
    """A game in which they met each other is no longer rated."""
    both = {"old": old, "new": new}
    was_rated = bool(results.ratings_of(db, old))
    for change in (
        "UPDATE results SET rated = 0 WHERE number IN (SELECT a.result FROM result_seats a"
        " JOIN result_seats b USING (result) WHERE a.member = :old AND b.member = :new)",
        "UPDATE result_seats SET member = :new WHERE member = :old",
        "UPDATE OR IGNORE entries SET member = :new WHERE member = :old",
        "UPDATE entries SET partner = :new WHERE partner = :old",
        "UPDATE entries SET partner = NULL WHERE member = :new AND partner = :new",
        "UPDATE ways_in SET member = :new WHERE member = :old",
        "UPDATE OR IGNORE mutes SET member = :new WHERE member = :old AND muted != :new",
        "UPDATE OR IGNORE mutes SET muted = :new WHERE muted = :old AND member != :new",
        "UPDATE members SET (host, silenced, invited) ="
        " (SELECT max(host), max(silenced), max(invited) FROM members"
        " WHERE id IN (:old, :new)) WHERE id = :new",
        "INSERT INTO moves_due VALUES (:old, :new)",
    ):
        db.execute(change, both)
    members.forget(db, old)
    if was_rated:
        results.rate_afresh(db)


def move_files(database: Database, archive: Archive) -> None:
    """Finish every joining whose records are done. It can be cut short and run again."""
    due = database.call(lambda db: db.execute("SELECT * FROM moves_due ORDER BY rowid").fetchall())
    for old, new in due:
        source, target = archive.store(old), archive.store(new)
        with archive.moving_files(), writing(target.root):
            for path, _ in _games_in_play(database, archive, old):
                with archive.claim_shared(path).released_on_error() as claim:
                    _rename_person(path, old, new)
                claim.release()
            for path in source.paths():
                _rename_person(path, old, new)
                private_folder(target.root)
                # A shared game is one file already. Any other clash of names keeps both.
                taken = target.path_for(path.stem).exists() and not path.is_symlink()
                path.replace(private_folder(target.saves) / f"{old[-6:] * taken}{path.name}")
            if source.settings_path.exists() and not target.settings_path.exists():
                source.settings_path.replace(private_folder(target.root) / "settings.json")
            if source.root.exists():
                shutil.rmtree(source.root)
        database.call(Db.execute, "DELETE FROM moves_due WHERE old = ?", (old,))


def _games_in_play(
    database: Database, archive: Archive, member: str
) -> Iterator[tuple[Path, list[str | None]]]:
    """Their unfinished shared games and who is in each, even those deleted from their own list."""
    if not archive.store(member).root.exists():
        return
    for (game,) in database.call(lambda db: db.execute("SELECT id FROM games_in_play").fetchall()):
        with suppress(SaveError):
            save = read_outline(path := archive.table_file(game))
            people = [seat.person for seat in save.seats] if isinstance(save, Heading) else []
            if member in people:
                yield path, people


def _rename_person(path: Path, old: str, new: str) -> None:
    """A damaged file is moved as it is."""
    try:
        read_outline(path)
    except SaveError:
        return
    save, before = read_json(path), path.stat()
    if seats := [seat for seat in save.get("seats", []) if seat.get("person") == old]:
        seats[0]["person"] = new
        write_atomically(path, json.dumps(save, indent=2, ensure_ascii=False) + "\n")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
