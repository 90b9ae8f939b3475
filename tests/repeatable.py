"""The same luck on every run, or now and then four of a kind would end a test's game at once."""

import random
from itertools import count
from types import SimpleNamespace

from forty_tui.games import chance, setup


def _last_seat_deals(seed, purpose, index):
    if purpose == "dealer":
        return SimpleNamespace(randrange=lambda seats: seats - 1)
    return chance.random_for(seed, purpose, index)


def fix_the_luck(name):
    """Games with no seed still differ from each other."""
    draws = count()
    # Whoever opens a table throws first, as most tests expect, unless a test draws lots itself.
    setup.random_for = _last_seat_deals
    chance.SystemRandom = lambda: random.Random(f"{name} {next(draws)}")
    random.seed(name)
