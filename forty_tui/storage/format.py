"""The save format. docs/programmers/save-format.md describes it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Final, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    ConfigDict,
    Field,
    StrictInt,
    StringConstraints,
    model_validator,
)

from forty_tui.games.registry import find_rules
from forty_tui.games.setup import Setup
from forty_tui.storage.text import Name, Title

FORMAT: Final = 3
TOURNAMENT_KINDS = ("night", "knockout")

Level = Literal["beginner", "regular", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

LOCAL = "local"
"""The person at this machine's own keyboard."""

GameName = Annotated[str, AfterValidator(lambda name: find_rules(name).name)]
Token = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
EARLIEST, LATEST = datetime(1971, 1, 1, tzinfo=UTC), datetime(3000, 1, 1, tzinfo=UTC)
"""These bounds keep a date printable in every time zone and on every system."""
Date = Annotated[
    AwareDatetime,
    Field(ge=EARLIEST, le=LATEST),
    AfterValidator(lambda date: date.astimezone(UTC)),
]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Occupant(Model):
    name: Name = ""
    person: Token | None = None
    bot: Level | None = None

    @model_validator(mode="after")
    def _one_player(self) -> Self:
        if (self.person is None) == (self.bot is None):
            raise ValueError("a seat holds either a person or a bot")
        return self


def seat_of(seats: Sequence[Occupant], person: str) -> int | None:
    return next((n for n, seat in enumerate(seats) if seat.person == person), None)


class SavedSetup(Model):
    game: GameName
    players: StrictInt
    options: dict[str, Any] = {}
    dealer: StrictInt
    cut: list[str] = []
    scores: list[StrictInt] | None = None
    seed: StrictInt | None = None

    @classmethod
    def of(cls, setup: Setup) -> Self:
        return cls(
            game=setup.rules.name,
            players=setup.players,
            options=setup.options.model_dump(),
            dealer=setup.dealer,
            cut=[card for _, card in setup.cut.cuts] if setup.cut else [],
            scores=list(setup.scores),
            seed=setup.seed,
        )


Count = Annotated[StrictInt, Field(ge=0, le=1_000_000)]
SideCounts = tuple[Count, Count, Count]
"""Falls, tricks and jinks."""


class Summary(Model):
    scores: list[int]
    games_won: list[int]
    winner: int | None
    absent: list[int] = []
    """The people's seats in which a bot made most of the moves."""
    no_shows: list[int] = []
    """At a shared table, the seats of the people who made no move of their own."""
    turn: int | None = None
    counts: list[SideCounts] = []
    """By side, once the match is finished."""


class PartOfTournament(Model):
    id: Token
    game: Annotated[StrictInt, Field(ge=1, le=999)]
    table: Annotated[StrictInt, Field(ge=1, le=999)] | None = None
    """Only in a club, where people play at several."""

    @property
    def save_id(self) -> str:
        return f"{self.id}-{self.game}" + (f"-{self.table}" if self.table else "")


DAY = 24 * 3600
Seconds = Annotated[StrictInt, Field(ge=0, le=3 * DAY)]


class TableTerms(Model):
    """What the people at a shared table sat down to."""

    code: Token
    public: bool = False
    """Whether it shows in the lobby. Any table can be found by its code."""
    clock: Seconds = 0
    """For one turn, or 0 for no clock."""
    latecomers: bool = False
    """Whether a newcomer may take over a bot's seat."""
    rated: bool = False
    """Whether it is rated if its people play. See `what_counts`."""

    @property
    def slow(self) -> bool:
        return self.clock >= DAY


Ending = Literal["played", "resigned", "forfeited", "walkover", "abandoned", "called off"]
WITHOUT_WINNER: tuple[Ending, ...] = ("abandoned", "called off")


class Heading(Model):
    """All of a save but its play: enough for a list."""

    model_config = ConfigDict(extra="ignore")

    format: Literal[1, 2, 3]
    kind: Literal["match"]
    id: Token
    title: Title
    created: Date
    updated: Date
    practice: bool
    night: PartOfTournament | None = None
    setup: SavedSetup
    seats: list[Occupant]
    summary: Summary
    table: TableTerms | None = None
    gave_up: list[StrictInt] = []
    """The seats whose people resigned, or were unseated."""
    ending: Ending | None = None
    """Only for a game that was not played out."""

    @property
    def how_ended(self) -> Ending | None:
        return self.ending or (None if self.summary.winner is None else "played")

    @property
    def several_games(self) -> bool:
        return bool(self.setup.options.get("games_to_win", 1) != 1)


class Save(Heading):
    model_config = ConfigDict(extra="forbid")

    decks: list[list[str]]
    moves: list[str]
    by_bot: list[StrictInt] = []
    """The numbers, from 1, of the moves that a bot made for a person."""
    seated_after: StrictInt = 0
    """The moves that had been made when a seat last changed hands."""
