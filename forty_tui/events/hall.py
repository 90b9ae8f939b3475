"""A progressive night: who sits where, game after game. Everything is numbered from 0."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from forty_tui.errors import SetupError, later, quoted
from forty_tui.games.chance import random_for
from forty_tui.games.setup import Setup, set_up

GAME = "forty-five"
SIDES = 3
TABLES = range(2, 31)
GAMES = range(1, 51)

Seating = tuple[tuple[int, ...], ...]
"""For each table, the pair on each side."""


class Standing(NamedTuple):
    place: int
    """From 1. Pairs that are level share a place."""
    pair: int
    wins: int


@dataclass(frozen=True)
class Hall:
    tables: int = 12
    games: int = 16
    seed: int | None = None
    winners: tuple[tuple[int, ...], ...] = ()
    """For each game played, the side that won at each table. All else follows from these."""

    def __post_init__(self) -> None:
        for count, allowed, message in (
            (self.tables, TABLES, later("A hall has {least} to {most} tables, not {count}.")),
            (self.games, GAMES, later("A night has {least} to {most} games, not {count}.")),
        ):
            if count not in allowed:
                raise SetupError(message, least=allowed[0], most=allowed[-1], count=quoted(count))
        if self.played > self.games:
            raise SetupError(later("There are winners for more games than the night has."))
        for number, sides in enumerate(self.winners, 1):
            if len(sides) != self.tables or not set(sides) <= set(range(SIDES)):
                message = later("Game {number} needs a winning side, 0 to 2, for each table.")
                raise SetupError(message, number=number)

    @property
    def pairs(self) -> int:
        return self.tables * SIDES

    @property
    def played(self) -> int:
        return len(self.winners)

    @property
    def finished(self) -> bool:
        return self.played == self.games

    @cached_property
    def seatings(self) -> list[Seating]:
        """Before each game, and after the last one played."""
        seatings = [tuple(tuple(range(n, n + SIDES)) for n in range(0, self.pairs, SIDES))]
        for sides in self.winners:
            seatings.append(_moved_on(seatings[-1], sides))
        return seatings

    @cached_property
    def card(self) -> list[list[int]]:
        """For each game played, the pair that won at each table."""
        return list(map(_winning_pairs, self.seatings, self.winners))

    @cached_property
    def standings(self) -> list[Standing]:
        wins = Counter(pair for game in self.card for pair in game)
        order = sorted(range(self.pairs), key=lambda pair: -wins[pair])
        totals = [wins[pair] for pair in order]
        return [Standing(totals.index(wins[pair]) + 1, pair, wins[pair]) for pair in order]

    def placed(self, place: int) -> list[int]:
        return [standing.pair for standing in self.standings if standing.place == place]

    def results(self, pair: int) -> list[bool]:
        return [pair in game for game in self.card]

    def seat_of(self, pair: int, game: int = -1) -> tuple[int, int]:
        """A pair's table and side, now or in an earlier game."""
        seated = [other for table in self.seatings[game] for other in table]
        return divmod(seated.index(pair), SIDES)

    def dealer(self, table: int) -> int | None:
        """A seat of the pair that has just come: its first and second players take turns."""
        if not self.winners:
            return None
        return self.winners[-1][table] + SIDES * ((self.played - 1) % 2)

    def setup(self, table: int) -> Setup:
        """The next game at this table. The first is cut for."""
        seed = random_for(self.seed, "table", self.played * self.tables + table).getrandbits(48)
        return set_up(
            GAME,
            players=2 * SIDES,
            dealer=self.dealer(table),
            seed=None if self.seed is None else seed,
        )

    def after(self, sides: Sequence[int]) -> Self:
        """The hall once these sides have won the next game, table by table."""
        return replace(self, winners=(*self.winners, tuple(sides)))


def _winning_pairs(seating: Seating, sides: Sequence[int]) -> list[int]:
    return [pairs[side] for pairs, side in zip(seating, sides, strict=True)]


def _moved_on(seating: Seating, sides: Sequence[int]) -> Seating:
    movers = _winning_pairs(seating, sides)
    return tuple(
        tuple(movers[table - 1] if pair == movers[table] else pair for pair in pairs)
        for table, pairs in enumerate(seating)
    )
