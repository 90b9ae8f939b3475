"""What the records keep of each slow game: whose turn it is, its clock and its chat."""

from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from forty_tui.club.database import Db, write_note
from forty_tui.table.chat import Remark

UPTIME = "uptime"
"""The note of how many seconds the server has run, by which slow games are timed."""


class SlowState(BaseModel):
    moves: int = -1
    """How many had been made when the turn began."""
    due: float = 0
    late: dict[int, int] = {}
    """For each seat, how many moves in a row have been late."""
    chat: list[Remark] = []


class Turn(NamedTuple):
    game: str
    rivals: list[str]


def state_of(db: Db, game: str) -> SlowState:
    """If it has been lost, the turn starts again."""
    query = "SELECT CAST(slow AS BLOB) FROM games_in_play WHERE id = ?"
    try:
        return SlowState.model_validate_json((db.execute(query, (game,)).fetchone() or [""])[0])
    except ValidationError:
        return SlowState()


def note_turn(db: Db, game: str, member: str | None, state: SlowState, now: float) -> None:
    """With no member, a bot is to move."""
    db.execute(
        "UPDATE games_in_play SET turn = ?, wakes = ?, slow = ? WHERE id = ?",
        (member, state.due if member else 0, state.model_dump_json(), game),
    )
    write_note(db, UPTIME, repr(now))


def wake(db: Db, game: str, at: float = 0) -> None:
    db.execute("UPDATE games_in_play SET wakes = ? WHERE id = ?", (at, game))


def wake_those_of(db: Db, member: str) -> None:
    db.execute(
        "UPDATE games_in_play SET wakes = 0 WHERE wakes IS NOT NULL"
        " AND id IN (SELECT game FROM game_players WHERE member = ?)",
        (member,),
    )


def soonest(db: Db, most: int) -> list[tuple[str, float]]:
    query = "SELECT id, wakes FROM games_in_play WHERE wakes IS NOT NULL ORDER BY wakes LIMIT ?"
    return db.execute(query, (most,)).fetchall()


def of_member(db: Db, member: str) -> list[str]:
    query = (
        "SELECT id FROM game_players JOIN games_in_play ON id = game"
        " WHERE member = ? AND wakes IS NOT NULL"
    )
    return [game for (game,) in db.execute(query, (member,))]


def turns_of(db: Db, member: str) -> list[Turn]:
    """The games that wait on this member, with the least time left first."""
    others = (
        "SELECT name FROM game_players JOIN members ON id = member"
        " WHERE game = ? AND member != ? ORDER BY name_key"
    )
    games = db.execute("SELECT id FROM games_in_play WHERE turn = ? ORDER BY wakes", (member,))
    return [
        Turn(game, [name for (name,) in db.execute(others, (game, member))])
        for (game,) in games.fetchall()
    ]
