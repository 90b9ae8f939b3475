"""Removing those who came once and left nothing that matters."""

import shutil
import time
from contextlib import suppress

from forty_tui.club.archive import Archive
from forty_tui.club.database import Database, Db
from forty_tui.club.members import credentials, hosting, roll
from forty_tui.club.members.roll import Member
from forty_tui.club.records import game_players
from forty_tui.storage.files import writing
from forty_tui.storage.format import DAY
from forty_tui.storage.progress_file import ProgressFile


def stale_members(db: Db, archive: Archive, days: int) -> list[Member]:
    """Guests, and browser members who never played. A host is kept, and so is a ban."""

    def never_played(member: str) -> bool:
        tables = "result_seats", "game_players", "entries"
        rows = (db.execute(f"SELECT 1 FROM {each} WHERE member = ?", (member,)) for each in tables)
        store, kinds = (
            archive.store(member),
            {each.kind for each in credentials.of_member(db, member)},
        )
        played = any(row.fetchone() for row in rows) or store.paths() or ProgressFile(store).files()
        return "key" not in kinds and not played

    old = (each for each in roll.everyone(db) if each.last_seen < time.time() - days * DAY)
    return [m for m in old if not (m.host or m.banned) and (m.guest or never_played(m.id))]


def prune(database: Database, archive: Archive, members: list[Member]) -> int:
    """Give how many went: someone who has come back meanwhile stays."""
    pruned = 0
    with archive.moving_files():
        for member in members:
            if database.call(roll.get, member.id) != member:
                continue
            store = archive.store(member.id)
            for game in database.call(game_players.games_of, member.id):
                archive.unshare(game, member.id)
            with writing(store.root), suppress(FileNotFoundError):
                shutil.rmtree(store.root)
            database.call(roll.forget, member.id)
            pruned += 1
    database.call(hosting.authorise, None, "pruned", str(pruned))
    return pruned
