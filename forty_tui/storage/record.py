"""A match together with who played it and when, to and from its file."""

import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from forty_tui.errors import SaveError, later
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.storage.files import read_json, reading, validated
from forty_tui.storage.format import (
    FORMAT,
    Heading,
    Occupant,
    PartOfNight,
    Save,
    SavedSetup,
    Summary,
    seat_of,
)


def new_id() -> str:
    return secrets.token_hex(5)


def now() -> datetime:
    return datetime.now(UTC)


@dataclass
class Record:
    match: Match
    seats: tuple[Occupant, ...]
    title: str
    practice: bool = False
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    night: PartOfNight | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        """Replay the file through the rules, so that it cannot hold an impossible game."""
        with reading(path):
            data = read_save(path)
            if data.get("kind") == "night":
                raise SaveError(
                    later("It is a progressive night. Choose one of its games from the saves.")
                )
            save = validated(Save, data)
            setup = set_up(**save.setup.model_dump())
            _check_seats(save)
            match = Match.replayed(setup, save.decks, save.moves)
        return cls(match, tuple(save.seats), **_details(save))

    @classmethod
    def read_unfinished(cls, path: Path) -> Self:
        record = cls.read(path)
        if record.match.finished:
            raise SaveError(later("That game is finished. It can be replayed."))
        return record

    @property
    def people(self) -> list[str]:
        return [seat.person for seat in self.seats if seat.person]

    def seat_of(self, person: str) -> int | None:
        return seat_of(self.seats, person)

    def as_json(self) -> str:
        left_out = None if self.night else {"night"}
        return self.as_save().model_dump_json(indent=2, exclude=left_out) + "\n"

    def as_save(self) -> Save:
        setup, state = self.match.setup, self.match.state
        return Save(
            format=1,
            kind="match",
            **_details(self),
            setup=SavedSetup(
                game=setup.rules.name,
                players=setup.players,
                options=setup.options.model_dump(),
                dealer=setup.dealer,
                cut=[card for _, card in setup.cut.cuts] if setup.cut else [],
                scores=list(setup.scores),
                seed=setup.seed,
            ),
            seats=list(self.seats),
            summary=Summary(
                scores=list(state.scores), games_won=list(state.games_won), winner=state.winner
            ),
            decks=[list(deck) for deck in self.match.decks],
            moves=self.match.moves,
        )


def read_save(path: Path) -> dict[str, Any]:
    """The file's content, if it is in a format that this release reads."""
    data = read_json(path)
    version = data.get("format")
    if type(version) is not int:
        raise SaveError(later("It has no format number, so it is not a saved game."))
    if version > FORMAT:
        raise SaveError(
            later("It is in format {version}, from a newer release. Upgrade forty-tui to open it."),
            version=min(version, 9999),
        )
    return data


def heading_of(data: dict[str, Any]) -> Heading:
    """What a list needs of a match, with nothing replayed."""
    heading = validated(Heading, data)
    _check_seats(heading)
    _check_summary(heading)
    return heading


def _details(game: Record | Save) -> dict[str, Any]:
    """The fields that are the same in memory and in the file."""
    names = "id", "title", "created", "updated", "practice", "night"
    return {name: getattr(game, name) for name in names}


def _check_seats(save: Heading) -> None:
    if len(save.seats) != save.setup.players:
        raise SaveError(
            later("It has {seats} seats for {players} players."),
            seats=len(save.seats),
            players=save.setup.players,
        )


def _check_summary(heading: Heading) -> None:
    """Lists take the summary on trust, so it must at least fit the table."""
    setup, summary = heading.setup, heading.summary
    sides = GAMES[setup.game].sides.get(setup.players)
    if not (
        sides
        and sides == len(summary.scores) == len(summary.games_won)
        and summary.winner in (None, *range(sides))
    ):
        raise SaveError(
            later("At summary: it does not fit {game} for {players} players."),
            game=setup.game,
            players=setup.players,
        )
