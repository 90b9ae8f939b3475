"""The numbers that scripts/fit_auction.py fits to each game and size of table."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

FITTED = Path(__file__).with_name("fitted")


class Fit(NamedTuple):
    thresholds: list[float]
    """For each bid, the least that a hand must be worth."""
    swing: float
    """How far a lead can still change. The larger it is, the less a lead counts for."""


@cache
def fit_for(game: str, players: int) -> Fit:
    return Fit(**json.loads((FITTED / f"{game}.json").read_bytes())[str(players)])
