"""An event, to and from JSON. docs/save-format.md describes it."""

from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from forty_tui.errors import SaveError, later
from forty_tui.events.bracket import Bracket
from forty_tui.events.draw import Draw
from forty_tui.events.event import Event, Fixture, Handover, Place, Result
from forty_tui.events.progressive import Progressive
from forty_tui.storage.files import reading, validated
from forty_tui.storage.format import (
    EVENT_KINDS,
    FORMAT,
    LOCAL,
    Date,
    Ending,
    Heading,
    Level,
    Model,
    Token,
)
from forty_tui.storage.record import heading_of, read_save
from forty_tui.storage.text import Name, Title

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


class EventSave(Model):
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


class NightSave(EventSave):
    tables: StrictInt
    games: StrictInt


class KnockoutSave(EventSave):
    sides: StrictInt
    players: StrictInt
    options: dict[str, Any]


def as_json(event: Event) -> str:
    """Without its people, whom a club keeps apart."""
    draw, hall = event.draw, isinstance(event.draw, Progressive)
    results = [
        {"game": at.round + 1, "table": at.table + 1, **result._asdict()}
        for at, result in sorted(event.results.items())
    ]
    save = (NightSave if hall else KnockoutSave).model_validate(
        {
            "format": FORMAT,
            "kind": "night" if hall else "knockout",
            **{name: getattr(event, name) for name in _DETAILS},
            **{each.name: getattr(draw, each.name) for each in fields(draw)},
            "pairs": event.teams,
            "results": results,
        }
    )
    return save.model_dump_json(indent=2, exclude_defaults=True) + "\n"


def event_from(data: dict[str, Any]) -> Event:
    hall = data.get("kind") == "night"
    save: EventSave = validated(NightSave if hall else KnockoutSave, data)
    kind: type[Draw] = Progressive if hall else Bracket
    draw = kind(**{each.name: getattr(save, each.name) for each in fields(kind)})
    if [len(names) for names in save.pairs] != [draw.team_size] * draw.teams:
        message = later("At pairs: it needs {teams} lists of names, with {size} in each.")
        raise SaveError(message, teams=draw.teams, size=draw.team_size)
    return Event(
        draw,
        tuple(save.pairs),
        {LOCAL: Place(0, 0)},
        results=dict(_result(draw, each) for each in save.results),
        **{name: getattr(save, name) for name in _DETAILS},
    )


def read_event(path: Path) -> Event:
    with reading(path):
        return event_from(read_save(path))


def read_outline(path: Path) -> Heading | Event:
    """What a list needs of a save of any kind."""
    with reading(path):
        data = read_save(path)
        return event_from(data) if data.get("kind") in EVENT_KINDS else heading_of(data)


def is_event(path: Path) -> bool:
    with reading(path):
        return read_save(path).get("kind") in EVENT_KINDS


_DETAILS = "id", "title", "created", "updated", "level", "handovers"


def _result(draw: Draw, saved: SavedResult) -> tuple[Fixture, Result]:
    round_, table = at = Fixture(saved.game - 1, saved.table - 1)
    seating = draw.seatings[round_] if round_ < min(draw.played + 1, draw.rounds) else ()
    if not (
        table < len(seating)
        and saved.winner < len(seating[table]) == len(saved.scores)
        and (round_ == draw.played or draw.winners[round_][table] == saved.winner)
    ):
        message = later("At results: game {game} at table {table} does not fit the winners.")
        raise SaveError(message, game=min(saved.game, 9999), table=min(saved.table, 9999))
    details = saved.ended, saved.seed, saved.moves, saved.no_shows
    return at, Result(saved.winner, tuple(saved.scores), *details)
