"""The same luck on every run, or now and then four of a kind would end a test's game at once."""

import random
from itertools import count

from forty_tui.games import chance


def fix_the_luck(name):
    """Games with no seed still differ from each other."""
    draws = count()
    chance.SystemRandom = lambda: random.Random(f"{name} {next(draws)}")
    random.seed(name)
