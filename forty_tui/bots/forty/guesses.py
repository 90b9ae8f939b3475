"""What the other seats may hold and how they play, judged by what they have thrown."""

from typing import NamedTuple

import numpy as np

from forty_tui.bots.forty import kernel, styles
from forty_tui.bots.forty.history import History, PastThrow, observed
from forty_tui.bots.forty.kernel import Array, Positions
from forty_tui.bots.forty.observation import Observation, Throws
from forty_tui.bots.forty.shapes import cards_of, draw, positions_with, shapes_for, unseen_cards
from forty_tui.bots.forty.styles import AS_SEEN
from forty_tui.games.forty.options import FortyOptions
from forty_tui.games.forty.view import FortyView

RIVAL_STYLES = np.array([0.15, 0.2, 0.15, 0.5])
"""How likely each style is before a card is thrown."""
PARTNER_STYLES = np.array([0.03, 0.05, 0.17, 0.75])
RANDOM_THROWS = 0.01
"""How often any player throws at random."""
IMPOSSIBLE = 1e-40
"""The odds of a hand that contradicts the rounds called. Not zero, so that dealing never fails."""


class Guesses(NamedTuple):
    positions: Positions
    styles: Array
    """By seat."""
    weights: Array


def guess(view: FortyView, count: int, random: np.random.Generator) -> Guesses:
    """Deal the unseen cards out `count` times, in keeping with the play so far."""
    history, left = History(view), unseen_cards(view)
    hands = np.zeros((view.players, count), dtype=np.int64)
    seat_styles, weights = np.zeros_like(hands), np.ones(count)
    # A round is rare, so it is dealt while all the cards are still there.
    for seat in sorted(range(view.players), key=lambda seat: seat not in view.rounds):
        if seat != view.seat:
            own = [throw for throw in history.throws if throw.seat == seat]
            shapes, odds = _possible_hands(view, seat, own)
            picks, total = draw(shapes, odds.sum(axis=1), left, count, random)
            shares = np.cumsum(odds[picks], axis=1)
            seat_styles[seat] = (shares < random.random((count, 1)) * shares[:, -1:]).sum(axis=1)
            hands[seat] = cards_of(shapes[picks], left)
            weights *= total / total.max()
            left = left ^ hands[seat]

    positions = positions_with(view, hands, history.clues)
    kept = np.flatnonzero(weights > 1e-9 * weights.max())
    return Guesses(positions.take(kept), seat_styles[:, kept], weights[kept] / weights[kept].mean())


def _possible_hands(view: FortyView, seat: int, past: list[PastThrow]) -> tuple[Array, Array]:
    """The hands that a seat could hold, and how well each explains its play in each style."""
    shapes, as_called = shapes_for(view, seat)
    prior = PARTNER_STYLES if view.side_of(seat) == view.side_of(view.seat or 0) else RIVAL_STYLES
    odds = np.outer(np.where(as_called, 1, IMPOSSIBLE), prior)
    if not past:
        return shapes, odds
    # The hands of earlier deals are known by now. This deal's is one of the shapes.
    candidates = cards_of(shapes, unseen_cards(view))
    hands = [throw.shown | (candidates if throw.this_deal else np.array([0])) for throw in past]
    sizes = [len(hand) for hand in hands]
    made = np.repeat([throw.way for throw in past], sizes)
    chances = _chances(view.options, observed(past, hands), made)
    for chance in np.split(chances, np.cumsum(sizes)[:-1]):
        odds *= chance
    return shapes, odds / odds.max()


def _chances(options: FortyOptions, seen: Observation, made: Array) -> Array:
    """The chance of each throw that was made, by style."""
    rows, way = kernel.legal(options, seen.hand, seen.table)
    starts, copies = kernel.starts(rows), styles.copies(seen.hand[rows], way)
    utility = styles.utility(Throws(options, seen.take(rows), way), AS_SEEN[:, :, None])
    below_best = utility - np.maximum.reduceat(utility, starts, axis=1)[:, rows]
    odds = np.vstack([copies * np.exp(np.maximum(below_best, -30)), copies])
    chance = np.add.reduceat(odds * (way == made[rows]), starts, axis=1)
    chance /= np.add.reduceat(odds, starts, axis=1)
    return np.asarray(
        np.maximum((1 - RANDOM_THROWS) * chance[:-1] + RANDOM_THROWS * chance[-1], 1e-6).T
    )
