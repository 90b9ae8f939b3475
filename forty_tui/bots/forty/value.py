"""The chance of winning the game between two deals, by the value network."""

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.kernel import EVERY_CARD, NO_RANK, OF_RANKS, Array, Positions
from forty_tui.bots.forty.network import Layers, output, stacked
from forty_tui.bots.forty.replies import best_reply
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.scoring import COUNTING_PILE, TANTO, TARGET
from forty_tui.games.rules import HAND_SIZE

MOST_LOG_ODDS = 7
"""So that only a game that is over is rated as certain."""


def chance(options: FortyOptions, layers: Layers, end: Positions, dealer: int) -> Array:
    """The chance for the side that did not deal, once the hands are empty."""
    side = 1 - dealer % 2
    if end.unthrown.any():
        playing_on = predict(layers, features(options, end, dealer))
    else:
        end = new_pack(kernel.counted(options, end.scores, end.piles, dealer), len(end.hands))
        # Only the scores matter before a new pack, and few of them differ.
        _, first, again = np.unique(end.scores[0] << 8 | end.scores[1], True, True)
        playing_on = 1 - predict(layers, features(options, end.take(first), dealer + 1))[again]
    return np.where(kernel.over(end.scores), end.scores[side] >= end.scores[1 - side], playing_on)


def new_pack(scores: Array, players: int) -> Positions:
    seats, none = np.zeros((players, scores.shape[1]), dtype=np.int64), np.zeros_like(scores[0])
    return Positions(
        seats, seats + NO_RANK, seats, none + EVERY_CARD, none, none + NO_RANK, scores, 0 * scores
    )


def predict(layers: Layers, inputs: Array) -> Array:
    log_odds = output(layers, inputs).clip(-MOST_LOG_ODDS, MOST_LOG_ODDS)
    return np.asarray(1 / (1 + np.exp(-log_odds)))


def standing(options: FortyOptions, scores: Array) -> list[Array]:
    """The two scores, as both networks are shown them."""
    scores = np.minimum(scores, TARGET - TANTO)
    return [
        *(scores / 10 - 2),
        *(4 / (TARGET - scores)),
        *kernel.limited(options, scores),
        *kernel.only_falls_score(options, scores),
    ]


def features(options: FortyOptions, now: Positions, dealer: int) -> Array:
    """What matters before a deal. The side that throws first comes first."""
    order = [1 - dealer % 2, dealer % 2]
    scores, piles, stock, table = now.scores[order], now.piles[order], now.unthrown, now.table
    left, none = np.bitwise_count(stock), np.zeros_like(table)
    # Count the pairs of one rank in the stock, since each is a chance of a fall.
    pairs = sum(
        np.bitwise_count(stock & stock >> gap & EVERY_CARD // 15 * (15 >> gap)) for gap in (1, 2, 3)
    )
    rows = [
        *standing(options, scores),
        *(piles / 10),
        *(piles >= COUNTING_PILE),
        (piles[0] - piles[1]) / 5,
        *(left == cards for cards in (10, 20, 30, 40)),
        np.bitwise_count(table) / 3,
        table == 0,
        np.bitwise_count(stock & OF_RANKS[table]) / left * 3,
        best_reply(options, table, none + NO_RANK, stock, none + HAND_SIZE, scores[0]),
        pairs / left,
        options.two_card_sums,
        options.fall_and_clearing == 2,
        options.round_points == 4,
        options.fall_on_round / 10,
        options.thirty_limit,
        options.thirty_eight,
        options.two_for_dealing,
        options.falla,
    ]
    return stacked(rows, len(table))
