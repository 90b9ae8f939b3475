"""Forty's rules for many positions at once, in whole numbers and lookup tables.

A set of cards is 40 bits, four to a rank. A table is 10 bits, as it never holds a rank twice.
A *way* is a rank with what it takes: ways 0 to 9 match or lay the rank, and the rest are the sums.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from forty_tui.games.cards import Card
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.scoring import CLEARING, COUNTING_PILE, FALL, TANTO, TARGET, count_points
from forty_tui.games.forty.throws import DECK, HEIGHT, HIGHEST_SUM, LADDER, Throw

Array = NDArray[Any]

RANKS = len(LADDER)
NO_RANK = RANKS
TABLES = 1 << RANKS
EVERY_CARD = (1 << len(DECK)) - 1
OF_RANK = 15 << 4 * np.arange(RANKS)

WAYS = [(rank, 1 << rank) for rank in range(RANKS)] + [
    (sum(heights) - 1, sum(1 << height - 1 for height in heights))
    for size in (2, 3)
    for heights in combinations(range(1, HIGHEST_SUM), size)
    if sum(heights) <= HIGHEST_SUM
]
RANK, TAKES = np.array(WAYS).T
THROWN_WITH = OF_RANK[RANK]
COUNT = np.array([count_points(cards) for cards in range(len(DECK) + 1)])


def _after(table: int, rank: int, takes: int) -> int:
    if table & takes != takes:
        return table | 1 << rank
    above = table >> rank + 1
    run = above & ~(above + 1)
    return table & ~takes & ~(run << rank + 1)


def size(bits: Array) -> Array:
    return np.asarray(np.bitwise_count(bits), dtype=np.int64)


_TABLE = np.arange(TABLES)[:, None]
OF_RANKS = (_TABLE >> np.arange(RANKS) & 1) @ OF_RANK
"""For each set of ranks, such as a table, every card of them."""
_CAPTURES = _TABLE & TAKES == TAKES
# Each of these has an entry for every table and way, at `entry(table, way)`.
AFTER = np.array([_after(table, *way) for table in range(TABLES) for way in WAYS])
CARDS = np.where(_CAPTURES, 1 + size(_TABLE) - size(AFTER).reshape(TABLES, -1), 0).ravel()
LAID = np.where(_CAPTURES, NO_RANK, RANK).ravel()


_CAPTURING = np.bitwise_or.reduce(_CAPTURES << RANK, axis=1)


def clue(table: Any, last: Any, way: Any) -> Any:
    """What a throw hints of the hand, as three sets of ranks.

    They are the rank thrown, one that could have fallen, and any that could have captured.
    """
    thrown, laid = 1 << RANK[way], LAID[table * len(WAYS) + way] != NO_RANK
    no_fall = (1 << last) % TABLES * (way != last)
    return thrown | no_fall << RANKS | (_CAPTURING[table] & ~thrown) * laid << 2 * RANKS


def entry(table: Array, way: Array) -> Array:
    return np.asarray(table * len(WAYS) + way)


@cache
def allowed(two_card_sums: bool) -> Array:
    """For each table, the ways that are open. A card that can capture must."""
    ways: Array = _CAPTURES & (size(TAKES) <= (2 if two_card_sums else 3))
    for rank in range(RANKS):
        ways[:, rank] |= ~ways[:, rank == RANK].any(axis=1)
    return ways


def card_bits(cards: Iterable[Card]) -> int:
    return sum({1 << DECK.index(card) for card in cards})


def table_bits(cards: Iterable[Card]) -> int:
    return sum(1 << HEIGHT[card] - 1 for card in cards)


def rank_of(card: Card | None) -> int:
    return HEIGHT[card] - 1 if card else NO_RANK


def way_of(throw: Throw) -> int:
    return WAYS.index((rank_of(throw.card), table_bits(throw.taken or (throw.card,))))


class Positions(NamedTuple):
    """The last axis of each array runs over the positions."""

    hands: Array
    """By seat."""
    rounds: Array
    """By seat, the rank of the round dealt, or NO_RANK."""
    clues: Array
    """By seat, all that its throws in this deal have hinted."""
    unthrown: Array
    table: Array
    last: Array
    """The rank that can be fallen on, or NO_RANK."""
    scores: Array
    piles: Array

    def take(self, rows: Array) -> "Positions":
        return Positions(*(field.take(rows, axis=-1) for field in self))


def legal(options: FortyOptions, hand: Array, table: Array) -> tuple[Array, Array]:
    """Every legal throw, as its position's row and its way, in order of rows."""
    open_ways = allowed(options.two_card_sums).take(table, axis=0)
    found = np.flatnonzero((hand[:, None] & THROWN_WITH).astype(bool) & open_ways)
    rows = found // len(WAYS)
    return rows, found - rows * len(WAYS)


def starts(rows: Array) -> Array:
    """Where each position's throws begin."""
    return np.flatnonzero(np.concatenate(([True], rows[1:] != rows[:-1])))


def best_of_each(rows: Array, merit: Array) -> Array:
    """The index of each position's best throw."""
    best = np.flatnonzero(merit == np.maximum.reduceat(merit, starts(rows))[rows])
    return best if len(best) == rows[-1] + 1 else best[starts(rows[best])]


def over(scores: Array) -> Array:
    return np.asarray(np.maximum(*scores) >= TARGET)


def only_falls_score(options: FortyOptions, score: Array) -> Array:
    return np.asarray((score == TARGET - TANTO) & options.thirty_eight)


def limited(options: FortyOptions, score: Array) -> Array:
    """Whether rounds, falls on rounds and the count are worth nothing."""
    return np.asarray((score >= 30) & options.thirty_limit | only_falls_score(options, score))


def falls(way: Array, last: Array) -> Array:
    return np.asarray((way == last) & (last != NO_RANK))


def points(both: int, fall: Array, clearing: Array, falls_only: Array) -> Array:
    """What a throw scores, where a fall with a clearing is worth `both`."""
    return np.asarray(np.minimum(FALL * fall + CLEARING * (clearing & ~falls_only), both))


def throw(options: FortyOptions, now: Positions, seat: int, way: Array) -> Positions:
    """Make one throw in each position. In a game that is over, the score stands still."""
    side, at = seat % 2, entry(now.table, way)
    table, score = AFTER[at], now.scores[side]
    fall = falls(way, now.last)
    scored = points(options.fall_and_clearing, fall, table == 0, only_falls_score(options, score))
    if options.fall_on_round:
        on_round = fall & (way == now.rounds[seat - 1]) & ~limited(options, score)
        scored += options.fall_on_round * on_round

    held = now.hands[seat] & THROWN_WITH[way]
    card = held & -held
    hands, scores, piles = now.hands.copy(), now.scores.copy(), now.piles.copy()
    hands[seat] ^= card
    scores[side] += scored * ~over(now.scores)
    piles[side] += CARDS[at]
    clues = now.clues.copy()
    clues[seat] |= clue(now.table, now.last, way)
    return Positions(hands, now.rounds, clues, now.unthrown ^ card, table, LAID[at], scores, piles)


def counted(options: FortyOptions, scores: Array, piles: Array, dealer: int) -> Array:
    """The scores after the count."""
    added = COUNT[piles]
    if options.two_for_dealing:
        level = piles[0] == piles[1]
        added += TANTO * ((piles > piles[::-1]) & (piles < COUNTING_PILE))
        added *= ~level
        added[1 - dealer % 2] += TANTO * level
    if options.falla:
        added += TANTO * (piles[::-1] == 0)
    after: Array = scores + added * (~limited(options, scores) & ~over(scores))
    return after
