"""Seeded randomness for shuffles, cuts and bots."""

from random import Random, SystemRandom

from forty_tui.errors import SetupError, quoted, translatable
from forty_tui.games.cards import Cards


def check_seed(seed: object) -> None:
    if seed is not None and type(seed) is not int:
        raise SetupError(translatable("A seed is a whole number, not {seed}."), seed=quoted(seed))


def random_for(seed: int | None, purpose: str, index: int) -> Random:
    """A separate generator for each use of a seed, so a loaded game goes on as it would have."""
    return SystemRandom() if seed is None else Random(f"{seed} {purpose} {index}")


def shuffled(deck: Cards, random: Random) -> Cards:
    return tuple(random.sample(deck, len(deck)))
