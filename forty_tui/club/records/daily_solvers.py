"""Who has solved the daily puzzle."""

from datetime import date

from forty_tui.club.database import Db
from forty_tui.table.venue import Solver


def add(db: Db, member: str, game: str, day: date, tries: int) -> None:
    db.execute(
        "INSERT OR IGNORE INTO daily_solvers (day, game, member, tries)"
        " SELECT ?, ?, id, ? FROM members WHERE id = ?",
        (day.isoformat(), game, tries, member),
    )


def on(db: Db, game: str, day: date) -> list[Solver]:
    """With the fewest tries first, and then the earliest."""
    rows = db.execute(
        "SELECT name, tries FROM daily_solvers JOIN members ON member = id"
        " WHERE day = ? AND game = ? AND NOT banned AND NOT removed ORDER BY tries, number",
        (day.isoformat(), game),
    )
    return [Solver(*row) for row in rows]
