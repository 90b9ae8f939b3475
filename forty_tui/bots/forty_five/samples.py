"""Deals of the hidden cards that are true to the play so far."""

from collections.abc import Mapping

import numpy as np
from numpy.random import Generator

from forty_tui.bots.forty_five.bits import NO_CARD, Floats, Ints
from forty_tui.bots.forty_five.kernel import Position
from forty_tui.bots.forty_five.styles import NO_HURRY, RIVALS, SKILLED, Turn
from forty_tui.games.rules import HAND_SIZE

NEVER = 1e-12
"""The weight of a card that a seat cannot hold. It is not zero, so that a deal always ends."""
ODD = 0.15
"""The weight of a card that every style would have played in place of the one that was."""
NUMBERS = np.arange(NO_CARD)


def read_play(position: Position, side: int) -> Floats:
    """For each seat and card, how well holding it fits with the cards that the seat played."""
    styles, sides = position.styles, len(position.needs)
    pack = styles.pack
    weights = np.ones((styles.players, NO_CARD))
    tricks = [*(trick.plays for trick in position.tricks), position.trick]
    live = position.live | pack.mask(play.card for plays in tricks for play in plays)
    turns = []
    for number, plays in enumerate(tricks[: HAND_SIZE - 1]):
        led, best, holder = NO_CARD, NO_CARD, -1
        for step, (seat, name) in enumerate(plays, number * styles.players):
            card = pack.number[name]
            live &= ~(1 << card)
            turns.append((seat, card, live, led, best, holder == seat % sides, step))
            led = card if led == NO_CARD else led
            if pack.beaters[best] >> card & 1:
                best, holder = card, seat % sides
    if not turns:
        return weights

    # Each choice is put again, between the card that was played and every other in turn.
    seats, cards, lives, leads, bests, ours, steps = np.repeat(np.array(turns).T, NO_CARD, axis=1)
    pairs = 1 << cards | 1 << np.tile(NUMBERS, len(turns))
    turn = Turn(pairs, lives & ~pairs, leads, bests, ours > 0, steps, np.full_like(steps, NO_HURRY))
    agree = np.array([play(turn) for play in styles.all]) == cards
    agreed = np.where(seats % sides == side, agree[SKILLED], RIVALS @ agree)
    fits = np.where(pack.playable(pairs, leads) >> cards & 1, ODD + (1 - ODD) * agreed, NEVER)
    for (seat, *_), fit in zip(turns, fits.reshape(-1, NO_CARD), strict=True):
        weights[seat] *= fit
    return np.maximum(weights, NEVER)


def place(weights: Floats, card: int, seat: int) -> None:
    """The seat had this card, and still has unless its play shows that it discarded it."""
    fit = weights[seat, card]
    weights[:, card] = NEVER
    weights[seat, card] = 1 / NEVER if fit > NEVER else NEVER


def deal(
    hidden: int, sizes: Mapping[int, int], weights: Floats, count: int, random: Generator
) -> Ints:
    """`count` hands for each seat in `sizes`, from the hidden cards, favouring the heavy ones."""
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
        luck = random.random(taken.shape, np.float32) + np.float32(1e-7)
        keys = (
            luck / (np.float32(1.000001) - luck) * (1 / odds).clip(1e-25, 1e25).astype(np.float32)
        )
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
