"""The draw of a progressive night: the winners move on, and deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.games.setup import Setup, set_up
from forty_tui.tournaments.draw import Draw, Seating, check_count

SIDES = 3
TABLES = range(2, 31)
GAMES = range(1, 51)
PLAYED_AT = "forty-five", "twenty-five"


@dataclass(frozen=True)
class Progressive(Draw):
    kind = "progressive"

    tables: int = 12
    games: int = 16
    game: str = PLAYED_AT[0]
    options: Mapping[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_count(
            self.tables, TABLES, translatable("A hall has {least} to {most} tables, not {count}.")
        )
        check_count(
            self.games, GAMES, translatable("A night has {least} to {most} games, not {count}.")
        )
        if self.game not in PLAYED_AT:
            message = translatable("A progressive is of {games}, not {game}.")
            raise SetupError(message, games=" / ".join(PLAYED_AT), game=quoted(self.game))
        super().__post_init__()

    @property
    def teams(self) -> int:
        return self.tables * SIDES

    @property
    def team_size(self) -> int:
        return 2

    @property
    def rounds(self) -> int:
        return self.games

    def dealer(self, round_: int, table: int) -> int | None:
        """A seat of the pair that has just come, whose players take turns. At first, a cut."""
        return self.winners[round_ - 1][table] + SIDES * ((round_ - 1) % 2) if round_ else None

    def setup(self, round_: int, table: int, seed: int | None) -> Setup:
        dealer = self.dealer(round_, table)
        return set_up(self.game, players=2 * SIDES, options=self.options, dealer=dealer, seed=seed)

    def first_seating(self) -> Seating:
        return tuple(tuple(range(n, n + SIDES)) for n in range(0, self.teams, SIDES))

    def next_seating(self, seating: Seating, winners: list[int]) -> Seating:
        return tuple(
            tuple(winners[table - 1] if pair == winners[table] else pair for pair in pairs)
            for table, pairs in enumerate(seating)
        )
