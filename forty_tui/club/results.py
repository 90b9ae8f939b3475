"""Writing each shared game's result once, and the ratings that follow from it."""

import json

from forty_tui.club.database import Db
from forty_tui.club.ratings import Rating, after_game, bot_rating
from forty_tui.games.registry import GAMES
from forty_tui.storage.format import Heading

Changes = dict[str, tuple[Rating, Rating]]
"""For each member, their rating before a game and after it."""


def set_live(db: Db, game: str, code: str | None, live: bool) -> None:
    db.execute(
        "REPLACE INTO games_in_play SELECT :game, :code, :live"
        " WHERE NOT EXISTS (SELECT 1 FROM results WHERE id = :game)",
        {"game": game, "code": code, "live": live},
    )


def live_games(db: Db) -> list[str]:
    return [game for (game,) in db.execute("SELECT id FROM games_in_play WHERE live")]


def games_with_code(db: Db, code: str) -> list[str]:
    return [game for (game,) in db.execute("SELECT id FROM games_in_play WHERE code = ?", (code,))]


def write(db: Db, save: Heading) -> Changes:
    """Nothing changes if the game has its result already."""
    terms, summary, rules = save.table, save.summary, GAMES[save.setup.game]
    rated = bool(terms and terms.rated) and summary.winner is not None
    scores = json.dumps(summary.games_won if save.several_games else summary.scores)
    ending = save.updated.timestamp(), save.how_ended, summary.winner, scores
    db.execute("DELETE FROM games_in_play WHERE id = ?", (save.id,))
    added = db.execute(
        "INSERT OR IGNORE INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        (save.id, rules.name, *ending, bool(terms and terms.public), rated),
    )
    if not (added.rowcount and added.lastrowid):
        return {}
    sides = len(summary.scores)
    for seat, (name, member, bot) in enumerate((s.name, s.person, s.bot) for s in save.seats):
        outcome = save.outcome_for(seat)
        money = rules.winnings(sides, outcome == "won") if outcome and save.several_games else 0
        db.execute(
            "INSERT INTO result_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL)",
            (added.lastrowid, seat, seat % sides, name, member, bot, outcome, money),
        )
    return _rate(db, added.lastrowid, rules.name, summary.winner or 0) if rated else {}


def ratings_of(db: Db, member: str) -> dict[str, Rating]:
    rows = db.execute("SELECT game, mean, spread, games FROM ratings WHERE member = ?", (member,))
    return {game: Rating(*rating) for game, *rating in rows}


def rate_afresh(db: Db) -> int:
    """Work every rating out again from the results, and give the number of those."""
    db.execute("DELETE FROM ratings")
    db.execute("UPDATE result_seats SET rating = NULL WHERE rating IS NOT NULL")
    rated = db.execute("SELECT number, game, winner FROM results WHERE rated ORDER BY 1").fetchall()
    for result in rated:
        _rate(db, *result)
    return len(rated)


def _rate(db: Db, result: int, game: str, winner: int) -> Changes:
    query = "SELECT seat, side, member, bot, outcome FROM result_seats WHERE result = ? ORDER BY 1"
    seats = db.execute(query, (result,)).fetchall()
    before = [
        bot_rating(game, bot) if bot else ratings_of(db, member).get(game, Rating())
        for _, _, member, bot, _ in seats
    ]
    count = 1 + max(side for _, side, *_ in seats)
    sides = [before[side::count] for side in range(count)]
    after, changes = after_game(game, sides, winner), {}
    for seat, side, member, _, outcome in seats:
        if member and outcome:
            # Someone who resigned has lost, even if their side went on to win.
            lost_anyway = outcome == "lost" and side == winner
            found = after_game(game, sides, (side + 1) % count) if lost_anyway else after
            rating = found[side][seat // count]
            changes[member] = before[seat], rating
            db.execute(
                "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)",
                (member, game, *rating, rating.provisional),
            )
            db.execute(
                "UPDATE result_seats SET rating = ? WHERE result = ? AND seat = ?",
                (rating.mean, result, seat),
            )
    return changes
