"""A progressive night, to and from its file. The player's games are saves of their own."""

from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import Field, StrictInt

from forty_tui.errors import SaveError, later
from forty_tui.events.hall import Hall, Standing
from forty_tui.storage.files import reading, validated
from forty_tui.storage.format import Date, Heading, Level, Model, PartOfNight, Token
from forty_tui.storage.record import heading_of, new_id, now, read_save
from forty_tui.storage.text import Name, Title

OURS = 0
"""The pair of the player, who is named first in it."""


class NightSave(Model):
    format: Literal[1]
    kind: Literal["night"]
    # Leaves room for a game's number in that game's id.
    id: Annotated[Token, Field(max_length=60)]
    title: Title
    created: Date
    updated: Date
    tables: StrictInt
    games: StrictInt
    seed: StrictInt | None
    level: Level
    pairs: list[tuple[Name, Name]]
    winners: list[list[StrictInt]]


@dataclass(frozen=True)
class Night:
    hall: Hall
    pairs: tuple[tuple[str, str], ...]
    level: Level
    """That of the rivals at the player's table."""
    title: str
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)

    @classmethod
    def read(cls, path: Path) -> Self:
        with reading(path):
            save = validated(NightSave, read_save(path))
            hall = Hall(save.tables, save.games, save.seed, tuple(map(tuple, save.winners)))
            if len(save.pairs) != hall.pairs:
                raise SaveError(
                    later("It has {pairs} pairs for {tables} tables."),
                    pairs=len(save.pairs),
                    tables=hall.tables,
                )
        pairs = tuple(save.pairs)
        return cls(hall, pairs, save.level, save.title, save.id, save.created, save.updated)

    @property
    def finished(self) -> bool:
        return self.hall.finished

    @property
    def standing(self) -> Standing:
        return next(standing for standing in self.hall.standings if standing.pair == OURS)

    @property
    def next_game(self) -> PartOfNight:
        return self.game(self.hall.played + 1)

    def game(self, number: int) -> PartOfNight:
        return PartOfNight(id=self.id, game=number)

    def without_seed(self) -> Self:
        """For showing to the player: the seed would give away every deck."""
        return replace(self, hall=replace(self.hall, seed=None))

    def as_json(self) -> str:
        fields = {"format": 1, "kind": "night", **vars(self), **asdict(self.hall)}
        del fields["hall"]
        return NightSave.model_validate(fields).model_dump_json(indent=2) + "\n"


def read_outline(path: Path) -> Heading | Night:
    """What a list needs of a save of either kind."""
    with reading(path):
        if (data := read_save(path)).get("kind") != "night":
            return heading_of(data)
    return Night.read(path)


def is_night(path: Path) -> bool:
    with reading(path):
        return read_save(path).get("kind") == "night"
