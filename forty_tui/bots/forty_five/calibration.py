"""Correcting the chances at a table where the search is too sure of a lead.

Where each plays for themselves, good players gang up on the leader more than the playouts do.
The correction keeps the moves in their order, so it changes no choice.
"""

import json
from dataclasses import replace
from functools import cache
from math import exp

from forty_tui.bots.forty_five.chances import FITTED
from forty_tui.bots.move_values import MoveValues

FILE = FITTED / "calibration.json"
"""Made by scripts/fit_calibration.py: for a game and a size of table, a line in log odds."""


@cache
def lines() -> dict[str, list[float]]:
    found: dict[str, list[float]] = json.loads(FILE.read_bytes())
    return found


def calibrated(values: MoveValues, game: str, players: int) -> MoveValues:
    if not (line := lines().get(f"{game} {players}")):
        return values
    slope, shift = line

    def corrected(chance: float) -> float:
        chance = min(max(chance, 0), 1)
        odds = exp(shift) * chance**slope
        return float(odds / (odds + (1 - chance) ** slope))

    chances, noise = values.chances, values.noise
    return replace(
        values,
        chances={move: corrected(chance) for move, chance in chances.items()},
        noise={
            move: (corrected(chance + noise[move]) - corrected(chance - noise[move])) / 2
            for move, chance in chances.items()
        },
        thrown_in=values.thrown_in and corrected(values.thrown_in),
    )
