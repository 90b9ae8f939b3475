"""The draw of a knockout: each match's winners meet those of the match beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from forty_tui.errors import translatable
from forty_tui.games.setup import Setup, set_up
from forty_tui.tournaments.draw import Draw, Seating, check_count

FIELD = range(4, 65)


@dataclass(frozen=True)
class Bracket(Draw):
    kind = "knockout"
    game = "forty"

    sides: int = 8
    players: int = 4
    """In one match."""
    options: Mapping[str, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        message = translatable("A knockout has {least} to {most} sides, not {count}.")
        check_count(self.sides, FIELD, message)
        super().__post_init__()

    @property
    def teams(self) -> int:
        return self.sides

    @property
    def team_size(self) -> int:
        return self.players // 2

    @property
    def rounds(self) -> int:
        return (self.sides - 1).bit_length()

    def setup(self, round_: int, table: int, seed: int | None) -> Setup:
        return set_up(self.game, players=self.players, options=self.options, seed=seed)

    def results(self, team: int) -> list[bool]:
        results = super().results(team)
        return results[: sum(results) + 1]

    def first_seating(self) -> Seating:
        """Byes are spread evenly down the bracket, and the first team never has one."""
        tables = 2 ** (self.rounds - 1)
        starts = [-(-table * self.sides // tables) for table in range(tables + 1)]
        return tuple(tuple(range(starts[n], starts[n + 1])) for n in range(tables))

    def next_seating(self, seating: Seating, winners: list[int]) -> Seating:
        return tuple(tuple(winners[n : n + 2]) for n in range(0, len(winners), 2))
