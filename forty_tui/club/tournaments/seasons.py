"""A season adds up the events that started in it."""

from collections.abc import Iterator
from typing import NamedTuple

from forty_tui.club.database import Db
from forty_tui.club.members import hosting
from forty_tui.club.tournaments.plan import TEXT_LENGTH
from forty_tui.errors import FortyError, listed, quoted, translatable
from forty_tui.games.registry import GAMES
from forty_tui.storage.text import Row, folded, plain
from forty_tui.words.translator import Words


class Season(NamedTuple):
    number: int
    name: str

    def title(self, words: Words) -> str:
        return self.name or words.say("Season {number}", number=self.number)


class Line(NamedTuple):
    game: str
    place: int
    member: str
    name: str
    games_won: int
    events_won: int
    events: int


def every_season(db: Db) -> list[Season]:
    """The present one first."""
    return list(map(Season._make, db.execute("SELECT * FROM seasons ORDER BY number DESC")))


def called(db: Db, typed: str, words: Words) -> Season:
    """By its name, or else its number."""
    every, wanted = every_season(db), folded(plain(typed))
    named = (each for each in every if folded(each.title(words)) == wanted)
    numbered = (each for each in every if str(each.number) == wanted)
    if season := next(named, None) or next(numbered, None):
        return season
    message = translatable("There is no season {name}. Choose from: {seasons}.")
    raise FortyError(
        message, name=quoted(typed), seasons=listed(each.title(words) for each in every)
    )


def begin(db: Db, host: str | None, name: str) -> None:
    if len(name) > TEXT_LENGTH or not plain(name):
        raise FortyError(translatable("A name has 1 to {most} characters."), most=TEXT_LENGTH)
    hosting.authorise(db, host, "season", plain(name))
    if folded(plain(name)) in (folded(each.name) for each in every_season(db)):
        raise FortyError(translatable("There is a season {name} already."), name=quoted(name))
    db.execute("INSERT INTO seasons VALUES (NULL, ?)", (plain(name),))


def table(db: Db, season: int) -> list[Line]:
    """For each game, by games won and then by events won. A bot's play wins nobody either."""
    # A dot is the character after a dash, so the range holds just the ids of the event's games.
    rows = db.execute(
        """
        WITH played AS (
            -- Once for each round, since two members who were joined may both have played in it.
            SELECT code, game, member, count(DISTINCT CASE WHEN outcome = 'won'
                THEN CAST(substr(results.id, length(events.id) + 2) AS INTEGER) END) AS won
            FROM events
            JOIN results ON results.id > events.id || '-' AND results.id < events.id || '.'
            JOIN result_seats ON result = results.number AND NOT no_show
            WHERE season = ? AND state = 'finished' AND NOT void GROUP BY code, member
        ), totals AS (
            SELECT game, members.id, name, sum(won) AS games,
                sum(won > 0 AND place IS 1) AS firsts, count(*)
            FROM played JOIN members ON members.id = played.member AND NOT banned
            LEFT JOIN entries ON event = code AND entries.member = played.member
            GROUP BY game, members.id
        )
        SELECT rank() OVER (PARTITION BY game ORDER BY games DESC, firsts DESC), * FROM totals
        ORDER BY 1, name
        """,
        (season,),
    )
    lines = (Line(game, place, *rest) for place, game, *rest in rows)
    return sorted(lines, key=lambda line: list(GAMES).index(line.game))


def as_rows(lines: list[Line]) -> Iterator[Row]:
    yield "game", "place", "name", "games_won", "events_won", "events"
    for each in lines:
        yield each.game, each.place, each.name, each.games_won, each.events_won, each.events
