"""Deals of the hidden cards that agree with the play so far."""

from collections.abc import Mapping

import numpy as np
from numpy.random import Generator

from forty_tui.bots.tricks.bits import NO_CARD, Floats, Ints

NEVER = 1e-12
"""The weight of a card that a seat cannot hold. It is not zero, so that dealing never fails."""
NUMBERS = np.arange(NO_CARD)


def place(weights: Floats, card: int, seat: int) -> None:
    """The seat had this card, and still has unless its play shows that it discarded it."""
    fit = weights[seat, card]
    weights[:, card] = NEVER
    weights[seat, card] = 1 / NEVER if fit > NEVER else NEVER


def deal(
    hidden: int, sizes: Mapping[int, int], weights: Floats, count: int, random: Generator
) -> Ints:
    """`count` hands for each seat in `sizes`, drawn from the hidden cards by their weights."""
    cards = np.flatnonzero(hidden >> NUMBERS & 1)
    # The seats with least choice draw first, so that what they can hold is still there.
    choice = (weights[:, cards] > NEVER).sum(axis=1)
    seats = sorted((seat for seat in sizes if sizes[seat]), key=lambda seat: choice[seat])
    shares = _shares(weights[seats][:, cards], [sizes[seat] for seat in seats])
    hands = np.zeros((len(weights), count), np.int64)
    taken = np.zeros((count, len(cards)), np.int32)
    rows = np.arange(count)[:, None]
    for index, seat in enumerate(seats):
        odds = shares[index] / shares[index + 1 :].sum(axis=0)
        # Pareto sampling: the smallest keys win. Each carries its card in its lowest six bits.
        uniform = random.random(taken.shape, np.float32) + np.float32(1e-7)
        scale = (1 / odds).clip(1e-25, 1e25).astype(np.float32)
        keys = uniform / (np.float32(1.000001) - uniform) * scale
        marked = (keys.view(np.int32) | taken) & ~63 | np.arange(len(cards), dtype=np.int32)
        marked.sort(axis=1)
        drawn = marked[:, : sizes[seat]] & 63
        taken[rows, drawn] = np.iinfo(np.int32).max
        hands[seat] = (1 << cards)[drawn.T].sum(axis=0)
    return hands


def _shares(weights: Floats, sizes: list[int]) -> Floats:
    """The chance that each card lies with each seat, or, in the last row, with none."""
    cards = weights.shape[1]
    shares = np.vstack([weights, np.ones(cards)])
    room = np.array([*sizes, max(cards - sum(sizes), NEVER)])[:, None]
    for _ in range(8):
        shares /= shares.sum(axis=0)
        shares *= room / shares.sum(axis=1, keepdims=True)
    return shares
