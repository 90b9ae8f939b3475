"""Writing each shared game's result once, and the ratings that follow from it."""

import json

from forty_tui.club.database import Db
from forty_tui.club.records.ratings import Rating, after_game, bot_rating
from forty_tui.games.registry import GAMES
from forty_tui.storage.counting import what_counts
from forty_tui.storage.format import Heading

Changes = dict[str, tuple[Rating, Rating]]
"""For each member, their rating before a game and after it."""

_NOTE_RIVALS = (
    "INSERT OR IGNORE INTO rivals SELECT game, a.member, b.member FROM results"
    " JOIN result_seats a ON a.result = number JOIN result_seats b ON b.result = number"
    " WHERE rated AND a.side != b.side AND a.member != b.member AND NOT (a.no_show OR b.no_show)"
)


def set_live(db: Db, game: str, code: str | None, live: bool) -> None:
    db.execute(
        "INSERT INTO games_in_play (id, code, live) SELECT :game, :code, :live"
        " WHERE NOT EXISTS (SELECT 1 FROM results WHERE id = :game)"
        " ON CONFLICT (id) DO UPDATE SET code = :code, live = :live",
        {"game": game, "code": code, "live": live},
    )


def live_games(db: Db) -> list[str]:
    return [game for (game,) in db.execute("SELECT id FROM games_in_play WHERE live")]


def games_with_code(db: Db, code: str) -> list[str]:
    return [game for (game,) in db.execute("SELECT id FROM games_in_play WHERE code = ?", (code,))]


def write(db: Db, save: Heading) -> Changes:
    """Nothing changes if the game has its result already."""
    terms, summary, rules = save.table, save.summary, GAMES[save.setup.game]
    outcomes, rated = what_counts(save)
    scores = json.dumps(summary.games_won if save.several_games else summary.scores)
    ending = save.updated.timestamp(), save.how_ended, summary.winner, scores
    db.execute("DELETE FROM games_in_play WHERE id = ?", (save.id,))
    if save.ending == "called off":
        person = save.seats[save.gave_up[-1]].person
        db.execute("INSERT OR IGNORE INTO called_off VALUES (?, ?)", (person, save.id))
        return {}
    added = db.execute(
        "INSERT OR IGNORE INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0)",
        (save.id, rules.name, *ending, bool(terms and terms.public), rated),
    )
    if not (added.rowcount and added.lastrowid):
        return {}
    sides = len(summary.scores)
    for seat, (name, member, bot) in enumerate((s.name, s.person, s.bot) for s in save.seats):
        outcome, no_show = outcomes[seat], seat in summary.no_shows
        money = rules.winnings(sides, outcome == "won") if outcome and save.several_games else 0
        db.execute(
            "INSERT INTO result_seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)",
            (added.lastrowid, seat, seat % sides, name, member, bot, outcome, money, no_show),
        )
    if not rated:
        return {}
    changes = _rate(db, added.lastrowid, rules.name, summary.winner or 0)
    met = db.execute(f"{_NOTE_RIVALS} AND number = ?", (added.lastrowid,)).rowcount
    touched = _with_their_rivals(db, added.lastrowid, rules.name) if met else list(changes)
    _count_rivals(db, rules.name, touched)
    return {each: (old, ratings_of(db, each)[rules.name]) for each, (old, _) in changes.items()}


def void(db: Db, game: str) -> None:
    """It stays in the list, and counts for nobody."""
    number, rated = db.execute("SELECT number, rated FROM results WHERE id = ?", (game,)).fetchone()
    db.execute("UPDATE results SET void = 1, rated = 0 WHERE number = ?", (number,))
    db.execute("UPDATE result_seats SET outcome = NULL, money = 0 WHERE result = ?", (number,))
    if rated:
        rate_afresh(db)


def ratings_of(db: Db, member: str) -> dict[str, Rating]:
    query = "SELECT game, mean, spread, games, rivals FROM ratings WHERE member = ?"
    return {game: Rating(*rating) for game, *rating in db.execute(query, (member,))}


def rate_afresh(db: Db) -> int:
    """Work every rating out again from the results, and give the number of those."""
    db.execute("DELETE FROM ratings")
    db.execute("UPDATE result_seats SET rating = NULL WHERE rating IS NOT NULL")
    rated = db.execute("SELECT number, game, winner FROM results WHERE rated ORDER BY 1").fetchall()
    for result in rated:
        _rate(db, *result)
    count_rivals_afresh(db)
    return len(rated)


def count_rivals_afresh(db: Db) -> None:
    db.execute("DELETE FROM rivals")
    db.execute(_NOTE_RIVALS)
    for game, member in db.execute("SELECT game, member FROM ratings").fetchall():
        _count_rivals(db, game, [member])


def _with_their_rivals(db: Db, result: int, game: str) -> list[str]:
    """All whose count of rivals this result may have changed."""
    players = "SELECT member FROM result_seats WHERE result = :result"
    query = f"{players} UNION SELECT rival FROM rivals WHERE game = :game AND member IN ({players})"
    return [member for (member,) in db.execute(query, {"result": result, "game": game})]


def _count_rivals(db: Db, game: str, members: list[str]) -> None:
    """Only a rival who has also played someone else counts."""
    query = (
        "SELECT count(*) FROM rivals met WHERE game = ? AND member = ? AND EXISTS (SELECT 1"
        " FROM rivals WHERE game = met.game AND member = met.rival AND rival != met.member)"
    )
    for member in members:
        if rating := ratings_of(db, member).get(game):
            (count,) = db.execute(query, (game, member)).fetchone()
            _set_rating(db, member, game, rating._replace(rivals=count))


def _set_rating(db: Db, member: str, game: str, rating: Rating) -> None:
    db.execute(
        "REPLACE INTO ratings (member, game, mean, spread, games, rivals, provisional)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (member, game, *rating, rating.provisional),
    )


def _rate(db: Db, result: int, game: str, winner: int) -> Changes:
    query = (
        "SELECT seat, side, member, CASE WHEN no_show THEN 'regular' ELSE bot END, outcome"
        " FROM result_seats WHERE result = ? ORDER BY 1"
    )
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
            _set_rating(db, member, game, rating)
            db.execute(
                "UPDATE result_seats SET rating = ? WHERE result = ? AND seat = ?",
                (rating.mean, result, seat),
            )
    return changes
