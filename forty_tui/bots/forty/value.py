"""The chance of winning the game between two deals, by a small network fitted to self-play.

scripts/fit_forty.py makes value.json.
"""

import json
from functools import cache
from pathlib import Path

import numpy as np

from forty_tui.bots.forty import kernel, styles
from forty_tui.bots.forty.kernel import EVERY_CARD, NO_RANK, OF_RANK, RANKS, Array, Positions
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.scoring import COUNTING_PILE, TANTO, TARGET
from forty_tui.games.rules import HAND_SIZE

FITTED = Path(__file__).with_name("value.json")

Layers = list[Array]
"""A matrix of weights and a row of biases for each layer in turn."""

_MATCHING = (np.arange(kernel.TABLES)[:, None] >> np.arange(RANKS) & 1) @ OF_RANK


def chance(options: FortyOptions, end: Positions, dealer: int, last_deal: bool) -> Array:
    """The chance for the side that did not deal, once the hands are empty."""
    side = 1 - dealer % 2
    if last_deal:
        scores = kernel.counted(options, end.scores, end.piles, dealer)
        end = new_pack(scores, len(end.hands))
        playing_on = 1 - _predict(features(options, end, dealer + 1))
    else:
        playing_on = _predict(features(options, end, dealer))
    return np.where(kernel.over(end.scores), end.scores[side] >= end.scores[1 - side], playing_on)


def new_pack(scores: Array, players: int) -> Positions:
    hands, none = np.zeros((players, scores.shape[1]), dtype=np.int64), np.zeros_like(scores[0])
    return Positions(
        hands, hands + NO_RANK, none + EVERY_CARD, none, none + NO_RANK, scores, 0 * scores
    )


def features(options: FortyOptions, now: Positions, dealer: int) -> Array:
    """What matters before a deal, a row to a feature. The side that throws first comes first."""
    order = [1 - dealer % 2, dealer % 2]
    scores, piles = np.minimum(now.scores[order], TARGET - TANTO), now.piles[order]
    stock, table = now.unthrown, now.table
    left = np.bitwise_count(stock)
    none = np.zeros_like(table)
    opening = styles.best_reply(options, table, none + NO_RANK, stock, none + HAND_SIZE, scores[0])
    # Count the pairs of one rank in the stock, since each is a chance of a fall.
    pairs = sum(
        np.bitwise_count(stock & stock >> gap & EVERY_CARD // 15 * (15 >> gap)) for gap in (1, 2, 3)
    )
    rows = [
        *(scores / 10 - 2),
        *(4 / (TARGET - scores)),
        *kernel.limited(options, scores),
        *kernel.only_falls_score(options, scores),
        *(piles / 10),
        *(piles >= COUNTING_PILE),
        (piles[0] - piles[1]) / 5,
        *(left == cards for cards in (10, 20, 30, 40)),
        np.bitwise_count(table) / 3,
        np.bitwise_count(stock & _MATCHING[table]) / left * 3,
        opening,
        pairs / left,
        len(now.hands) == 4,
        options.two_card_sums,
        options.fall_and_clearing == 2,
        options.round_points == 4,
        options.fall_on_round / 10,
        options.thirty_limit,
        options.thirty_eight,
        options.two_for_dealing,
        options.falla,
    ]
    found = np.empty((len(rows), len(table)), dtype=np.float32)
    for number, row in enumerate(rows):
        found[number] = row
    return found.T


def activations(layers: Layers, inputs: Array) -> list[Array]:
    """The inputs, what each hidden layer makes of them, and last the chance."""
    found = [inputs]
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2], strict=True):
        found.append(np.maximum(found[-1] @ weights + biases, 0))
    return [*found, 0.5 + 0.5 * np.tanh((found[-1] @ layers[-2] + layers[-1]) / 2)]


@cache
def _fitted() -> Layers:
    return [np.array(part, dtype=np.float32) for part in json.loads(FITTED.read_bytes())]


def _predict(inputs: Array) -> Array:
    return activations(_fitted(), inputs)[-1][:, 0]
