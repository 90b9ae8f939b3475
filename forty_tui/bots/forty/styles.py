"""Kinds of player, for guessing what a seat holds and what it will throw."""

from functools import cache
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.heuristics import CARD_WORTH
from forty_tui.bots.forty.kernel import AFTER, CARDS, LAID, NO_RANK, RANKS, TABLES, WAYS, Array
from forty_tui.bots.odds import chance_of_none
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.throws import DECK
from forty_tui.games.rules import HAND_SIZE


class Style(NamedTuple):
    """The weights that a player gives to a point, a card, and a point lost to the reply.

    The odds of a throw are e to the power of its utility, so large weights leave little to luck.
    """

    point: float
    card: float
    reply: float


BEGINNER = Style(200, 10, 0)
REGULAR = Style(500, 500 * CARD_WORTH, 500)
ERRATIC = Style(3, 3 * CARD_WORTH, 3)
STYLES = np.array([BEGINNER, REGULAR, ERRATIC], dtype=np.float32).T
IN_POINTS = np.array(Style(1, CARD_WORTH, 1), dtype=np.float32)
"""The regular level's weights, scaled so that a utility is a number of points."""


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


class Observation(NamedTuple):
    """What the thrower goes by, in each of many positions."""

    hand: Array
    unseen: Array
    table: Array
    last: Array
    score: Array
    rival_score: Array
    rival_holds: Array


def observe(now: kernel.Positions, seat: int) -> Observation:
    hand, side = now.hands[seat], seat % 2
    holds = kernel.size(now.hands[(seat + 1) % len(now.hands)])
    return Observation(
        hand, now.unthrown ^ hand, now.table, now.last, now.scores[side], now.scores[~side], holds
    )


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


def utility(
    options: FortyOptions, seen: Observation, rows: Array, way: Array, style: Array
) -> Array:
    """What each throw is worth to a style, whose three weights are the first axis."""
    at = kernel.entry(seen.table[rows], way)
    table, holds = AFTER[at], seen.rival_holds[rows]
    fall = kernel.falls(way, seen.last[rows])
    falls_only = kernel.only_falls_score(options, seen.score)[rows]
    scored = kernel.points(options.fall_and_clearing, fall, table == 0, falls_only)
    # After the deal's last throw the reply comes from a fresh hand, and cannot be a fall.
    last, holds = np.where(holds, LAID[at], NO_RANK), np.where(holds, holds, HAND_SIZE)
    reply = best_reply(options, table, last, seen.unseen[rows], holds, seen.rival_score[rows])
    worth: Array = style[0] * scored + style[1] * CARDS[at] - style[2] * reply
    return worth


def starts(rows: Array) -> Array:
    """Where each position's throws begin."""
    return np.flatnonzero(np.concatenate(([True], rows[1:] != rows[:-1])))


def best_of_each(rows: Array, merit: Array) -> Array:
    """The index of each position's best throw."""
    best = np.flatnonzero(merit == np.maximum.reduceat(merit, starts(rows))[rows])
    return best if len(best) == rows[-1] + 1 else best[starts(rows[best])]


def copies(hand: Array, way: Array) -> Array:
    """A player who picks a card at random throws a pair's rank twice as often."""
    return np.asarray(np.bitwise_count(hand & kernel.THROWN_WITH[way]), dtype=np.float32)
