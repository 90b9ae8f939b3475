"""A tournament, to and from JSON. docs/programmers/save-format.md describes it."""

from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from forty_tui.errors import SaveError, translatable
from forty_tui.storage.files import reading, validated
from forty_tui.storage.format import (
    FORMAT,
    LOCAL,
    TOURNAMENT_KINDS,
    Date,
    Ending,
    Heading,
    Level,
    Model,
    Token,
)
from forty_tui.storage.record import heading_of, read_save
from forty_tui.storage.text import Name, Title
from forty_tui.tournaments.bracket import Bracket
from forty_tui.tournaments.draw import Draw
from forty_tui.tournaments.progressive import Progressive
from forty_tui.tournaments.tournament import Fixture, Handover, Place, Result, Tournament

FromOne = Annotated[StrictInt, Field(ge=1)]


class SavedResult(Model):
    game: FromOne
    table: FromOne
    winner: Annotated[StrictInt, Field(ge=0)]
    scores: list[StrictInt]
    ended: Ending = "played"
    seed: StrictInt | None = None
    moves: str = ""
    no_shows: tuple[StrictInt, ...] = ()


class TournamentSave(Model):
    format: Literal[1, 2, 3]
    kind: str
    # Leaves room for a game's number in that game's id.
    id: Annotated[Token, Field(max_length=60)]
    title: Title
    created: Date
    updated: Date
    seed: StrictInt | None
    level: Level
    pairs: list[tuple[Name, ...]]
    winners: tuple[tuple[StrictInt, ...], ...]
    results: list[SavedResult] = []
    handovers: tuple[Handover, ...] = ()
    """Only in a club's records."""


class NightSave(TournamentSave):
    tables: StrictInt
    games: StrictInt
    game: str = Progressive.game
    options: dict[str, Any] = {}


class KnockoutSave(TournamentSave):
    sides: StrictInt
    players: StrictInt
    options: dict[str, Any]


def as_json(tournament: Tournament) -> str:
    """Without its people, whom a club keeps apart."""
    draw, progressive = tournament.draw, isinstance(tournament.draw, Progressive)
    results = [
        {"game": at.round + 1, "table": at.table + 1, **result._asdict()}
        for at, result in sorted(tournament.results.items())
    ]
    save = (NightSave if progressive else KnockoutSave).model_validate(
        {
            "format": FORMAT,
            "kind": "night" if progressive else "knockout",
            **{name: getattr(tournament, name) for name in _DETAILS},
            **{each.name: getattr(draw, each.name) for each in fields(draw)},
            "pairs": tournament.teams,
            "results": results,
        }
    )
    return save.model_dump_json(indent=2, exclude_defaults=True) + "\n"


def tournament_from(data: dict[str, Any]) -> Tournament:
    progressive = data.get("kind") == "night"
    save: TournamentSave = validated(NightSave if progressive else KnockoutSave, data)
    kind: type[Draw] = Progressive if progressive else Bracket
    draw = kind(**{each.name: getattr(save, each.name) for each in fields(kind)})
    if [len(names) for names in save.pairs] != [draw.team_size] * draw.teams:
        message = translatable("At pairs: it needs {teams} lists of names, with {size} in each.")
        raise SaveError(message, teams=draw.teams, size=draw.team_size)
    return Tournament(
        draw,
        tuple(save.pairs),
        {LOCAL: Place(0, 0)},
        results=dict(_result(draw, each) for each in save.results),
        **{name: getattr(save, name) for name in _DETAILS},
    )


def read_tournament(path: Path) -> Tournament:
    with reading(path):
        return tournament_from(read_save(path))


def read_outline(path: Path) -> Heading | Tournament:
    """What a list needs of a save of any kind."""
    with reading(path):
        data = read_save(path)
        return tournament_from(data) if data.get("kind") in TOURNAMENT_KINDS else heading_of(data)


def is_tournament(path: Path) -> bool:
    with reading(path):
        return read_save(path).get("kind") in TOURNAMENT_KINDS


_DETAILS = "id", "title", "created", "updated", "level", "handovers"


def _result(draw: Draw, saved: SavedResult) -> tuple[Fixture, Result]:
    round_, table = at = Fixture(saved.game - 1, saved.table - 1)
    seating = draw.seatings[round_] if round_ < min(draw.played + 1, draw.rounds) else ()
    if not (
        table < len(seating)
        and saved.winner < len(seating[table]) == len(saved.scores)
        and (round_ == draw.played or draw.winners[round_][table] == saved.winner)
    ):
        message = translatable("At results: game {game} at table {table} does not fit the winners.")
        raise SaveError(message, game=min(saved.game, 9999), table=min(saved.table, 9999))
    details = saved.ended, saved.seed, saved.moves, saved.no_shows
    return at, Result(saved.winner, tuple(saved.scores), *details)
