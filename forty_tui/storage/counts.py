"""The falls, tricks and jinks in a game."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from forty_tui.games.forty.events import Gathered
from forty_tui.games.forty_five.events import Jinked
from forty_tui.games.match import Match
from forty_tui.games.tricks.events import TrickWon
from forty_tui.storage.format import SideCounts


def counts_by_side(match: Match) -> list[SideCounts]:
    side_of, sides = match.state.side_of, match.state.sides
    falls, tricks, jinks = [0] * sides, [0] * sides, [0] * sides
    for event, _ in match.steps:
        match event:
            case Gathered(throw) if throw.fall:
                falls[side_of(throw.seat)] += 1
            case TrickWon(trick):
                tricks[side_of(trick.winner.seat)] += 1
            case Jinked(side):
                jinks[side] += 1
    return list(zip(falls, tricks, jinks, strict=True))


class Counts(NamedTuple):
    """Each is of the player's side, and then of its rivals."""

    falls: int = 0
    rival_falls: int = 0
    tricks: int = 0
    rival_tricks: int = 0
    jinks: int = 0
    rival_jinks: int = 0

    @classmethod
    def of(cls, by_side: Sequence[SideCounts], seat: int) -> Self:
        side = seat % len(by_side)
        pairs = ((kind[side], sum(kind) - kind[side]) for kind in zip(*by_side, strict=True))
        return cls._make(count for pair in pairs for count in pair)
