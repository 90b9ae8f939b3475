"""Forty's expert: guess the hidden hands, and try every move against the same guesses."""

from math import prod

import numpy as np

from forty_tui.bots.forty import kernel, styles
from forty_tui.bots.forty.guesses import guess
from forty_tui.bots.forty.kernel import Array
from forty_tui.bots.forty.search import Search
from forty_tui.bots.move_values import MoveValues
from forty_tui.games.forty.scoring import TARGET
from forty_tui.games.forty.view import FortyView

PLAYOUTS = {2: 20_000, 4: 1500}
"""For one move at an effort of 1, by the number of players."""
PLANS = {2: 1, 4: 0}
"""How many of its own later throws the expert plans. It makes the rest by their utility."""
MOST_GUESSES = 1600
FEWEST_GUESSES = 24
TIE_BREAK = 0.002
"""What a point of utility adds to a move's chance, to settle moves that are nearly level."""


def rate(view: FortyView, seed: int, effort: float = 1.0) -> MoveValues:
    random = np.random.default_rng(abs(seed))
    # Suits never matter, so the cards of one rank are searched once.
    ways, way_of_move = np.unique(list(map(kernel.way_of, view.choices)), return_inverse=True)
    guesses = guess(view, _guess_count(view, len(ways), effort), random)
    outcomes = Search(view, guesses, random).outcomes(ways, PLANS[view.players])[way_of_move]
    chances = np.average(outcomes, axis=1, weights=guesses.weights)

    best = int(np.argmax(chances + _tie_breaks(view, guesses.positions, ways[way_of_move])))
    gaps = outcomes - outcomes[best] - (chances - chances[best])[:, None]
    noise = np.linalg.norm(gaps * guesses.weights, axis=1) / guesses.weights.sum()
    return MoveValues(
        dict(zip(view.legal_moves, chances.clip(0, 1).tolist(), strict=True)),
        dict(zip(view.legal_moves, noise.tolist(), strict=True)),
        view.legal_moves[best],
    )


def _guess_count(view: FortyView, ways: int, effort: float) -> int:
    ranks = len({card.rank for card in view.hand})
    lines = ways * prod(max(1, ranks - 1 - plan) for plan in range(PLANS[view.players]))
    return max(FEWEST_GUESSES, round(effort * min(MOST_GUESSES, PLAYOUTS[view.players] / lines)))


def _tie_breaks(view: FortyView, positions: kernel.Positions, ways: Array) -> Array:
    """A small bonus for the natural move, and a decisive one for a move that wins at once."""
    seat = view.choices[0].seat
    seen = styles.observe(positions, seat)
    utility = styles.utility(view.options, seen, np.zeros_like(ways), ways, styles.IN_POINTS)
    wins = [view.scores[view.side_of(seat)] + throw.points >= TARGET for throw in view.choices]
    return np.add(TIE_BREAK * utility, wins)
