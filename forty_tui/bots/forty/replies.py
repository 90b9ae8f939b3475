"""What the next player can be expected to gain, from a hand of unseen cards."""

from functools import cache

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.heuristics import CARD_WORTH
from forty_tui.bots.forty.kernel import AFTER, CARDS, RANKS, TABLES, WAYS, Array
from forty_tui.bots.odds import chance_of_none
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.throws import DECK
from forty_tui.games.rules import HAND_SIZE


def _chance_of_any(among: int, drawn: int, wanted: int) -> float:
    return 1 - chance_of_none(wanted, among, min(drawn, among)) if wanted <= among else 1


_SPAN = len(DECK) + 1
_CHANCE_OF_ANY = np.array(
    [
        _chance_of_any(among, drawn, wanted)
        for drawn, among, wanted in np.ndindex(HAND_SIZE + 1, _SPAN, _SPAN)
    ],
    dtype=np.float32,
)


def chance_of_any(wanted: Array, unseen: Array, holds: Array) -> Array:
    """That a hand of so many unseen cards has one of those wanted."""
    at = (holds * _SPAN + np.bitwise_count(unseen)) * _SPAN + np.bitwise_count(wanted & unseen)
    return np.asarray(_CHANCE_OF_ANY.take(at))


@cache
def _replies(two_card_sums: bool, both: int) -> tuple[Array, Array]:
    """The gains open to a reply in rising steps: each one's height, and the cards that reach it.

    The first axis is the step. The second is [only falls score, table, last rank], flattened.
    """
    way = np.arange(len(WAYS))
    fall = kernel.falls(way, np.arange(RANKS + 1)[:, None])
    cards = CARDS.reshape(TABLES, 1, -1)
    falls_only = np.array([False, True]).reshape(2, 1, 1, 1)
    scored = kernel.points(both, fall, AFTER.reshape(TABLES, 1, -1) == 0, falls_only)
    captures = kernel.allowed(two_card_sums)[:, None] & (cards > 0)
    by_way = ((scored + CARD_WORTH * cards) * captures).reshape(-1, len(WAYS)).T
    gains = np.array([by_way[rank == kernel.RANK].max(axis=0) for rank in range(RANKS)])

    heights, reached_by = [], []
    while gains.any():
        reach = gains > 0
        height = np.where(reach, gains, gains.max(axis=0)).min(axis=0)
        heights.append(height)
        reached_by.append(kernel.OF_RANK @ reach)
        gains = np.where(reach, gains - height, 0).round(6)
    return np.array(heights, dtype=np.float32), np.array(reached_by)


def best_reply(
    options: FortyOptions, table: Array, last: Array, unseen: Array, holds: Array, score: Array
) -> Array:
    """The best gain to be expected from a hand of so many unseen cards."""
    heights, reached_by = _replies(options.two_card_sums, options.fall_and_clearing)
    at = (kernel.only_falls_score(options, score) * TABLES + table) * (RANKS + 1) + last
    odds = (holds * _SPAN + np.bitwise_count(unseen)) * _SPAN
    expected = np.zeros(len(table), dtype=np.float32)
    for height, cards in zip(heights, reached_by, strict=True):
        step = height.take(at)
        if not step.any():
            break
        expected += step * _CHANCE_OF_ANY.take(odds + np.bitwise_count(cards.take(at) & unseen))
    return expected
