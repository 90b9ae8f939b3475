"""Two members turn out to be one person, who keeps the games of both."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from forty_tui.club.archive import Archive
from forty_tui.club.database import Database, Db
from forty_tui.club.members import roll, subscriptions
from forty_tui.club.records import game_players, results
from forty_tui.errors import FortyError, SaveError, translatable
from forty_tui.storage.files import private_folder, read_json, write_atomically, writing
from forty_tui.storage.progress_file import ProgressFile
from forty_tui.tournaments.saved import read_outline


def check_apart(db: Db, old: str, new: str) -> None:
    """One member cannot hold two seats of a game that is still to be played."""
    if game_players.unfinished_together(db, old, new):
        raise FortyError(translatable("You both have seats in one game. Finish it first."))


def join_records(db: Db, old: str, new: str) -> None:
    """A game of both counts once, and is unrated if they were rivals. No role is passed on."""
    both = {"old": old, "new": new}
    # Even a seat that earned no rating bears on those of the others.
    was_rated = db.execute(
        "SELECT 1 FROM result_seats JOIN results ON number = result WHERE member = ? AND rated",
        (old,),
    ).fetchone()
    for change in (
        "UPDATE results SET rated = 0 WHERE number IN (SELECT a.result FROM result_seats a"
        " JOIN result_seats b USING (result) WHERE a.member = :old AND b.member = :new"
        " AND a.side != b.side)",
        # The seat that stays theirs is one that they played, and a loss before a win.
        "UPDATE result_seats SET member = NULL WHERE (result, seat) IN (SELECT result, seat FROM"
        " (SELECT result, seat, row_number() OVER (PARTITION BY result"
        " ORDER BY no_show, outcome IS NULL, outcome, seat) AS choice"
        " FROM result_seats WHERE member IN (:old, :new)) WHERE choice > 1)",
        "UPDATE OR IGNORE called_off SET member = :new WHERE member = :old",
        "UPDATE game_players SET listed = 1 WHERE member = :new"
        " AND game IN (SELECT game FROM game_players WHERE member = :old AND listed)",
        "UPDATE OR IGNORE game_players SET member = :new WHERE member = :old",
        "DELETE FROM game_players WHERE member = :old",
        "UPDATE games_in_play SET turn = :new WHERE turn = :old",
        "UPDATE OR IGNORE former_names SET member = :new WHERE member = :old",
        "INSERT OR IGNORE INTO former_names SELECT :new, name_key FROM members WHERE id = :old",
        "UPDATE OR IGNORE news SET member = :new WHERE member = :old",
        "UPDATE result_seats SET member = :new WHERE member = :old",
        "UPDATE OR IGNORE entries SET member = :new WHERE member = :old",
        "UPDATE entries SET partner = :new WHERE partner = :old",
        "UPDATE entries SET partner = NULL WHERE member = :new AND partner = :new",
        "UPDATE OR IGNORE daily_solvers SET member = :new WHERE member = :old",
        "UPDATE ways_in SET member = :new WHERE member = :old",
        "UPDATE OR IGNORE mutes SET member = :new WHERE member = :old AND muted != :new",
        "UPDATE OR IGNORE mutes SET muted = :new WHERE muted = :old AND member != :new",
        "UPDATE members SET (silenced, invited) ="
        " (SELECT max(silenced), max(invited) FROM members"
        " WHERE id IN (:old, :new)) WHERE id = :new",
        "INSERT INTO moves_due VALUES (:old, :new)",
    ):
        db.execute(change, both)
    subscriptions.keep_the_newest(db, new)
    roll.forget(db, old)
    if was_rated:
        results.rate_afresh(db)


def move_files(database: Database, archive: Archive) -> None:
    """Finish every joining whose records are done. It can be cut short and run again."""
    due = database.call(lambda db: db.execute("SELECT * FROM moves_due ORDER BY rowid").fetchall())
    for old, new in due:
        source, target = archive.store(old), archive.store(new)
        with archive.moving_files(), writing(target.root):
            shared = database.call(game_players.games_of, new)
            for path in map(archive.table_file, shared):
                _rename_in_shared(archive, path, old, new)
            for path in (each for each in source.paths() if each.stem not in shared):
                _rename_person(path, old, new)
                private_folder(target.root)
                # A clash of names keeps both.
                prefix = old[-6:] if target.path_for(path.stem).exists() else ""
                path.replace(private_folder(target.saves) / f"{prefix}{path.name}")
            if source.settings_path.exists() and not target.settings_path.exists():
                source.settings_path.replace(private_folder(target.root) / "settings.json")
            ProgressFile(target).take_over(ProgressFile(source))
            if source.root.exists():
                private_folder(target.root)
                shutil.rmtree(source.root)
        database.call(Db.execute, "DELETE FROM moves_due WHERE old = ?", (old,))


def _rename_in_shared(archive: Archive, path: Path, old: str, new: str) -> None:
    """The lock is taken only for the old member's games, since others may be in play."""
    with suppress(OSError):
        if old.encode() in path.read_bytes():
            with archive.lock_shared(path).released_on_error() as save_lock:
                _rename_person(path, old, new)
            save_lock.release()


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
