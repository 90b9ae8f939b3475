"""A match together with who played it and when, to and from its file."""

import secrets
from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from forty_tui.errors import SaveError, translatable
from forty_tui.games.match import Match
from forty_tui.games.registry import GAMES
from forty_tui.games.setup import set_up
from forty_tui.storage.counts import counts_by_side
from forty_tui.storage.files import read_json, reading, validated
from forty_tui.storage.format import (
    EARLIEST,
    FORMAT,
    LATEST,
    TOURNAMENT_KINDS,
    WITHOUT_WINNER,
    Ending,
    Heading,
    Occupant,
    PartOfTournament,
    Save,
    SavedSetup,
    Summary,
    TableTerms,
    seat_of,
)

_DETAILS = (
    "id", "title", "created", "updated", "practice", "night", "table", "gave_up", "by_bot",
    "ending", "seated_after",
)  # fmt: skip
"""The fields that are the same in memory and in the file."""


def new_id() -> str:
    return secrets.token_hex(5)


def now() -> datetime:
    """A computer with no battery may wake in 1970, and its games must still be saved."""
    return min(max(datetime.now(UTC), EARLIEST), LATEST)


@dataclass
class Record:
    match: Match
    seats: tuple[Occupant, ...]
    title: str
    practice: bool = False
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    night: PartOfTournament | None = None
    table: TableTerms | None = None
    gave_up: list[int] = field(default_factory=list)
    by_bot: list[int] = field(default_factory=list)
    ending: Ending | None = None
    seated_after: int = 0

    @classmethod
    def read(cls, path: Path) -> Self:
        """Replay the file through the rules, so that it cannot hold an impossible game."""
        with reading(path):
            data = read_save(path)
            if data.get("kind") in TOURNAMENT_KINDS:
                raise SaveError(
                    translatable("It is an event. Choose one of its games from the saves.")
                )
            save = validated(Save, data)
            setup = set_up(**save.setup.model_dump())
            _check_seats(save)
            if not set(save.by_bot) <= set(range(1, len(save.moves) + 1)):
                raise SaveError(translatable("At by_bot: there is no such move."))
            match = Match.replayed(setup, save.decks, save.moves)
            if save.ending:
                _end_early(match, save)
        return cls(match, tuple(save.seats), **_details(save))

    @classmethod
    def read_unfinished(cls, path: Path) -> Self:
        record = cls.read(path)
        if record.over:
            raise SaveError(translatable("That game is finished. It can be replayed."))
        return record

    @property
    def people(self) -> list[str]:
        return [seat.person for seat in self.seats if seat.person]

    @property
    def playing(self) -> list[str]:
        """The people who have not given up; and once it is finished, all of them."""
        out = [] if self.match.finished else self.gave_up
        return [seat.person for n, seat in enumerate(self.seats) if seat.person and n not in out]

    @property
    def shared(self) -> bool:
        return bool(self.table) or len(self.people) > 1

    @property
    def over(self) -> bool:
        """Finished, or abandoned with no winner."""
        return self.match.finished or bool(self.ending)

    def movers(self) -> list[int | None]:
        """The seat that made each move."""
        return [self.match.steps[start - 1][1].turn for start in self.match.move_starts]

    def absent(self) -> list[int]:
        """The people's seats in which a bot made most of the moves."""
        if not self.by_bot:
            return []
        movers = self.movers()
        by_bot = Counter(movers[number - 1] for number in self.by_bot)
        return [seat for seat in range(len(self.seats)) if 2 * by_bot[seat] > movers.count(seat)]

    def own_moves(self, seat: int) -> list[int]:
        """The numbers of those that the person in this seat made, and no bot for them."""
        by_bot = set(self.by_bot)
        return [n for n, mover in enumerate(self.movers(), 1) if mover == seat and n not in by_bot]

    def no_shows(self) -> list[int]:
        """At a shared table, the seats of the people who have made no move of their own."""
        people = (n for n, seat in enumerate(self.seats) if seat.person and self.shared)
        return [seat for seat in people if not self.own_moves(seat)]

    def as_seen_by(self, person: str) -> Self:
        """While a game goes on, the later cards of a seat that was given up are not theirs."""
        seat, match = self.seat_of(person), self.match
        if seat is None or seat not in self.gave_up or match.finished:
            return self
        kept = max(self.own_moves(seat), default=0)
        return replace(
            self,
            match=Match.replayed(match.setup, match.decks, match.moves[:kept]),
            by_bot=[number for number in self.by_bot if number <= kept],
        )

    def seat_of(self, person: str) -> int | None:
        return seat_of(self.seats, person)

    def as_json(self) -> str:
        return self.as_save().model_dump_json(indent=2) + "\n"

    def as_save(self) -> Save:
        state, details = self.match.state, _details(self)
        if self.match.conceded:
            details["ending"] = self.ending or "resigned"
        return Save(
            format=FORMAT,
            kind="match",
            **details,
            setup=SavedSetup.of(self.match.setup),
            seats=list(self.seats),
            summary=Summary(
                scores=list(state.scores),
                games_won=list(state.games_won),
                winner=state.winner,
                absent=self.absent(),
                no_shows=self.no_shows(),
                turn=None if self.over else state.turn,
                counts=counts_by_side(self.match) if self.match.finished else [],
            ),
            decks=[list(deck) for deck in self.match.decks],
            moves=self.match.moves,
        )


def read_save(path: Path) -> dict[str, Any]:
    """The file's content, if it is in a format that this release reads."""
    data = read_json(path)
    version = data.get("format")
    if type(version) is not int:
        raise SaveError(translatable("It has no format number, so it is not a saved game."))
    if version > FORMAT:
        raise SaveError(
            translatable(
                "It is in format {version}, from a newer release. Upgrade forty-tui to open it."
            ),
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
    return {name: getattr(game, name) for name in _DETAILS}


def _end_early(match: Match, save: Save) -> None:
    _check_summary(save)
    winner = save.summary.winner
    if (
        match.finished
        or save.ending == "played"
        or (winner is None) != (save.ending in WITHOUT_WINNER)
    ):
        raise SaveError(translatable("At ending: it does not fit the moves and the summary."))
    if winner is not None:
        match.concede_to(winner)


def _check_seats(save: Heading) -> None:
    if len(save.seats) != save.setup.players:
        raise SaveError(
            translatable("It has {seats} seats for {players} players."),
            seats=len(save.seats),
            players=save.setup.players,
        )
    if not set(save.gave_up) <= set(range(len(save.seats))):
        raise SaveError(translatable("At gave_up: there is no such seat."))


def _check_summary(heading: Heading) -> None:
    """Lists take the summary on trust, so it must at least fit the table."""
    setup, summary = heading.setup, heading.summary
    sides = GAMES[setup.game].sides.get(setup.players)
    if not (
        sides
        and sides == len(summary.scores) == len(summary.games_won)
        and len(summary.counts) in (0, sides)
        and summary.winner in (None, *range(sides))
    ):
        raise SaveError(
            translatable("At summary: it does not fit {game} for {players} players."),
            game=setup.game,
            players=setup.players,
        )
