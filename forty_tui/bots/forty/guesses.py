"""What the other seats may hold and how they play, judged by what they have thrown."""

from functools import cache
from itertools import combinations_with_replacement
from math import comb
from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty import kernel, styles
from forty_tui.bots.forty.kernel import NO_RANK, OF_RANK, RANKS, Array, Positions
from forty_tui.bots.forty.styles import STYLES, Observation
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.throws import Throw
from forty_tui.games.forty.view import FortyView
from forty_tui.games.rules import HAND_SIZE

RIVAL_STYLES = np.array([0.3, 0.35, 0.35])
"""How likely each style is before a card is thrown."""
PARTNER_STYLES = np.array([0.05, 0.15, 0.8])
RANDOM_THROWS = 0.01
"""How often any player throws at random."""
IMPOSSIBLE = 1e-40
"""The odds of a hand that contradicts the rounds called. Not zero, so that dealing never fails."""

_LOG_PICKS = np.log([[comb(among, picked) or 1e-300 for picked in range(5)] for among in range(5)])


class Guesses(NamedTuple):
    positions: Positions
    styles: Array
    """By seat."""
    weights: Array


class PastThrow(NamedTuple):
    """An earlier throw of this pack or the last, and what everyone could see just before it."""

    seat: int
    deal: int
    way: int
    card: int
    unthrown: int
    table: int
    last: int
    score: int
    rival_score: int
    rival_holds: int


def guess(view: FortyView, count: int, random: np.random.Generator) -> Guesses:
    """Deal the unseen cards out `count` times, in keeping with the play so far."""
    past = _past_throws(view, view.last_pack, -view.deals) + _past_throws(view, view.throws, 1)
    hand = kernel.card_bits(view.hand)
    gone = kernel.card_bits((*view.table, *(throw.card for throw in view.throws)))
    hands = np.zeros((view.players, count), dtype=np.int64)
    rounds, seat_styles = np.full_like(hands, NO_RANK), np.zeros_like(hands)
    weights = np.ones(count)
    unseen = kernel.EVERY_CARD & ~gone & ~hand
    left = np.array([unseen])
    # A round is rare, so it is dealt while all the cards are still there.
    for seat in sorted(range(view.players), key=lambda seat: seat not in view.rounds):
        own = [throw for throw in past if throw.seat == seat]
        thrown = sum(throw.card for throw in own if throw.deal == view.deal)
        if seat == view.seat:
            hands[seat] = hand
        else:
            shapes, odds = _possible_hands(view, seat, own, unseen, thrown)
            picks, total = _draw(shapes, odds.sum(axis=1), left, count, random)
            shares = np.cumsum(odds[picks], axis=1)
            seat_styles[seat] = (shares < random.random((count, 1)) * shares[:, -1:]).sum(axis=1)
            hands[seat] = _cards(shapes[picks], left)
            weights *= total / total.max()
            left = left ^ hands[seat]
        if seat in view.rounds:
            dealt = _by_rank(hands[seat] | thrown)
            rounds[seat] = dealt.argmax(axis=1)

    def each(value: object) -> Array:
        return np.repeat(np.array(value)[..., None], count, axis=-1)

    positions = Positions(
        hands,
        rounds,
        each(unseen | hand),
        each(kernel.table_bits(view.table)),
        each(kernel.rank_of(view.last)),
        each(view.scores),
        each([len(pile) for pile in view.piles]),
    )
    kept = np.flatnonzero(weights > 1e-9 * weights.max())
    return Guesses(positions.take(kept), seat_styles[:, kept], weights[kept] / weights[kept].mean())


def _past_throws(view: FortyView, throws: tuple[Throw, ...], first_deal: int) -> list[PastThrow]:
    # The earlier scores are rough, with no rounds or counts. They matter only to a side on 38.
    scores = list(view.scores) if first_deal == 1 else [0, 0]
    for throw in throws:
        scores[view.side_of(throw.seat)] -= throw.points
    found, unthrown, table, last = [], kernel.EVERY_CARD, 0, NO_RANK
    for number, throw in enumerate(throws):
        deal, turn = divmod(number, HAND_SIZE * view.players)
        side, way = view.side_of(throw.seat), kernel.way_of(throw)
        card, holds = kernel.card_bits([throw.card]), HAND_SIZE - (turn + 1) // view.players
        before = unthrown, table, last if turn else NO_RANK, scores[side], scores[1 - side], holds
        found.append(PastThrow(throw.seat, first_deal + deal, way, card, *before))
        at = table * len(kernel.WAYS) + way
        unthrown, table, last = unthrown ^ card, int(kernel.AFTER[at]), int(kernel.LAID[at])
        scores[side] += throw.points
    return found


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


def _cards(shapes: Array, among: Array) -> Array:
    """A hand of each shape, made from these cards."""
    shifts = 4 * np.arange(RANKS)
    hands: Array = _LOWEST[among[:, None] >> shifts & 15, shapes] @ (1 << shifts)
    return hands


def _possible_hands(
    view: FortyView, seat: int, past: list[PastThrow], unseen: int, thrown: int
) -> tuple[Array, Array]:
    """The hands that a seat could hold, and how well each explains its play in each style."""
    shapes = _shapes(view.hand_sizes[seat])
    shapes = shapes[(shapes <= _by_rank(np.array([unseen]))).all(axis=1)]
    most = (shapes + _by_rank(np.array([thrown]))).max(axis=1)
    as_called = most == 3 if seat in view.rounds else most < 3

    prior = PARTNER_STYLES if view.side_of(seat) == view.side_of(view.seat or 0) else RIVAL_STYLES
    odds = np.outer(np.where(as_called, 1, IMPOSSIBLE), prior)
    if not past:
        return shapes, odds
    # The hands of earlier deals are known by now. This deal's is one of the shapes.
    candidates = _cards(shapes, np.array([unseen]))
    hands = [
        sum(later.card for later in past[number:] if later.deal == throw.deal)
        | (candidates if throw.deal == view.deal else np.array([0]))
        for number, throw in enumerate(past)
    ]
    sizes = [len(hand) for hand in hands]
    chances = _chances(
        view.options, np.concatenate(hands), np.repeat(np.array(past).T, sizes, axis=1)
    )
    for chance in np.split(chances, np.cumsum(sizes)[:-1]):
        odds *= chance
    return shapes, odds / odds.max()


def _chances(options: FortyOptions, hand: Array, past: Array) -> Array:
    """The chance of each past throw from each hand, by style."""
    _, _, made, _, unthrown, *rest = past
    seen = Observation(hand, unthrown ^ hand, *rest)
    rows, way = kernel.legal(options, hand, seen.table)
    starts, copies = styles.starts(rows), styles.copies(hand[rows], way)
    utility = styles.utility(options, seen, rows, way, STYLES[:, :, None])
    below_best = utility - np.maximum.reduceat(utility, starts, axis=1)[:, rows]
    odds = np.vstack([copies * np.exp(np.maximum(below_best, -30)), copies])
    chance = np.add.reduceat(odds * (way == made[rows]), starts, axis=1)
    chance /= np.add.reduceat(odds, starts, axis=1)
    return np.asarray(
        np.maximum((1 - RANDOM_THROWS) * chance[:-1] + RANDOM_THROWS * chance[-1], 1e-6).T
    )


def _draw(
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
