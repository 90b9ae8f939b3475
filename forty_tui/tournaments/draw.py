"""Who meets whom, round after round. Teams, tables and rounds are numbered from 0."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, Self

from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.games.chance import random_for
from forty_tui.games.setup import Setup

Kind = Literal["progressive", "knockout"]

Seating = tuple[tuple[int, ...], ...]
"""For each table, the team on each side. A team that is alone has a bye."""


class Standing(NamedTuple):
    place: int
    """From 1. Teams that are level share a place."""
    team: int
    wins: int


@dataclass(frozen=True, kw_only=True)
class Draw(ABC):
    kind: ClassVar[Kind]

    seed: int | None = None
    winners: tuple[tuple[int, ...], ...] = ()
    """For each round played, the side that won at each table. All else follows from these."""

    @property
    @abstractmethod
    def game(self) -> str: ...
    @property
    @abstractmethod
    def teams(self) -> int: ...
    @property
    @abstractmethod
    def team_size(self) -> int: ...
    @property
    @abstractmethod
    def rounds(self) -> int: ...
    @abstractmethod
    def setup(self, round_: int, table: int, seed: int | None) -> Setup: ...
    @abstractmethod
    def first_seating(self) -> Seating: ...
    @abstractmethod
    def next_seating(self, seating: Seating, winners: list[int]) -> Seating: ...

    def __post_init__(self) -> None:
        if self.played > self.rounds:
            raise SetupError(translatable("There are winners for more games than the night has."))
        self.setup(0, 0, None)
        _ = self.seatings  # Working them out checks the winners.

    @property
    def played(self) -> int:
        return len(self.winners)

    @property
    def finished(self) -> bool:
        return self.played == self.rounds

    @cached_property
    def seatings(self) -> list[Seating]:
        """Before each round, and after the last one played."""
        seatings = [self.first_seating()]
        for number, sides in enumerate(self.winners, 1):
            seating = seatings[-1]
            tables = zip(seating, sides, strict=False)
            if len(sides) != len(seating) or any(s not in range(len(at)) for at, s in tables):
                message = translatable(
                    "Game {number} needs a winning side, 0 to {last}, for each table."
                )
                raise SetupError(message, number=number, last=max(map(len, seating)) - 1)
            seatings.append(self.next_seating(seating, _winning_teams(seating, sides)))
        return seatings

    @cached_property
    def card(self) -> list[list[int]]:
        """For each round played, the team that went on from each table."""
        return list(map(_winning_teams, self.seatings, self.winners))

    @cached_property
    def standings(self) -> list[Standing]:
        """By the rounds gone through. A bye is one of those, but it is not a win."""
        through = Counter(team for winners in self.card for team in winners)
        byes = {table[0] for table in self.seatings[0] if len(table) == 1 and self.played}
        order = sorted(range(self.teams), key=lambda team: -through[team])
        totals = [through[team] for team in order]
        return [Standing(totals.index(through[t]) + 1, t, through[t] - (t in byes)) for t in order]

    def standing_of(self, team: int) -> Standing:
        return next(standing for standing in self.standings if standing.team == team)

    def placed(self, place: int) -> list[int]:
        return [standing.team for standing in self.standings if standing.place == place]

    def results(self, team: int) -> list[bool]:
        return [team in winners for winners in self.card]

    def table_of(self, team: int | None, round_: int = -1) -> int | None:
        """Now, or in an earlier round. None for a team that is out."""
        return next((n for n, teams in enumerate(self.seatings[round_]) if team in teams), None)

    def seed_for(self, table: int) -> int:
        """For this round's game. It is a fresh one each time, unless the draw has a seed."""
        index = self.played * len(self.seatings[0]) + table
        return random_for(self.seed, "table", index).getrandbits(48)

    def after(self, sides: Sequence[int]) -> Self:
        """The draw once these sides have won the next round, table by table."""
        return replace(self, winners=(*self.winners, tuple(sides)))


def check_count(count: int, allowed: range, message: str) -> None:
    if count not in allowed:
        raise SetupError(message, least=allowed[0], most=allowed[-1], count=quoted(count))


def _winning_teams(seating: Seating, sides: Sequence[int]) -> list[int]:
    return [teams[side] for teams, side in zip(seating, sides, strict=True)]
