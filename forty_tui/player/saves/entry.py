"""What a list knows of a save, without replaying it."""

from datetime import datetime
from typing import Literal, NamedTuple

from forty_tui.errors import FortyError
from forty_tui.storage.format import Level, SideCounts
from forty_tui.tournaments.tournament import Tournament

State = Literal["unfinished", "won", "lost", "finished"]


class Entry(NamedTuple):
    id: str
    """The file's name, by which commands find it."""
    updated: datetime
    title: str
    game: str
    names: tuple[str, ...]
    seat: int | None
    """The player's own, if they played."""
    level: Level | None
    """That of the rivals, unless they were all people."""
    scores: tuple[int, ...]
    games_won: tuple[int, ...] | None
    """None unless the match is of several games."""
    winner: int | None
    practice: bool
    example: bool
    night: str | None
    """The id of the tournament that it is a game of."""
    state: State
    shared: bool
    slow: bool
    turn: int | None
    others: tuple[str, ...]
    """The names of the other people in it."""
    counts: tuple[SideCounts, ...]
    """Empty until it is finished, and in an older save."""


class TournamentEntry(NamedTuple):
    id: str
    updated: datetime
    title: str
    tournament: Tournament
    others: tuple[str, ...] = ()

    @property
    def state(self) -> State:
        if not self.tournament.finished:
            return "unfinished"
        return "won" if self.tournament.draw.standing_of(0).place == 1 else "lost"


class BadFile(NamedTuple):
    """A file among the saves that cannot be read."""

    id: str
    updated: datetime
    error: FortyError


Listed = Entry | TournamentEntry | BadFile


class Tally(NamedTuple):
    """A line of the player's record."""

    game: str
    level: Level | None
    won: int
    lost: int
