"""Who sits in each shared game, and has it among their saved games."""

from forty_tui.club.database import Db


def add(db: Db, game: str, member: str, rated: bool, listed: bool = True) -> bool:
    """False if they were in it already."""
    query = "INSERT OR IGNORE INTO game_players VALUES (?, ?, ?, ?)"
    return bool(db.execute(query, (game, member, listed, rated)).rowcount)


def remove(db: Db, game: str, member: str) -> None:
    db.execute("DELETE FROM game_players WHERE game = ? AND member = ?", (game, member))


def unlist(db: Db, game: str, member: str) -> bool:
    """Give whether anyone still has it."""
    db.execute("UPDATE game_players SET listed = 0 WHERE game = ? AND member = ?", (game, member))
    if db.execute("SELECT 1 FROM game_players WHERE game = ? AND listed", (game,)).fetchone():
        return True
    db.execute("DELETE FROM game_players WHERE game = ?", (game,))
    db.execute("DELETE FROM games_in_play WHERE id = ?", (game,))
    return False


def games_of(db: Db, member: str) -> dict[str, bool]:
    """Each with whether it is among their saved games."""
    rows = db.execute("SELECT game, listed FROM game_players WHERE member = ?", (member,))
    return {game: bool(listed) for game, listed in rows}


def unfinished_of(db: Db, member: str) -> list[str]:
    query = "SELECT id FROM game_players JOIN games_in_play ON id = game WHERE member = ?"
    return [game for (game,) in db.execute(query, (member,))]


def unfinished_together(db: Db, one: str, other: str, only_rated: bool = False) -> bool:
    query = (
        "SELECT 1 FROM game_players a JOIN game_players b USING (game)"
        " JOIN games_in_play ON id = game WHERE a.member = ? AND b.member = ? AND a.rated >= ?"
    )
    return db.execute(query, (one, other, only_rated)).fetchone() is not None
