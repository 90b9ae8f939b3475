"""Falls, tricks and jinks in each saved game. The file only spares replaying them again."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, Self

from forty_tui.errors import SaveError
from forty_tui.games.forty.events import Gathered
from forty_tui.games.forty_five.events import Jinked
from forty_tui.games.match import Match
from forty_tui.games.tricks.events import TrickWon
from forty_tui.storage.files import read_json, validated, write_atomically
from forty_tui.storage.format import Model
from forty_tui.storage.store import Store

FILE = "counts.json"


class Counts(NamedTuple):
    """Each is of the player's side, and then of its rivals."""

    falls: int = 0
    rival_falls: int = 0
    tricks: int = 0
    rival_tricks: int = 0
    jinks: int = 0
    rival_jinks: int = 0

    @classmethod
    def of(cls, match: Match, seat: int) -> Self:
        side_of = match.state.side_of
        falls, tricks, jinks = [0, 0], [0, 0], [0, 0]
        for event, _ in match.steps:
            match event:
                case Gathered(throw) if throw.fall:
                    falls[side_of(throw.seat) != side_of(seat)] += 1
                case TrickWon(trick):
                    tricks[side_of(trick.winner.seat) != side_of(seat)] += 1
                case Jinked(side):
                    jinks[side != side_of(seat)] += 1
        return cls(*falls, *tricks, *jinks)


class _File(Model):
    format: Literal[1] = 1
    saves: dict[str, Counts]


def read_counts(store: Store) -> dict[str, Counts]:
    with suppress(OSError, SaveError):
        return validated(_File, read_json(store.root / FILE)).saves
    return {}


def write_counts(store: Store, counts: Mapping[str, Counts]) -> None:
    with suppress(OSError, SaveError):
        write_atomically(store.root / FILE, _File(saves=dict(counts)).model_dump_json() + "\n")
