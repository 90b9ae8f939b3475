"""Hands by their shape: the number of cards of each rank, since suits never matter."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from forty_tui.bots.forty import kernel
from forty_tui.bots.forty.kernel import NO_RANK, OF_RANK, RANKS, Array, Positions
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE

_LOG_PICKS = np.log([[comb(among, picked) or 1e-300 for picked in range(5)] for among in range(5)])


def unseen_cards(view: FortyView) -> Array:
    return np.array([kernel.card_bits(set(view.unseen) - set(view.table))])


def shapes_for(view: FortyView, seat: int) -> tuple[Array, Array]:
    """The shapes that the unseen cards allow, and whether each fits the round called or not."""
    shapes = _shapes(view.hand_sizes[seat])
    shapes = shapes[(shapes <= _by_rank(unseen_cards(view))).all(axis=1)]
    most = (shapes + _by_rank(_thrown(view, seat))).max(axis=1)
    return shapes, most == 3 if seat in view.rounds else most < 3


def positions_with(view: FortyView, hands: Array, clues: list[int]) -> Positions:
    """The view's position, once for each column of the other seats' hands."""

    def each(value: object) -> Array:
        return np.repeat(np.array(value)[..., None], hands.shape[1], axis=-1)

    hands[view.seat] = hand = kernel.card_bits(view.hand)
    rounds = np.full_like(hands, NO_RANK)
    for seat in view.rounds:
        rounds[seat] = _by_rank(hands[seat] | _thrown(view, seat)).argmax(axis=1)
    unthrown, piles = unseen_cards(view)[0] | hand, [len(pile) for pile in view.piles]
    public = clues, unthrown, kernel.table_bits(view.table), kernel.rank_of(view.last)
    return Positions(hands, rounds, *map(each, (*public, view.scores, piles)))


def _thrown(view: FortyView, seat: int) -> Array:
    this_deal = view.throws[(view.deal - 1) * HAND_SIZE * view.players :]
    return np.array([kernel.card_bits(throw.card for throw in this_deal if throw.seat == seat)])


@cache
def _shapes(cards: int) -> Array:
    """Every hand of this size, as its number of cards of each rank."""
    hands = combinations_with_replacement(range(RANKS), cards)
    shapes = np.array([[hand.count(rank) for rank in range(RANKS)] for hand in hands])
    return np.asarray(shapes[shapes.max(axis=1) <= 4])


def _by_rank(cards: Array) -> Array:
    return kernel.size(cards[:, None] & OF_RANK)


_LOWEST = np.array(
    [
        [sum([bit for bit in (1, 2, 4, 8) if bit & suits][:count]) for count in range(5)]
        for suits in range(16)
    ]
)


def cards_of(shapes: Array, among: Array) -> Array:
    """A hand of each shape, made from these cards."""
    shifts = 4 * np.arange(RANKS)
    hands: Array = _LOWEST[among[:, None] >> shifts & 15, shapes] @ (1 << shifts)
    return hands


def draw(
    shapes: Array, odds: Array, left: Array, count: int, random: np.random.Generator
) -> tuple[Array, Array]:
    """Pick shapes by their odds and the cards left, and give each total of odds as a weight."""
    cells = np.eye(5)[shapes].reshape(len(shapes), -1)
    log_picks = _LOG_PICKS[_by_rank(left)].reshape(len(left), -1) @ cells.T
    shares = np.cumsum(np.exp(np.maximum(log_picks, -400)) * odds, axis=1)
    total = shares[:, -1]
    # Evenly spaced draws cover the likely hands better than independent ones.
    points = (random.permutation(count) + random.random(count)) / count * total
    if len(left) == 1:
        return np.searchsorted(shares[0], points), total
    return (shares < points[:, None]).sum(axis=1), total
